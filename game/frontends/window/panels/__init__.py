"""The parts of a screen that each show one view: the page, a character, the odds."""
