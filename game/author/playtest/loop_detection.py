"""Decides when to give up on a game that does not end."""

from collections.abc import Iterable

from game.engine.commands import Command
from game.engine.state import State
from game.story import steps
from game.story.links import reached_from
from game.story.problems import Problem
from game.story.scenario import Scenario

MIN_STEPS, STEPS_PER_SCENE = 20_000, 100
MIN_IDLE_STEPS, IDLE_STEPS_PER_CHOICE = 300, 100
_LOOK_AHEAD_EVERY = 500  # After this many steps, it checks whether an ending can still be reached.


class LoopDetector:
    """Watches one game.

    The step limit is slow to reach, so a game that is clearly stuck is stopped sooner.
    """

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._max_steps = MIN_STEPS + STEPS_PER_SCENE * len(scenario.scenes)
        self._steps = self._idle = 0
        # These are the scenes and commands since the last change.
        self._idle_choices: set[tuple[str, Command | None]] = set()

    def count(self, before: State, command: Command | None, after: State, progressed: bool) -> Problem | None:
        """Count one step, and return a problem if the game should stop.

        `progressed` means that the step ran a new line or depended on luck.
        """
        self._steps += 1
        if progressed or (before.variables, before.pack) != (after.variables, after.pack):
            self._idle = 0
            self._idle_choices.clear()
        else:
            self._idle += 1
            self._idle_choices.add((before.frames[-1].scene, command))
        # Naming the first key in order, not the current scene, reports each loop as one problem.
        if self._idle >= MIN_IDLE_STEPS + IDLE_STEPS_PER_CHOICE * len(self._idle_choices):
            message = "The game goes round and round through '{}', and nothing changes."
            return self._problem(min(key for key, _ in self._idle_choices), message)
        if self._steps % _LOOK_AHEAD_EVERY == 0 and (
            keys := _scenes_with_no_ending(self._scenario, (frame.scene for frame in after.frames))
        ):
            return self._problem(min(keys), "No way leads from '{}' to an ending.")
        if self._steps >= self._max_steps:
            message = f"The game had not ended after {self._max_steps:,} steps. It was then in '{{}}'."
            return self._problem(after.frames[-1].scene, message)
        return None

    def _problem(self, key: str, message: str) -> Problem:
        scene = self._scenario.scenes[key]
        return Problem(scene.file, scene.line, "no-ending", message.format(scene.name))


def _scenes_with_no_ending(scenario: Scenario, keys: Iterable[str]) -> set[str]:
    """Return every scene reachable from `keys` if none of them can end the game, or else an empty set."""
    found = set()
    for key in reached_from(scenario, keys):
        if any(
            isinstance(step, steps.End | steps.StartFight | steps.Hurt) for step in scenario.scenes[key].steps
        ):
            return set()
        found.add(key)
    return found
