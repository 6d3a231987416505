"""Python's search for cycles of garbage. The game makes a great many small objects, and hardly any cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEW_OBJECTS = 20_000  # between searches; at Python's own 700, they take a seventh of a proof's time


def relax() -> None:
    """For the whole process."""
    gc.set_threshold(_NEW_OBJECTS)


@contextmanager
def paused() -> Iterator[None]:
    """While a story or a save is read, none of which is garbage."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
