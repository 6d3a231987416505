"""The words for chances, forecasts, points and counts."""

from fractions import Fraction

from game.rules.ruleset import SheetSummary
from game.rules.words import capital as capital
from game.rules.words import dice as dice
from game.rules.words import listing as listing
from game.rules.words import so_many as so_many


def percent(chance: Fraction) -> str:
    """Format a chance as a whole percentage. It says 0% or 100% only when that is exact."""
    part, whole = chance.numerator, chance.denominator
    rounded = (200 * part + whole) // (2 * whole)
    if 0 < part < whole and rounded in (0, 100):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def estimate(share: float) -> str:
    tenths = round(share * 10)
    if tenths in (0, 10):
        return "nearly every fight" if tenths else "hardly any fights"
    return f"about {count(tenths, 'fight')} in 10"


def word_prospect(kind: str, share: float, fight_chance: Fraction = Fraction(1)) -> str:
    """Put a forecast of any kind into words."""
    at_best = "at best " if kind == "ceiling" else ""
    if fight_chance < 1:
        lead = "aim" if kind == "aim" else "estimate"
        return f"{lead}: {percent(fight_chance)} to fight, and {at_best}you win {in_ten(share)} of those"
    if kind == "aim":
        return f"aim: foes against whom you win {in_ten(share)}"
    return f"estimate: {at_best}you win {estimate(share)}"


def in_ten(share: float) -> str:
    """Say a share in tenths, briefly enough for a button."""
    tenths = round(share * 10)
    if tenths in (0, 10):
        return "over 9 in 10" if tenths else "under 1 in 10"
    return f"about {tenths} in 10"


def word_term(name: str, amount: int) -> str:
    return f"{name} {'+' if amount > 0 else '−'}{abs(amount)}"


def word_payout(name: str, paid: int, worth: int) -> str:
    earned = f"{name} earns {count(paid, 'advancement point') if paid else 'no advancement points'}."
    if paid == worth:
        return earned
    return (
        f"{earned} This ending is worth {worth}, and a replay pays only what it adds to the best before it."
    )


def plural(thing: str, number: int) -> str:
    return thing if number == 1 else f"{thing}s"


def count(number: int, thing: str) -> str:
    return f"{number} {plural(thing, number)}"


def word_attributes(summary: SheetSummary) -> str:
    return ", ".join(
        f"{attribute.name} {len(attribute.dice) if summary.pooled else f'd{attribute.dice[0]}'}"
        for attribute in summary.attributes
    )


def word_length(words: int) -> str:
    return f"about {round(words, 2 - len(str(words))):,} words"
