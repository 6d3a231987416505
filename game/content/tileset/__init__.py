"""The game's own tileset, and choosing tiles from it to draw a plain grid."""
