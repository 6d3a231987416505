"""The scenarios that can be played: finding them, their covers, and bundling them."""
