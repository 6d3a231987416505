"""Drawing maps, and the fights and walks on them."""
