"""The states of a story: the facts that they are made of, and whole sets of them."""
