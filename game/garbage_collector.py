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
