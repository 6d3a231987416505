"""Where a story is, and what is known there."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.author.proof.knowledge import Values

OFFERED = -1  # in `KnownFrame.offered`, for a choice that is in no doubt


class KnownFrame(Struct, frozen=True, gc=False):
    """What a proof knows of an engine's `Frame`."""

    scene: str
    at: int = 0
    outcomes: frozenset[tuple[int, frozenset[str]]] = frozenset()
    # A choice; and if its @if is in doubt, that step, else OFFERED.
    offered: frozenset[tuple[str, int]] = frozenset()
    again: int | None = None

    @property
    def place(self) -> tuple[str, int]:
        return self.scene, self.at


class Situation(Struct, frozen=True, gc=False):
    frames: tuple[KnownFrame, ...]
    values: Values
    pause: str = ""  # "scene" on coming to one, "roll" while a roll waits; else a fault's code

    @property
    def frame(self) -> KnownFrame:
        return self.frames[-1]

    def to(self, at: int, values: Values | None = None, **changes: object) -> "Situation":
        frame = replace(self.frames[-1], at=at, **changes)
        return Situation((*self.frames[:-1], frame), self.values if values is None else values)

    def after_roll(self, came: Iterable[str], written: frozenset[str], values: Values) -> "Situation":
        """Past a check or a fight. Only the outcomes that have a block are kept."""
        at = self.frame.at
        outcomes = frozenset(each for each in self.frame.outcomes if each[0] != at)
        if written:
            outcomes |= {(at, written.intersection(came))}
        return self.to(at + 1, values, outcomes=outcomes)

    def fault(self, code: str) -> "Situation":
        return Situation((KnownFrame(self.frame.scene, self.frame.at),), (), code)
