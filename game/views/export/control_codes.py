"""Removing control characters, so that someone else's story cannot send commands to a terminal."""

_CONTROLS = dict.fromkeys((*range(0, 9), *range(11, 32), *range(127, 160)))


def printable(text: str) -> str:
    """Return the text without its control characters, except for tabs and line ends."""
    return text.translate(_CONTROLS)
