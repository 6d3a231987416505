"""Fitting a saved game to a story that has been edited since it was saved."""
