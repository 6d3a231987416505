"""The plates of The Forcing House."""
