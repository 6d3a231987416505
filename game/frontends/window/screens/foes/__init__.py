"""The arena, the bestiary and the foe workshop."""
