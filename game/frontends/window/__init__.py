"""The window: a pygame loop over a stack of screens."""
