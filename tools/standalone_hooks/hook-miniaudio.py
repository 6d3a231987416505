"""The decoder's compiled part imports this module, where PyInstaller cannot see it."""

hiddenimports = ["_cffi_backend"]
