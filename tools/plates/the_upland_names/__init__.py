"""The plates of The Upland Names."""
