"""Where the dice decide: a check, or a fight."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from game.author.proof import effects, luck, waits
from game.author.proof.diagrams import ALL
from game.author.proof.facts import BUILD, DEADLY, HERE, HURT, ONLY_ONES, POINTS
from game.author.proof.graph import Frames
from game.author.proof.space import Space
from game.rules.plans import CHECK_OUTCOMES
from game.rules.switches import Switches
from game.story import steps

if TYPE_CHECKING:
    from game.author.proof.model import Model

_MAX_SKILLS, _MAX_MODIFIERS = 2, 4  # in one roll, that are told apart case by case
_OVERRULED = (frozenset(["success"]), *(came | {"benefit"} for came in CHECK_OUTCOMES if "success" in came))


class Roll(NamedTuple):
    check: steps.Check
    onward: dict[frozenset[str], int]  # the node for each way that it can come out, as far as it has blocks


def after_roll(frames: Frames, came: Iterable[str], written: frozenset[str]) -> Frames:
    """Return the place past a check or a fight. Only the outcomes that have a block are kept."""
    frame = frames[-1]
    outcomes = frozenset(each for each in frame.outcomes if each[0] != frame.at)
    if written:
        outcomes |= {(frame.at, written.intersection(came))}
    return (*frames[:-1], frame._replace(at=frame.at + 1, outcomes=outcomes))


def add_roll(model: "Model", node: int, frames: Frames, check: steps.Check) -> None:
    """Until `sharpen` looks into its odds, a roll may come out in any way, and in none for sure."""
    space, onward = model.space, dict[frozenset[str], int]()
    points = space.is_(POINTS)

    def outcome(came: frozenset[str]) -> int:
        if (kept := came & check.written) not in onward:
            onward[kept] = shown = model.add_node(frames, aside=True)
            if model.survey.harms:
                shown = effects.add_stage(model, shown, frames, effects.after_a_roll(space))
            model.numbers["shown", frames, kept] = shown
            model.go(shown, after_roll(frames, kept, check.written))
            # While a roll waits for a narrator point, the sheet can be used.
            for guard, changes, _, point in (chore for chore in waits.chores(space) if not chore.sure):
                model.link(
                    shown, shown, model.sets.both(guard, points), changes, sure=False, point=point, steps=0
                )
        return onward[kept]

    model.nodes[node].fated = True
    rolled = model.add_node(frames, aside=True, fated=True)
    model.link(node, rolled, steps=0)
    for target in dict.fromkeys(map(outcome, CHECK_OUTCOMES)):
        model.link(rolled, target, steps=0)
    if len(onward) > 1:
        model.rolls[rolled] = Roll(check, dict(onward))
        for target in dict.fromkeys(map(outcome, _OVERRULED)):
            model.link(node, target, points, sure=False, point=True, steps=0)


def sharpen(model: "Model", node: int) -> None:
    """Give a roll the outcomes that have a chance in each state."""
    (check, onward), frames = model.rolls[node], model.nodes[node].frames
    scenes, space = tuple(frame.scene for frame in frames), model.space
    applies = tuple(
        ALL if each.condition is None else space.holds(each.condition, scenes) for each in check.modifiers
    )
    key = "roll", check.ways, check.against, check.foe_ways, check.by, check.written, check.modifiers, applies
    ways = []
    for outcomes, guard in space.remembered(key, lambda: _chances(space, check, applies)).items():
        ways.append((way := model.add_node(frames, aside=True), guard))
        for came in outcomes:
            model.link(way, onward[frozenset(came)], steps=0)
    model.replace_edges(node, ways)
    del model.rolls[node]


def _chances(
    space: Space, check: steps.Check, applies: tuple[int, ...]
) -> dict[tuple[tuple[str, ...], ...], int]:
    """Return the states in which a roll may have each set of outcomes."""
    sets, found = space.sets, defaultdict(list)
    here = space.is_(("with", check.by), HERE) if check.by else 0
    rollers = [
        (sets.complement(here), None),
        *([(here, space.scenario.allies[check.by])] if check.by else []),
    ]
    for (who, roller), (modified, modifiers) in product(rollers, list(_modifiers(space, check, applies))):
        for hero, switches, build, levels, hurts in _heroes(space, check, roller is None):
            for chances in luck.chances(
                switches, check, [build], levels, hurts, modifiers, [roller], space.budget
            ):
                outcomes = tuple(sorted({tuple(sorted(came & check.written)) for came in chances}))
                found[outcomes].append(sets.all_of([who, modified, hero]))
    return {outcomes: sets.any_of(states) for outcomes, states in sorted(found.items())}


def _modifiers(
    space: Space, check: steps.Check, applies: tuple[int, ...]
) -> Iterator[tuple[int, list[tuple[int, bool | None]]]]:
    options: list[list[tuple[int, bool | None]]] = []
    for states in applies:
        if states == ALL or sum(len(each) > 1 for each in options) < _MAX_MODIFIERS:
            options.append(
                [case for case in ((states, True), (space.sets.complement(states), False)) if case[0]]
            )
        else:
            options.append([(ALL, None)])
    for case in product(*options):
        if states := space.sets.all_of(states for states, _ in case):
            yield (
                states,
                [(each.value, truth) for each, (_, truth) in zip(check.modifiers, case, strict=True)],
            )


def _heroes(
    space: Space, check: steps.Check, skilled: bool
) -> list[tuple[int, Switches, luck.Build, list[tuple[int, ...]], list[int]]]:
    """Return each kind of hero that rolls in a way of their own, after the states that have them."""
    sets, skills, found = space.sets, luck.skills_of(check), []
    told_apart = skills if skilled and len(skills) <= _MAX_SKILLS else []
    for build in luck.BUILDS:
        pooled = build[0] == "simu"
        grades = [luck.LEVELS[:1], luck.LEVELS[1:]] if pooled else [(level,) for level in luck.LEVELS]
        worst = (luck.MAX_DRAWN if pooled else 1) if space.survey.harms else 0
        for ones, hurt, levels in product(
            (False, True)[: 1 + pooled], range(worst + 1), product(grades, repeat=len(told_apart))
        ):
            states = [
                space.where(("skill", skill), grade.__contains__)
                for skill, grade in zip(told_apart, levels, strict=True)
            ]
            states += [space.is_(BUILD, build), space.is_(ONLY_ONES, ones) if pooled else ALL]
            states.append(sets.where(space.levels[HURT], 1 << hurt if hurt < worst else -1 << hurt))
            space.budget.spend(20)
            each_level = list(levels) if told_apart else [luck.LEVELS] * len(skills)
            found.append((sets.all_of(states), Switches(only_ones_cancel=ones), build, each_level, [hurt]))
    return found


def add_fight(model: "Model", node: int, frames: Frames, battle: steps.Battle) -> None:
    space, sets = model.space, model.sets

    def outcome(came: str, guard: int = ALL) -> int:
        over = model.add_node(frames, aside=True, fated=True)
        for states, changes in effects.after_a_fight(space):
            model.go(over, after_roll(frames, [came], battle.written), sets.both(guard, states), changes)
        model.link(over, model.beaten, sets.complement(guard))
        return over

    won = outcome("won")
    lost = outcome("lost", space.is_(DEADLY, False)) if "lost" in battle.written else model.beaten
    if "fled" in battle.written:
        model.link(node, outcome("fled"))
    # Some foes cannot hurt some heroes, so losing is a way out only for one who may be unable to win.
    winnable = not battle.wanted and luck.sure_to_be_winnable(battle.foes)
    model.link(node, won, ALL if winnable else space.is_(HURT, 0))
    model.link(node, either := model.add_node(frames, aside=True, fated=True))
    model.link(either, won)
    model.link(either, lost)
