"""The words for the parts of a fight: blows, goals, and the player's moves with their costs."""
