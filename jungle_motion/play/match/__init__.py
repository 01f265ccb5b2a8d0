"""One game being played: its line-up, pauses, stand-ins and undoing."""
