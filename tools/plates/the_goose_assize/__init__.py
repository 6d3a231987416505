"""The plates of The Goose Assize."""
