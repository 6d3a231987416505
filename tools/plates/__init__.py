"""Draws the plates: wood engravings for the stock and for the shipped adventures."""
