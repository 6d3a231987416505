"""The window and the terminal. They draw views and send commands, and know nothing of the engine."""
