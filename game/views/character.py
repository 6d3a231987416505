"""A hero's, companion's or foe's card, their chances at each difficulty, and a hero's past adventures."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from game.content.tables import ruleset
from game.engine.open_table.notebook import TABLE
from game.engine.party.hero import BIO_LINES, Adventure, Hero
from game.rules.gear import Gear
from game.rules.health import HERO
from game.rules.roll_plans import Line as Line
from game.rules.ruleset import Actor, Rules, SheetSummary
from game.rules.skills import DIFFICULTIES
from game.rules.switches import Switches
from game.story.foes import Foe
from game.story.scenario import Scenario
from game.views.faces import foe_face, hero_face
from game.views.hero.abilities import AbilityView, abilities_of
from game.views.narration.foes import describe_foe
from game.views.narration.items import gear_lines
from game.views.narration.words import count, listing, word_attributes


class AttributeView(Struct, frozen=True):
    name: str
    dice: tuple[int, ...]  # the size of each
    pooled: bool  # it is a number of dice, and not one die of some size


class CharacterCard(Struct, frozen=True):
    name: str
    icon: str
    attributes: tuple[AttributeView, ...]
    attributes_in_words: str
    hits: int | None
    talents_heading: str
    talents: tuple[Line, ...]
    gear: tuple[Line, ...]
    bio: tuple[tuple[str, str], ...]
    abilities: tuple[AbilityView, ...] = ()
    face: str = ""  # a file, as `PageView.picture` is
    face_in_words: str = ""


class ChanceTable(Struct, frozen=True):
    """The chance of each attribute, with no talent, at each difficulty. It is empty if odds are hidden."""

    title: str
    difficulties: tuple[str, ...] = ()
    rows: tuple[tuple[str, tuple[Fraction, ...]], ...] = ()


def attribute_views(summary: SheetSummary) -> tuple[AttributeView, ...]:
    return tuple(
        AttributeView(attribute.name, attribute.dice, summary.pooled) for attribute in summary.attributes
    )


def _card(
    name: str, icon: str, summary: SheetSummary, gear: list[Line], bio: list[tuple[str, str]]
) -> CharacterCard:
    attributes = attribute_views(summary), word_attributes(summary)
    talents = summary.heading, summary.talents
    return CharacterCard(name, icon, *attributes, summary.hits, *talents, tuple(gear), tuple(bio))


def hero_card(
    hero: Hero, switches: Switches | None = None, gear: Sequence[Gear | None] | None = None
) -> CharacterCard:
    """Describe a hero, with their own gear unless other gear is given: any weapons, and then the armour."""
    rules = ruleset(hero.rules, switches)
    bio = [(field, getattr(hero.bio, field)) for field in BIO_LINES if getattr(hero.bio, field)]
    *weapons, armour = gear or (hero.weapon, hero.armour)
    lines = gear_lines(rules, weapons, armour)
    card = _card(hero.name or "Your hero", hero.icon, rules.summarise_sheet(hero.sheet), lines, bio)
    face, abilities = hero_face(hero), abilities_of(rules, hero, weapons, armour)
    return replace(card, abilities=abilities, face=face.file, face_in_words=face.description)


def foe_card(rules: Rules, foe: Foe, scenario: Scenario | None = None) -> CharacterCard:
    """Describe a foe or a companion."""
    summary = rules.summarise_sheet(rules.foe_sheet(foe.profile))
    look = [("look", foe.look)] if foe.look else []
    bio = [*look, ("in a fight", describe_foe(foe, rules))]
    card = _card(foe.name, foe.icon, summary, gear_lines(rules, [foe.weapon], foe.armour), bio)
    return replace(card, face=foe_face(foe, scenario))


def chance_table(rules: Rules, actor: Actor, party: object, hide_odds: bool) -> ChanceTable:
    summary = rules.summarise_sheet(actor.sheet)
    if hide_odds:
        return ChanceTable(word_attributes(summary))
    difficulties = (
        name.title() if summary.pooled else f"{name.title()} {number}"
        for name, number in DIFFICULTIES.items()
    )
    rows = []
    for attribute in summary.attributes:
        plans = (rules.plan_check(party, actor, [attribute.way], n, ()) for n in DIFFICULTIES.values())
        rows.append((attribute.name, tuple(rules.odds(plan).chance for plan in plans)))
    return ChanceTable(f"Chances with no {summary.heading.lower()}", tuple(difficulties), tuple(rows))


def unhurt_chance_table(rules: Rules, hero: Hero, hide_odds: bool) -> ChanceTable:
    actor = Actor(HERO, "", hero.sheet)
    return chance_table(rules, actor, rules.new_party(actor), hide_odds)


def describe_adventure(adventure: Adventure) -> str:
    """Say what a hero found, earned and is remembered for in one adventure."""
    found = "Chapters closed" if adventure.series == TABLE else "Endings found"
    sentences = [
        f"{found}: {listing([ending.title for ending in adventure.endings])}.",
        f"{count(adventure.paid, 'point')} earned.",
    ]
    sentences += [
        words if words[-1] in ".?!…”" else f"{words}." for words in adventure.words.values() if words
    ]
    return " ".join(sentences)
