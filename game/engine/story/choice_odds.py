"""Finding the odds of a choice before it is taken, by running the engine ahead without the game's dice."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from game.engine import events
from game.engine.party.hero import Ending
from game.engine.simulation.simulated_fights import SIMULATION_OFFSET, FightsAhead, FightSetup
from game.engine.state import State, World
from game.engine.step_draft import Draft
from game.engine.story import checks, generated_foes, interpreter
from game.engine.story.fight_lookahead import fight_may_come, what_blocks_read
from game.engine.story.instructions import enter
from game.rules.dice import Dice, DiceRoller, ways_to_total
from game.rules.roll_plans import Plan
from game.story import steps
from game.story.grounds import Ground
from game.story.problems import ContentError

# The limits on random results before a roll: branches in all, and random steps one after another.
_MAX_BRANCHES = 1000
_MAX_FORKS = 12
_SAMPLES = 400
_MAX_SAMPLED_STEPS = 2000  # in each sample

_Reached = Plan | FightSetup | Ending | None  # what a branch reaches first; None means the next choice
_Branch = tuple[Fraction, _Reached]


class Outlook(Struct, frozen=True):
    """What a choice leads to: a check with its chance of success, some fights, or neither."""

    chance: Fraction | None = None
    plan: Plan | None = None  # None when the roll itself depends on luck that comes before it
    prospect: FightsAhead | None = None
    bars_points: bool = False  # the player has a narrator point, and it could not change this roll


NOTHING = Outlook()


class _Fork(Exception):
    """A scripted roller has no total left for these dice, so the search must branch."""

    def __init__(self, count: int, sides: int) -> None:
        self.count, self.sides = count, sides

    def chances(self) -> dict[int, Fraction]:
        ways = ways_to_total([self.sides] * self.count)
        return {total: Fraction(n, self.sides**self.count) for total, n in ways.items()}


class _ScriptedRoller(DiceRoller):
    """A roller that gives the totals of one branch, and raises `_Fork` when it has none left."""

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
    """Return the outlook of a choice that `may_roll`. Most roll at once, and those need not be run."""
    first = world.scenario.scenes[state.frames[-1].scene].steps[choice.body]
    if type(first) is not steps.Check:
        return outlook(world, state, partial(interpreter.take, menu=menu, choice=choice))
    try:
        plan = checks.plan(world, state, first)
    except ContentError:
        return NOTHING
    return Outlook(world.rules.odds(plan).chance, plan, None, bool(state.points) and not first.takes_points)


def outlook_of_scene(world: World, state: State, scene: str) -> Outlook:
    """Return the outlook of a scene's first roll or fight, if the hero went there now.

    If a choice comes before it, this is the first that is written in the scene.
    """
    state = replace(state, request=None, exploring="")
    found = outlook(world, state, partial(enter, scene=scene))
    run = world.scenario.scenes[scene].steps
    first = next((at for at, step in enumerate(run) if type(step) in steps.ROLLS), None)
    if found != NOTHING or first is None:
        return found
    while first and type(run[first - 1]) is steps.RollDice:
        first -= 1

    def go_to_the_roll(draft: Draft) -> None:
        enter(draft, scene)
        draft.change_frame(at=first)

    return outlook(world, state, go_to_the_roll)


def outlook(world: World, state: State, take: Callable[[Draft], object]) -> Outlook:
    """Return the check that must come before the next choice, or else the fights that may come.

    A `@random` or a `@hurt d6` may come first and change the roll, so each of their results is tried. A
    sample is tried instead if there are too many, or if a check comes before only some of the fights.
    """
    try:
        found = _every_branch(world, state, take)
        if found and all(isinstance(reached, Plan) for _, reached in found):
            ahead = _outlook_of_checks(
                world, [(share, reached) for share, reached in found if isinstance(reached, Plan)]
            )
            return replace(ahead, bars_points=_bars_points(world, state, take))
        if found is None or any(isinstance(reached, Plan) for _, reached in found):
            found = _sample_branches(world, state, take) if _may_fight(world, state, take) else []
    except ContentError:
        return NOTHING  # the fault is reported if the player takes the choice
    return _outlook_of_fights(world, found)


def _every_branch(world: World, state: State, take: Callable[[Draft], object]) -> list[_Branch] | None:
    """Return every branch with its chance, or None if there are too many.

    Return an empty list as soon as it is clear that there are no odds to show.
    """
    found: list[_Branch] = []
    branches: list[tuple[tuple[int, ...], Fraction]] = [((), Fraction(1))]
    may_fight = False
    while branches:
        totals, share = branches.pop()
        draft = Draft(world, state, _ScriptedRoller(state.dice, totals), mute=True)
        try:
            take(draft)
            reached = _reached(draft, next(interpreter.run_until_roll(draft), None))
        except _Fork as fork:
            if len(totals) == _MAX_FORKS or len(found) + fork.count * fork.sides > _MAX_BRANCHES:
                return None
            branches += [((*totals, total), share * chance) for total, chance in fork.chances().items()]
            continue
        if branches and not may_fight and not isinstance(reached, Plan | FightSetup):
            may_fight = _may_fight(world, state, take)
            if not may_fight:
                return []
        found.append((share, reached))
    return found


def _sample_branches(world: World, state: State, take: Callable[[Draft], object]) -> list[_Branch]:
    """Return a sample of the branches, each played through any checks as far as a fight or a choice.

    They are played with no narrator points, and not with the game's own dice.
    """
    found = []
    for number in range(_SAMPLES):
        dice = Dice(-1 - number, rolled=SIMULATION_OFFSET, drawn=SIMULATION_OFFSET)
        draft = Draft(world, replace(state, dice=dice), mute=True)
        take(draft)
        battle = None
        for step in interpreter.run_until_roll(draft, _MAX_SAMPLED_STEPS):
            if isinstance(step, steps.StartFight):
                battle = step
                break
            draft.change(points=0)
            checks.make(draft, step)
        found.append((Fraction(1, _SAMPLES), _reached(draft, battle)))
    return found


def _bars_points(world: World, state: State, take: Callable[[Draft], object]) -> bool:
    if not state.points:
        return False
    draft = Draft(world, replace(state, dice=Dice(-1)), mute=True)
    take(draft)
    check = next(interpreter.run_until_roll(draft), None)
    return isinstance(check, steps.Check) and not check.takes_points


def _may_fight(world: World, state: State, take: Callable[[Draft], object]) -> bool:
    draft = Draft(world, state, mute=True)
    take(draft)
    return fight_may_come(world.scenario, draft.state.frames)


def _reached(draft: Draft, step: steps.Check | steps.StartFight | None) -> _Reached:
    if isinstance(step, steps.Check):
        return checks.plan(draft.world, draft.state, step)
    if step is None:
        return draft.state.ending
    draft.end_paragraph()
    terms = tuple(event for event in draft.events if isinstance(event, events.TermCounted))
    if scouted := generated_foes.scouted_for(draft.world, draft.state, step):
        call, met = scouted
        ground = met.posted_on(call.ground)
        return FightSetup(draft.state, met.foes, ground, goal=met.goal, scripted=step.swayed, terms=terms)
    wanted = generated_foes.chance_wanted(draft.world, draft.state, step) if step.wanted else None
    as_set_out = bool(step.wanted and step.wanted.as_set_out)
    ground, scripted = generated_foes.ground_for(draft.world, step), step.swayed and not step.wanted
    return FightSetup(draft.state, step.foes, ground, wanted, as_set_out, step.goal, scripted, terms)


def _outlook_of_checks(world: World, plans: list[tuple[Fraction, Plan]]) -> Outlook:
    chance = sum((share * world.rules.odds(plan).chance for share, plan in plans), Fraction())
    first = plans[0][1]
    return Outlook(chance, first if all(plan == first for _, plan in plans) else None)


def _outlook_of_fights(world: World, found: list[_Branch]) -> Outlook:
    """Merge and sort equal fights, so that the order in which the story lists them does not matter."""
    merged: dict[tuple[str, Ground], tuple[Fraction, FightSetup]] = {}
    defeat = Fraction(0)
    for share, reached in found:
        if isinstance(reached, FightSetup):
            key = fight_key(world, reached), reached.ground
            merged[key] = share + (merged[key][0] if key in merged else 0), reached
        elif isinstance(reached, Ending) and reached.kind == "defeat":
            defeat += share
    if not merged:
        return NOTHING
    order = sorted(merged, key=lambda key: (key[0], key[1].file))
    return Outlook(prospect=FightsAhead(tuple(merged[key] for key in order), defeat))


def fight_key(world: World, fight: FightSetup) -> str:
    """Return a key that covers everything, except the ground, that can affect how the fight goes."""
    state = fight.state
    gear = state.pack, state.confiscated, state.picked, sorted(state.dry)
    key = repr((fight.foes, fight.wanted, fight.as_set_out, state.companions, state.party, gear))
    story = what_blocks_read(world.scenario, state) if fight.scripted else ()
    return key + repr((fight.goal, state.learned, state.traits, story, state.orders))
