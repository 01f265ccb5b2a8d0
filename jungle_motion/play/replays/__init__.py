"""A game shown again."""
