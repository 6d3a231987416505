"""Lists what the hero's sheet says during a game, a section at a time."""

from collections import Counter
from typing import NamedTuple

from game.views.health import HealthView
from game.views.narration.words import capital
from game.views.sheet import SheetView


class Fact(NamedTuple):
    key: str
    label: str
    icon: str
    detail: str = ""
    aside: str = ""
    bad: bool = False
    face: str = ""


def condition_facts(sheet: SheetView, health: HealthView) -> list[Fact]:
    """`health` is the hero's, as far as the player has been told."""
    facts = [Fact("health", capital(health.summary), "heart-plus", health.penalty)]
    for number, (wound, dice) in enumerate(Counter(health.wounds).items()):
        facts.append(Fact(f"wound {number}", capital(wound), "bleeding-wound", aside=f"× {dice}", bad=True))
    return facts + [Fact(one.name, one.name, one.icon, one.detail, bad=one.bad) for one in sheet.conditions]


def pack_facts(sheet: SheetView) -> list[Fact]:
    facts = []
    for item in sheet.items:
        about = " ".join(filter(None, (item.traits and f"{capital(item.traits)}.", item.description)))
        held = f"× {item.count}" if item.count > 1 else ""
        facts.append(Fact(f"item {item.key}", item.name, item.icon, about, held))
    return facts or [Fact("empty", "Nothing but your own gear", "knapsack")]


def companion_facts(sheet: SheetView) -> list[Fact]:
    facts = []
    for ally in sheet.companions:
        card, health = ally.card, ally.health
        state = ("wounded" if health.injured else "") if health.shared else health.summary
        facts.append(Fact(ally.id, card.name, card.icon, ally.description, state, face=card.face))
    return facts


def note_facts(sheet: SheetView) -> list[Fact]:
    return [Fact(f"note {number}", note, "quill-ink") for number, note in enumerate(sheet.notes)]


def word_pack_limits(behind: bool, fighting: bool) -> str:
    """Say what the player may not do with the pack just now. `behind` means that there is more to read."""
    if behind:
        return "Read on to the next choice to use your pack."
    return "In a fight, gear cannot be changed, and using an item is your action." if fighting else ""
