"""The open table in the terminal."""
