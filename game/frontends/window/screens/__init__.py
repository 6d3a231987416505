"""The window's screens. Those in this folder can open over any other."""
