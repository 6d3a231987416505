"""A story as a graph, in which each edge tests and changes the state."""
