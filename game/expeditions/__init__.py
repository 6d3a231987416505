"""Generates expeditions: whole adventures, written as ordinary stories from a seed and some data files."""
