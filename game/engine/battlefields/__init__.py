"""Generating the ground for a fight from a seed."""
