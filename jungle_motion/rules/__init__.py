"""Cards, decks, the table and its rulings. Standard library only: no clock, no I/O."""
