"""The steps where the dice decide: a check, or a fight."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from game.author.proof.heroes.fight_outcomes import can_win
from game.author.proof.heroes.hero_kinds import HERO_KINDS, HERO_RANGES, RANKS, HeroKind, rank_groups
from game.author.proof.heroes.roll_outcomes import possible_outcomes, skills_of
from game.author.proof.model import choice_points, fight_blocks, hurt_changes
from game.author.proof.model.graph import Edge, Frames, Roll, scenes_of
from game.author.proof.model.story_model import Model
from game.author.proof.states.decision_diagrams import ALL, NONE
from game.author.proof.states.facts import DEADLY, HERE, HERO_KIND, HURT, POINTS, facts_in
from game.author.proof.states.state_space import StateSpace, Values
from game.author.proof.states.sums import span, work_out
from game.engine.story.interpreter import MAX_FIGHTS, MAX_STEPS
from game.rules.roll_plans import CHECK_OUTCOMES
from game.rules.switches import Switches, switches_of
from game.story import steps

_MAX_SKILLS, _MAX_MODIFIERS = 2, 4  # how many of these, in one roll, are told apart case by case
_MAX_TOTALS = 24  # and how many values of its sums
# The outcomes that a narrator point can turn a roll into.
_OVERRULED = (frozenset(["success"]), *(came | {"benefit"} for came in CHECK_OUTCOMES if "success" in came))


class _Heroes(NamedTuple):
    """Heroes who roll alike, and the states that have them."""

    states: int
    switches: Switches
    kind: HeroKind
    ranks: list[tuple[int, ...]]
    hurt: int


def _after_roll(frames: Frames, came: Iterable[str], written: frozenset[str]) -> Frames:
    """Return the place past a check or a fight. Only the outcomes that have a block are kept."""
    frame = frames[-1]
    outcomes = frozenset((roll, earlier) for roll, earlier in frame.outcomes if roll != frame.at)
    if written:
        outcomes |= {(frame.at, written.intersection(came))}
    return (*frames[:-1], frame._replace(at=frame.at + 1, outcomes=outcomes))


def add_roll(model: Model, node: int, frames: Frames, check: steps.Check) -> None:
    """Add a roll that may have any outcome and is sure of none, until `refine_roll` looks into its odds."""
    space, onward = model.space, dict[frozenset[str], int]()
    points = space.is_(POINTS)

    def outcome(came: frozenset[str]) -> int:
        if (kept := came & check.written) not in onward:
            onward[kept] = shown = model.add_node(frames, internal=True)
            if model.index.harms:
                shown = model.add_stage(shown, frames, hurt_changes.after(space, "roll"))
            model.numbers["shown", frames, kept] = shown
            model.go(shown, _after_roll(frames, kept, check.written))
            # While a roll waits for a narrator point, the player can use the sheet.
            for guard, changes, sure, point in choice_points.sheet_actions(space):
                if not sure:
                    guard = model.sets.both(guard, points)
                    model.link(shown, shown, guard, changes, sure=False, point=point, steps=0)
        return onward[kept]

    model.nodes[node].forced = True
    rolled = model.add_node(frames, internal=True, forced=True)
    model.link(node, rolled, steps=0)
    for target in dict.fromkeys(map(outcome, CHECK_OUTCOMES)):
        model.link(rolled, target, steps=0)
    if len(onward) > 1:
        model.rolls[rolled] = Roll(check, dict(onward))
        for target in dict.fromkeys(map(outcome, _OVERRULED if check.takes_points else ())):
            model.link(node, target, points, sure=False, point=True, steps=0)


def refine_roll(model: Model, node: int) -> None:
    """Give a roll, in each state, only the outcomes that have a chance there."""
    (check, onward), frames, space = model.rolls[node], model.nodes[node].frames, model.space
    applies = tuple(
        ALL if modifier.condition is None else space.holds(modifier.condition, scenes_of(frames))
        for modifier in check.modifiers
    )
    key = "roll", check.ways, check.against, check.foe_ways, check.by, check.written, check.modifiers, applies
    scene, edges = frames[-1].scene, []
    sums = check.difficulty, tuple(facts_in(check.sums, scene))
    for outcomes, guard in space.remembered(
        (key, sums), lambda: _outcome_states_of_sums(space, check, applies, scene)
    ).items():
        edges.append(Edge(node, case := model.add_node(frames, internal=True), guard, steps=0))
        for came in outcomes:
            model.link(case, onward[frozenset(came)], steps=0)
    model.nodes[node].edges = edges
    del model.rolls[node]


def _outcome_states_of_sums(
    space: StateSpace, check: steps.Check, applies: tuple[int, ...], scene: str
) -> dict[tuple[tuple[str, ...], ...], int]:
    """Return the same as `_outcome_states`, for each value that the roll's sums may have."""
    if not check.sums:
        return _outcome_states(space, check, applies)

    def totals(values: Values) -> tuple[int, ...] | None:
        spans = [span(work_out(total, values, scene), values) for total in check.sums]
        return tuple(int(low) for low, _ in spans) if all(low == high for low, high in spans) else None

    found = defaultdict(list)
    cases: dict[tuple[tuple[str, ...], ...], int]
    for count, (states, known) in enumerate(space.cases(facts_in(check.sums, scene), totals)):
        if known is None or count >= _MAX_TOTALS:
            # Nothing is known of this roll, so each outcome may be the only one.
            cases = {(tuple(sorted(came & check.written)),): ALL for came in CHECK_OUTCOMES}
        else:
            cases = _outcome_states(
                space, check.with_values(dict(zip(check.sums, known, strict=True))), applies
            )
        for outcomes, guard in cases.items():
            found[outcomes].append(space.sets.both(states, guard))
    return {outcomes: space.sets.any_of(guards) for outcomes, guards in sorted(found.items())}


def _outcome_states(
    space: StateSpace, check: steps.Check, applies: tuple[int, ...]
) -> dict[tuple[tuple[str, ...], ...], int]:
    """Return the states in which a roll may have each set of outcomes."""
    sets, found = space.sets, defaultdict(list)
    here = space.is_(("with", check.by), HERE) if check.by else NONE
    rollers = [
        (sets.complement(here), None),
        *([(here, space.scenario.allies[check.by])] if check.by else []),
    ]
    for (who, roller), (modified, modifiers) in product(rollers, list(_modifiers(space, check, applies))):
        for states, switches, kind, ranks, hurt in _heroes(space, check, roller is None):
            for possible in possible_outcomes(
                switches, check, kind, ranks, [hurt], modifiers, roller, space.budget
            ):
                outcomes = tuple(sorted({tuple(sorted(came & check.written)) for came in possible}))
                found[outcomes].append(sets.all_of([who, modified, states]))
    return {outcomes: sets.any_of(states) for outcomes, states in sorted(found.items())}


def _modifiers(
    space: StateSpace, check: steps.Check, applies: tuple[int, ...]
) -> Iterator[tuple[int, list[tuple[int, bool | None]]]]:
    """Yield some states, and each modifier's value with whether it applies there. None is for unknown."""
    options: list[list[tuple[int, bool | None]]] = []
    for states in applies:
        if states == ALL or sum(len(cases) > 1 for cases in options) < _MAX_MODIFIERS:
            options.append(
                [case for case in ((states, True), (space.sets.complement(states), False)) if case[0]]
            )
        else:
            options.append([(ALL, None)])
    for case in product(*options):
        if states := space.sets.all_of(states for states, _ in case):
            pairs = zip(check.modifiers, case, strict=True)
            yield states, [(modifier.value, truth) for modifier, (_, truth) in pairs]


def _hurt_states(space: StateSpace, hurt: int, worst: int) -> int:
    """Return the states with this hurt. The `worst` also stands for any that is higher."""
    return space.sets.where(space.levels[HURT], 1 << hurt if hurt < worst else -1 << hurt)


def _heroes(space: StateSpace, check: steps.Check, own_skills: bool) -> Iterator[_Heroes]:
    """Yield each group of heroes that rolls in a way of its own."""
    skills = skills_of(check)
    told_apart = skills if own_skills and len(skills) <= _MAX_SKILLS else []
    for kind in HERO_KINDS:
        names = HERO_RANGES[kind.rules].roll_switches
        worst = HERO_RANGES[kind.rules].worst_hurt_in_rolls if space.index.harms else 0
        for setting in product(("off", "on"), repeat=len(names)):
            rulings = dict(zip(names, setting, strict=True))
            switches = switches_of(rulings)
            common = [space.is_(("switch", name), value == "on") for name, value in rulings.items()]
            common.append(space.is_(HERO_KIND, kind))
            for hurt, groups in product(
                range(worst + 1), product(rank_groups(kind.rules), repeat=len(told_apart))
            ):
                pairs = zip(told_apart, groups, strict=True)
                skilled = [space.where(("skill", skill), group.__contains__) for skill, group in pairs]
                space.budget.spend(20)
                states = space.sets.all_of([*skilled, *common, _hurt_states(space, hurt, worst)])
                yield _Heroes(states, switches, kind, list(groups) or [RANKS] * len(skills), hurt)


def add_fight(model: Model, node: int, frames: Frames, battle: steps.StartFight) -> None:
    space, sets = model.space, model.sets

    def outcome(came: str) -> int:
        first = over = model.add_node(frames, internal=True, forced=True)
        if battle.blocks:
            over = model.add_stage(over, frames, [(ALL, fight_blocks.after_blocks(model, frames, battle))])
            model.nodes[over].forced = True
        deadly = space.is_(DEADLY) if came == "lost" else NONE
        goes_on = sets.complement(deadly) if came == "won" or came in battle.written else NONE
        after, told = hurt_changes.after_a_fight(space), deadly if model.scenario.death else NONE
        for states, changes in after:
            model.go(over, _after_roll(frames, [came], battle.written), sets.both(goes_on, states), changes)
        if told != NONE:
            cases = [(sets.both(told, states), changes) for states, changes in after]
            model.die(model.add_stage(over, frames, cases), ALL)
        model.link(over, model.defeat, sets.complement(sets.either(goes_on, told)))
        return first

    won = outcome("won")
    lost = outcome("lost") if "lost" in battle.written or model.scenario.death else model.defeat
    fled = outcome("fled") if "fled" in battle.written else None
    # A block may end the fight, or fell the hero, before there is a chance to run.
    if fled is not None and not battle.swayed:
        model.link(node, fled)
    # Some foes cannot hurt some heroes, so losing is never sure. One of winning and losing always is.
    either = model.add_node(frames, internal=True, forced=True)
    # Its blocks may end it before the hero has a turn, and only so many fights may pass like that.
    model.link(node, either, steps=MAX_STEPS // MAX_FIGHTS if battle.swayed else 1)
    model.link(either, won)
    model.link(either, lost)
    if fled is not None and battle.swayed:
        model.link(either, fled)
    model.fights[node] = won


def refine_fight(model: Model, node: int) -> None:
    """Let a win be counted on, in the states in which every hero has a chance of one."""
    space, battle = model.space, model.step_at(model.nodes[node].frames)

    def able_under(rules: str) -> int:
        if battle.swayed:
            return NONE  # What its blocks do depends on the state of the story.
        worst = HERO_RANGES[rules].worst_hurt_in_rolls
        # A hero who can win with some hurt can win with less.
        able = (h for h in range(worst, -1, -1) if can_win(space.scenario, rules, h, battle, space.budget))
        hurts = (_hurt_states(space, hurt, worst) for hurt in range(next(able, -1) + 1))
        return space.sets.both(hurt_changes.under_rules(space, rules.__eq__), space.sets.any_of(hurts))

    key = "winnable", replace(battle, line=0, written=frozenset(), blocks=())
    able = space.remembered(key, lambda: space.sets.any_of(map(able_under, HERO_RANGES)))
    model.link(node, model.fights.pop(node), able)
