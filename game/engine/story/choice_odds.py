"""Looking down a choice before it is taken, with the real engine and none of the real dice."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from game.engine.combat.simulation import UNPLAYED, FightsAhead, Prospect
from game.engine.draft import Draft
from game.engine.party.hero import Ending
from game.engine.state import State, World
from game.engine.story import checks, interpreter
from game.engine.story.fight_lookahead import fight_may_come
from game.rules.dice import Dice, DiceRoller, ways_to_total
from game.rules.plans import Plan
from game.story import steps
from game.story.grounds import Ground
from game.story.problems import ContentError

# How much luck before a roll is followed: branches in all, and lots or amounts one after another.
_MAX_BRANCHES = 1000
_MAX_FORKS = 12
_SAMPLES = 400
_MAX_SAMPLED_STEPS = 2000  # in each

_Met = Plan | Prospect | Ending | None  # what a branch comes to first; None is the next choice
_Branch = tuple[Fraction, _Met]


class Outlook(Struct, frozen=True):
    chance: Fraction | None = None
    plan: Plan | None = None  # None when the roll itself depends on luck that comes before it
    prospect: FightsAhead | None = None


NOTHING = Outlook()


class _Fork(Exception):
    def __init__(self, count: int, sides: int) -> None:
        self.count, self.sides = count, sides

    def chances(self) -> dict[int, Fraction]:
        ways = ways_to_total([self.sides] * self.count)
        return {total: Fraction(n, self.sides**self.count) for total, n in ways.items()}


class _ScriptedCup(DiceRoller):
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
        return outlook(world, state, partial(interpreter.take, menu=menu, choice=choice))
    try:
        plan = checks.plan(world, state, first)
    except ContentError:
        return NOTHING
    return Outlook(world.rules.odds(plan).chance, plan)


def outlook(world: World, state: State, take: Callable[[Draft], object]) -> Outlook:
    """The check that the choice is sure to meet before another choice, or else the fights that it may meet.

    A `@random` or a `@hurt d6` may come first and change the roll, so every way that they can fall is tried.
    Where they are too many, or a check stands before only some of the fights, a sample of them is.
    """
    try:
        found = _every_branch(world, state, take)
        if found and all(isinstance(met, Plan) for _, met in found):
            return _of_checks(world, [(share, met) for share, met in found if isinstance(met, Plan)])
        if found is None or any(isinstance(met, Plan) for _, met in found):
            found = _some_branches(world, state, take) if _may_fight(world, state, take) else []
    except ContentError:
        return NOTHING  # it is reported if the player takes the choice
    return _of_fights(found)


def _every_branch(world: World, state: State, take: Callable[[Draft], object]) -> list[_Branch] | None:
    """None if there are too many. It stops short, with none, once they can show no figure."""
    found: list[_Branch] = []
    branches: list[tuple[tuple[int, ...], Fraction]] = [((), Fraction(1))]
    may_fight = False
    while branches:
        totals, share = branches.pop()
        draft = Draft(world, state, _ScriptedCup(state.dice, totals), mute=True)
        try:
            take(draft)
            met = _meeting(draft, next(interpreter.rolls_ahead(draft), None))
        except _Fork as fork:
            if len(totals) == _MAX_FORKS or len(found) + fork.count * fork.sides > _MAX_BRANCHES:
                return None
            branches += [((*totals, total), share * chance) for total, chance in fork.chances().items()]
            continue
        if branches and not may_fight and not isinstance(met, Plan | Prospect):
            may_fight = _may_fight(world, state, take)
            if not may_fight:
                return []
        found.append((share, met))
    return found


def _some_branches(world: World, state: State, take: Callable[[Draft], object]) -> list[_Branch]:
    """Played with other dice and no narrator points, through any check, as far as a fight or a choice."""
    found = []
    for number in range(_SAMPLES):
        dice = Dice(-1 - number, rolled=UNPLAYED, drawn=UNPLAYED)
        draft = Draft(world, replace(state, dice=dice), mute=True)
        take(draft)
        battle = None
        for step in interpreter.rolls_ahead(draft, _MAX_SAMPLED_STEPS):
            if isinstance(step, steps.Battle):
                battle = step
                break
            draft.change(points=0)
            checks.make(draft, step)
        found.append((Fraction(1, _SAMPLES), _meeting(draft, battle)))
    return found


def _may_fight(world: World, state: State, take: Callable[[Draft], object]) -> bool:
    draft = Draft(world, state, mute=True)
    take(draft)
    return fight_may_come(world.scenario, draft.state.frames)


def _meeting(draft: Draft, step: steps.Check | steps.Battle | None) -> _Met:
    if isinstance(step, steps.Check):
        return checks.plan(draft.world, draft.state, step)
    if step is None:
        return draft.state.ending
    wanted = interpreter.chance_wanted(draft.world, draft.state, step) if step.wanted else None
    as_set_out = bool(step.wanted and step.wanted.as_set_out)
    return Prospect(draft.state, step.foes, interpreter.ground_for(draft.world, step), wanted, as_set_out)


def _of_checks(world: World, plans: list[tuple[Fraction, Plan]]) -> Outlook:
    chance = sum((share * world.rules.odds(plan).chance for share, plan in plans), Fraction())
    first = plans[0][1]
    return Outlook(chance, first if all(plan == first for _, plan in plans) else None)


def _of_fights(found: list[_Branch]) -> Outlook:
    """Like fights are merged and sorted, so that the order in which a story writes them changes nothing."""
    merged: dict[tuple[str, Ground], tuple[Fraction, Prospect]] = {}
    defeat = Fraction(0)
    for share, met in found:
        if isinstance(met, Prospect):
            key = _what_tells_in(met), met.ground
            merged[key] = share + (merged[key][0] if key in merged else 0), met
        elif isinstance(met, Ending) and met.kind == "defeat":
            defeat += share
    if not merged:
        return NOTHING
    order = sorted(merged, key=lambda key: (key[0], key[1].file))
    return Outlook(prospect=FightsAhead(tuple(merged[key] for key in order), defeat))


def _what_tells_in(fight: Prospect) -> str:
    now = fight.state
    gear = now.pack, now.confiscated, now.picked, sorted(now.dry)
    return repr((fight.foes, fight.wanted, fight.as_set_out, now.companions, now.party, gear))
