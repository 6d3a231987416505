"""What is on show while a hero's advancement points are being spent."""

from collections.abc import Sequence

from msgspec import Struct

from game.engine.party.hero import Hero
from game.rules.creation import Advance
from game.rules.ruleset import Rules
from game.views.character import CharacterCard, hero_card
from game.views.hero.talents import how_to_type_invention
from game.views.narration.words import capital, count


class AdvanceView(Struct, frozen=True):
    label: str
    detail: str
    cost: str
    affordable: bool
    icon: str


class AdvancementView(Struct, frozen=True):
    """The hero as they will be if the player confirms what they have picked, and what else is for sale."""

    heading: str
    advice: str
    picked: tuple[str, ...]
    raises: tuple[AdvanceView, ...]
    lessons: tuple[AdvanceView, ...]  # the listed talents that the hero could learn
    invention: AdvanceView | None  # None if these rules do not let a player invent a talent
    how_to_invent: str  # empty unless the hero can afford to invent one
    card: CharacterCard


def advancement_view(rules: Rules, hero: Hero, picked: Sequence[Advance]) -> AdvancementView:
    """Describe what a hero can buy. `hero` already has the advances in `picked`."""

    def offer(label: str, detail: str, cost: int, icon: str) -> AdvanceView:
        return AdvanceView(label, detail, count(cost, "point"), cost <= hero.points, icon)

    advances = rules.advances(hero.sheet)
    raises, lessons = (
        tuple(
            offer(advance.label, advance.detail, advance.cost, icon)
            for advance in advances
            if advance.new == new
        )
        for new, icon in ((False, "upgrade"), (True, "open-book"))
    )
    own, how_to_invent = None, ""
    if invention := rules.creation.invention:
        detail = f"{capital(invention.max_skills_in_words)} of one attribute"
        own = offer("Invent your own", detail, invention.cost, "quill-ink")
        if own.affordable:
            how_to_invent = f"To invent {invention.noun}, {how_to_type_invention(invention)}"
    labels = tuple(advance.label for advance in picked)
    return AdvancementView(
        heading=f"{count(hero.points, 'point')} to spend",
        advice=f"Chosen: {'; '.join(labels)}." if labels else "Points that you do not spend are kept.",
        picked=labels,
        raises=raises,
        lessons=lessons,
        invention=own,
        how_to_invent=how_to_invent,
        card=hero_card(hero),
    )
