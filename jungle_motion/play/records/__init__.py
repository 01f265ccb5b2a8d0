"""Tonight's score, and everyone's records."""
