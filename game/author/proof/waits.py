"""Where the player chooses, when only some facts are known: a row of choices, or a map's places."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.author.proof.atlas import facts_deciding, facts_gating
from game.author.proof.facts import Fact, facts_in, holds
from game.author.proof.graph import Node
from game.author.proof.situations import OFFERED, KnownFrame, Situation
from game.engine.commands import Choose, Go
from game.story import steps
from game.story.routes import connected

if TYPE_CHECKING:
    from game.author.proof.model import Model


def _all(truths: list[bool | None]) -> bool | None:
    """None is a truth in doubt."""
    if False in truths:
        return False
    return None if None in truths else True


def presence(frame: KnownFrame, choice: steps.Choice) -> bool | None:
    """Whether it is in its row."""
    if not choice.conditional or (choice.key, OFFERED) in frame.offered:
        return True
    return None if any(key == choice.key for key, _ in frame.offered) else False


def _open(
    model: "Model", now: Situation, row: steps.Menu
) -> list[tuple[steps.Choice, bool | None, bool | None]]:
    """Each choice, whether it is in the row, and whether it can be taken but for @otherwise."""
    ask, found = model.asker(now), []
    for choice in row.choices:
        present = presence(now.frame, choice)
        taken = model.knowledge.get(now.values, ("seen", choice.key)) if choice.once else False
        conditions = (*choice.only, *(need.condition for need in choice.needs))
        truths = [present, None if taken is None else not taken, *(holds(each, ask) for each in conditions)]
        found.append((choice, present, _all(truths)))
    return found


def menu(model: "Model", now: Situation, row: steps.Menu) -> Node:
    frame, knowledge, scene = now.frame, model.knowledge, model.scenes[now.frame.scene]
    choices, keys = _open(model, now, row), {choice.key for choice in row.choices}
    others = frozenset(each for each in frame.offered if each[0] not in keys)
    usual = [can for choice, _, can in choices if not choice.otherwise]
    moves: dict[object, object] = {}
    sure, unsure, fallback = list[object](), list[object](), list[object]()
    for choice, _, can in choices:
        if can is not False and not (choice.otherwise and True in usual):
            model.passed.add((frame.scene, choice.body))
            values = knowledge.put(now.values, ("seen", choice.key), [True])[0] if choice.once else now.values
            taken = now.to(
                choice.body, values, offered=others, again=frame.again if row.again is None else row.again
            )
            moves[Choose(choice.key)] = taken
            if can is None:
                unsure.append(taken)
            elif choice.otherwise and None in usual:
                fallback.append(taken)
            else:
                sure.append(taken)
    maybe = [*unsure, *fallback]
    if fallback:
        # Either one of those in doubt can be taken, or else an @otherwise can.
        sure.append(Node([Node(fallback), *unsure], fated=True))
    elif not sure:
        maybe.append(now.fault("no-choice-left"))
        maybe += [] if any(present for _, present, _ in choices) else [now.to(row.after, offered=others)]
    tests = {key: facts_deciding(scene.steps[at], frame.scene) for key, at in frame.offered if at != OFFERED}
    gates = [
        (moves[Choose(choice.key)], facts_gating(choice, frame.scene) | tests.get(choice.key, set()))
        for choice, _, can in choices
        if can is None and Choose(choice.key) in moves
    ]
    doubts = {fact for _, facts in gates for fact in facts} | model.effects.remedies_in_doubt(now.values)

    def leaves_a_choice(after: Situation) -> bool:
        return any(can is not False for _, _, can in _open(model, after, row))

    free, points = _from_the_sheet(model, now, leaves_a_choice if row.retest is None else None)
    if row.retest is not None:
        free, points = _retested(model, now, row, free, points, others)
    if any(not (each.conditional or each.once or each.only or each.needs) for each in row.choices):
        if row.retest is None:
            sure += _remedies(model, now, now)
        elif _only_tests(scene.steps, frame.at, row.retest):
            sure += _remedies(model, now, now.to(row.retest, offered=others))
    return Node(sure, [*maybe, *free], points, doubts=doubts, gates=gates, moves=moves)


def _remedies(model: "Model", now: Situation, then: Situation) -> list[Node]:
    """Healing from the pack. It is sure to be allowed only beside a way on that nothing can shut."""
    return [
        Node([replace(then, values=values) for values in found], fated=not by_luck)
        for found, by_luck in model.effects.remedies(now.values)
    ]


def _only_tests(steps_: tuple[steps.Step, ...], row: int, retest: int) -> bool:
    """Whether a row's @ifs do nothing but tell and offer."""
    harmless = steps.If | steps.Offer | steps.Jump | steps.Say | steps.Break
    return all(isinstance(each, harmless) for each in steps_[:row] if each.line >= steps_[retest].line)


def _from_the_sheet(
    model: "Model", now: Situation, allowed: Callable[[Situation], bool] | None
) -> tuple[list[Situation], list[Situation]]:
    """The game refuses whatever would shut every way on."""
    free, points = (
        [replace(now, values=values) for values in each] for each in model.effects.from_the_sheet(now.values)
    )
    return list(filter(allowed, free)), list(filter(allowed, points))


def _retested(
    model: "Model",
    now: Situation,
    row: steps.Menu,
    free: list[Situation],
    points: list[Situation],
    others: frozenset[tuple[str, int]],
) -> tuple[list[Situation], list[Situation]]:
    """Using the pack tests the row's @ifs afresh, if they ask about anything that it can change."""
    assert row.retest is not None
    scene, knowledge = now.frame.scene, model.knowledge
    steps_ = model.scenes[scene].steps
    tests = [each for each in steps_[row.retest : row.choices[0].body] if isinstance(each, steps.If)]
    items = knowledge.scenario.items

    def changes(fact: Fact, by_points: bool) -> bool:
        thing = items[fact[1]] if fact[0] == "item" else None
        if thing and by_points:
            return thing.common and knowledge.switches.narrator_points
        return knowledge.atlas.harms and (fact[0] == "hurt" or bool(thing and thing.heals))

    asked = facts_in(tuple(each.condition for each in tests), scene)
    plain = _only_tests(steps_, now.frame.at, row.retest)
    in_doubt = others | {(choice.key, row.retest) for choice in row.choices if choice.conditional}
    found = []
    for situations, by_points in ((free, False), (points, True)):
        if any(changes(fact, by_points) for fact in asked):
            # Where the @ifs have effects of their own, what they offered and what they would now can mix.
            afresh = (row.retest, others) if plain else (now.frame.at, in_doubt)
            situations = [each.to(afresh[0], offered=afresh[1]) for each in (now, *situations)]
        else:
            situations = [
                each for each in situations if any(can is not False for *_, can in _open(model, each, row))
            ]
        found.append(situations)
    return found[0], found[1]


def explore(model: "Model", now: Situation, step: steps.Explore) -> Node:
    ground = model.knowledge.scenario.grounds[step.map]
    # The hero is wherever they have been put down on this map, or can walk to from there.
    others = (
        each for scene in model.scenes.values() for each in scene.steps if isinstance(each, steps.Explore)
    )
    squares = (
        [step.at]
        if step.at
        else [ground.start, *(each.at for each in others if each.map == step.map and each.at)]
    )

    def ways(situation: Situation) -> list[bool | None]:
        ask, found = model.asker(situation), []
        for place in step.places:
            reaches = {any(connected(ground.grid, at, to) for to in place.approaches) for at in squares}
            reached = None if len(reaches) > 1 else True in reaches
            found.append(_all([reached, place.only is None or holds(place.only, ask)]))
        return found

    open_ = ways(now)
    moves = {Go(n): model.enter(now, step.places[n].scene) for n, can in enumerate(open_) if can is not False}
    sure, unsure = ([to for go, to in moves.items() if open_[go.place] is can] for can in (True, None))
    free, points = _from_the_sheet(model, now, lambda after: any(can is not False for can in ways(after)))
    maybe = [*unsure, *free]
    if not sure:
        maybe.append(now.fault("no-choice-left"))
    doubts = facts_in(
        tuple(place.only for place, can in zip(step.places, open_, strict=True) if can is None),
        now.frame.scene,
    ) | model.effects.remedies_in_doubt(now.values)
    if any(can and place.only is None for place, can in zip(step.places, open_, strict=True)):
        sure += _remedies(model, now, now)
    return Node(sure, maybe, points, doubts=doubts, moves=dict(moves.items()))
