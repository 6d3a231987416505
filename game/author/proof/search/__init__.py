"""Searches of a story's graph, backwards from goals and forwards from the start."""
