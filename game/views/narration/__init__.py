"""Puts events and options into sentences, for every front end."""
