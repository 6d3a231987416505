"""What a steered game can head for, and how far a position is from it."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.author.playtest.coverage import alternatives
from game.author.proof.states.facts import Fact, facts_in
from game.author.proof.states.story_index import written_by
from game.engine.state import State, World
from game.engine.step_draft import StepPosition
from game.engine.story.conditions import evaluate
from game.story import expressions, steps
from game.story.expressions import Expression, Not, Operation
from game.story.links import links
from game.story.problems import UnplacedError
from game.story.scenario import Scenario, Scene
from game.story.word_count import words_of

_ORDERS = ("=", "<", "<=", ">", ">=")
_UNMET, _FAR, _HOPELESS = 4, 40, 100  # These are distances, like the number of links to a scene.
_MAX_MAPPED, _MAX_HELPERS, _MAX_ENTRANCES, _MAX_GAP = 1500, 4, 3, 30
_LEAVING = (steps.Goto, steps.End, steps.Return, steps.Again, steps.Explore, steps.EndOfScene)
_ENDING_WORTH = 10_000  # An ending comes before any number of words.

# A condition on the way to a step, or the outcome that a roll or a fight must have had.
Guard = Expression | str


class Goal(Struct, frozen=True):
    spot: StepPosition
    worth: int
    phrase: str = ""  # the words in braces that are wanted, if it is not the step itself
    conditions: tuple[Expression, ...] = ()
    is_ending: bool = False


def guards_in(scene: Scene) -> list[tuple[Guard, ...]]:
    """Return, for each step, what holds on every way to it from the top of its scene."""
    found: dict[int, tuple[Guard, ...]] = {0: ()}
    offers: dict[str, tuple[Guard, ...]] = {}
    step: Any
    for at, step in enumerate(scene.steps):
        here, kind = found.setdefault(at, ()), type(step)
        onward: list[tuple[int, tuple[Guard, ...]]] = [] if kind in _LEAVING else [(at + 1, ())]
        if kind is steps.If:
            onward = [(at + 1, (step.condition,)), (step.otherwise, (Not(step.condition),))]
        elif kind in steps.FORKS:
            onward = [(at + 1, (step.outcome,) if kind is steps.IfOutcome else ()), (step.otherwise, ())]
        elif kind is steps.Jump or kind is steps.RandomBranch:
            onward = [(to, ()) for to in (step.branches if kind is steps.RandomBranch else (step.to,))]
        elif kind is steps.Offer:
            offers.setdefault(step.key, here)
        elif kind is steps.Menu:
            onward = [(step.after, ())] * all(choice.conditional for choice in step.choices)
            for choice in step.choices:
                needs = (need.condition for need in choice.needs)
                onward.append((choice.body, (*offers.get(choice.key, ()), *choice.only, *needs)))
        for to, more in onward:
            if to > at:
                guards = tuple(dict.fromkeys((*here, *more))) if more else here
                found[to] = tuple(guard for guard in found[to] if guard in guards) if to in found else guards
    return [found[at] for at in range(len(scene.steps))]


def goals_in(key: str, scene: Scene) -> Iterator[Goal]:
    for at, step in enumerate(scene.steps):
        if type(step) is steps.Say:
            yield Goal((key, at), words_of(step.text))
            for one in alternatives(step.text):
                yield Goal((key, at), words_of((one.words,)), one.words, one.conditions)
        elif type(step) is steps.End:
            yield Goal((key, at), _ENDING_WORTH, is_ending=True)
        elif type(step) is steps.Menu:
            yield from (Goal((key, choice.body), words_of(choice.label)) for choice in step.choices)


class StoryMap:
    """What leads to each scene, what guards each step, and where each fact is changed."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.sources: dict[str, dict[str, None]] = defaultdict(dict)
        self.writers: dict[Fact, list[StepPosition]] = defaultdict(list)
        for key, scene in scenario.scenes.items():
            for target in links(scene):
                self.sources[target][key] = None
            for at, step in enumerate(scene.steps):
                if fact := written_by(step):
                    self.writers[fact].append((key, at))
                elif type(step) in (steps.Hurt, steps.StartFight):
                    self.writers["hurt", ""].append((key, at))
                elif type(step) is steps.Menu:
                    for choice in (choice for choice in step.choices if choice.chosen_as):
                        self.writers["chose", choice.chosen_as].append((key, choice.body))
        self.writers["health", ""] = self.writers["hurt", ""]
        self.guards = cache(lambda key: guards_in(scenario.scenes[key]))
        self.distances = cache(self._distances)

    def _distances(self, target: str) -> dict[str, int]:
        """Return how many links lead from each of the nearer scenes to this one."""
        found = {target: 0}
        for key in (pending := [target]):
            for source in self.sources[key] if len(found) < _MAX_MAPPED else ():
                if source not in found:
                    found[source] = found[key] + 1
                    pending.append(source)
        return found


class GoalDistance:
    """Estimates how far a position is from one goal. It is partly random, so each try goes its own way."""

    def __init__(self, story: StoryMap, goal: Goal, rng: Random) -> None:
        self.story, self.rng = story, rng
        self.helpers: dict[tuple[Expression, bool], list[StepPosition]] = {}
        key, at = goal.spot
        self.scene = key
        self.guards = [(key, guard) for guard in (*story.guards(key)[at], *goal.conditions)]
        # A scene may have no choice before the goal, so what guards a way into it counts too.
        for _ in range(rng.randint(0, _MAX_ENTRANCES)):
            ways = story.writers["visits", key]
            if not ways or any(type(step) is steps.Menu for step in story.scenario.scenes[key].steps[:at]):
                break
            key, at = rng.choice(ways)
            self.guards += [(key, guard) for guard in story.guards(key)[at]]
            self.scene = key
        self.outcomes = {guard for _, guard in self.guards if isinstance(guard, str)}

    def distance(self, world: World, state: State) -> float:
        conditions = ((key, guard) for key, guard in self.guards if not isinstance(guard, str))
        unmet = sum(self.cost(world, state, key, guard, True, True) for key, guard in conditions)
        links = self.links_to(state, self.scene)
        return unmet + (links if links >= _HOPELESS or not unmet else links / 10 + _FAR / 4)

    def links_to(self, state: State, key: str) -> int:
        distances = self.story.distances(key)
        return min(distances.get(frame.scene, _HOPELESS) for frame in state.frames)

    def cost(self, world: World, state: State, key: str, test: Expression, wanted: bool, deep: bool) -> float:
        """Return 0 if the test comes out as wanted, and otherwise more, the harder that is to bring about."""
        if type(test) is Not:
            return self.cost(world, state, key, test.operand, not wanted, deep)
        if type(test) is Operation and test.operator in ("and", "or"):
            costs = [self.cost(world, state, key, side, wanted, deep) for side in (test.left, test.right)]
            return sum(costs) if (test.operator == "and") == wanted else min(costs)
        if not (gap := _gap(world, state, key, test, wanted)):
            return 0
        if (test, wanted) not in self.helpers:
            spots = [spot for fact in facts_in(test, key) for spot in self.story.writers[fact]]
            spots = self.rng.sample(spots, min(len(spots), 10 * _MAX_HELPERS))
            useful = [spot for spot in spots if self.may_help(world, state, key, test, wanted, spot)]
            self.helpers[test, wanted] = useful[:_MAX_HELPERS]
        nearest: float = _HOPELESS
        for scene, at in self.helpers[test, wanted]:
            way: float = self.links_to(state, scene)
            for guard in self.story.guards(scene)[at] if deep and way < nearest else ():
                way += 0 if isinstance(guard, str) else self.cost(world, state, scene, guard, True, False)
            nearest = min(nearest, way)
        return _UNMET * (1 + min(gap, _MAX_GAP)) + nearest

    def may_help(
        self, world: World, state: State, key: str, test: Expression, wanted: bool, spot: StepPosition
    ) -> bool:
        step = self.story.scenario.scenes[spot[0]].steps[spot[1]]
        if type(test) is expressions.Fact and test.kind in ("has", "with", "visited", "remembers", "chose"):
            return wanted != isinstance(step, steps.Take | steps.Use | steps.Leave)
        if type(step) is not steps.Set or len(facts_in(step.value, key)) > 1:
            return True
        with suppress(UnplacedError):
            after = replace(
                state, variables={**state.variables, step.variable: evaluate(world, state, step.value)}
            )
            return _gap(world, after, key, test, wanted) < _gap(world, state, key, test, wanted)
        return True


def _gap(world: World, state: State, key: str, test: Expression, wanted: bool) -> int:
    """Return 0 if a test in that scene would come out as wanted, or else by how much it would miss."""
    if state.frames[-1].scene != key:
        frame = replace(state.frames[-1], scene=key)
        state = replace(state, frames=(frame,), visits={**state.visits, key: state.visits.get(key, 0) + 1})
    with suppress(UnplacedError):
        if bool(evaluate(world, state, test)) == wanted:
            return 0
        if type(test) is Operation and test.operator in _ORDERS:
            left, right = evaluate(world, state, test.left), evaluate(world, state, test.right)
            if type(left) is int and type(right) is int:
                return 1 + abs(left - right)
    return 1
