"""A roll's whole account, before or after it is made: each die, bonus and penalty, and the spread."""

from fractions import Fraction

from msgspec import Struct

from game.engine import events
from game.engine.hero import HERO
from game.engine.supplies import EMPTIES_ON, USAGE_DIE
from game.narration.health import word_drawn
from game.narration.narrator import narrate
from game.narration.passages import Rolled, as_text
from game.narration.words import capital, percent
from game.rules.dice import Amount, ways_to_total
from game.rules.plans import Line, Odds, Plan, Roll, Side, Throw, tally
from game.rules.ruleset import Rules

_MOST_COUNTED = 20_000  # a larger denominator tells a reader nothing
_MOST_UNREDUCED = 200  # up to so many rolls are counted as they are, as in "6 of 8"
_MOST_BARS = 60


class Column(Struct, frozen=True):
    """One side of the roll."""

    title: str
    lines: tuple[Line, ...]
    result: str = ""


class Explanation(Struct, frozen=True):
    title: str
    columns: tuple[Column, ...]
    notes: tuple[str, ...]
    odds: Odds | None = None  # None when there is nothing to chart
    fell: int | None = None  # the bar that the roll fell on


def word_chance(odds: Odds) -> str:
    if odds.backfires:
        losing = Fraction(odds.backfires, odds.throws)
        return f"{percent(odds.chance)} win the exchange, and {percent(losing)} lose it."
    if not odds.successes:
        return "No roll can get past the armour." if odds.absorbed else "No roll can do it."
    succeed, succeeds = ("do harm", "does harm") if odds.wounds else ("succeed", "succeeds")
    if odds.throws <= _MOST_UNREDUCED:
        stopped = f"; armour stops {odds.absorbed} more" if odds.absorbed else ""
        verb = succeeds if odds.successes == 1 else succeed
        return f"{odds.successes} of {odds.throws} rolls {verb}{stopped}."
    chance = odds.chance
    if chance.denominator > _MOST_COUNTED:
        return f"{percent(chance)} of all rolls {succeed}."
    return f"{chance.numerator:,} in {chance.denominator:,} rolls {succeed}."


def _column(rules: Rules, side: Side, throw: Throw | None) -> Column:
    result = f"Rolled {rules.word_throw(side, throw)}" if throw and side.dice else ""
    return Column(capital(side.name) or "The task", rules.itemise(side), result)


def explain_plan(rules: Rules, plan: Plan, title: str, roll: Roll | None = None) -> Explanation:
    columns = (
        _column(rules, plan.actor, roll.actor if roll else None),
        _column(rules, plan.against, roll.against if roll else None),
    )
    if plan.automatic:
        return Explanation(title, columns, (rules.word_aim(plan),))
    odds = rules.odds(plan)
    drawn = word_drawn(plan.drawn, "told" if roll else "will tell")
    notes = tuple(filter(None, (rules.word_aim(plan), drawn, word_chance(odds))))
    return Explanation(title, columns, notes, odds, rules.reading(roll) if roll else None)


def explain(rules: Rules, event: events.Event) -> Explanation | None:
    """None for an event in which nothing was rolled."""
    if not is_roll(event):
        return None
    passage = narrate(rules, event)
    assert passage is not None
    if isinstance(passage, Rolled):
        return explain_plan(rules, passage.roll.plan, passage.verdict, passage.roll)
    match event:
        case events.AmountRolled(amount, _, total):
            return _amount(as_text(passage), amount, total)
        case events.UsageRolled(item, face):
            odds = tally("Face", ways_to_total([USAGE_DIE.sides]), lambda shown: shown != EMPTIES_ON)
            column = Column(item.name, (Line("Usage die", str(USAGE_DIE)),), f"Rolled {face}")
            return Explanation(as_text(passage), (column,), (f"A {EMPTIES_ON} empties it.",), odds, face)
    assert isinstance(event, events.FightBegan)
    side, throw = event.initiative[[each.id for each in event.fight.fighters].index(HERO)]
    columns = tuple(_column(rules, *rolled) for rolled in event.initiative)
    notes = ("The highest goes first, and your side wins ties. The chart is of your own roll.",)
    return Explanation("Initiative", columns, notes, rules.spread(side), throw.total)


def is_roll(event: events.Event) -> bool:
    if isinstance(event, events.FightBegan):
        return bool(event.initiative)
    return isinstance(event, events.Checked | events.Struck | events.AmountRolled | events.UsageRolled)


def _amount(title: str, amount: Amount, total: int) -> Explanation:
    lines = [Line("Dice", str(Amount(0, amount.count, amount.sides)))]
    if amount.plus:
        lines.append(Line("Added", f"{amount.plus:+}"))
    odds = None
    if amount.count * amount.sides <= _MOST_BARS:
        ways: dict[int, int] = {}
        for shown, count in ways_to_total([amount.sides] * amount.count).items():
            ways[max(0, shown + amount.plus)] = ways.get(max(0, shown + amount.plus), 0) + count
        odds = tally("Total", ways)
    return Explanation(title, (Column("The amount", tuple(lines), f"Total {total}"),), (), odds, total)
