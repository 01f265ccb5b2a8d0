"""What a game is made of. The rest of the program knows a game only by this."""
