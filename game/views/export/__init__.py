"""Journals and character sheets as files to keep or print."""
