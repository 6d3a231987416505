"""Playing in a terminal: as plain text, or as a stream of JSON."""
