"""Playing a real hero to a goal, in the real engine, with the graph as a guide."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from game.author.proof.budget import OutOfBudget
from game.author.proof.model.story_model import START, Model
from game.author.proof.replay.engine_games import ROLLING, EngineGames, Playthrough
from game.author.proof.replay.positions import masks_of, node_of
from game.author.proof.search.distances import DistanceGuide
from game.author.proof.states.decision_diagrams import Masks, bits
from game.engine.commands import Answer, Begin, FindItem, HealWithPoint, UseItem
from game.engine.options import Option, sheet_options
from game.engine.party.hero import Hero
from game.engine.state import State, World
from game.engine.step import initial_state
from game.engine.step_draft import StepPosition
from game.rules.dice import Dice
from game.story.problems import ContentError, Problem
from game.story.text import Span

_TRIES = 400  # how many times the dice are thrown for one option
_WORK_PER_OPTION = 20_000  # the work that is spent on one option's dice before other options get a turn
_SETBACK = 0.25  # how much longer a way seems each time that its dice have failed
_MAX_RETURNS = 2  # how often one place is visited by ways that a guide cannot tell apart
_MAX_LOST = 500  # positions that come no nearer, after which a guide that ignores facts is given up
# These kinds of fact tell one position from another.
_MARKED = ("hurt", "visits", "with", "region", "offered", "mark", "kept", "taken", "health")
_COUNTING = 0.01  # how much longer it seems after changing a number that the guide cannot see change


class Position:
    """A real game that has stopped at a choice, at a fault, or in a long run of rolls."""

    def __init__(self, state: State, way: Playthrough, node: int | None, masks: Masks) -> None:
        self.state, self.way, self.node, self.masks = state, way, node, masks
        self.options: list[Option] = []
        self.last_steps: list[StepPosition] = []  # the steps that ran before a fault
        self.outcomes: dict[object, tuple[Position | None, bool]] = {}


class _Move(NamedTuple):
    length: float  # the hoped-for length of the whole way
    order: int
    position: Position
    option: Option | None  # None starts the game, or with `left` at None, looks at the position afresh
    left: int | None
    attempt: int = 0


Arrived = Callable[[Position], bool]


class Replay:
    """One hero's games under one set of switches. What has been played once is remembered."""

    def __init__(self, model: Model, world: World, hero: Hero) -> None:
        self.model, self.world, self.hero = model, world, hero
        self.games, state = EngineGames(world, model.budget), initial_state(world, hero, Dice(0))
        self.start = Position(state, Playthrough(), START, masks_of(model.space, world, state))
        self._order = count(-1, -1)  # each move needs a number of its own, and the first move has 0

    def to(
        self, guide: DistanceGuide, arrived: Arrived, known: Collection[Problem] | None
    ) -> Position | None:
        """Return the first position that has `arrived`, or has a fault that is not `known`."""
        left = guide.distance(START, self.start.masks)
        queue = [] if left is None else [_Move(left, 0, self.start, None, left)]
        seen, nearest, lost_for = Counter[object](), left or 0, 0
        while queue:
            move = heappop(queue)
            if move.left is None:
                if (
                    not guide.is_complete
                    and guide.depth < move.length - len(move.position.way.labels) * guide.is_exact
                ):
                    guide.look_further()
                self._add_moves(queue, guide, move.position, move.length, None, move.option)
                continue
            until = self.model.budget.spent + _WORK_PER_OPTION
            for attempt in range(move.attempt, _TRIES):
                after, by_luck = self._outcome(move.position, move.option, attempt, guide.points, arrived)
                if after and after.way.fault:
                    if known is not None and after.way.fault not in known:
                        return after
                elif after and after.node is not None:
                    if arrived(after):
                        return after
                    far = guide.distance(after.node, after.masks)
                    if far is not None and far < nearest:
                        nearest, lost_for = far, 0
                    elif guide.rough and guide.kept is not None and (lost_for := lost_for + 1) > _MAX_LOST:
                        raise OutOfBudget
                    seen[mark := self._mark(after, guide.kept)] += 1
                    if after.options and seen[mark] <= (1 if guide.kept is None else _MAX_RETURNS):
                        self._add_moves(queue, guide, after, move.length, move)
                    if far is not None and far <= move.left:
                        break
                if not by_luck:
                    break
                # Where the guide leaves out some guards, what it hopes for may be beyond any dice.
                if self.model.budget.spent > until or (guide.kept is not None and attempt > 2 * move.attempt):
                    setback = _SETBACK if guide.kept is None else 2 + attempt
                    heappush(queue, move._replace(length=move.length + setback, attempt=attempt + 1))
                    break
        return None

    def _mark(self, position: Position, kept: int | None) -> object:
        """Return what tells a position from others. If only some levels are `kept`, only those count."""
        state, space = position.state, self.model.space
        if kept is not None:
            return position.node, tuple(map(position.masks, bits(kept)))
        self.model.budget.spend(10 + (len(state.seen) + len(state.pack) + len(state.variables)) // 4)
        levels = space.remembered(
            "marked", lambda: [n for n, fact in enumerate(space.facts) if fact[0] in _MARKED]
        )
        own = frozenset(state.seen), frozenset(state.pack.items()), tuple(state.variables.values())
        return position.node, own, self._visits(state), tuple(map(position.masks, levels))

    def _visits(self, state: State) -> int:
        scene = state.frames[-1].scene
        return state.visits[scene] if ("visits", scene) in self.model.index.counted_visits else 0

    def _add_moves(
        self,
        queue: list[_Move],
        guide: DistanceGuide,
        position: Position,
        length: float,
        came_by: _Move | None,
        only: Option | None = None,
    ) -> None:
        """Queue each option of a position, or `only` one, by how near it may come to the goal."""
        assert position.node is not None
        edges, gone = self.model.nodes[position.node].edges, len(position.way.labels)
        by_command: dict[object, list[int | None]] = {}
        for edge in edges:
            if only is None or edge.command in (None, only.command):
                by_command.setdefault(edge.command, []).append(guide.distance_by(edge, position.masks))
        self.model.budget.spend(8 * len(edges))
        counting = (
            came_by is not None
            and came_by.left is not None
            and _counted(came_by.position.state, position.state)
        )
        for option in reversed(
            [only] if only else list(self._options(position, guide.points, None in by_command))
        ):
            distances = by_command.get(
                None if isinstance(option.command, UseItem | HealWithPoint | FindItem) else option.command, []
            )
            left = min((distance for distance in distances if distance is not None), default=None)
            if left is None and (guide.is_complete or not distances):
                continue
            hoped: float = (guide.depth + 1 if left is None else left) + (gone + 1) * guide.is_exact
            if (
                counting
                and came_by
                and came_by.left is not None
                and left is not None
                and left <= came_by.left + 1
            ):
                hoped = min(hoped, length + _COUNTING + max(0, left - came_by.left))
            heappush(queue, _Move(hoped, next(self._order), position, option, left))

    def _options(self, position: Position, points: bool, sheet_actions: bool) -> Iterator[Option]:
        yield from position.options
        if sheet_actions:
            self.model.budget.spend(150)
            for option in sheet_options(self.world, position.state):
                if option.enabled and isinstance(
                    option.command, (UseItem, HealWithPoint, FindItem) if points else UseItem
                ):
                    yield option

    def _outcome(
        self, position: Position, option: Option | None, attempt: int, points: bool, arrived: Arrived
    ) -> tuple[Position | None, bool]:
        """Return where an option leads with these dice (None is an ending), and whether luck had a part."""
        key = option and option.command, attempt, points
        self.model.budget.spend(10)
        if key not in position.outcomes:
            games, state, dice = self.games, position.state, Dice(attempt + _TRIES * len(position.way.labels))
            way = games.taking(state, option, position.way) if option else position.way
            try:
                command = option.command if option else Begin(self.world.scenario.start)
                after = games.step(replace(state, dice=dice), command)[0]
                after = games.settle(after, attempt, points, lambda now: arrived(self._position(now, way)))
                spent = after.points < state.points
                found = (
                    None if after.ending else self._position(after, replace(way, points=way.points or spent))
                )
                if found and found.node is not None and after.mode == "ask":
                    edges = self.model.nodes[found.node].edges
                    answers = (edge.command for edge in edges if isinstance(edge.command, Answer))
                    found.options = [Option(answer, (Span(answer.text),)) for answer in answers]
                elif found and after.mode not in ROLLING:
                    found.options = games.options(after)
                position.outcomes[key] = found, after.dice != dice
            except ContentError as error:
                found = Position(state, replace(way, fault=error.problems[0]), None, position.masks)
                found.last_steps = games.last_steps
                position.outcomes[key] = found, error.problems[0].code != "endless-loop" and attempt < 10
        return position.outcomes[key]

    def _position(self, state: State, way: Playthrough) -> Position:
        return Position(state, way, node_of(self.model, state), masks_of(self.model.space, self.world, state))


def _counted(before: State, after: State) -> bool:
    """Return whether a variable or the pack has changed."""
    return (before.variables, before.pack) != (after.variables, after.pack)
