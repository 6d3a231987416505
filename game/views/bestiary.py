"""The bestiary's list, the foe workshop's dials, and a foe's page with its odds against the hero."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from game.content.stock_art import stock
from game.rules.ruleset import Rules
from game.story.foes import Foe
from game.views.character import CharacterCard, foe_card
from game.views.narration.foes import describe_foe, foe_answer, foe_rule, foe_rules
from game.views.narration.words import capital, estimate, in_ten

TITLE = "Bestiary"


class BestiaryEntry(Struct, frozen=True):
    key: str
    name: str  # as in "Brute"
    full_name: str  # as in "The brute"
    manner: str  # how it fights
    icon: str
    forecast: str  # empty while it is hidden, or not yet worked out
    picture: str  # what its plate shows, in words


class WorkshopDial(Struct, frozen=True):
    label: str
    value: str


class SideChances(Struct, frozen=True):
    label: str
    chances: Mapping[str, Fraction]  # by the name of the action


class MatchupView(Struct, frozen=True):
    sides: tuple[SideChances, ...]  # the hero's, and then the foe's
    estimate: str  # empty until it is worked out


class FoePage(Struct, frozen=True):
    card: CharacterCard
    description: str
    odds_heading: str
    odds: MatchupView | None  # None while the odds are hidden
    lessons: tuple[tuple[str, str], ...] = ()  # its rule and the answer to it, which its card also holds
    figures: tuple[tuple[str, str], ...] = ()  # each of its traits and abilities in full, by name


def word_win(share: float | None) -> str:
    return "" if share is None else f"win {in_ten(share)}"


def bestiary_entry(key: str, foe: Foe, share: float | None) -> BestiaryEntry:
    plate = stock("plates").get(key)
    picture = f"Picture: {plate.description}" if plate else ""
    return BestiaryEntry(key, foe.name, capital(foe.called), foe.manner, foe.icon, word_win(share), picture)


def matchup_view(chances: Sequence[Mapping[str, Fraction]], share: float | None) -> MatchupView:
    sides = (
        SideChances(label, side)
        for label, side in zip(("You harm them", "They harm you"), chances, strict=True)
    )
    sentence = "" if share is None else f"Estimate: you win {estimate(share)}, one to one"
    return MatchupView(tuple(sides), sentence)


def foe_page(rules: Rules, hero_name: str, foe: Foe, odds: MatchupView | None) -> FoePage:
    told = ("the rule", foe_rule(foe, rules)), ("the answer", foe_answer(foe, rules))
    card, lessons = foe_card(rules, foe), tuple(lesson for lesson in told if lesson[1])
    card, figures = replace(card, bio=(*card.bio, *lessons)), tuple(foe_rules(foe, rules))
    return FoePage(card, describe_foe(foe, rules), f"Against {hero_name}", odds, lessons, figures)
