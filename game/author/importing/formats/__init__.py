"""Reading a passage in each of Twine's story formats into a tree. No code in it is ever run."""
