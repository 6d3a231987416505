"""What is on show while a hero's advancement points are being spent, or their choices are being made."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.engine.party import advancement_choices
from game.engine.party.advancement import buy
from game.engine.party.hero import Hero
from game.rules.creation import Advance
from game.rules.fights.tables import UPGRADED
from game.rules.ruleset import Rules
from game.views.character import CharacterCard, hero_card
from game.views.hero.abilities import (
    AbilityView,
    ability_view,
    describe,
    describe_techniques,
    describe_upgrade,
    name_techniques,
)
from game.views.hero.talents import how_to_type_invention
from game.views.narration.words import capital, count, listing

_ABOUT = {
    "spell": "A spell is cast in fights, with the skill magic.",
    "technique": "It adds nothing to your rolls. What you pay counts towards learning its skill later.",
}


class AdvanceView(Struct, frozen=True):
    label: str
    detail: str
    cost: str
    affordable: bool
    icon: str
    more: tuple[str, ...] = ()  # what each technique that it gives does


class ChoiceView(Struct, frozen=True):
    """A question with several answers, of which the player takes one."""

    title: str
    about: str
    owed: bool  # it costs nothing, and can be put off
    answers: tuple[AdvanceView, ...]
    background: tuple[AbilityView, ...]  # the techniques to be upgraded, as they are now


class AdvancementView(Struct, frozen=True):
    """The hero as they will be if the player confirms what they have picked, and what else is for sale."""

    heading: str
    advice: str
    picked: tuple[str, ...]
    raises: tuple[AdvanceView, ...]
    choices: tuple[AdvanceView, ...]  # each of these opens a question
    lessons: tuple[AdvanceView, ...]  # the listed talents that the hero could learn
    invention: AdvanceView | None  # None if these rules do not let a player invent a talent
    how_to_invent: str  # empty unless the hero can afford to invent one
    card: CharacterCard
    question: ChoiceView | None  # the one that is open, which is shown in place of the lists


def advancement_view(
    rules: Rules,
    hero: Hero,
    picked: Sequence[Advance],
    question: advancement_choices.Choice | None,
    owed_only: bool,
) -> AdvancementView:
    """Describe what a hero can buy. `hero` already has the advances in `picked`."""
    advances = () if owed_only else advancement_choices.talent_advances(rules, hero)
    own, how_to_invent = None, ""
    if (invention := rules.creation.invention) and not owed_only:
        detail = f"{capital(invention.max_skills_in_words)} of one attribute"
        own = _offer(hero, "Invent your own", detail, invention.cost, "quill-ink")
        if own.affordable:
            how_to_invent = f"To invent {invention.noun}, {how_to_type_invention(invention)}"
    labels = tuple(advance.label for advance in picked)
    choices = advancement_choices.owed(rules, hero) if owed_only else advancement_choices.choices(rules, hero)
    kept = "What you put off is asked again." if owed_only else "Points that you do not spend are kept."
    return AdvancementView(
        heading="Earned already" if owed_only else f"{count(hero.points, 'point')} to spend",
        advice=f"Chosen: {'; '.join(labels)}." if labels else kept,
        picked=labels,
        raises=tuple(_raise(rules, hero, advance) for advance in advances if not advance.new),
        choices=tuple(_opener(rules, hero, choice) for choice in choices),
        lessons=tuple(_lesson(rules, hero, advance) for advance in advances if advance.new),
        invention=own,
        how_to_invent=how_to_invent,
        card=hero_card(hero, rules.switches),
        question=_question(rules, hero, question) if question else None,
    )


def _offer(hero: Hero, label: str, detail: str, cost: int, icon: str) -> AdvanceView:
    return AdvanceView(label, detail, count(cost, "point") if cost else "free", cost <= hero.points, icon)


def _names(rules: Rules, choice: advancement_choices.Choice) -> list[str]:
    return list(dict.fromkeys(rules.fights.ability(advance.ability).name for advance in choice.advances))


def _raise(rules: Rules, hero: Hero, advance: Advance) -> AdvanceView:
    after, detail = buy(replace(hero, points=advance.cost), advance), advance.detail
    held = rules.creation.held(hero.sheet)
    opened = rules.creation.open_upgrades
    for talent in held if rules.fights.techniques else ():
        if opened(after.sheet, talent) > opened(hero.sheet, talent):
            names = " or ".join(rules.fights.ability(skill).name for skill in talent.skills)
            detail += f". Brings an upgrade to {names}."
    return _offer(hero, advance.label, detail, advance.cost, "upgrade")


def _lesson(rules: Rules, hero: Hero, advance: Advance) -> AdvanceView:
    talent = rules.creation.held(advance.sheet)[-1]
    detail = ". ".join(filter(None, (advance.detail, name_techniques(rules, talent))))
    offer = _offer(hero, advance.label, detail, advance.cost, "open-book")
    return replace(offer, more=describe_techniques(rules, talent))


def _opener(rules: Rules, hero: Hero, choice: advancement_choices.Choice) -> AdvanceView:
    names = _names(rules, choice)
    shown = names if len(names) < 5 else [*names[:3], f"{len(names) - 3} more"]
    detail = f"To {' or '.join(names)}" if choice.kind == "upgrade" else listing(shown)
    icon = {"spell": "magic-swirl", "technique": "crossed-swords", "upgrade": "upgrade"}[choice.kind]
    return _offer(hero, choice.title, detail, choice.cost, icon)


def _question(rules: Rules, hero: Hero, choice: advancement_choices.Choice) -> ChoiceView:
    upgrading = choice.kind == "upgrade"
    word = describe_upgrade if upgrading else describe
    answers = (
        _offer(hero, one.label, word(rules, one.ability), one.cost, rules.fights.ability(one.ability).icon)
        for one in choice.advances
    )
    bases = dict.fromkeys(one.ability.rpartition(UPGRADED)[0] for one in choice.advances if upgrading)
    about = rules.creation.guide.upgrade_rule if upgrading else _ABOUT[choice.kind]
    background = tuple(ability_view(rules, key) for key in bases)
    return ChoiceView(choice.title, about, not choice.cost, tuple(answers), background)
