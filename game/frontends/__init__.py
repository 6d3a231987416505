"""The window, the terminal and the web page. They draw views and send commands, and know no engine."""
