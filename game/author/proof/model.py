"""Turning a story's steps into a graph.

All that can happen in play can happen in the graph, and a way on that is sure in the graph is there in play.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from game.author.proof import effects, rolls, waits
from game.author.proof.budget import OutOfBudget
from game.author.proof.diagrams import ALL, NONE
from game.author.proof.divisions import divisions
from game.author.proof.facts import Fact, facts_in, parts
from game.author.proof.graph import Edge, Frame, Frames, Mark, Node
from game.author.proof.number_limit import Magnitudes
from game.author.proof.space import Changes, Scenes, Space
from game.story import steps
from game.story.expressions import LARGEST_NUMBER, Operation
from game.story.scenario import DEEPEST

START = 0  # the node before the first scene
_NODE_COST, _EDGE_COST = 22, 8


class TooManyPlaces(OutOfBudget):
    """The budget ran out before the graph was whole."""

    def __init__(self, recurring: list[str], facts: list[Fact]) -> None:
        self.recurring = recurring  # the scenes that were called again before they had returned
        self.facts = facts  # those of the step in hand, unless it was the number of places that told


def scenes_of(frames: Frames) -> Scenes:
    return tuple([frame.scene for frame in frames])


def moved(frames: Frames, at: int) -> Frames:
    scene, _, outcomes, again = frames[-1]
    return (*frames[:-1], Frame(scene, at, outcomes, again))


class Model:
    def __init__(self, space: Space, magnitudes: Magnitudes) -> None:
        self.space, self.sets, self.survey, self.budget = space, space.sets, space.survey, space.budget
        self.scenario, self.magnitudes = space.scenario, magnitudes
        self.nodes = [Node((), []), Node((), [], ending="defeat")]
        self.beaten = 1  # the defeat that the rules themselves give
        self.numbers: dict[object, int] = {}
        self.probes: list[tuple[int, int, Mark]] = []  # a mark is reached at this node, in these states
        self.rolls: dict[int, rolls.Roll] = {}  # those whose odds have not been looked into
        self._last_asked: dict[str, tuple[dict[int, int], list[int]]] = {}
        self._pending: list[int] = []
        self.enter(START, (), self.scenario.start)
        self._add_first_risks()
        number = START
        try:
            for number in self._pending:
                self._expand(number, self.nodes[number].frames)
        except OutOfBudget:
            frames = self.nodes[number].frames
            recurring = [scene for scene, times in Counter(scenes_of(frames)).items() if times > 1]
            few = frames and len(self.nodes) * _NODE_COST < self.budget.spent / 10
            facts = facts_in(self.step_at(frames), frames[-1].scene) if few else []
            raise TooManyPlaces(recurring, facts) from None

    def _add_first_risks(self) -> None:
        """The blanks in a variable's first text are filled in as the game begins."""
        start = self.scenario.start
        for filled in (each.filled for each in self.scenario.variables.values() if each.filled is not None):
            sizes = (self.magnitudes.size(part, start) for part in parts(filled) if type(part) is Operation)
            if max(sizes, default=0) > LARGEST_NUMBER:
                self.link(START, self.add_node((Frame(start),), fault="limit"), sure=False)
            if divisions(steps.Set(0, "", filled)):
                self.link(START, self.add_node((Frame(start),), fault="divide-by-zero"), sure=False)

    def step_at(self, frames: Frames) -> Any:
        return self.scenario.scenes[frames[-1].scene].steps[frames[-1].at]

    def add_node(self, frames: Frames, **fields: Any) -> int:
        self.budget.spend(_NODE_COST + len(frames))
        self.nodes.append(Node(frames, [], **fields))
        return len(self.nodes) - 1

    def link(self, source: int, target: int, guard: int = ALL, changes: Changes = (), **fields: Any) -> None:
        if guard != NONE:
            self.budget.spend(_EDGE_COST)
            self.nodes[source].edges.append(Edge(source, target, guard, changes, **fields))

    def go(self, source: int, frames: Frames, guard: int = ALL, changes: Changes = (), **fields: Any) -> None:
        """Link a node to the first step from `frames` on that matters."""
        if guard == NONE:
            return
        scene, at, outcomes, _ = frames[-1]
        run, passed = self.scenario.scenes[scene].steps, []
        while not self._matters(scene, at, step := run[at]):
            passed.append(at)
            at = step.to if type(step) is steps.Jump else at + 1
            if type(step) is steps.When and not any(
                n == step.roll and step.outcome in came for n, came in outcomes
            ):
                at = step.otherwise
        self.budget.spend(2 * len(passed))
        frames = self.tidy(moved(frames, at))
        if (target := self.numbers.get(frames)) is None:
            target = self.numbers[frames] = self.add_node(frames)
            self._pending.append(target)
        for at in passed:
            self.probe_text(target, frames, at)
        self.link(source, target, guard, changes, steps=len(passed) + 1, **fields)

    def _matters(self, scene: str, at: int, step: steps.Step) -> bool:
        if self.has_risks(scene, at):
            return True
        if isinstance(step, steps.Offer):
            return ("offered", step.key) in self.space.levels
        if isinstance(step, steps.Effect):
            return effects.matters(self.space, step)
        return not isinstance(step, steps.Say | steps.Break | steps.Jump | steps.When)

    def probe_text(self, node: int, frames: Frames, at: int) -> None:
        scene = frames[-1].scene
        for line, condition in self.survey.inline.get((scene, at), ()):
            states = self.space.holds(condition, scenes_of(frames))
            self.probes.append((node, states, Mark("condition", scene, line, condition)))

    def tidy(self, frames: Frames) -> Frames:
        """Drop from the last frame what the rest of its scene never asks."""
        scene, at, outcomes, again = frames[-1]
        if not outcomes and again is None:
            return frames
        run = self.scenario.scenes[scene].steps
        if scene not in self._last_asked:
            last = {step.roll: n for n, step in enumerate(run) if isinstance(step, steps.When)}
            self._last_asked[scene] = last, [step.to for step in run if isinstance(step, steps.Again)]
        last, loops = self._last_asked[scene]
        again = again if loops else None
        rows = [
            to if isinstance(run[to], steps.Menu) else to - 1 for to in (loops if again is None else [again])
        ]
        kept = frozenset(
            (roll, came)
            for roll, came in outcomes
            if any(roll < n <= last.get(roll, -1) for n in (at, *rows))
        )
        return (*frames[:-1], Frame(scene, at, kept, again))

    def enter(self, source: int, callers: Frames, scene: str, guard: int = ALL, **fields: Any) -> None:
        offers = (self.space.put(fact, False) for fact in self.survey.offers.get(scene, ()))
        changes = (*self.space.add(("visits", scene), 1, 1), *(each for put in offers for each in put))
        self.probes.append((source, guard, Mark("scene", scene)))
        self.go(source, (*callers, Frame(scene)), guard, changes, **fields)

    def fault(self, source: int, code: str, guard: int = ALL) -> None:
        if guard != NONE:
            frame = self.nodes[source].frames[-1]
            if (key := (code, frame.scene, frame.at)) not in self.numbers:
                self.numbers[key] = self.add_node((Frame(frame.scene, frame.at),), fault=code)
            self.link(source, self.numbers[key], guard, sure=False)

    def replace_edges(self, source: int, ways: list[tuple[int, int]]) -> None:
        """Each of `ways` is a target and its guard."""
        self.nodes[source].edges = [Edge(source, target, guard, steps=0) for target, guard in ways]

    def has_risks(self, scene: str, at: int) -> bool:
        return bool(self.survey.divisions.get((scene, at))) or (scene, at) in self.magnitudes.risks

    def add_risks(self, node: int, frames: Frames, at: int, guard: int = ALL) -> None:
        """Link a node to the faults that a step's sums can meet."""
        space, scenes = self.space, scenes_of(frames)
        for choice, by_zero in self.survey.divisions.get((scenes[-1], at), ()):
            shown = ALL if choice is None else waits.unspent(self, frames, choice)
            self.fault(node, "divide-by-zero", self.sets.all_of([guard, shown, space.holds(by_zero, scenes)]))
        if (scenes[-1], at) in self.magnitudes.risks:
            self.fault(node, "limit", self.sets.both(guard, self.magnitudes.too_large(space, scenes[-1], at)))

    def branch(self, node: int, frames: Frames, cases: Iterable[tuple[int, Changes]]) -> None:
        """Go on to the next step, with the changes of whichever case holds."""
        self.nodes[node].fated = True
        for guard, changes in cases:
            self.go(node, moved(frames, frames[-1].at + 1), guard, changes)

    def _expand(self, node: int, frames: Frames) -> None:
        step, space, (scene, at, _, again) = self.step_at(frames), self.space, frames[-1]
        following = moved(frames, at + 1)
        if not isinstance(step, steps.Menu | steps.Explore):
            self.probe_text(node, frames, at)
        match step:
            case steps.Goto():
                self.enter(node, (), step.scene)
            case steps.Menu():
                waits.add_row(self, node, frames, step)
            case steps.Effect():
                effects.add_effect(self, node, frames, step)
            case steps.If() | steps.First():
                if isinstance(step, steps.If):
                    true, changes = space.holds(step.condition, scenes_of(frames)), Changes()
                else:
                    true, changes = space.is_(("seen", step.key), False), space.put(("seen", step.key), True)
                self.probes.append((node, true, Mark("branch", scene, step.line)))
                self.branch(node, frames, [(true, changes)])
                self.go(node, moved(frames, step.otherwise), self.sets.complement(true))
            case steps.Explore():
                waits.add_map(self, node, frames, step)
            case steps.Again():
                self.go(node, moved(frames, step.to if again is None else again))
            case steps.Offer():
                self.go(node, following, ALL, space.put(("offered", step.key), True))
            case steps.Lot():
                for start in step.branches:
                    self.go(node, moved(frames, start))
            case steps.Call() if len(frames) > DEEPEST:
                self.fault(node, "limit")
            case steps.Call():
                self.enter(node, self.tidy(following), step.scene)
            case steps.Return() if len(frames) > 1:
                # A scene that called itself shares the facts of what it has offered, so they are lost.
                lost = self.survey.offers.get(scene, []) if scene in scenes_of(frames[:-1]) else []
                changes = tuple(
                    each for fact in lost for each in space.becomes(fact, lambda _: (False, True))
                )
                self.go(node, frames[:-1], ALL, changes)
            case steps.Return() | steps.RunOff():
                self.fault(node, "stray-return" if isinstance(step, steps.Return) else "dead-end")
            case steps.End():
                self.nodes[node].ending = step.kind
                self.probes.append((node, ALL, Mark("ending", scene, at)))
            case steps.Check():
                rolls.add_roll(self, node, frames, step)
            case steps.Battle():
                rolls.add_fight(self, node, frames, step)
            case steps.Say():
                self.go(node, following)
            case _:
                raise AssertionError(step)
        if not isinstance(step, steps.Menu | steps.Explore):
            self.add_risks(node, frames, at)
