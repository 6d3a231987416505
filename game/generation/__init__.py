"""Generating foes to fit a hero."""
