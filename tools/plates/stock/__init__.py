"""The plates that any author can use by name."""
