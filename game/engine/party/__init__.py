"""The hero and their companions: inventory, narrator points and advancement."""
