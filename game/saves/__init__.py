"""The player's data: the store that holds it, saved games and the roster of heroes."""
