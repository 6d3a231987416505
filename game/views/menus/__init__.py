"""What the menus around a game hold: their entries, their words and their order."""
