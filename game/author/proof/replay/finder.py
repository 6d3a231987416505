"""Finding a hero, switches and a real playthrough that come to a goal."""

from collections.abc import Collection, Iterator
from itertools import combinations, islice
from typing import NamedTuple

from game.author.proof.model.story_model import START, Model
from game.author.proof.replay.example_heroes import example_heroes
from game.author.proof.replay.guided_replay import Arrived, Position, Replay
from game.author.proof.replay.positions import first_states, is_on
from game.author.proof.search.backward import Goals, Search, States
from game.author.proof.search.distances import DistanceGuide
from game.author.proof.states.decision_diagrams import NONE
from game.author.proof.states.facts import DEADLY, SWITCHES, Fact
from game.content.tables import ruleset
from game.engine.party.hero import Hero
from game.engine.state import World
from game.rules.switches import NAMES as SWITCH_NAMES
from game.rules.switches import Rulings, Switches, switches_of, value_of
from game.story.problems import Problem

_MAX_SETTINGS = 6
_EXACT_SHARE, _GUIDE_SHARE, _HERO_SHARE = 0.22, 0.06, 0.15  # of the whole budget


class Closure(NamedTuple):
    """The states that may lead to some goals. If it is only as exact as the levels `kept`, there are more."""

    states: States
    kept: int | None


class Found(NamedTuple):
    hero: Hero
    position: Position
    switches: Switches
    rulings: Rulings  # those that differ from the usual switches


class Finder:
    def __init__(self, model: Model, switches: Switches, fixed: Collection[str]) -> None:
        """Any switch may differ from `switches`, but for those that are `fixed`."""
        self.model, self.space, self.sets, self.budget = model, model.space, model.sets, model.budget
        self.switches, self._free = switches, [fact for fact in SWITCHES if fact[1] not in fixed]
        pinned = (self.space.is_(fact, is_on(switches, fact)) for fact in SWITCHES if fact[1] in fixed)
        self.start = self.sets.all_of([first_states(self.space), *pinned])
        self.ran_out = False  # some search was given up
        self.is_large = False  # an exact closure was, so little is spent on trying for another
        self._replays: dict[object, Replay] = {}
        self._rough = False

    def closure(self, search: Search, goals: Goals, points: bool) -> Closure | None:
        """Return None if no game can come to the goals."""
        if not goals:
            return None
        kept = search.support(goals) | sum(1 << self.space.levels[fact] for fact in SWITCHES)
        found = Closure(search.may_reach(goals, points, kept), kept)
        if self.sets.both(self.start, found.states[START]):
            with self.budget.share(_EXACT_SHARE / 10 if self.is_large else _EXACT_SHARE) as share:
                found = Closure(search.may_reach(goals, points), None)
            self.ran_out |= share.ran_out
            self.is_large |= share.ran_out
        return found if self.sets.both(self.start, found.states[START]) else None

    def _settings(self, starts: int) -> Iterator[tuple[tuple[Fact, ...], int]]:
        """Yield the switches to turn over, the fewest first, and the starts that go with them."""
        heroes, later = set(), []
        for turned in (each for n in range(len(self._free) + 1) for each in combinations(self._free, n)):
            setting = (
                self.space.is_(fact, is_on(self.switches, fact) != (fact in turned)) for fact in SWITCHES
            )
            if states := self.sets.both(starts, self.sets.all_of(setting)):
                if (alike := self.sets.projected(states, -1 << len(SWITCHES))) in heroes:
                    later.append((turned, states))
                else:
                    heroes.add(alike)
                    yield turned, states
        yield from later

    def find(
        self,
        search: Search,
        goals: Goals,
        closure: Closure,
        points: bool,
        arrived: Arrived,
        known: Collection[Problem] | None,
    ) -> Found | None:
        """See `Replay.to`."""
        guide = None
        for turned, starts in islice(
            self._settings(self.sets.both(self.start, closure.states[START])), _MAX_SETTINGS
        ):
            if not self._rough:
                with self.budget.share(_GUIDE_SHARE) as share:
                    guide = guide or DistanceGuide(search, goals, points, closure.kept, rough=False)
                    while not (guide.is_complete or self.sets.both(starts, guide.found[START])):
                        guide.look_further()
                self._rough = share.ran_out
            if not guide or self._rough != guide.rough:
                guide = DistanceGuide(search, goals, points, closure.kept, rough=True)
            rulings = {name: self._opposite((kind, name)) for kind, name in turned}
            switches = switches_of(
                {name: str(value_of(self.switches, name)) for name in SWITCH_NAMES} | rulings
            )
            for hero in self._heroes(starts, self.sets.both(starts, guide.found[START])):
                if (key := (repr(hero), switches)) not in self._replays:
                    world = World(self.model.scenario, ruleset(hero.rules, switches))
                    self._replays[key] = Replay(self.model, world, hero)
                replay = self._replays[key]
                with self.budget.share(_HERO_SHARE) as share:
                    if self.sets.meets(starts, replay.start.masks):
                        while not guide.is_complete and guide.distance(START, replay.start.masks) is None:
                            guide.look_further()
                        if position := replay.to(guide, arrived, known):
                            return Found(hero, position, switches, rulings)
                if share.ran_out:
                    self.ran_out = True
                    self.budget.spend(1)  # which ends the search, if it was not only this hero's share
                    guide = (
                        guide
                        if guide.rough
                        else DistanceGuide(search, goals, points, closure.kept, rough=True)
                    )
                    self._rough = True
        return None

    def _heroes(self, starts: int, nearest: int) -> list[Hero]:
        """A hero who brings nothing comes first, even if another has a shorter way."""
        heroes: list[Hero] = []
        for states in dict.fromkeys((starts, nearest)):
            heroes += (
                [hero for hero in example_heroes(self.space, states) if hero not in heroes]
                if states != NONE
                else []
            )
        self.budget.spend(300 * len(heroes))
        return heroes

    def _opposite(self, fact: Fact) -> str:
        words = ("deadly", "heroic") if fact == DEADLY else ("on", "off")
        return words[is_on(self.switches, fact)]
