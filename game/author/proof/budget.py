"""A limit on the work of a check. Work is counted and not timed, so a verdict is the same everywhere.

One unit is roughly half a microsecond.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct

FULL_BUDGET = 8_000_000
_MANY_SCENES, _EACH_SCENE = 1000, 2000  # a story with more scenes gets this much for each extra one
_MAX_RECURSION = 10_000  # working on a diagram takes one or two nested calls for each of its facts
_REPORT_EVERY = 100_000

Progress = Callable[[str, float], None]  # takes the task in hand, and the share of the budget that is spent


class OutOfBudget(Exception):
    pass


class Share(Struct):
    """It tells whether a block of work was stopped before its end."""

    ran_out: bool = False


def budget_for(scenes: int) -> int:
    """Return the total budget for a story of this many scenes."""
    return FULL_BUDGET + _EACH_SCENE * max(0, scenes - _MANY_SCENES)


class Budget:
    def __init__(self, total: int = FULL_BUDGET, progress: Progress | None = None) -> None:
        self.total, self.spent = total, 0
        self._progress, self._task = progress, ""
        self._limit, self._next_stop = total, 0
        self._paid: dict[object, Any] = {}

    def once(self, key: object, units: int, work: Callable[[], Any]) -> Any:
        """Do and pay for a piece of work the first time that it is asked for, and remember its result."""
        if key not in self._paid:
            self.spend(units)
            self._paid[key] = work()
        return self._paid[key]

    def spend(self, units: int) -> None:
        """Count some work. Raises OutOfBudget when the present share is used up."""
        self.spent += units
        if self.spent > self._next_stop:
            if self.spent > self._limit:
                raise OutOfBudget
            if self._progress:
                self._progress(self._task, self.spent / self.total)
            self._next_stop = min(self._limit, self.spent + _REPORT_EVERY)

    @contextmanager
    def share(self, fraction: float, task: str = "") -> Iterator[Share]:
        """Run a block on at most this fraction of the total. If that runs out, the block ends there."""
        outer, share = (self._limit, self._task), Share()
        self._limit = min(self._limit, self.spent + int(self.total * fraction))
        self._task, self._next_stop = task or self._task, min(self._next_stop, self._limit)
        deepest = sys.getrecursionlimit()
        sys.setrecursionlimit(max(deepest, _MAX_RECURSION))
        try:
            yield share
        except (OutOfBudget, RecursionError):  # a diagram can be too deep as well as too large
            share.ran_out = True
        finally:
            sys.setrecursionlimit(deepest)
            self._limit, self._task = outer
