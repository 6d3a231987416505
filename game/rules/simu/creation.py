"""Making a SIMU hero."""

from collections.abc import Mapping, Sequence

from game.rules.creation import CreationGuide, Rating, TalentChoice
from game.rules.simu.sheet import ATTRIBUTES, FIRST_TRAITS, HERO_DICE, TRAITS_BY_ATTRIBUTE, Sheet
from game.rules.words import dice

UPGRADE_COSTS = (2, 3)
_CHOICES = {
    trait: TalentChoice(trait, attribute, skills)
    for attribute, traits in TRAITS_BY_ATTRIBUTE.items()
    for trait, skills in traits.items()
}


class SimuCreation:
    invention = None
    guide = CreationGuide(
        about="Handfuls of d6s, and old wounds",
        sharing=(
            "Body, Mind and Soul each get one of 1, 2 and 3 dice. A tie goes to whoever rolled more of them."
        ),
        skills={
            attribute: tuple(skill for skills in traits.values() for skill in skills)
            for attribute, traits in TRAITS_BY_ATTRIBUTE.items()
        },
        ratings=tuple(Rating(number, dice(number), dice(number), str(number)) for number in HERO_DICE),
        first_shares=(2, 3, 1),
        talent_count=FIRST_TRAITS,
        talents_in_words="four traits",
        talent_effect="Each adds a die to a roll of its skills.",
        listed=tuple(_CHOICES.values()),
        upgrade_costs=UPGRADE_COSTS,
        pays_in_hits=False,
        upgrade_rule="A trait can take two upgrades, for {} points and then {}.".format(*UPGRADE_COSTS),
    )

    def new_sheet(self, shares: Mapping[str, int], talents: Sequence[TalentChoice]) -> Sheet:
        return Sheet(shares["body"], shares["mind"], shares["soul"], tuple(trait.name for trait in talents))

    def shares(self, sheet: Sheet) -> Mapping[str, int]:
        return {attribute: sheet.dice(attribute) for attribute in ATTRIBUTES}

    def held(self, sheet: Sheet) -> tuple[TalentChoice, ...]:
        return tuple(_CHOICES[trait] for trait in sheet.held)

    def open_upgrades(self, sheet: Sheet, talent: TalentChoice) -> int:
        return len(UPGRADE_COSTS)

    def conflict(self, sheet: Sheet, talent: TalentChoice) -> str | None:
        return f"You have {talent.name} already." if talent.name in sheet.held else None

    def describe_shares(self, sheet: Sheet) -> str:
        return "There are no Hits. Wounds come back as dice."
