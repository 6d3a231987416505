"""Grids of squares: distance, sight and pathfinding."""
