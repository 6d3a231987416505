"""Tiled maps, however they were saved: put into one plain form, and then read by pytmx."""

from game.tiled.reading import read_map

__all__ = ["read_map"]
