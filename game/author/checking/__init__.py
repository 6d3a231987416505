"""Checking a story: finding its mistakes, running the proof, and putting what is found into words."""
