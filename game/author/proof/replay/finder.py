"""Finding a hero, a setting of the switches and a real playthrough that together reach a goal."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import combinations, islice
from typing import NamedTuple

from game.author.proof.model.story_model import START, Model
from game.author.proof.replay.example_heroes import example_heroes
from game.author.proof.replay.guided_replay import Arrived, Position, Replay
from game.author.proof.replay.positions import first_masks, first_states, is_on
from game.author.proof.search.backward import Goals, Search, States
from game.author.proof.search.distances import DistanceGuide, Manner
from game.author.proof.states.decision_diagrams import NONE
from game.author.proof.states.facts import DEADLY, SWITCHES, Fact
from game.content.tables import ruleset
from game.engine.party.hero import Hero
from game.engine.state import World
from game.rules.switches import NAMES as SWITCH_NAMES
from game.rules.switches import RuleSettings, Switches, switches_of, value_of
from game.story.problems import Problem

_MAX_SETTINGS = 6
_NEXT_MANNER: dict[Manner, Manner] = {
    "shortest": "rough",
    "rough": "careful",
    "careful": "wary",
    "wary": "wary",
}
_EXACT_SHARE, _GUIDE_SHARE, _HERO_SHARE = 0.22, 0.06, 0.25  # of the whole budget


class Closure(NamedTuple):
    """The states that may lead to some goals.

    If only the facts of the levels `kept` were followed, it also holds some states that do not.
    """

    states: States
    kept: int | None


class Found(NamedTuple):
    hero: Hero
    position: Position
    switches: Switches
    rulings: RuleSettings  # the switches that differ from the usual ones


class Finder:
    def __init__(self, model: Model, switches: Switches, fixed: Collection[str]) -> None:
        """Any switch may differ from `switches`, except for those that are `fixed`."""
        self.model, self.space, self.sets, self.budget = model, model.space, model.sets, model.budget
        self.switches, self._free = switches, [fact for fact in SWITCHES if fact[1] not in fixed]
        pinned = (self.space.is_(fact, is_on(switches, fact)) for fact in SWITCHES if fact[1] in fixed)
        self.start = self.sets.all_of([first_states(self.space), *pinned])
        self.ran_out = False  # whether some search was given up
        self.exact_share = _EXACT_SHARE  # it is cut once an exact closure has proved too large
        self._replays: dict[object, Replay] = {}
        self._manner: Manner = "shortest"  # it changes when a guide of this manner fails

    def closure(self, search: Search, goals: Goals, points: bool) -> Closure | None:
        """Return the states that may lead to the goals, or None if no game can start in one of them."""
        if not goals:
            return None
        kept = search.support(goals) | sum(1 << self.space.levels[fact] for fact in SWITCHES)
        found = Closure(search.may_reach(goals, points, kept), kept)
        if self.sets.both(self.start, found.states[START]):
            with self.budget.share(self.exact_share) as share:
                found = Closure(search.may_reach(goals, points), None)
            if share.ran_out:
                self.ran_out, self.exact_share = True, min(self.exact_share, _EXACT_SHARE / 10)
        return found if self.sets.both(self.start, found.states[START]) else None

    def _settings(self, starts: int) -> Iterator[tuple[tuple[Fact, ...], int]]:
        """Yield the switches to turn over, the fewest first, and the first states that go with them."""
        heroes, later = set(), []
        for turned in (some for n in range(len(self._free) + 1) for some in combinations(self._free, n)):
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
        """Return a game whose position has `arrived`, or has a fault that is not `known`."""
        start = first_masks(self.space).__getitem__
        guides = cache(lambda manner: DistanceGuide(search, goals, points, closure.kept, manner, start))
        settings = self._settings(self.sets.both(self.start, closure.states[START]))
        for turned, starts in islice(settings, _MAX_SETTINGS):
            nearest = self._nearest(guides, starts)
            rulings = {name: self._opposite((kind, name)) for kind, name in turned}
            usual = {name: str(value_of(self.switches, name)) for name in SWITCH_NAMES}
            switches = switches_of(usual | rulings)
            for hero in self._heroes(starts, nearest):
                if (key := (repr(hero), switches)) not in self._replays:
                    world = World(self.model.scenario, ruleset(hero.rules, switches))
                    self._replays[key] = Replay(self.model, world, hero)
                replay = self._replays[key]
                may_start = self.sets.meets(starts, replay.start.masks)
                if may_start and (position := self._play(replay, guides, closure, arrived, known)):
                    return Found(hero, position, switches, rulings)
        return None

    def _nearest(self, guides: Callable[[Manner], DistanceGuide], starts: int) -> int:
        """Return those of the first states that have the shortest way to a goal, as far as that is known."""
        if self._manner == "shortest":
            with self.budget.share(_GUIDE_SHARE) as share:
                guide = guides("shortest")
                while not (guide.is_complete or self.sets.both(starts, guide.found[START])):
                    guide.look_further()
            self._manner = "rough" if share.ran_out else "shortest"
        return self.sets.both(starts, guides(self._manner).found[START])

    def _play(
        self,
        replay: Replay,
        guides: Callable[[Manner], DistanceGuide],
        closure: Closure,
        arrived: Arrived,
        known: Collection[Problem] | None,
    ) -> Position | None:
        """Play one hero towards the goals. If the guide fails them, try a guide of the next manner."""
        while True:
            manner, guide = self._manner, guides(self._manner)
            with self.budget.share(_HERO_SHARE) as share:
                while not guide.is_complete and guide.distance(START, replay.start.masks) is None:
                    guide.look_further()
            if not share.ran_out:
                with self.budget.share(_HERO_SHARE) as share:
                    return replay.to(guide, arrived, known)
            self.ran_out = True
            self.budget.spend(1)  # this ends the search, if more than this hero's share has run out
            self._manner = "rough" if closure.kept is None else _NEXT_MANNER[manner]
            if self._manner == manner or closure.kept is None:
                return None

    def _heroes(self, starts: int, nearest: int) -> list[Hero]:
        """Return the heroes to try. One who brings nothing comes first, even if another has a shorter way."""
        heroes: list[Hero] = []
        for states in dict.fromkeys((starts, nearest)):
            if states != NONE:
                heroes += [hero for hero in example_heroes(self.space, states) if hero not in heroes]
        self.budget.spend(300 * len(heroes))
        return heroes

    def _opposite(self, fact: Fact) -> str:
        words = ("deadly", "heroic") if fact == DEADLY else ("on", "off")
        return words[is_on(self.switches, fact)]
