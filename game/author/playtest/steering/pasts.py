"""Giving a steered game's hero a past, since a story may ask what they did in an earlier one."""

from collections import defaultdict
from random import Random

from msgspec.structs import replace

from game.author.proof.states.facts import parts
from game.engine.party.hero import Adventure, Ending, Hero
from game.story import steps
from game.story.expressions import Constant, Operation, Value, Variable
from game.story.scenario import Scenario


class Pasts:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        every = [step for scene in scenario.scenes.values() for step in scene.steps]
        recalled = {step.variable for step in every if type(step) is steps.Recall}
        # This holds what each recalled variable is compared with.
        self.values: dict[str, list[Value]] = defaultdict(list)
        for part in (part for step in every if recalled for part in parts(step) if type(part) is Operation):
            if type(part.left) is Variable and part.left.name in recalled and type(part.right) is Constant:
                value = part.right.value
                self.values[part.left.name] += (
                    [value - 1, value, value + 1] if type(value) is int else [value]
                )
        self.marks = sorted({fact.subject for fact in scenario.facts if fact.kind == "remembers"} | recalled)
        self.finished = sorted(fact.subject for fact in scenario.facts if fact.kind == "finished")
        self.keepsakes = [item for item in scenario.items.values() if item.keepsake]

    def given(self, hero: Hero, rng: Random) -> Hero:
        """Return the hero with some of the marks, adventures and keepsakes that the story asks about."""
        share, scenario = rng.choice((0, 0.2, 0.5, 0.9)), self.scenario
        if not share or scenario.heroless or not (self.marks or self.finished):
            return hero
        marks = {mark: self.value(mark, rng) for mark in self.marks if rng.random() < share}
        done = ["an earlier part", *(key for key in self.finished if rng.random() < share)]
        past = (
            Adventure(key, key, scenario.series, 0, (Ending("victory", "Victory"),), marks) for key in done
        )
        kept = (replace(item, series=scenario.series) for item in self.keepsakes if rng.random() < share)
        return replace(hero, adventures=tuple(past), keepsakes=tuple(kept))

    def value(self, mark: str, rng: Random) -> Value:
        if mark not in self.scenario.variables:
            return True
        first = self.scenario.variables[mark].value
        return rng.random() < 0.8 if isinstance(first, bool) else rng.choice([first, *self.values[mark]])
