"""The plates of The Long Pound."""
