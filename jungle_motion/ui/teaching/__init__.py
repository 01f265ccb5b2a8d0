"""Screens that explain the game."""
