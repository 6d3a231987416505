"""The plates of Nothing to Report."""
