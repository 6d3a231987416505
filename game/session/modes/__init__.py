"""The ways to play that are not an ordinary adventure."""
