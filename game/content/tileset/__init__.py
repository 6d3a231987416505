"""Reads the game's own tileset, and chooses tiles from it to draw a plain grid."""
