"""Staged deals and moves, checked against the rules."""
