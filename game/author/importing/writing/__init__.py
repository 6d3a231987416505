"""Writing the trees as the lines of a story file."""
