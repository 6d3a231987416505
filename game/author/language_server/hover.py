"""What hovering on a line tells: each ready-made hero's chance at a `@check`, or forecast in a `@fight`."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

from msgspec.structs import replace

from game.content.hero_files import ready_made
from game.content.tables import ruleset
from game.engine.party import members
from game.engine.party.hero import Hero
from game.engine.state import State, World
from game.engine.step import initial_state
from game.engine.step_draft import Draft
from game.engine.story import checks
from game.engine.story.choice_odds import outlook
from game.engine.story.instructions import enter
from game.rules.dice import Dice
from game.rules.rulesets import RULESETS
from game.rules.switches import Switches
from game.session.lookahead.forecasts import Forecasts
from game.story import steps
from game.story.problems import ContentError
from game.story.scenario import Scenario
from game.views.narration.words import percent, word_prospect


class Odds:
    """The odds of one roll or fight. They are worked out a slice at a time, so that typing never waits."""

    def __init__(self, scenario: Scenario, scene: str, at: int) -> None:
        self._scenario, self._scene, self._run = scenario, scene, scenario.scenes[scene].steps
        self._step, self._first = self._run[at], at
        while self._first and type(self._run[self._first - 1]) is steps.RollDice:
            self._first -= 1
        self._has_dice = self._first < at
        self._lines = ["Alone and unhurt, with each variable at its first value:"]
        self._slices = self._work_out()

    @classmethod
    def on_line(cls, scenario: Scenario, file: Path, number: int) -> "Odds | None":
        for key, scene in scenario.scenes.items():
            for at, step in enumerate(scene.steps) if scene.file == str(file) else ():
                if step.line == number and type(step) in steps.ROLLS:
                    return cls(scenario, key, at)
        return None

    def work(self) -> bool:
        """Do one slice, and return whether more is left."""
        return next(self._slices, False)

    @property
    def text(self) -> str:
        return "\n".join(self._lines)

    def _work_out(self) -> Iterator[bool]:
        scenario, step = self._scenario, self._step
        for hero in ready_made():
            world, state = self._first_state(hero)
            found, words = outlook(world, state, self._go_there), "not known from the first values"
            if found.chance is not None:
                words = percent(found.chance) + self._range(world, state)
            elif found.prospect:
                forecast = Forecasts(world).of(None, found.prospect)
                while not forecast.work():
                    yield True
                words = word_prospect(forecast.kind, forecast.finish())
            self._lines.append(f"{hero.name} ({RULESETS[hero.rules].title}): {words}")
            yield True
        if isinstance(step, steps.Check) and step.by in scenario.allies:
            self._lines += ["", f"If {scenario.allies[step.by].called} is there to roll:"]
            for hero in {hero.rules: hero for hero in ready_made()}.values():
                world, state = self._first_state(hero)
                if (chance := outlook(world, state, self._go_with_the_companion).chance) is not None:
                    self._lines.append(f"{RULESETS[hero.rules].title}: {percent(chance)}")

    def _first_state(self, hero: Hero) -> tuple[World, State]:
        world = World(self._scenario, ruleset(hero.rules, Switches().for_story(self._scenario.style)))
        return world, initial_state(world, hero, Dice(0))

    def _go_there(self, draft: Draft) -> None:
        enter(draft, self._scene)
        draft.change_frame(at=self._first)

    def _go_with_the_companion(self, draft: Draft) -> None:
        assert isinstance(self._step, steps.Check)
        self._go_there(draft)
        members.join(draft, self._step.by)

    def _range(self, world: World, state: State) -> str:
        """Return the worst and the best chance that the check's `if` modifiers can make, if it has any."""
        check = self._step
        if self._has_dice or not isinstance(check, steps.Check):
            return ""
        self._go_there(draft := Draft(world, state, mute=True))

        def chance(sign: int) -> Fraction:
            modifiers = tuple(
                one if one.amount else replace(one, condition=None)
                for one in check.modifiers
                if one.amount or one.condition is None or one.value * sign > 0
            )
            return world.rules.odds(
                checks.plan(world, draft.state, replace(check, modifiers=modifiers))
            ).chance

        try:
            worst, best = chance(-1), chance(1)
        except ContentError:
            return ""
        return "" if worst == best else f" (by its modifiers, {percent(worst)} to {percent(best)})"
