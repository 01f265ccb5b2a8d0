"""Everything that a hand can be played with. Each turns its input into events."""
