"""The commands that play a game."""
