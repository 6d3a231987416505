"""For PyInstaller. The libraries under the LGPL are left as files, so that a player can replace them."""

module_collection_mode = {"pygame": "py", "pytmx": "py"}
