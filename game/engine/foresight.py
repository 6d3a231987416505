"""Looking down a choice before it is taken, with the real engine and none of the real dice."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from msgspec import Struct

from game.engine import checks, flow
from game.engine.draft import Draft
from game.engine.rehearsal import Prospect
from game.engine.state import State, World
from game.rules.dice import Cup, Dice, ways_to_total
from game.rules.plans import Plan
from game.story import steps
from game.story.problems import Faulty

# How much luck before a roll is followed: branches in all, and lots or amounts one after another.
_MOST_BRANCHES = 1000
_MOST_FORKS = 12


class Outlook(Struct, frozen=True):
    chance: Fraction | None = None
    plan: Plan | None = None  # None when the roll itself depends on luck that comes before it
    prospect: Prospect | None = None


NOTHING = Outlook()


class _Fork(Exception):
    def __init__(self, count: int, sides: int) -> None:
        self.count, self.sides = count, sides

    def chances(self) -> dict[int, Fraction]:
        ways = ways_to_total([self.sides] * self.count)
        return {total: Fraction(n, self.sides**self.count) for total, n in ways.items()}


class _ScriptedCup(Cup):
    """Shows the totals of one branch, and forks where they run out."""

    def __init__(self, dice: Dice, totals: tuple[int, ...]) -> None:
        super().__init__(Dice(dice.seed))
        self._totals = iter(totals)

    def roll_several(self, count: int, sides: int) -> tuple[int, ...]:
        if (total := next(self._totals, None)) is None:
            raise _Fork(count, sides)
        return (total,)

    def draw(self, lots: int) -> int:
        return self.roll_several(1, lots)[0]


def outlook_of_choice(world: World, state: State, menu: steps.Menu, choice: steps.Choice) -> Outlook:
    """Most choices roll at once or cannot roll at all, and neither kind needs running."""
    if not choice.may_roll:
        return NOTHING
    first = world.scenario.scenes[state.frames[-1].scene].steps[choice.body]
    if type(first) is not steps.Check:
        return outlook(world, state, partial(flow.take, menu=menu, choice=choice))
    try:
        plan = checks.plan(world, state, first)
    except Faulty:
        return NOTHING
    return Outlook(world.rules.odds(plan).chance, plan)


def outlook(world: World, state: State, take: Callable[[Draft], object]) -> Outlook:
    """The first check or fight that the choice is sure to meet before another choice.

    A `@random` or a `@hurt d6` may come first and change the roll, so every way that they can fall is tried.
    """
    found: list[tuple[Fraction, Plan | Prospect]] = []
    branches: list[tuple[tuple[int, ...], Fraction]] = [((), Fraction(1))]
    while branches:
        totals, share = branches.pop()
        try:
            met = _first_roll(Draft(world, state, _ScriptedCup(state.dice, totals), mute=True), take)
        except _Fork as fork:
            if len(totals) == _MOST_FORKS or len(found) + fork.count * fork.sides > _MOST_BRANCHES:
                return NOTHING
            branches += [((*totals, total), share * chance) for total, chance in fork.chances().items()]
            continue
        if met is None:
            return NOTHING
        found.append((share, met))
    return _combine(world, found)


def _first_roll(draft: Draft, take: Callable[[Draft], object]) -> Plan | Prospect | None:
    try:
        take(draft)
        step = next(flow.rolls_ahead(draft), None)
        if isinstance(step, steps.Check):
            return checks.plan(draft.world, draft.state, step)
        if step is None:
            return None
        wanted = flow.chance_wanted(draft.world, draft.state, step) if step.wanted else None
        as_set_out = bool(step.wanted and step.wanted.as_set_out)
        return Prospect(draft.state, step.foes, flow.ground_for(draft.world, step), wanted, as_set_out)
    except Faulty:
        return None  # it is reported if the player takes the choice


def _combine(world: World, found: list[tuple[Fraction, Plan | Prospect]]) -> Outlook:
    plans = [(share, met) for share, met in found if isinstance(met, Plan)]
    if len(plans) == len(found):
        chance = sum((share * world.rules.odds(plan).chance for share, plan in plans), Fraction())
        first = plans[0][1]
        return Outlook(chance, first if all(plan == first for _, plan in plans) else None)
    prospects = [met for _, met in found if isinstance(met, Prospect)]
    fights = {(each.foes, each.ground, each.wanted, each.as_set_out) for each in prospects}
    if not plans and len(fights) == 1:
        return Outlook(prospect=prospects[len(prospects) // 2])
    return NOTHING
