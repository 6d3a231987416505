"""The data types of a compiled scenario. None of them changes in play."""
