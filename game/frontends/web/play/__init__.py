"""The web page's screens in a game."""
