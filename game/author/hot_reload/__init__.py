"""Playing a story while it is edited."""
