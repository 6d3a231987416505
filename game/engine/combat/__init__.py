"""Fights on a grid, turn by turn. This package knows nothing about stories."""
