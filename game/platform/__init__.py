"""The computer that the game runs on: its folders, files and media."""
