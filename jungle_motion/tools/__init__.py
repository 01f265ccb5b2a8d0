"""What the commands need and a game does not."""
