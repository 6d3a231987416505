"""Sound effects, and reading the screen aloud."""
