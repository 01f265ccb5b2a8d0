"""The screens about people: their names and their records."""
