"""The games of a playtest that head for whatever has not been seen. They start at `explorer.py`."""
