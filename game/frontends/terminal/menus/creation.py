"""Making a hero, a question at a time."""

import secrets
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.content.hero_format import MAX_BIO_LENGTH, PRONOUNS
from game.content.tables import ruleset, starting_gear, suggestions
from game.engine.party.hero import Hero
from game.errors import RuleBroken
from game.frontends.terminal import pages
from game.frontends.terminal.console import Console
from game.frontends.terminal.menus.builds import BUILDS, Back, chosen, typed
from game.rules import fields
from game.rules.switches import Switches
from game.session.player import Player
from game.session.setup import Setup
from game.views.export.printed_sheet import BIO

_QUESTIONS = {
    "name": "What are they called?",
    "look": "What do people notice first?",
    "demeanour": "How do they carry themselves?",
    "background": "Where do they come from?",
    "career": "What did they do for a living?",
}


def make_hero(console: Console, setup: Setup) -> Player | None:
    """They join the roster. None if the player goes back from the first question. Raises Gone."""
    console.say("Make a hero. 'back' goes back a step.\n")
    steps: tuple[Callable[[Console, Hero], Hero], ...] = (
        _rules,
        _build,
        *(partial(_line, field=field) for field in ("name", *BIO)),
        _pronouns,
        *(partial(_gear, slot=slot, switches=setup.switches) for slot in ("weapon", "armour")),
        _confirm,
    )
    hero, at = Hero("", "", None), 0
    while 0 <= at < len(steps):
        try:
            hero, at = steps[at](console, hero), at + 1
        except Back:
            at -= 1
        except RuleBroken as broken:
            console.say(str(broken))
    if at < 0:
        return None
    (player := Player(hero)).enrol()
    console.say(f"{player.warning or f'{player.hero.name} is in the roster.'}\n")
    return player


def _rules(console: Console, hero: Hero) -> Hero:
    index = chosen(console.choose("Which rules?", [about for about, _ in BUILDS.values()]))
    return replace(hero, rules=list(BUILDS)[index])


def _build(console: Console, hero: Hero) -> Hero:
    sheet = BUILDS[hero.rules][1](console)
    console.say()
    return replace(hero, sheet=sheet)


def _line(console: Console, hero: Hero, field: str) -> Hero:
    offered = getattr(hero if field == "name" else hero.bio, field) or secrets.choice(suggestions(field))
    reply = typed(console, f"{_QUESTIONS[field]} Enter alone takes: {offered}.") or offered
    if field == "name":
        return replace(hero, name=fields.name(reply, "A hero"))
    line = fields.line_of_text(reply, f"The {field}", MAX_BIO_LENGTH)
    return replace(hero, bio=replace(hero.bio, **{field: line}))


def _pronouns(console: Console, hero: Hero) -> Hero:
    index = chosen(console.choose("What do stories call them?", list(PRONOUNS)))
    return replace(hero, bio=replace(hero.bio, pronouns=list(PRONOUNS.values())[index]))


def _gear(console: Console, hero: Hero, slot: str, switches: Switches) -> Hero:
    rules = ruleset(hero.rules, switches)
    barred = {gear: rules.bars_gear(hero.sheet, gear) for gear in starting_gear(slot)}
    allowed = [gear for gear, reason in barred.items() if not reason]
    labels = [f"{gear.name} ({gear.kind}, {rules.word_gear(gear, slot)})" for gear in allowed]
    question = f"Which {slot}? {next(filter(None, barred.values()), '')}".strip()
    index = chosen(console.choose(question, [*labels, "Bare hands" if slot == "weapon" else "No armour"]))
    return replace(hero, **{slot: [*allowed, None][index]})


def _confirm(console: Console, hero: Hero) -> Hero:
    console.page(pages.record(hero))
    if chosen(console.choose("Is that them?", ["Yes, keep this hero", "No, go back a step"])):
        raise Back
    return hero
