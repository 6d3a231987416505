"""Plays a scenario many times with random choices, and reports the results."""
