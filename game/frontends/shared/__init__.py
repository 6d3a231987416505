"""What the window and the web page both work out from the views, before each draws it in its own way."""
