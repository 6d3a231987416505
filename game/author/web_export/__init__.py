"""Writes a story as a static web site, which plays it with the same engine."""
