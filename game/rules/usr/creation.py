"""Making a USR hero, and inventing a specialism."""

from collections.abc import Mapping, Sequence

from game.rules.creation import Advance, CreationGuide, Rating, TalentChoice
from game.rules.skills import ATTRIBUTES, SKILLS
from game.rules.usr.advancement import NEW_SPECIALISM_COST, UPGRADES_AT, learn_advance
from game.rules.usr.sheet import (
    FIRST_BONUS,
    FIRST_SPECIALISMS,
    HERO_DICE,
    Sheet,
    Specialism,
    conflict_with,
    hero_sheet,
    invent,
)


class UsrInvention:
    noun = "a specialism"
    max_skills = 2
    max_skills_in_words = "one or two skills"
    example = TalentChoice("Cat burglar", "action", ("stealth", "sleight"))
    cost = NEW_SPECIALISM_COST

    def invent(self, name: str, skills: Sequence[str]) -> TalentChoice:
        return _choice(invent(name, skills))

    def learn(self, sheet: Sheet, talent: TalentChoice) -> Advance:
        return learn_advance(sheet, _specialism(talent))


class UsrCreation:
    invention = UsrInvention()

    def __init__(self, listed: Sequence[Specialism]) -> None:
        self.guide = CreationGuide(
            about="One die and a bonus",
            sharing=(
                "Action, Wits and Ego each get one of d6, d8 and d10. "
                "The bigger the die, the better the odds."
            ),
            skills=SKILLS,
            ratings=tuple(Rating(sides, f"d{sides}", f"the d{sides}", f"d{sides}") for sides in HERO_DICE),
            first_shares=(8, 10, 6),
            talent_count=FIRST_SPECIALISMS,
            talents_in_words="three specialisms",
            talent_effect=f"Each adds +{FIRST_BONUS} to a roll of its skills.",
            listed=tuple(map(_choice, listed)),
            upgrade_costs=(0, 0),
            pays_in_hits=True,
            upgrade_rule="A specialism takes one upgrade at +{} and another at +{}.".format(*UPGRADES_AT),
        )

    def new_sheet(self, shares: Mapping[str, int], talents: Sequence[TalentChoice]) -> Sheet:
        return hero_sheet(shares["action"], shares["wits"], shares["ego"], list(map(_specialism, talents)))

    def shares(self, sheet: Sheet) -> Mapping[str, int]:
        return {attribute: sheet.die(attribute) for attribute in ATTRIBUTES}

    def held(self, sheet: Sheet) -> tuple[TalentChoice, ...]:
        return tuple(map(_choice, sheet.specialisms))

    def open_upgrades(self, sheet: Sheet, talent: TalentChoice) -> int:
        bonus = next(held.bonus for held in sheet.specialisms if held.name == talent.name)
        return sum(bonus >= needed for needed in UPGRADES_AT)

    def conflict(self, sheet: Sheet, talent: TalentChoice) -> str | None:
        return conflict_with(sheet.specialisms, _specialism(talent))

    def describe_shares(self, sheet: Sheet) -> str:
        return f"Hits are Action and Wits together: {sheet.action} + {sheet.wits} = {sheet.hits}."


def _choice(specialism: Specialism) -> TalentChoice:
    return TalentChoice(specialism.name, specialism.attribute, specialism.skills)


def _specialism(talent: TalentChoice) -> Specialism:
    return Specialism(talent.name, talent.skills)
