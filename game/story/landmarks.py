"""What a save knows a scene by, so that it can find its place again after the author's edits."""

from msgspec import Struct


class Landmark(Struct, frozen=True, array_like=True, gc=False):
    """A choice, a row of choices, or a directive at which a game can wait or that it remembers."""

    kind: str  # choice, row, first, check, fight, explore or call
    key: str
    parent: str  # the key of the choice that it is under, or of its scene
    name: str = ""  # a choice's label, or the rest of a directive's line
    body: int = 0  # a checksum of its block
    bones: int = 0  # the same, less the prose
    row: str = ""  # a choice's
    gated: bool = False  # a choice that stands in an @if
    around: tuple[int, ...] = ()  # see saves/surroundings.py
    # The rest describe the story as it is now, and are never stored.
    at: int = 0  # its step
    former: tuple[int, int] | None = None  # `body` and `bones`, with the names that renamed scenes had
    was: tuple[str, ...] = ()
