"""A PyInstaller hook that leaves the LGPL libraries as files, so that a player can replace them."""

module_collection_mode = {"pygame": "py", "pytmx": "py"}
