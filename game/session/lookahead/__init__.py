"""Looking ahead in a game: the chance of winning a fight, and whether a step could end the game."""
