"""Fights, turn by turn. They know grids, and know nothing of stories."""
