"""What advancement points buy in USR."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.errors import RuleBroken
from game.rules.creation import Advance
from game.rules.usr.sheet import HIGHEST_BONUS, Sheet, Specialism, clash

NEW_SPECIALISM_COST = 3


def learning(sheet: Sheet, specialism: Specialism) -> Advance:
    if reason := clash(sheet.specialisms, specialism):
        raise RuleBroken(reason)
    after = replace(sheet, specialisms=(*sheet.specialisms, specialism))
    return Advance(f"Learn {specialism.name}", _covers(specialism), NEW_SPECIALISM_COST, after, new=True)


def _raising(sheet: Sheet, old: Specialism) -> Advance:
    raised = replace(old, bonus=old.bonus + 1)
    after = replace(sheet, specialisms=tuple(raised if each is old else each for each in sheet.specialisms))
    return Advance(f"Raise {old.name} to +{raised.bonus}", _covers(old), raised.bonus, after)


def _covers(specialism: Specialism) -> str:
    return f"{specialism.attribute.title()}: {', '.join(specialism.skills)}"


def advances(sheet: Sheet, listed: Sequence[Specialism]) -> tuple[Advance, ...]:
    raises = [_raising(sheet, each) for each in sheet.specialisms if each.bonus < HIGHEST_BONUS]
    lessons = [learning(sheet, each) for each in listed if not clash(sheet.specialisms, each)]
    return (*raises, *lessons)
