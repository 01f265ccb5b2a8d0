"""Each folder is one game, and defines `GAME`."""
