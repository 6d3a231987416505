"""Sound effects, music, and reading the screen aloud."""
