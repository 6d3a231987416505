"""Tuning Python's garbage collector, because the game makes many small objects and hardly any cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# How many new objects start a collection. At Python's own 700, collections take a seventh of a proof's time.
_NEW_OBJECTS = 20_000


def relax() -> None:
    """Make collections rarer, for the whole process."""
    gc.set_threshold(_NEW_OBJECTS)


@contextmanager
def paused() -> Iterator[None]:
    """Stop collections while a story or a save is read, since reading makes no garbage."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def leave_unfreed(thing: object) -> None:
    """Leave something large unfreed at the end of a command, since freeing a long story takes time."""
    # A list that holds itself is freed only by a collection, and the process ends before one reaches it.
    cycle: list[object] = [thing]
    cycle.append(cycle)
    # This makes every object old at once, so the next collection does not look through them.
    gc.freeze()
    gc.unfreeze()


def freeze() -> None:
    """Look for no more garbage in what exists now. That saves time when the process is about to end."""
    gc.freeze()
