"""What each player is told through their controller."""
