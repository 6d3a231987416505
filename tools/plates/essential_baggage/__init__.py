"""The plates of Essential Baggage."""
