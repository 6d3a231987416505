"""Many games played by lot, and the report on them."""
