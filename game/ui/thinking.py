"""Slow work, done a little in each frame so that the window never waits for it."""

from collections.abc import Callable, Iterable
from time import perf_counter

from game.play.forecast import Forecast
from game.ui.app import App

_THINKING = 0.003  # seconds of each frame


def for_a_moment(work: Callable[[], object]) -> None:
    """Calls it until it gives something, or this frame's time for thinking is up."""
    until = perf_counter() + _THINKING
    while not work() and perf_counter() < until:
        pass


def work_on(app: App, forecasts: Iterable[Forecast | None]) -> bool:
    """On the first that is unfinished. False if there is none."""
    forecast = next((each for each in forecasts if each and each.share is None), None)
    if forecast:
        for_a_moment(forecast.work)
        app.stale |= forecast.share is not None
    return forecast is not None
