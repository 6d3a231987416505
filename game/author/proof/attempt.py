"""One attempt at a proof: finding the safe states, and playing a hero into any that are not."""

import math
from functools import cached_property

from game.author.proof.model.graph import components
from game.author.proof.model.rolls import refine_fight, refine_roll
from game.author.proof.model.story_model import START, Model
from game.author.proof.replay.finder import Closure, Finder, Found
from game.author.proof.replay.guided_replay import Position
from game.author.proof.replay.positions import first_masks
from game.author.proof.search import step_limit
from game.author.proof.search.backward import Goals, Search
from game.author.proof.search.countdown import count_down
from game.author.proof.search.forward import Ranges
from game.author.proof.states.decision_diagrams import ALL, bits
from game.author.proof.states.facts import Fact
from game.author.proof.states.sums import Cell
from game.author.proof.verdict import Doubt, Trap
from game.engine.step_draft import StepPosition
from game.story import steps
from game.story.problems import Problem

_MAX_TRAPS = 5
_FEW_ROLLS = 20
_FEW_ROUNDS = 3  # in these rounds only the rolls next to safe states are refined, and later all are
_COUNTING_SHARE, _TRAPS_SHARE, _FIGHTS_SHARE = 0.08, 0.45, 0.35  # of the whole budget


class Attempt:
    """One try at a proof, which tells numbers apart to one precision. It adds its finds to `traps`."""

    def __init__(self, model: Model, finder: Finder, traps: list[Trap]) -> None:
        self.model, self.finder, self.traps = model, finder, traps
        self.nodes, self.sets, self.space, self.budget = model.nodes, model.sets, model.space, model.budget
        self.search = Search(model)
        self._safe = self.search.states(self.search.endings())
        self._unsafe: Goals = {}
        self._closure: Closure | None = None
        self._too_long: int | None = None
        self._trapped: Goals = {}

    @cached_property
    def ranges(self) -> Ranges:
        return Ranges(self.search, START, first_masks(self.space).__getitem__)

    @cached_property
    def _looping(self) -> set[int]:
        """The nodes of the loops that have no choice in them."""
        runs = step_limit.runs(self.search)
        return {node for run in runs if step_limit.is_loop(self.search, run) for node in run}

    def caps(self) -> dict[Fact, float]:
        """Return a bound for each multiplied number that the story's conditions keep from growing."""
        found, bounds = {}, self.model.bounds
        for level, fact in enumerate(self.space.facts if bounds.risks else ()):
            if fact in bounds.multiplied and math.isinf(bounds.bound(fact)):
                far = self.space.where(fact, lambda cell: math.isinf(cell.high - cell.low))
                edges = (
                    edge
                    for edge in self.search.edges
                    if any(change.level == level for change in edge.changes)
                )
                if not self.finder.closure(self.search, {edge.target: far for edge in edges}, points=True):
                    ends = (abs(end) for cell in self.space.values[fact] for end in cell[:2])
                    found[fact] = max(filter(math.isfinite, ends))
        return found

    def proves(self) -> bool:
        """Return whether the story is proved. If it is not, look for traps."""
        if not self._is_safe():
            self._find_traps()
            if self.traps or not self._refine_rolls(self._rolls_on_the_way()):
                return False
            if not self._is_safe():
                self._find_traps()
                return False
        self._too_long = step_limit.too_long(self.search, step_limit.runs(self.search))
        if self._too_long is not None:
            self._unsafe = {self._too_long: ALL}
            self._find_faults(self._unsafe)
        return self._too_long is None

    def _is_safe(self) -> bool:
        """Return whether no game can reach an unsafe state.

        Each method here costs more than the one before, and most stories need only the first.
        """
        self.search.make_sure(self._safe)
        counts, rounds = [False, True], 0
        while self._may_be_unsafe():
            rolls = self.model.rolls.items()
            safe, unsafe = self._safe, self._unsafe
            needed = [
                node
                for node, roll in rolls
                if (
                    rounds >= _FEW_ROUNDS
                    or any(self.sets.without(safe[to], safe[node]) for to in roll.onward.values())
                )
                and self.ranges.meets(node, self.sets.complement(safe[node]))
            ]
            if self._refine_rolls(needed):
                rounds += 1
                continue
            fights = self.model.fights.items()
            if self._refine_fights([n for n, won in fights if self.sets.without(safe[won], safe[n])]):
                continue
            grew = False
            while counts and not grew:
                with self.budget.share(_COUNTING_SHARE) as share:
                    grew = count_down(
                        self.search, safe, self.search.support(unsafe), self._looping, counts[0]
                    )
                if share.ran_out or not grew:
                    self.finder.ran_out |= share.ran_out
                    del counts[0]
            if grew or (
                len(rolls_ahead := self._rolls_on_the_way()) <= _FEW_ROLLS and self._refine_rolls(rolls_ahead)
            ):
                continue
            # A count may go down only when a fight is won.
            if not self._refine_fights(list(self.model.fights)):
                return False
            counts = [False, True]
        return True

    def _may_be_unsafe(self) -> bool:
        nodes = enumerate(zip(self.nodes, self._safe, strict=True))
        unsafe = {
            n: self.sets.complement(safe) for n, (node, safe) in nodes if safe != ALL and not node.internal
        }
        self._unsafe = {node: states for node, states in unsafe.items() if self.ranges.meets(node, states)}
        self._closure = self.finder.closure(self.search, self._unsafe, points=True)
        return self._closure is not None

    def _rolls_on_the_way(self) -> list[int]:
        """Return the rolls of which some outcomes may lead to an unsafe state, and others not."""
        found = self._closure.states if self._closure else self._safe
        return [
            n for n, roll in self.model.rolls.items() if len({found[to] for to in roll.onward.values()}) > 1
        ]

    def _refine_rolls(self, rolls: list[int]) -> bool:
        """Look into the odds of these rolls, and return whether there were any."""
        if not rolls:
            return False
        for node in rolls:
            refine_roll(self.model, node)
        self._search_again()
        return True

    def _refine_fights(self, fights: list[int]) -> bool:
        """Look into who can win those of these fights that may be unsafe, and return whether any may be."""
        unsafe = [node for node in fights if self.ranges.meets(node, self.sets.complement(self._safe[node]))]
        with self.budget.share(_FIGHTS_SHARE) as share:
            for node in unsafe:
                refine_fight(self.model, node)
        if share.ran_out:
            self.model.fights.clear()
        if unsafe:
            self._search_again()
        return bool(unsafe)

    def _search_again(self) -> None:
        self._safe += [0] * (len(self.nodes) - len(self._safe))
        self.search = Search(self.model)
        self.__dict__.pop("_looping", None)
        self.search.make_sure(self._safe)

    def _find_traps(self) -> None:
        with self.budget.share(_TRAPS_SHARE, "Playing into a trap") as share:
            faults = {node: states for node, states in self._unsafe.items() if self.nodes[node].fault}
            self._find_dead_ends(self._find_faults(faults))
            if not self.traps and self._numbers_in_doubt():
                self._find_faults(
                    {node: states for node, states in self._unsafe.items() if node in self._looping}
                )
        self.finder.ran_out |= share.ran_out

    def _known_faults(self) -> set[Problem]:
        return {trap.playthrough.fault for trap in self.traps if trap.playthrough.fault}

    def _find_faults(self, goals: Goals) -> Goals:
        """Play games into the faults at these goals, and return the nodes of those that were met."""
        met: Goals = {}
        for points in (False, True):
            while len(self.traps) < _MAX_TRAPS and (
                closure := self.finder.closure(self.search, goals, points)
            ):
                found = self.finder.find(
                    self.search, goals, closure, points, lambda _: False, self._known_faults()
                )
                if not found:
                    break
                met |= dict.fromkeys(nodes := self._add(found, closure), ALL)
                goals = {node: states for node, states in goals.items() if node not in nodes}
            if self.traps:
                break
        return met

    def _find_dead_ends(self, faults: Goals) -> None:
        """Play games to where no ending is left. A game that can reach one of `faults` is left out.

        The fault has been reported already, and tells the author more.
        """
        search, sets = self.search, self.sets
        stops = [node for node in self._unsafe if self.nodes[node].waits or node in self._looping]
        if not stops:
            return
        # A safe state can reach an ending, so starting from the safe states spares most of the work.
        ends = {node: states for node, states in enumerate(self._safe) if states} | faults
        can_end = search.may_reach(ends, points=False)
        trapped = {node: sets.complement(can_end[node]) for node in stops}
        self._trapped = goals = {
            node: states for node, states in trapped.items() if self.ranges.meets(node, states)
        }
        told: set[int] = set()

        def is_trapped(position: Position) -> bool:
            node = position.node
            return node is not None and node not in told and not sets.meets(can_end[node], position.masks)

        reachable = False
        for points in (False, True):
            while len(self.traps) < _MAX_TRAPS and (closure := self.finder.closure(search, goals, points)):
                reachable = True
                if not (
                    found := self.finder.find(
                        search, goals, closure, points, is_trapped, self._known_faults()
                    )
                ):
                    break
                told |= self._add(found, closure)
                goals = {node: states for node, states in goals.items() if node not in told}
            if self.traps:
                break
        self._trapped = self._trapped if reachable else {}

    def _add(self, found: Found, closure: Closure) -> set[int]:
        """Record a trap, and return the nodes among which the game is shut in."""
        position, way = found.position, found.position.way
        if position.node is None:
            places = list(dict.fromkeys(position.last_steps))
            ran = set(places if way.fault and way.fault.code == "endless-loop" else places[-1:])
            nodes = {
                n
                for n, node in enumerate(self.nodes)
                if node.frames and node.frames[-1][:2] in ran and not node.waits
            }
        else:
            boxes = Ranges(self.search, position.node, position.masks, points=False).boxes
            nodes = {node for node, box in enumerate(boxes) if box}
            frames = (self.nodes[node].frames for node in (position.node, *sorted(nodes)))
            places = list(dict.fromkeys(place[-1][:2] for place in frames if place))
        kinds = {self.space.facts[level][0] for level in bits(self.sets.support[closure.states[START]])}
        particular = bool(found.hero.keepsakes or found.hero.adventures or kinds & {"build", "skill"})
        if way.fault or all(trap.playthrough.last != way.last for trap in self.traps):
            self.traps.append(Trap(found.hero, way, tuple(places), particular, found.switches, found.rulings))
        return nodes

    def _numbers_in_doubt(self) -> tuple[Fact, ...]:
        """Return the numbers that are tested at or near the unsafe states."""
        levels = self.search.support(self._unsafe)
        for node in self._unsafe:
            for edge in (*self.nodes[node].edges, *(self.search.edges[n] for n in self.search.into[node])):
                levels |= self.sets.support[edge.guard]
        facts = (self.space.facts[level] for level in bits(levels))
        return tuple(fact for fact in facts if type(self.space.values[fact][-1]) is Cell)

    def turns_on_numbers(self) -> bool:
        """Return whether telling more numbers apart could settle it."""
        levels = self.search.support(dict(enumerate(self._closure.states))) if self._closure else 0
        facts = (*self._numbers_in_doubt(), *(self.space.facts[level] for level in bits(levels)))
        return any(
            type(cell) is Cell and cell.low != cell.high for fact in facts for cell in self.space.values[fact]
        )

    def largest_facts(self) -> tuple[Fact, ...]:
        """Return the facts that took the most room in the diagrams, the largest first."""
        sizes = self.sets.sizes()
        return tuple(
            self.space.facts[n] for n in sorted(range(len(sizes)), key=lambda n: -sizes[n]) if sizes[n] > 2
        )

    def doubt(self) -> Doubt:
        """Return the likeliest reason why this attempt gave no verdict."""

        def place(node: int) -> StepPosition:
            return (
                self.nodes[node].frames[-1][:2] if self.nodes[node].frames else (self.model.scenario.start, 0)
            )

        if self._too_long is not None:
            return Doubt("steps", place(self._too_long))
        facts = self._numbers_in_doubt()
        for node in (node for node in self._unsafe if self.nodes[node].fault):
            if self.finder.closure(self.search, {node: ALL}, points=True):
                return Doubt("fault", place(node), facts, (self.nodes[node].fault,))
        if self._trapped:
            return Doubt("trap", place(min(self._trapped)), facts)
        if facts and (counting := self._looping.intersection(self._unsafe)):
            return Doubt("steps", place(min(counting)))
        if self.finder.ran_out:
            return Doubt("large", facts=self.largest_facts())
        # The author needs to know where the game goes round, and not the places that lead there.
        groups = components([START], lambda node: [edge.target for edge in self.nodes[node].edges])
        loops = ([node for node in group if node in self._unsafe] for group in groups if len(group) > 1)
        stuck = sorted(next(filter(None, loops), self._unsafe))
        for node in (node for node in stuck if self.nodes[node].frames):
            if isinstance(self.model.step_at(self.nodes[node].frames), steps.StartFight | steps.Hurt):
                return Doubt("fight", place(node))
        return Doubt("numbers", place(stuck[0]), facts)
