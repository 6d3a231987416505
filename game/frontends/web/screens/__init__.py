"""The web page's screens outside a game."""
