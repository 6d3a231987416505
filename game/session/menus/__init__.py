"""The menus around a game. Each has a `view` to draw, and says where each of its entries leads."""
