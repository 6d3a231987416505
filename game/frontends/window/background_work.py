"""Slow work, done a little in each frame so that the window never waits for it."""

from collections.abc import Callable
from time import perf_counter
from typing import Protocol

from game.frontends.window.app import App

_SECONDS_PER_FRAME = 0.003


class Forecasting(Protocol):
    @property
    def forecasts_left(self) -> int: ...

    def work(self) -> bool: ...


def for_a_moment(work: Callable[[], bool]) -> bool:
    """Call `work` while it says that more is left, for this frame's share of time. Return whether more is."""
    until = perf_counter() + _SECONDS_PER_FRAME
    while (more := work()) and perf_counter() < until:
        pass
    return more


def work_on_forecasts(app: App, source: Forecasting) -> bool:
    """Work for a moment, and redraw if a forecast is done. Return False if there was nothing to do."""
    if left := source.forecasts_left:
        for_a_moment(source.work)
        app.stale |= source.forecasts_left != left
    return bool(left)
