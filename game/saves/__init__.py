"""What the player keeps on disk."""
