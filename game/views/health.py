"""A character's health, as the front ends show it."""

from msgspec import Struct

from game.rules.ruleset import Health
from game.views.narration.health import word_old_wound, word_standing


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
    summary: str  # as in "You have 12 of 18 Hits, injured"
    meter: Meter
    shared: bool = False  # the figures are the whole side's, and not this character's own
    wounds: tuple[str, ...] = ()  # one for each old wound that can still tell on a roll
    penalty: str = ""  # what being injured does


def health_view(health: Health, fighting: bool) -> HealthView:
    figures = health.left, health.full, health.unit, health.injured, word_standing(health, fighting)
    if health.pool_holds:
        meter = Meter(f"Consequences {len(health.pool)}", len(health.pool), health.pool_holds, as_dice=True)
        return HealthView(*figures, meter, shared=True, wounds=tuple(map(word_old_wound, health.pool)))
    meter = Meter(f"{health.unit} {health.left} / {health.full}", health.left, health.full)
    penalty = "−2 to Action rolls, until you rest or are healed" if health.injured else ""
    return HealthView(*figures, meter, penalty=penalty)
