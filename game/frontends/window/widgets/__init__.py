"""Buttons, lists, text fields and the layout that places them."""
