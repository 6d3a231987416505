"""Sharing the dice and choosing talents, which each ruleset has its own way of doing."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from game.content.tables import table
from game.errors import RuleBroken, did_you_mean
from game.frontends.terminal.console import Console
from game.frontends.terminal.replies import numbered
from game.rules import skills
from game.rules.ruleset import Advance
from game.rules.simu import sheet as simu
from game.rules.usr import advancement
from game.rules.usr import sheet as usr
from game.rules.usr.sheet import listed_specialisms
from game.story.names import key_of
from game.views.narration.words import dice

Talent = TypeVar("Talent")
_LIST = ("", "help", "?")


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
    *better, least = sorted(figures, reverse=True)
    order: list[str] = []
    while len(left := [name for name in covers if name not in order]) > 1:
        labels = [name.title() + f": {covers[name]}" * (not order) for name in left]
        index = console.choose(f"Which gets {figures[better[len(order)]]}?", labels)
        order = order[:-1] if index is None and order else [*order, left[chosen(index)]]
    console.say(f"That leaves {figures[least]} for {left[0].title()}.\n")
    shares = dict(zip(order, better, strict=True))
    return [shares.get(name, least) for name in covers]


def _gather(
    console: Console,
    about: str,
    listed: Mapping[str, str],
    wanted: int,
    read: Callable[[str, list[Talent]], tuple[str, Talent]],
) -> list[Talent] | None:
    """`read` is given a name or an invention, and those held. None for `back` when none is held."""
    names, reply = list(listed), ""
    held: dict[str, Talent] = {}
    while len(held) < wanted:
        if key_of(reply) in _LIST:
            console.say(about, strong=True)
            console.list_out(f"{name}: {covered}" for name, covered in listed.items())
        reply = console.need(f"{wanted - len(held)} to choose. Enter alone repeats the list.")
        if key_of(reply) == "back":
            if not held:
                return None
            console.say(f"{held.popitem()[0]} is put back.")
        elif key_of(reply) not in _LIST:
            for part in [reply] if ":" in reply else re.findall(r"[^\s,]+", reply)[: len(names)]:
                index = numbered(part, len(names))
                try:
                    name, talent = read(part if index is None else names[index], list(held.values()))
                except RuleBroken as broken:
                    console.say(str(broken))
                    continue
                held[name] = talent
                console.say(f"{name}: {len(held)} of {wanted}.")
                if len(held) == wanted:
                    break
    return list(held.values())


def _specialism(written: str) -> usr.Specialism:
    if ":" in written:
        name, _, covered = written.rpartition(":")
        return usr.invent(name, [word for word in re.findall(r"[^\s,]+", covered) if word != "and"])
    listed = {key_of(each.name): each for each in listed_specialisms(table)}
    if key_of(written) not in listed:
        hint = did_you_mean(written, (each.name for each in listed_specialisms(table)))
        raise RuleBroken(f"'{written}' is not on the list.{hint or f' To invent one: {_INVENTION}'}")
    return listed[key_of(written)]


_INVENTION = "give it a name and one or two skills, as in 'Cat burglar: stealth, sleight'."


def build_usr(console: Console) -> usr.Sheet:
    covers = {name: ", ".join(covered) for name, covered in skills.SKILLS.items()}
    listed = {each.name: ", ".join(each.skills) for each in listed_specialisms(table)}
    about = (
        "Choose three specialisms, by number or name. Each adds 2 to a roll of its skills. "
        f"To invent one, {_INVENTION}"
    )

    def read(written: str, held: list[usr.Specialism]) -> tuple[str, usr.Specialism]:
        if reason := usr.clash(held, specialism := _specialism(written)):
            raise RuleBroken(reason)
        return specialism.name, specialism

    while True:
        action, wits, ego = _share(console, covers, {sides: f"the d{sides}" for sides in usr.HERO_DICE})
        if held := _gather(console, about, listed, usr.FIRST_SPECIALISMS, read):
            return usr.hero_sheet(action, wits, ego, held)


def build_simu(console: Console) -> simu.Sheet:
    covers = {
        name: ", ".join(skill for covered in column.values() for skill in covered)
        for name, column in simu.COLUMNS.items()
    }
    listed = {trait: ", ".join(covered) for trait, covered in simu.TRAITS.items()}
    about = "Choose four traits, by number or name. Each adds a die to a roll of its skills."

    def read(written: str, held: list[str]) -> tuple[str, str]:
        if (trait := written.title()) not in simu.TRAITS:
            raise RuleBroken(f"'{written}' is not on the list.{did_you_mean(written, simu.TRAITS)}")
        if trait in held:
            raise RuleBroken(f"You have {trait} already.")
        return trait, trait

    while True:
        body, mind, soul = _share(console, covers, {number: dice(number) for number in simu.HERO_DICE})
        if held := _gather(console, about, listed, simu.FIRST_TRAITS, read):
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
