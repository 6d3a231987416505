"""Reads the maps of the Tiled editor, in any of its formats. `reader.py` lists the steps."""

from game.tiled.reader import read_map

__all__ = ["read_map"]
