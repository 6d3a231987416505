"""The landmarks by which a save finds its place in a scene again, after the author has edited it."""

from msgspec import Struct


class Landmark(Struct, frozen=True, array_like=True, gc=False):
    """A choice, a row of choices, or a directive at which a game can wait or which a game remembers."""

    kind: str  # choice, row, first, check, fight, scout, explore, call, ask or pause
    key: str
    parent: str  # the key of the choice that it is under, or of its scene
    name: str = ""  # a choice's label, or the text after a directive
    body: int = 0  # a checksum of its block
    bones: int = 0  # a checksum of its block without prose and labels
    row: str = ""  # for a choice, the key of its row
    gated: bool = False  # whether it is a choice inside an @if
    around: tuple[int, ...] = ()  # see saves/edited_stories/landmark_context.py
    # The rest describe the story as it is now, and are never stored.
    at: int = 0  # the number of its step
    former: tuple[int, int] | None = None  # `body` and `bones`, with the names that renamed scenes had
    bare: tuple[int, int] | None = None  # the same, without pictures and the words of marks
    was: tuple[str, ...] = ()
