"""A character's health, as the front ends show it."""

from msgspec import Struct

from game.rules.health import Health
from game.rules.ruleset import Rules


class Meter(Struct, frozen=True):
    """A row of marks for the status bar, of which `filled` are lit."""

    label: str
    filled: int
    size: int
    as_dice: bool = False  # the marks are dice, and not thin bars


class HealthView(Struct, frozen=True):
    left: int
    full: int
    unit: str
    injured: bool
    summary: str  # the words that follow "You have", as in "12 of 18 Hits, injured"
    meter: Meter
    shared: bool = False  # the figures are the whole side's, and not this character's own
    wounds: tuple[str, ...] = ()  # one for each old wound that can still affect a roll
    penalty: str = ""  # what being injured does


def health_view(rules: Rules, health: Health, fighting: bool) -> HealthView:
    """Describe a character's health in their ruleset's own words."""
    track = rules.health.track(health)
    return HealthView(
        health.left,
        health.full,
        health.unit,
        health.injured,
        summary=rules.health.describe(health, fighting),
        meter=Meter(track.label, track.value, track.size, track.as_dice),
        shared=rules.health.is_shared(health),
        wounds=rules.health.describe_old_wounds(health),
        penalty=rules.health.describe_penalty(health),
    )
