"""Sharing the dice and choosing talents, which each ruleset has its own way of doing."""

import re
from collections.abc import Callable, Mapping

from game.content.data import specialisms
from game.narration.words import dice
from game.rules import skills
from game.rules.errors import RuleBroken, did_you_mean
from game.rules.ruleset import Advance
from game.rules.simu import sheet as simu
from game.rules.usr import advancement
from game.rules.usr import sheet as usr
from game.story.names import key_of
from game.terminal.console import Console
from game.terminal.replies import numbered


class Back(Exception):
    """The player wants the step before."""


def chosen(index: int | None) -> int:
    if index is None:
        raise Back
    return index


def typed(console: Console, question: str) -> str:
    if key_of(reply := console.need(question)) == "back":
        raise Back
    return reply


def _share(console: Console, covers: Mapping[str, str], figures: Mapping[int, str]) -> list[int]:
    left = list(covers)
    shares: dict[str, int] = {}
    *better, least = sorted(figures, reverse=True)
    for figure in better:
        labels = [name.title() + f": {covers[name]}" * (not shares) for name in left]
        shares[left.pop(chosen(console.choose(f"Which gets {figures[figure]}?", labels)))] = figure
    console.say(f"That leaves {figures[least]} for {left[0].title()}.\n")
    return [shares.get(name, least) for name in covers]


def _gather(console: Console, about: str, listed: Mapping[str, str], take: Callable[[str], int]) -> None:
    """Until `take`, given a name or an invention, says that no more are wanted."""
    names, reply = list(listed), ""
    while True:
        if not reply:
            console.list_out(f"{name}: {covered}" for name, covered in listed.items())
        for part in [reply] if ":" in reply else re.findall(r"[^\s,]+", reply):
            index = numbered(part, len(names))
            try:
                if not take(part if index is None else names[index]):
                    return
            except RuleBroken as broken:
                console.say(str(broken))
        reply = typed(console, "Choose another, or press Enter for the list." if reply else about)


def _specialism(written: str) -> usr.Specialism:
    if ":" in written:
        name, _, covered = written.rpartition(":")
        return usr.invent(name, [word for word in re.findall(r"[^\s,]+", covered) if word != "and"])
    listed = {key_of(each.name): each for each in specialisms()}
    if key_of(written) not in listed:
        hint = did_you_mean(written, (each.name for each in specialisms()))
        raise RuleBroken(f"'{written}' is not on the list.{hint or f' To invent one: {_INVENTION}'}")
    return listed[key_of(written)]


_INVENTION = "give it a name and one or two skills, as in 'Cat burglar: stealth, sleight'."


def build_usr(console: Console) -> usr.Sheet:
    covers = {name: ", ".join(covered) for name, covered in skills.SKILLS.items()}
    action, wits, ego = _share(console, covers, {sides: f"the d{sides}" for sides in usr.HERO_DICE})
    held: list[usr.Specialism] = []

    def take(written: str) -> int:
        if reason := usr.clash(held, specialism := _specialism(written)):
            raise RuleBroken(reason)
        held.append(specialism)
        console.say(f"{specialism.name}: {len(held)} of {usr.FIRST_SPECIALISMS}.")
        return usr.FIRST_SPECIALISMS - len(held)

    about = (
        "Choose three specialisms, by number or name. Each adds 2 to a roll of its skills. "
        f"To invent one, {_INVENTION}"
    )
    _gather(console, about, {each.name: ", ".join(each.skills) for each in specialisms()}, take)
    return usr.hero_sheet(action, wits, ego, held)


def build_simu(console: Console) -> simu.Sheet:
    covers = {
        name: ", ".join(skill for covered in column.values() for skill in covered)
        for name, column in simu.COLUMNS.items()
    }
    body, mind, soul = _share(console, covers, {number: dice(number) for number in simu.HERO_DICE})
    held: list[str] = []

    def take(written: str) -> int:
        if (trait := written.title()) not in simu.TRAITS:
            raise RuleBroken(f"'{written}' is not on the list.{did_you_mean(written, simu.TRAITS)}")
        if trait in held:
            raise RuleBroken(f"You have {trait} already.")
        held.append(trait)
        console.say(f"{trait}: {len(held)} of {simu.FIRST_TRAITS}.")
        return simu.FIRST_TRAITS - len(held)

    about = "Choose four traits, by number or name. Each adds a die to a roll of its skills."
    _gather(console, about, {trait: ", ".join(covered) for trait, covered in simu.TRAITS.items()}, take)
    return simu.Sheet(body, mind, soul, tuple(held))


BUILDS: dict[str, tuple[str, Callable[[Console], object]]] = {
    "usr": ("USR: one die and a bonus", build_usr),
    "simu": ("SIMU: handfuls of six-sided dice, and old wounds that come back", build_simu),
}


def word_invention(sheet: object, points: int) -> str:
    """How to invent a talent with advancement points, if these rules and these points allow it."""
    if isinstance(sheet, usr.Sheet) and points >= advancement.NEW_SPECIALISM_COST:
        return f"To invent a specialism, {_INVENTION}"
    return ""


def invention(sheet: object, written: str) -> Advance | None:
    """None if it is no attempt at one. Raises RuleBroken."""
    if isinstance(sheet, usr.Sheet) and ":" in written:
        return advancement.learning(sheet, _specialism(written))
    return None
