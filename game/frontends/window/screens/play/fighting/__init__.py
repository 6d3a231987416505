"""The fight screen, and its parts."""
