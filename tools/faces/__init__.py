"""Draws the faces of heroes, people and foes, with the pen and palette of the plates."""
