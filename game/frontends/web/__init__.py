"""The front end of an exported story. It runs in a web page's worker, and gives it plain data to draw."""
