"""Staged deals that teach the card game."""
