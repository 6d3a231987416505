"""Proving that an ending can always still be reached, or finding the playthrough after which it cannot.

It starts by keeping track of nothing, and adds only the facts whose doubt stands between the player and an
ending. A trap counts only once a real hero has been played into it.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from game.author.proof.atlas import Atlas
from game.author.proof.facts import GIVEN, Fact, Known
from game.author.proof.graph import Graph, TooLarge
from game.author.proof.knowledge import Knowledge
from game.author.proof.model import Model
from game.author.proof.replay import Playthrough, Replay
from game.author.proof.situations import Situation
from game.author.proof.witnesses import witnesses
from game.content.data import ruleset
from game.engine.hero import Hero
from game.engine.state import World
from game.rules.switches import Switches
from game.story import steps
from game.story.things import MOST_COMPANIONS

MOST_SITUATIONS = 250_000  # in one graph
_MOST_IN_ALL = 3  # times that, over all of them
_MOST_TRAPS = 5
_STORY_FACTS = ("var", "item", "with", "visits", "seen")
_SLACKS = (1, 12, 100)


class Trap(Struct, frozen=True):
    hero: Hero
    playthrough: Playthrough
    round: tuple[tuple[str, int], ...]  # the scenes and steps that the game goes on among
    particular: bool  # it may turn on who the hero is


class Verdict(Struct, frozen=True):
    proved: bool
    traps: tuple[Trap, ...] = ()
    large: bool = False  # it ran out of room
    culprits: tuple[Fact, ...] = ()  # what made it large, or could not be settled
    passed: frozenset[tuple[str, int]] | None = None  # see Model.passed
    unsure: str = ""  # a scene in which a doubt could not be settled
    crowded: bool = False  # it would be proved, but that too many companions may be there at once


def _unsure(graph: Graph) -> str:
    paths = graph.paths(0, points=True)
    number = next(iter(graph.unsure or graph.doomed), 0)
    while number and graph.keys[number] is None:
        number = paths[number]
    return key.frame.scene if isinstance(key := graph.keys[number], Situation) else ""


def _divisors(graph: Graph) -> set[Fact]:
    """What is in doubt wherever a division may be by zero."""
    faults = {number for number, node in enumerate(graph.nodes) if node.fault == "divide-by-zero"}
    risky = (
        node for node, onward in zip(graph.nodes, graph.free, strict=True) if faults.intersection(onward)
    )
    return {fact for node in risky for fact in node.doubts}


def _recurring(keys: list[object]) -> tuple[Fact, ...]:
    """The scenes that were called again before they had returned, by the time that room ran out."""
    last = next((key.frames for key in reversed(keys) if isinstance(key, Situation) and not key.pause), ())
    return tuple(
        ("call", scene) for scene, times in Counter(each.scene for each in last).items() if times > 1
    )


class Prover:
    def __init__(self, atlas: Atlas, switches: Switches, most: int = MOST_SITUATIONS) -> None:
        self.atlas, self.switches, self.most = atlas, switches, most
        self.left = most * _MOST_IN_ALL
        self.tracked: set[Fact] = set()
        self.slack, self.eager = _SLACKS[0], False

    def explore(self, hero: Hero | None = None) -> tuple[Model, Graph]:
        """Raises TooLarge."""
        most = min(self.most, self.left)
        model = Model(Knowledge(self.atlas, self.switches, self.tracked, self.slack, hero, most), self.eager)
        graph = Graph(model.start(), model.expand, most)
        self.left -= len(graph.nodes)
        return model, graph

    def prove(self) -> Verdict:
        passed, nearest = None, 2
        try:
            while True:
                model, graph = self.explore()
                passed = frozenset(model.passed)
                unsafe, doubts = graph.unsafe(self.tracked)
                if not unsafe:
                    crowded = len(self.atlas.joiners) > MOST_COMPANIONS
                    return Verdict(not crowded, passed=passed, crowded=crowded)
                # A divisor is cheap to keep track of, and a fault that cannot happen is dear to look for.
                doubts = doubts or _divisors(graph) - self.tracked
                if not doubts and (traps := tuple(self._traps(model, graph))):
                    return Verdict(False, traps, passed=passed)
                doubts = doubts or self._doubts_on_the_way(graph, nearest := nearest * 2)
                if doubts:
                    self.tracked |= self.atlas.with_sources(doubts)
                elif not self._look_closer():
                    return Verdict(
                        False, culprits=self._varied(graph.keys), passed=passed, unsure=_unsure(graph)
                    )
        except TooLarge as large:
            keys = large.args[0]
            culprits = _recurring(keys) + self._varied(keys) if keys else tuple(sorted(self.tracked))
            return Verdict(False, large=True, culprits=culprits, passed=passed)

    def _look_closer(self) -> bool:
        if not self.eager and any(kind in GIVEN for kind, _ in self.tracked):
            self.eager = True
        elif self.slack < _SLACKS[-1] and any(kind in ("var", "item", "visits") for kind, _ in self.tracked):
            self.slack = _SLACKS[_SLACKS.index(self.slack) + 1]
        else:
            return False
        return True

    def _varied(self, keys: list[object]) -> tuple[Fact, ...]:
        """The tracked facts that took most values."""
        tracked = sorted(self.tracked)
        seen = {
            pair
            for key in keys
            if isinstance(key, Situation)
            for pair in enumerate(key.values)
            if pair[1] is not None
        }
        return tuple(tracked[place] for place, _ in Counter(place for place, _ in seen).most_common())

    def _ways_in(self, graph: Graph, points: bool) -> Iterator[list[int]]:
        """The shortest way, backwards, to each doomed situation that follows one that is not."""
        paths, told = graph.paths(0, points), set()
        for number, last in paths.items():
            if number in graph.doomed and (not number or last not in graph.doomed):
                way = [number]
                while way[-1]:
                    way.append(paths[way[-1]])
                places = [key.frame.place for n in way if isinstance(key := graph.keys[n], Situation)]
                if (place := tuple(places[:2])) not in told:
                    told.add(place)
                    yield way

    def _doubts_on_the_way(self, graph: Graph, nearest: int) -> set[Fact]:
        """Those last passed on the way to doom; failing that, any at all."""
        for way in self._ways_in(graph, points=True):
            doubts = [fresh for number in way if (fresh := set(graph.nodes[number].doubts) - self.tracked)]
            if doubts:
                return set().union(*doubts[:nearest])
        return {fact for node in graph.nodes for fact in node.doubts} - self.tracked

    def _traps(self, model: Model, graph: Graph) -> Iterator[Trap]:
        tried, lines = list[Hero](), set[object]()
        for points in (False, True):
            for way in islice(self._ways_in(graph, points), _MOST_TRAPS):
                for hero in witnesses(
                    self.atlas, self._brought(model, graph, way), self.switches.narrator_points
                ):
                    found = [] if hero in tried else list(self._traps_for(hero))
                    tried.append(hero)
                    for trap in found:
                        fault = trap.playthrough.fault
                        line = (fault.file, fault.line) if fault else trap.playthrough.last
                        if line not in lines:
                            lines.add(line)
                            yield trap
                    if found:
                        break
            if lines:
                return

    def _brought(self, model: Model, graph: Graph, way: list[int]) -> dict[Fact, Known]:
        """What the hero on this way came with."""
        known: dict[Fact, Known] = {}
        scenario = self.atlas.scenario
        onward = list(graph.paths(way[0], points=False))[:50]
        for key in (graph.keys[number] for number in (*reversed(way), *onward)):
            if isinstance(key, Situation):
                for fact, value in zip(model.knowledge.tracked, key.values, strict=False):
                    if value is not None and fact[0] in GIVEN and not (fact[0] == "mark" and value is True):
                        known.setdefault(fact, value)
                    elif value is not None and fact[0] == "item" and scenario.items[fact[1]].keepsake:
                        known.setdefault(("keepsake", fact[1]), value)
                before = scenario.scenes[key.frame.scene].steps[key.frame.at - 1]
                if isinstance(before, steps.Recall) and key.values and not key.pause:
                    value = model.knowledge.get(key.values, ("var", before.variable))
                    if value is not None:
                        known.setdefault(
                            ("recalled", before.variable),
                            int(min(value, key=abs)) if isinstance(value, tuple) else value,
                        )
        return known

    def _traps_for(self, hero: Hero) -> Iterator[Trap]:
        model, graph = self.explore(hero)
        replay = Replay(World(self.atlas.scenario, ruleset(hero.rules, self.switches)), model, graph)
        for points in (False, True):
            found = False
            for way in islice(self._ways_in(graph, points), _MOST_TRAPS):
                among = list(graph.paths(way[0], points=False))
                # Where the game would come to a fault, that says more than that it cannot end.
                goals = [number for number in among if graph.nodes[number].fault][:1]
                playthrough = next(filter(None, (replay.to(goal, points) for goal in (*goals, way[0]))), None)
                if playthrough:
                    found = True
                    keys = (graph.keys[number] for number in among)
                    yield Trap(
                        hero,
                        playthrough,
                        tuple(dict.fromkeys(k.frame.place for k in keys if isinstance(k, Situation))),
                        bool(hero.keepsakes) or any(kind in GIVEN for kind, _ in self.tracked),
                    )
            if found:
                return

    def reach(self, passed: frozenset[tuple[str, int]]) -> frozenset[tuple[str, int]]:
        """Narrows what may be reached, by keeping track of the story's own facts as far as there is room."""
        reads = sorted(
            {fact for facts in self.atlas.reads.values() for fact in facts if fact[0] in _STORY_FACTS}
        )
        self.most, self.left, self.eager = self.most // 25, self.most // 8, False
        # All together if they fit; else each by itself, which finds less.
        for facts in (reads, *([fact] for fact in reads if fact[0] != "seen")):
            self.tracked = self.atlas.with_sources(facts)
            try:
                passed &= self.explore()[0].passed
            except TooLarge:
                if (left := self.left - self.most) <= 0:
                    break
                self.left = left
            else:
                if facts is reads:
                    break
        return passed
