"""What the terminal prints goes through `printable`, as the exported files do."""

from game.narration.control_codes import printable

__all__ = ["printable"]
