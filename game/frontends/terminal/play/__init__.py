"""Playing a game as text, or as a stream of JSON."""
