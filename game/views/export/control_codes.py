"""A story is someone else's text, and must not be able to send a terminal commands."""

_CONTROLS = dict.fromkeys((*range(0, 9), *range(11, 32), *range(127, 160)))


def printable(text: str) -> str:
    """Without its control characters, except for tabs and line ends."""
    return text.translate(_CONTROLS)
