"""Explains a roll before or after it is made: each die, bonus and penalty, and the odds."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from game.engine import events
from game.engine.party.inventory import EMPTIES_ON, USAGE_DIE
from game.rules.dice import Amount, ways_to_total
from game.rules.health import HERO
from game.rules.roll_plans import Bar, Line, Odds, Plan, Roll, Side, Throw, unopposed_odds
from game.rules.ruleset import Rules
from game.views.narration.narrator import narrate
from game.views.narration.passages import Rolled, as_text
from game.views.narration.words import capital, percent

_MAX_COUNTED = 20_000  # a larger denominator tells a reader nothing
_MAX_UNREDUCED = 200  # up to so many rolls are counted as they are, as in "6 of 8"
_MAX_BARS = 60


# The window keeps one account for every roll on the page, so the garbage collector is told to skip them.
class Column(Struct, frozen=True, gc=False):
    """A column lists the dice and modifiers of one side of the roll."""

    title: str
    lines: tuple[Line, ...]
    result: str = ""


class Chart(Struct, frozen=True, gc=False):
    """A chart shows how the possible throws are spread over the thing that `measure` names."""

    measure: str
    throws: int
    bars: tuple[Bar, ...]
    fell: int | None = None  # the value that the roll fell on


class Explanation(Struct, frozen=True, gc=False):
    title: str
    columns: tuple[Column, ...]
    notes: tuple[str, ...]
    chart: Chart | None = None  # None when there is nothing to chart, or the odds are hidden
    summary: str = ""  # what is rolled and what it needs, in two lines
    chance: str = ""  # the note that gives the odds
    primer: str = ""  # how to read the roll, if that is not plain from its sum; a front end says it once

    def without_odds(self) -> "Explanation":
        return replace(self, notes=tuple(note for note in self.notes if note != self.chance), chart=None)


def _chart(odds: Odds, fell: int | None) -> Chart:
    return Chart(odds.measure, odds.throws, odds.spread, fell)


def word_chance(odds: Odds) -> str:
    if odds.backfires:
        losing = Fraction(odds.backfires, odds.throws)
        return f"{percent(odds.chance)} win the exchange, and {percent(losing)} lose it."
    if not odds.successes:
        return "No roll can get past the armour." if odds.absorbed else "No roll can do it."
    succeed, succeeds = ("do harm", "does harm") if odds.wounds else ("succeed", "succeeds")
    if odds.throws <= _MAX_UNREDUCED:
        stopped = f"; armour stops {odds.absorbed} more" if odds.absorbed else ""
        verb = succeeds if odds.successes == 1 else succeed
        return f"{odds.successes} of {odds.throws} rolls {verb}{stopped}."
    chance = odds.chance
    if chance.denominator > _MAX_COUNTED:
        return f"{percent(chance)} of all rolls {succeed}."
    return f"{chance.numerator:,} in {chance.denominator:,} rolls {succeed}."


def _column(rules: Rules, side: Side, throw: Throw | None) -> Column:
    result = f"Rolled {rules.word_throw(side, throw)}" if throw and side.dice else ""
    return Column(capital(side.name) or "The task", rules.itemise(side), result)


def explain_plan(
    rules: Rules, plan: Plan, title: str, roll: Roll | None = None, hide_odds: bool = False
) -> Explanation:
    columns = (
        _column(rules, plan.actor, roll.actor if roll else None),
        _column(rules, plan.against, roll.against if roll else None),
    )
    aim, dice = rules.word_how_roll_is_won(plan), rules.word_plan(plan, itemised=True)
    drawn = "" if plan.automatic else rules.health.describe_drawn(plan.drawn, "told" if roll else "will tell")
    notes = tuple(filter(None, (aim, drawn)))
    primer = aim if roll and roll.actor.counted is not None else ""
    if plan.automatic or hide_odds:
        return Explanation(title, columns, notes, None, f"{dice}.\n{aim}", primer=primer)
    odds = rules.odds(plan)
    chance, chart = word_chance(odds), _chart(odds, rules.chart_value(roll) if roll else None)
    # Counting successes is new to most readers, so a story's roll says how, before it is made.
    counting = f" {aim.partition('. ')[0]}." if plan.by_sum and not plan.action else ""
    summary = f"{dice}.\n{chance}{counting}"
    return Explanation(title, columns, (*notes, chance), chart, summary, chance, primer)


def explain(rules: Rules, event: events.Event, hide_odds: bool = False) -> Explanation | None:
    """Return the account of an event's roll, or None if nothing was rolled."""
    if not _is_roll(event):
        return None
    passage = narrate(rules, event)
    assert passage is not None
    if isinstance(passage, Rolled) and isinstance(event, events.CheckRolled | events.Struck):
        return explain_plan(rules, event.roll.plan, passage.verdict, event.roll, hide_odds)
    account = _explain_unopposed(rules, event, as_text(passage))
    return account.without_odds() if hide_odds else account


def _explain_unopposed(rules: Rules, event: events.Event, title: str) -> Explanation:
    match event:
        case events.AmountRolled(amount, _, total):
            return _amount(title, amount, total)
        case events.UsageRolled(item, face):
            odds = unopposed_odds("Face", ways_to_total([USAGE_DIE.sides]), lambda shown: shown != EMPTIES_ON)
            column = Column(item.name, (Line("Usage die", str(USAGE_DIE)),), f"Rolled {face}")
            return Explanation(title, (column,), (f"A {EMPTIES_ON} empties it.",), _chart(odds, face))
    assert isinstance(event, events.FightBegan)
    side, throw = event.initiative[[fighter.id for fighter in event.fight.fighters].index(HERO)]
    columns = tuple(_column(rules, *rolled) for rolled in event.initiative)
    notes = ("The highest goes first, and your side wins ties. The chart is of your own roll.",)
    return Explanation("Initiative", columns, notes, _chart(rules.spread(side), throw.total))


def _is_roll(event: events.Event) -> bool:
    if isinstance(event, events.FightBegan):
        return bool(event.initiative)
    return isinstance(event, events.CheckRolled | events.Struck | events.AmountRolled | events.UsageRolled)


def _amount(title: str, amount: Amount, total: int) -> Explanation:
    lines = [Line("Dice", str(Amount(0, amount.count, amount.sides)))]
    if amount.plus:
        lines.append(Line("Added", f"{amount.plus:+}"))
    odds = None
    if amount.count * amount.sides <= _MAX_BARS:
        ways: dict[int, int] = {}
        for shown, count in ways_to_total([amount.sides] * amount.count).items():
            ways[max(0, shown + amount.plus)] = ways.get(max(0, shown + amount.plus), 0) + count
        odds = unopposed_odds("Total", ways)
    return Explanation(
        title,
        (Column("The amount", tuple(lines), f"Total {total}"),),
        (),
        _chart(odds, total) if odds else None,
    )
