"""Warnings and advice about what an author has written."""
