"""The language server, which tells an editor what the compiler knows of a story. See `server.py`."""
