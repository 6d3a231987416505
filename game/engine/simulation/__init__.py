"""Simulated fights, from which the chance of winning is estimated."""
