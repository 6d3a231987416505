"""A story's graph, and the operations that add to it. What each kind of step adds is in `step_rules`.

All that can happen in play can happen in the graph, and a way on that is sure in the graph is there in play.
"""

from collections.abc import Callable, Iterable
from typing import Any

from game.author.proof.model.graph import Edge, Frame, Frames, Mark, Node, Roll, moved, scenes_of
from game.author.proof.model.number_limit import NumberBounds
from game.author.proof.model.offered_choices import unspent
from game.author.proof.states.decision_diagrams import ALL, NONE
from game.author.proof.states.state_space import Changes, StateSpace
from game.story import steps

START = 0  # the node before the first scene
NODE_COST, _EDGE_COST = 22, 8

Cases = list[tuple[int, Changes]]  # each holds some changes, after the states in which they may happen


class Model:
    def __init__(
        self, space: StateSpace, bounds: NumberBounds, matters: Callable[[StateSpace, steps.Step], bool]
    ) -> None:
        """A step gets a node only if it `matters`, or if it can meet a fault."""
        self.space, self.sets, self.index, self.budget = space, space.sets, space.index, space.budget
        self.scenario, self.bounds, self._matters = space.scenario, bounds, matters
        self.nodes = [Node((), []), Node((), [], ending="defeat")]
        self.defeat = 1  # the node of the defeat that the rules themselves give
        self.numbers: dict[object, int] = {}  # the nodes that can be looked up, by their places
        self.probes: list[tuple[int, int, Mark]] = []  # a mark is reached at this node, in these states
        self.rolls: dict[int, Roll] = {}  # the rolls whose odds have not been looked into
        self.fights: dict[int, int] = {}  # the same for fights, each with the node that a win leads to
        self.step_nodes: list[int] = []  # the node of each step, in the order that they are found
        self._last_asked: dict[str, tuple[dict[int, int], list[int]]] = {}

    def step_at(self, frames: Frames) -> Any:
        return self.scenario.scenes[frames[-1].scene].steps[frames[-1].at]

    def add_node(self, frames: Frames, **fields: Any) -> int:
        self.budget.spend(NODE_COST + len(frames))
        self.nodes.append(Node(frames, [], **fields))
        return len(self.nodes) - 1

    def link(self, source: int, target: int, guard: int = ALL, changes: Changes = (), **fields: Any) -> None:
        if guard != NONE:
            self.budget.spend(_EDGE_COST)
            self.nodes[source].edges.append(Edge(source, target, guard, changes, **fields))

    def go(self, source: int, frames: Frames, guard: int = ALL, changes: Changes = (), **fields: Any) -> None:
        """Link a node to the first step that matters, starting from the place `frames`."""
        if guard == NONE:
            return
        scene, at, outcomes, _ = frames[-1]
        run, passed = self.scenario.scenes[scene].steps, []
        while not (self._matters(self.space, step := run[at]) or self.has_risks(scene, at)):
            passed.append(at)
            at = step.to if type(step) is steps.Jump else at + 1
            if type(step) is steps.IfOutcome and not any(
                roll == step.roll and step.outcome in came for roll, came in outcomes
            ):
                at = step.otherwise
        self.budget.spend(2 * len(passed))
        frames = self.tidy(moved(frames, at))
        if (target := self.numbers.get(frames)) is None:
            target = self.numbers[frames] = self.add_node(frames)
            self.step_nodes.append(target)
        for at in passed:
            self.probe_text(target, frames, at)
        self.link(source, target, guard, changes, steps=len(passed) + 1, **fields)

    def branch(self, node: int, frames: Frames, cases: Iterable[tuple[int, Changes]]) -> None:
        """Go on to the next step, with the changes of whichever case holds."""
        self.nodes[node].forced = True
        for guard, changes in cases:
            self.go(node, moved(frames, frames[-1].at + 1), guard, changes)

    def add_stage(self, node: int, frames: Frames, cases: Cases, forced: bool = True) -> int:
        """Link a node by these cases to a new node within the same step, and return the new node."""
        following = self.add_node(frames, internal=True)
        self.nodes[node].forced = forced
        for guard, changes in cases:
            self.link(node, following, guard, changes, steps=0)
        return following

    def enter(self, source: int, callers: Frames, scene: str, guard: int = ALL, **fields: Any) -> None:
        """Link a node to the start of a scene."""
        changes = self.space.add(("visits", scene), 1, 1)
        for fact in self.index.offers.get(scene, ()):
            changes += self.space.put(fact, False)
        self.probes.append((source, guard, Mark("scene", scene)))
        self.go(source, (*callers, Frame(scene)), guard, changes, **fields)

    def die(self, source: int, guard: int, **fields: Any) -> None:
        """Link a node to what follows the hero's death."""
        if not self.scenario.death:
            self.link(source, self.defeat, guard, **fields)
        elif guard != NONE:
            self.enter(source, (), self.scenario.death, guard, **fields)

    def probe_text(self, node: int, frames: Frames, at: int) -> None:
        """Record the states in which each condition in a step's text holds."""
        scene = frames[-1].scene
        for line, condition in self.index.inline.get((scene, at), ()):
            states = self.space.holds(condition, scenes_of(frames))
            self.probes.append((node, states, Mark("condition", scene, line, condition)))

    def tidy(self, frames: Frames) -> Frames:
        """Drop from the last frame whatever the rest of its scene never asks about."""
        scene, at, outcomes, again = frames[-1]
        if not outcomes and again is None:
            return frames
        run = self.scenario.scenes[scene].steps
        if scene not in self._last_asked:
            last = {step.roll: n for n, step in enumerate(run) if isinstance(step, steps.IfOutcome)}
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

    def fault(self, source: int, code: str, guard: int = ALL) -> None:
        if guard != NONE:
            frame = self.nodes[source].frames[-1]
            if (key := (code, frame.scene, frame.at)) not in self.numbers:
                self.numbers[key] = self.add_node((Frame(frame.scene, frame.at),), fault=code)
            self.link(source, self.numbers[key], guard, sure=False)

    def has_risks(self, scene: str, at: int) -> bool:
        """Return whether a step's sums may divide by zero or go past a limit."""
        return bool(self.index.divisions.get((scene, at))) or (scene, at) in self.bounds.risks

    def add_risks(self, node: int, frames: Frames, at: int, guard: int = ALL) -> None:
        """Link a node to the faults that a step's sums can meet."""
        space, scenes = self.space, scenes_of(frames)
        for choice, by_zero in self.index.divisions.get((scenes[-1], at), ()):
            shown = ALL if choice is None else unspent(space, frames, choice)
            self.fault(node, "divide-by-zero", self.sets.all_of([guard, shown, space.holds(by_zero, scenes)]))
        if (scenes[-1], at) in self.bounds.risks:
            self.fault(node, "limit", self.sets.both(guard, self.bounds.too_large(space, scenes[-1], at)))
