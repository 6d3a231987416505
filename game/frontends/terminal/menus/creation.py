"""Making a hero in the terminal, one question at a time."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from game.errors import RuleBroken
from game.frontends.terminal import pages
from game.frontends.terminal.console import Console
from game.frontends.terminal.menus.menu import choose_face
from game.frontends.terminal.replies import numbered
from game.session.hero.creation import HeroCreation
from game.session.player import Player
from game.session.setup import Setup
from game.story.names import key_of
from game.views.hero.creation import BIO_FIELDS, BioField

_ASKS_FOR_LIST = ("", "help", "?")


class _Back(Exception):
    """The player wants to go back to the question before."""


def make_hero(console: Console, setup: Setup) -> Player | None:
    """Make a hero and add them to the roster. Raises PlayerQuit.

    Return None if the player goes back from the first question.
    """
    console.say("Make a hero. 'back' goes back a step.\n")
    creation = HeroCreation(setup)
    questions: tuple[Callable[[Console, HeroCreation], None], ...] = (
        _ask_rules,
        _ask_attributes_and_talents,
        *(partial(_ask_line, field=field) for field in BIO_FIELDS),
        _ask_pronouns,
        *(partial(_ask_gear, number=number) for number in range(len(creation.view().gear.slots))),
        _ask_to_confirm,
    )
    position = 0
    while 0 <= position < len(questions):
        try:
            questions[position](console, creation)
            position += 1
        except _Back:
            position -= 1
        except RuleBroken as broken:
            console.say(str(broken))
    if position < 0:
        return None
    player, sentence = creation.add_to_roster()
    console.say(f"{sentence}\n")
    return player


def _choose(console: Console, question: str, labels: Sequence[str]) -> int:
    if (index := console.choose(question, labels)) is None:
        raise _Back
    return index


def _ask_rules(console: Console, creation: HeroCreation) -> None:
    rulesets = creation.view().rulesets
    labels = [f"{rules.title}: {rules.about[:1].lower()}{rules.about[1:]}" for rules in rulesets]
    creation.choose_rules(rulesets[_choose(console, "Which rules?", labels)].name)


def _ask_attributes_and_talents(console: Console, creation: HeroCreation) -> None:
    for name in creation.view().talents.held:
        creation.put_back_talent(name)
    _ask_attributes(console, creation)
    while True:
        while not _ask_talents(console, creation):
            _ask_attributes(console, creation)
        console.say()
        if _ask_spells(console, creation):
            return
        creation.put_back_talent(last := creation.view().talents.held[-1])
        console.say(f"{last} is put back.")


def _ask_attributes(console: Console, creation: HeroCreation) -> None:
    """Ask which attribute gets each rating, from the best down. The last attribute gets what is left."""
    view = creation.view().attributes
    skills = {share.attribute: share.skills for share in view.shares}
    ratings = sorted((share.rating for share in view.shares), key=lambda rating: -rating.value)
    console.say(view.advice)
    order: list[str] = []
    while len(left := [name for name in skills if name not in order]) > 1:
        labels = [name.title() if order else f"{name.title()}: {skills[name]}" for name in left]
        index = console.choose(f"Which gets {ratings[len(order)].in_sentence}?", labels)
        if index is not None:
            order.append(left[index])
        elif order:
            order.pop()
        else:
            raise _Back
    creation.rank_attributes([*order, *left])
    result = creation.view().attributes.result
    console.say(f"That leaves {ratings[-1].in_sentence} for {left[0].title()}. {result}\n")


def _ask_talents(console: Console, creation: HeroCreation) -> bool:
    """Ask for talents until the hero has enough. Return False if the player goes back while holding none."""
    reply = ""
    while len((view := creation.view().talents).held) < view.wanted:
        if key_of(reply) in _ASKS_FOR_LIST:
            advice = f"Choose {view.name}, by number or name. {view.effect} {view.how_to_invent}"
            console.say(advice.strip(), strong=True)
            console.list_out(
                f"{talent.name}: {talent.skills}. {talent.gives}".rstrip(". ") for talent in view.listed
            )
        reply = console.need(f"{view.wanted - len(view.held)} to choose. Enter alone repeats the list.")
        if key_of(reply) == "back":
            if not view.held:
                return False
            creation.put_back_talent(view.held[-1])
            console.say(f"{view.held[-1]} is put back.")
        elif key_of(reply) not in _ASKS_FOR_LIST:
            _take_talents(console, creation, reply)
    return True


def _take_talents(console: Console, creation: HeroCreation, reply: str) -> None:
    """Take the talents in a reply, which is one invented talent, or several numbers and names."""
    view = creation.view().talents
    held = len(view.held)
    for part in [reply] if ":" in reply else re.findall(r"[^\s,]+", reply)[: len(view.listed)]:
        index = numbered(part, len(view.listed))
        try:
            name = creation.take_talent(part if index is None else view.listed[index].name)
        except RuleBroken as broken:
            console.say(str(broken))
            continue
        held += 1
        console.say(f"{name}: {held} of {view.wanted}.")
        talents = (talent for group in creation.view().talents.groups for talent in group.talents)
        for line in next(talent.techniques for talent in talents if talent.held and talent.name == name):
            console.say(f"  {line}", "    ")
        if held == view.wanted:
            break


def _ask_spells(console: Console, creation: HeroCreation) -> bool:
    """Ask a hero with magic for their spells. Return False if the player goes back from the first."""
    view = creation.view().spells
    for choice in view.choices:
        if choice.chosen:
            creation.toggle_spell(choice.spell.key)
    taken: list[str] = []
    while len(taken) < view.wanted:
        left = [choice.spell for choice in view.choices if choice.spell.key not in taken]
        question = f"{view.advice} Choose one ({len(taken) + 1} of {view.wanted})."
        index = console.choose(question, [f"{spell.name}: {spell.does}" for spell in left])
        if index is not None:
            taken.append(left[index].key)
        elif taken:
            taken.pop()
        else:
            return False
    for key in taken:
        creation.toggle_spell(key)
    return True


def _ask_line(console: Console, creation: HeroCreation, field: BioField) -> None:
    offered = creation.line(field.key) or creation.suggestion(field.key)
    reply = console.need(f"{field.question} Enter alone takes: {offered}.")
    if key_of(reply) == "back":
        raise _Back
    creation.write_line(field.key, reply or offered)


def _ask_pronouns(console: Console, creation: HeroCreation) -> None:
    words = [choice.name for choice in creation.view().pronouns]
    creation.choose_pronouns(words[_choose(console, "What do stories call them?", words)])


def _ask_gear(console: Console, creation: HeroCreation, number: int) -> None:
    slot = creation.view().gear.slots[number]
    allowed = {index: gear for index, gear in enumerate(slot.choices) if not gear.barred}
    labels = [
        f"{gear.name} ({gear.detail}) {gear.catch}".rstrip() if gear.detail else gear.name
        for gear in allowed.values()
    ]
    limit = next((gear.barred for gear in slot.choices if gear.barred), "")
    chosen = _choose(console, f"Which {slot.name}? {limit}".strip(), labels)
    creation.take_gear(slot.name, list(allowed)[chosen])


def _ask_to_confirm(console: Console, creation: HeroCreation) -> None:
    answers = "Yes, keep this hero", "No, go back a step", "Choose another face"
    while True:
        view = creation.view()
        console.page(pages.hero(view.card, next(rules.title for rules in view.rulesets if rules.chosen)))
        match _choose(console, "Is that them?", answers):
            case 0:
                return
            case 1:
                raise _Back
        if name := choose_face(console, view.faces):
            creation.choose_face(name)
