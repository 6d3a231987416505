"""The title screen, and the menus that it leads to."""
