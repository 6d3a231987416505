"""Decides what goes round a story's page: its meters and chances, its maps, and the wait for foes."""

from game.grid.grid import Square
from game.views.exploring import ExploredMap
from game.views.page import PageView
from game.views.tracking import JourneyView, ShownView

FOES_COMING, FOES_BEING_TRIED = "Someone is coming…", "The game is trying foes against you"


def meter_share(shown: ShownView) -> float | None:
    """Return how full a count's meter is, from 0 to 1, or None if it has no meter."""
    return max(0, min(1, shown.value / shown.of)) if shown.of and isinstance(shown.value, int) else None


def has_odds(shown: ShownView) -> bool:
    """Return whether this is a running chance that has a figure to give."""
    return shown.is_chance and (shown.chance is not None or shown.forecast is not None)


def travel_map(view: PageView) -> JourneyView | None:
    """Return the journey map, if the options offer a choice between places on it."""
    journey = view.journey
    return journey if journey and sum(stop.option is not None for stop in journey.places) > 1 else None


def place_at(explored: ExploredMap, square: Square) -> int | None:
    """Return the index of the option that goes to the place on this square, if the hero has seen it."""
    places = (index for index, place in enumerate(explored.places) if square in place.squares)
    return next(places, None) if explored.trail.has_seen(square) else None
