"""The views of making a hero and of spending their advancement points."""
