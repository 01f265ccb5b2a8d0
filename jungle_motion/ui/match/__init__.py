"""A game on the screen, its pause and its results."""
