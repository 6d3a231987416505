"""What can be read off a story without playing it: its links, and which facts each scene asks about."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from game.author.proof.divisions import Division, divisions
from game.author.proof.facts import BUILD, HURT, Fact, facts_in, parts
from game.rules.skills import ATTRIBUTES
from game.story import steps
from game.story.expressions import Constant, Expression, Operation
from game.story.links import links
from game.story.scenario import Scenario


def skills_of(check: steps.Check) -> list[str]:
    return sorted({skill for way in check.ways for skill in way if skill not in ATTRIBUTES})


def facts_deciding(step: steps.Step, scene: str) -> set[Fact]:
    """Those on which the way on from this step may turn."""
    match step:
        case steps.If(_, condition):
            return facts_in(condition, scene)
        case steps.First(_, key):
            return {("seen", key)}
        case steps.Menu(_, choices):
            return {fact for choice in choices for fact in facts_gating(choice, scene)}
        case steps.Explore():
            return facts_in(tuple(place.only for place in step.places), scene)
        case steps.Check() if step.written:
            hero = {BUILD, HURT, *(("skill", skill) for skill in skills_of(step))}
            return hero | facts_in(step.modifiers, scene) | ({("with", step.by)} if step.by else set())
        case steps.Battle():
            return {BUILD, HURT}
    return set()


def facts_gating(choice: steps.Choice, scene: str) -> set[Fact]:
    conditions = (*choice.only, *(need.condition for need in choice.needs))
    return facts_in(conditions, scene) | ({("seen", choice.key)} if choice.once else set())


class Atlas:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.reads: dict[str, set[Fact]] = defaultdict(set)  # by scene
        self.feeds: dict[Fact, set[Fact]] = defaultdict(set)  # what each is worked out from, or needs
        self.bounds: dict[Fact, int] = defaultdict(int)  # the largest number that each is set beside
        self.numbers: dict[Fact, set[int]] = defaultdict(set)  # and all of them
        self.divisions: dict[tuple[str, int], list[Division]] = {}
        self.remedies = [("item", key) for key, thing in scenario.items.items() if thing.heals]
        self.joiners: set[str] = set()
        self.harms = False
        self.feeds[HURT].add(BUILD)
        for key, declared in scenario.variables.items():
            self.bounds["var", key] = abs(declared.value) if type(declared.value) is int else 0
        for key, thing in scenario.items.items():
            self.feeds["item", key] |= {("taken", key)} if thing.weapon or thing.armour else set()
        for key, scene in scenario.scenes.items():
            for at, step in enumerate(scene.steps):
                if not isinstance(step, steps.Jump | steps.Break | steps.Goto | steps.When):
                    self._note(key, at, step)

    def _note(self, scene: str, at: int, step: steps.Step) -> None:
        self.harms |= isinstance(step, steps.Hurt | steps.Battle)
        reads = self.reads[scene]
        reads |= facts_deciding(step, scene)
        if risks := divisions(step):
            self.divisions[scene, at] = risks
            reads |= facts_in(by_zero := tuple(each.by_zero for each in risks), scene)
            self._bound_tests(by_zero, scene)
        match step:
            case steps.Set(_, variable, value):
                self.feeds["var", variable] |= (sources := facts_in(value, scene))
                reads |= sources
                self._bound(value, sources | {("var", variable)})
            case steps.Recall(_, variable):
                self.feeds["var", variable].add(("mark", variable))
                reads.add(("mark", variable))
            case steps.Hurt() | steps.Heal():
                reads |= facts_in(step.amount, scene) | {BUILD}
            case steps.Join(_, companion):
                self.joiners.add(companion)
            case steps.Use(_, item):
                reads.add(("item", item))
            case steps.Rearm() | steps.Disarm():
                reads |= {(kind, key) for key in self.scenario.items for kind in ("item", "taken")}
            case steps.If() | steps.Menu() | steps.Check() | steps.Explore():
                self._bound_tests(step, scene)

    def _bound_tests(self, thing: object, scene: str) -> None:
        for each in parts(thing):
            if isinstance(each, Operation) and each.operator not in ("and", "or"):
                self._bound(each, facts_in(each, scene))

    def _bound(self, expression: Expression, facts: Iterable[Fact]) -> None:
        numbers = [
            abs(each.value)
            for each in parts(expression)
            if isinstance(each, Constant) and type(each.value) is int
        ]
        for fact in facts:
            self.bounds[fact] = max([self.bounds[fact], *numbers])
            self.numbers[fact].update(numbers)

    def with_sources(self, facts: Iterable[Fact]) -> set[Fact]:
        found, pending = set(facts), list(facts)
        while pending:
            fresh = self.feeds.get(pending.pop(), set()) - found
            found |= fresh
            pending += fresh
        return found

    @cached_property
    def _led_from(self) -> dict[str, set[str]]:
        sources = defaultdict(set)
        for key, scene in self.scenario.scenes.items():
            for target in links(scene):
                sources[target].add(key)
        return sources

    def live(self, tracked: list[Fact]) -> dict[str, int]:
        """For each scene, a bit for each tracked fact that it, or any scene after it, asks about."""
        bits = {fact: 1 << n for n, fact in enumerate(tracked)}
        live = {
            key: sum(bits.get(fact, 0) for fact in self.reads.get(key, ())) for key in self.scenario.scenes
        }
        # The build says what being hurt means, and the pack whether it can be mended.
        if HURT in bits:
            beside = sum(bits.get(fact, 0) for fact in (BUILD, *self.remedies))
            live = {key: mask | beside if mask & bits[HURT] else mask for key, mask in live.items()}
        pending = dict.fromkeys(key for key, mask in live.items() if mask)
        while pending:
            key = pending.popitem()[0]
            for source in self._led_from.get(key, ()):
                if live[key] & ~live[source]:
                    live[source] |= live[key]
                    pending[source] = None
        return live
