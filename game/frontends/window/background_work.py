"""Slow work, done a little in each frame so that the window never waits for it."""

from collections.abc import Callable, Iterable
from time import perf_counter

from game.frontends.window.app import App
from game.session.forecasts import Forecast

_THINKING = 0.003  # seconds of each frame


def for_a_moment(work: Callable[[], bool]) -> bool:
    """Call `work` while it says that more is left, for this frame's share of time. Return whether more is."""
    until = perf_counter() + _THINKING
    while (more := work()) and perf_counter() < until:
        pass
    return more


def work_on(app: App, forecasts: Iterable[Forecast | None]) -> bool:
    """On the first that is unfinished. False if there is none."""
    forecast = next((each for each in forecasts if each and each.share is None), None)
    if forecast:
        for_a_moment(lambda: not forecast.work())
        app.stale |= forecast.share is not None
    return forecast is not None
