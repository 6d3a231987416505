"""Fights on a grid, turn by turn. They start in `turn_loop.py`."""
