"""What advancement points buy in USR."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.errors import RuleBroken
from game.rules.creation import Advance
from game.rules.usr.sheet import HIGHEST_BONUS, Sheet, Specialism, conflict_with

NEW_SPECIALISM_COST = 3
UPGRADES_AT = (3, 5)  # the bonuses at which a specialism takes an upgrade to a technique


def learn_advance(sheet: Sheet, specialism: Specialism) -> Advance:
    """Return the advance that adds a specialism. Raises RuleBroken if it conflicts with one on the sheet."""
    if reason := conflict_with(sheet.specialisms, specialism):
        raise RuleBroken(reason)
    after = replace(sheet, specialisms=(*sheet.specialisms, specialism))
    return Advance(f"Learn {specialism.name}", _covers(specialism), NEW_SPECIALISM_COST, after, new=True)


def _raise_advance(sheet: Sheet, old: Specialism) -> Advance:
    raised = replace(old, bonus=old.bonus + 1)
    after = replace(sheet, specialisms=tuple(raised if held is old else held for held in sheet.specialisms))
    return Advance(f"Raise {old.name} to +{raised.bonus}", _covers(old), raised.bonus, after)


def _covers(specialism: Specialism) -> str:
    return f"{specialism.attribute.title()}: {', '.join(specialism.skills)}"


def advances(sheet: Sheet, listed: Sequence[Specialism]) -> tuple[Advance, ...]:
    raises = [_raise_advance(sheet, held) for held in sheet.specialisms if held.bonus < HIGHEST_BONUS]
    lessons = [learn_advance(sheet, new) for new in listed if not conflict_with(sheet.specialisms, new)]
    return (*raises, *lessons)
