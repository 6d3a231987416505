"""Drawing text, shapes and pictures on the window, and caching what does not change."""
