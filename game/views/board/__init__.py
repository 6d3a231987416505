"""The board of a fight: what stands on it, what the player can do, and what would come of that."""
