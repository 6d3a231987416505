"""Building a story's graph, by a table that says what each kind of step does.

A kind of step that is not in the table stops the proof with an error, so none can be passed over by mistake.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from game.author.proof.budget import OutOfBudget
from game.author.proof.model import choice_points, effects, fight_blocks, given_values, rolls
from game.author.proof.model.graph import Frame, Frames, Mark, moved, scenes_of
from game.author.proof.model.number_limit import NumberBounds
from game.author.proof.model.story_model import NODE_COST, START, Model
from game.author.proof.states.decision_diagrams import ALL
from game.author.proof.states.divisions import divisions
from game.author.proof.states.facts import Fact, facts_in, parts
from game.author.proof.states.state_space import Changes, StateSpace
from game.author.proof.states.story_index import written_by
from game.story import steps
from game.story.expressions import LARGEST_NUMBER, Operation
from game.story.scenario import MAX_DEPTH


class TooManyPlaces(OutOfBudget):
    """The budget ran out before the graph was complete."""

    def __init__(self, recurring: list[str], facts: list[Fact]) -> None:
        self.recurring = recurring  # the scenes that were called again before they had returned
        self.facts = facts  # those of the last step, unless the number of places was the cause


def build_model(space: StateSpace, bounds: NumberBounds) -> Model:
    model, node = Model(space, bounds, _matters), START
    model.enter(START, (), model.scenario.start)
    _add_first_risks(model)
    try:
        for node in model.step_nodes:  # the list grows as the steps link to others
            _add_step(model, node, model.nodes[node].frames)
    except OutOfBudget:
        frames = model.nodes[node].frames
        recurring = [scene for scene, times in Counter(scenes_of(frames)).items() if times > 1]
        few_places = frames and len(model.nodes) * NODE_COST < model.budget.spent / 10
        facts = facts_in(model.step_at(frames), frames[-1].scene) if few_places else []
        raise TooManyPlaces(recurring, facts) from None
    return model


def _matters(space: StateSpace, step: steps.Step) -> bool:
    return STEP_RULES[type(step)].matters(space, step)


def _add_step(model: Model, node: int, frames: Frames) -> None:
    step, at = model.step_at(frames), frames[-1].at
    # A row or a map shows its text at the node where the game waits, so it adds these for itself.
    waits = isinstance(step, steps.Menu | steps.Explore)
    if not waits:
        model.probe_text(node, frames, at)
    (STEP_RULES[type(step)].add if _matters(model.space, step) else _go_on)(model, node, frames, step)
    if not waits:
        model.add_risks(node, frames, at)


def _add_first_risks(model: Model) -> None:
    """Add the faults of filling in the blanks in each variable's first text, as the game begins."""
    start = model.scenario.start
    for filled in (declared.filled for declared in model.scenario.variables.values()):
        if filled is None:
            continue
        sizes = (model.bounds.size(part, start) for part in parts(filled) if type(part) is Operation)
        if max(sizes, default=0) > LARGEST_NUMBER:
            model.link(START, model.add_node((Frame(start),), fault="limit"), sure=False)
        if divisions(steps.Set(0, "", filled)):
            model.link(START, model.add_node((Frame(start),), fault="divide-by-zero"), sure=False)


def _go_on(model: Model, node: int, frames: Frames, step: steps.Step) -> None:
    model.branch(node, frames, [(ALL, ())])


def _fork(
    model: Model, node: int, frames: Frames, step: steps.If | steps.IfFirstVisit, true: int, changes: Changes
) -> None:
    model.probes.append((node, true, Mark("branch", frames[-1].scene, step.line)))
    model.branch(node, frames, [(true, changes)])
    model.go(node, moved(frames, step.otherwise), model.sets.complement(true))


def _if(model: Model, node: int, frames: Frames, step: steps.If) -> None:
    _fork(model, node, frames, step, model.space.holds(step.condition, scenes_of(frames)), ())


def _first(model: Model, node: int, frames: Frames, step: steps.IfFirstVisit) -> None:
    seen = "seen", step.key
    _fork(model, node, frames, step, model.space.is_(seen, False), model.space.put(seen, True))


def _again(model: Model, node: int, frames: Frames, step: steps.Again) -> None:
    again = frames[-1].again
    model.go(node, moved(frames, step.to if again is None else again))


def _offer(model: Model, node: int, frames: Frames, step: steps.Offer) -> None:
    model.go(node, moved(frames, frames[-1].at + 1), ALL, model.space.put(("offered", step.key), True))


def _random_branch(model: Model, node: int, frames: Frames, step: steps.RandomBranch) -> None:
    for start in step.branches:
        model.go(node, moved(frames, start))


def _goto(model: Model, node: int, frames: Frames, step: steps.Goto) -> None:
    model.enter(node, (), step.scene)


def _call(model: Model, node: int, frames: Frames, step: steps.Call) -> None:
    if len(frames) > MAX_DEPTH:
        model.fault(node, "limit")
    else:
        model.enter(node, model.tidy(moved(frames, frames[-1].at + 1)), step.scene)


def _return(model: Model, node: int, frames: Frames, step: steps.Return) -> None:
    if len(frames) == 1:
        model.fault(node, "stray-return")
        return
    # A scene that called itself shares the facts of what it has offered, so the caller's are now unknown.
    scene, changes = frames[-1].scene, Changes()
    for fact in model.index.offers.get(scene, []) if scene in scenes_of(frames[:-1]) else []:
        changes += model.space.becomes(fact, lambda _: (False, True))
    model.go(node, frames[:-1], ALL, changes)


def _run_off(model: Model, node: int, frames: Frames, step: steps.EndOfScene) -> None:
    model.fault(node, "dead-end")


def _end(model: Model, node: int, frames: Frames, step: steps.End) -> None:
    model.nodes[node].ending = step.kind
    model.probes.append((node, ALL, Mark("ending", frames[-1].scene, frames[-1].at)))


def _is_asked_about(space: StateSpace, step: steps.Step) -> bool:
    return written_by(step) in space.levels


def _story_harms(space: StateSpace, step: steps.Step) -> bool:
    return space.index.harms


def _is_asked_about_or_heals(space: StateSpace, step: steps.Step) -> bool:
    return space.index.harms or _is_asked_about(space, step)


def _story_disarms(space: StateSpace, step: steps.Step) -> bool:
    return space.index.disarms


class StepRule(NamedTuple):
    add: Callable[[Model, int, Frames, Any], None]  # links the step's node to whatever follows it
    matters: Callable[[StateSpace, Any], bool] = lambda space, step: True  # if not, the step is passed over


_CHANGES_NO_FACT = StepRule(_go_on, lambda space, step: False)

STEP_RULES: dict[type, StepRule] = {
    steps.Say: _CHANGES_NO_FACT,
    steps.Break: _CHANGES_NO_FACT,
    steps.Jump: _CHANGES_NO_FACT,  # `Model.go` follows it
    steps.IfOutcome: _CHANGES_NO_FACT,  # `Model.go` follows it, by the outcomes that the frame holds
    steps.If: StepRule(_if),
    steps.IfFirstVisit: StepRule(_first),
    steps.Again: StepRule(_again),
    steps.RandomBranch: StepRule(_random_branch),
    steps.Goto: StepRule(_goto),
    steps.Call: StepRule(_call),
    steps.Return: StepRule(_return),
    steps.EndOfScene: StepRule(_run_off),
    steps.End: StepRule(_end),
    steps.Offer: StepRule(_offer, lambda space, step: ("offered", step.key) in space.levels),
    steps.Menu: StepRule(choice_points.add_row),
    steps.Explore: StepRule(choice_points.add_map),
    steps.Ask: StepRule(given_values.add_question),
    steps.RollDice: StepRule(given_values.add_dice, _is_asked_about),
    steps.Check: StepRule(rolls.add_roll),
    steps.StartFight: StepRule(rolls.add_fight),
    steps.When: StepRule(fight_blocks.add_block),
    # A fight's own rule allows for any harm and any outcome.
    **dict.fromkeys(steps.FIGHT_EFFECTS, _CHANGES_NO_FACT),
    steps.Scout: _CHANGES_NO_FACT,  # its foes are fitted as set out, so no win over them is counted on
    steps.Learn: _CHANGES_NO_FACT,  # the proof counts on no ability that a hero might lack
    steps.Set: StepRule(effects.add_set, _is_asked_about),
    steps.Give: StepRule(effects.add_give, _is_asked_about),
    steps.Take: StepRule(effects.add_take, _is_asked_about),
    steps.Use: StepRule(effects.add_use, _is_asked_about),
    steps.Disarm: StepRule(effects.add_disarm, _story_disarms),
    steps.Rearm: StepRule(effects.add_rearm, _story_disarms),
    steps.Hurt: StepRule(effects.add_harm, _story_harms),
    steps.Heal: StepRule(effects.add_harm, _story_harms),
    steps.Rest: StepRule(effects.add_rest, _story_harms),
    steps.Join: StepRule(effects.add_join, _is_asked_about),
    steps.Leave: StepRule(effects.add_leave, _is_asked_about_or_heals),
    steps.Remember: StepRule(effects.add_remember, _is_asked_about),
    steps.Recall: StepRule(effects.add_recall, _is_asked_about),
    steps.GivePoint: _CHANGES_NO_FACT,  # the proof never counts points, and allows for one at any time
    steps.Note: _CHANGES_NO_FACT,
    steps.Award: _CHANGES_NO_FACT,
    steps.Heading: _CHANGES_NO_FACT,
    steps.Emblem: _CHANGES_NO_FACT,
    steps.Image: _CHANGES_NO_FACT,
    steps.Sound: _CHANGES_NO_FACT,
    steps.Music: _CHANGES_NO_FACT,
    steps.Pause: _CHANGES_NO_FACT,
    steps.Show: _CHANGES_NO_FACT,
    steps.Hide: _CHANGES_NO_FACT,
    steps.SetGoal: _CHANGES_NO_FACT,
    steps.Introduce: _CHANGES_NO_FACT,
    steps.Reach: _CHANGES_NO_FACT,
}
