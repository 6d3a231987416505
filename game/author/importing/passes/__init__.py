"""The steps that reshape the passages' trees, until a story file can say each thing in them."""
