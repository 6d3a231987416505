"""Matching real games to a story's graph: the states in which one starts, and where one is now."""

from collections.abc import Collection, Mapping
from functools import cache

from game.author.proof.heroes.hero_kinds import HERO_RANGES, kind_of
from game.author.proof.model.graph import Frame, Frames
from game.author.proof.model.story_model import Model
from game.author.proof.states.decision_diagrams import Masks
from game.author.proof.states.fact_values import NOT_KEPT
from game.author.proof.states.facts import AWAY, DEAD, DEADLY, HERE, Fact
from game.author.proof.states.state_space import StateSpace
from game.engine.party import keepsakes, members
from game.engine.state import PointOffer, State, World
from game.engine.story.conditions import evaluate, remembered
from game.grid.pathfinding import connected
from game.rules.health import HERO
from game.rules.roll_plans import outcome
from game.rules.switches import Switches, value_of
from game.story import steps
from game.story.expressions import Fact as Asked

# These may start with any value.
_OPEN = ("switch", "tactical", "build", "skill", "mark", "kept", "finished", "remedy", "doubt")
_OF_A_PAST = ("mark", "kept", "finished")
_UNKNOWN = object()


def is_on(switches: Switches, fact: Fact) -> bool:
    return switches.deadly if fact == DEADLY else value_of(switches, fact[1]) == "on"


def first_masks(space: StateSpace, unknown: Collection[Fact] = ()) -> list[int]:
    """Return the values that each fact may have at the start, for any hero under any switches."""
    scenario, masks = space.scenario, []
    for (kind, key), full in zip(space.facts, space.sets.full, strict=True):
        declared = scenario.variables[key] if kind == "var" else None
        brought = kind == "item" and scenario.may_be_brought(key)
        difference = space.index.differences.get((kind, key))
        if (
            (kind in _OPEN and not (scenario.heroless and kind in _OF_A_PAST))
            or brought
            or any(fact in unknown for fact in (difference.slopes if difference else [(kind, key)]))
            or (declared and declared.filled is not None)
        ):
            masks.append(full)
        else:
            masks.append(space.mask_of((kind, key), declared.value) if declared else 1)
    return masks


def first_states(space: StateSpace, unknown: Collection[Fact] = ()) -> int:
    """Return the states in which a game may start. The `unknown` facts may have any value."""
    sets = space.sets
    limits = [sets.where(level, mask) for level, mask in enumerate(first_masks(space, unknown))]
    for key in (key for kind, key in space.facts if kind == "kept"):
        limits.append(sets.either(space.is_(("mark", key)), space.is_(("kept", key), NOT_KEPT)))
    return sets.all_of(limits)


def node_of(model: Model, state: State) -> int | None:
    """Return the node of a game that waits for a choice, or is in the middle of a roll or a fight."""
    frames: Frames = ()
    for frame in state.frames:
        run = model.scenario.scenes[frame.scene].steps
        rolls = ((at, came, run[at]) for at, came in frame.outcomes.items())
        outcomes = frozenset(
            (at, came & roll.written)
            for at, came, roll in rolls
            if isinstance(roll, steps.Check | steps.StartFight) and roll.written
        )
        frames = model.tidy((*frames, Frame(frame.scene, frame.at, outcomes, frame.again)))
    step = model.step_at(frames)
    if isinstance(step, steps.Check) and isinstance(state.request, PointOffer):
        fell = state.request.roll
        came = outcome(fell.success, fell.benefit, fell.complication)
        return model.numbers.get(("shown", frames, came & step.written))
    return model.numbers.get(frames if isinstance(step, steps.StartFight) else ("wait", frames))


def masks_of(space: StateSpace, world: World, state: State) -> Masks:
    """Return the values that stand for a real game's facts."""

    @cache
    def mask(level: int) -> int:
        fact = space.facts[level]
        space.budget.spend(5)
        if (real := _value(space, world, state, fact)) is _UNKNOWN:
            return space.sets.full[level]
        return int(space.remembered(("mask", fact, real), lambda: space.mask_of(fact, real)))

    return mask


def _value(space: StateSpace, world: World, state: State, fact: Fact) -> object:
    (kind, key), hero = fact, state.hero
    tables: dict[str, Mapping[str, object]] = {
        "var": state.variables, "item": state.pack, "taken": state.confiscated or {}, "visits": state.visits,
    }  # fmt: skip
    if line := space.index.differences.get(fact):
        return sum(int(slope) * int(state.variables[name]) for (_, name), slope in line.slopes.items())
    match kind:
        case "var" | "item" | "taken" | "visits":
            return tables[kind].get(key, 0)
        case "seen":
            return key in state.seen
        case "health" | "chose" | "tactical":
            return evaluate(world, state, Asked(kind, key))
        case "offered":
            return any(key in frame.offered for frame in state.frames)
        case "with":
            return HERE if key in state.companions else DEAD if key in state.dead else AWAY
        case "hurt":
            return HERO_RANGES[hero.rules].hurt_of(state.party, HERO)
        case "harmed":
            # Whoever is unhurt now is no different from one who always was.
            if key and key not in state.companions:
                return False
            who = [members.id_of(key)] if key else members.members(state)
            return any(world.rules.needs_healing(state.party, member) for member in who)
        case "switch":
            return is_on(world.rules.switches, fact)
        case "build":
            return kind_of(hero)
        case "skill":
            return HERO_RANGES[hero.rules].rank_of(hero.sheet, key)
        case "finished":
            return hero.adventure(key) is not None
        case "mark":
            return remembered(world, state, key) is not None
        case "kept":
            kept = remembered(world, state, key)
            return kept if type(kept) is type(state.variables[key]) else NOT_KEPT
        case "remedy":
            return any(
                item.heals and own not in world.scenario.items for own, item in keepsakes.brought(state)
            )
        case "region":
            ground, trail = world.scenario.grounds[key], state.trails.get(key)
            here = trail.square if trail else ground.start
            return next(
                (to for to in space.values[fact] if to == here or connected(ground.grid, here, to)), _UNKNOWN
            )
    return _UNKNOWN
