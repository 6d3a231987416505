"""Draws the game's tileset. Run it with `python -m tools.tileset`."""
