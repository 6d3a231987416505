"""Adds up the results of many games. Only integers are added, so the order of the games does not matter."""

from collections import Counter

from msgspec import Struct, field

from game.author.playtest.coverage import Missed, Phrase, missed
from game.author.playtest.random_game import Run
from game.author.playtest.report_text import unfilled
from game.author.playtest.steering.explorer import Steered
from game.engine.party.hero import Ending
from game.engine.step_draft import StepPosition
from game.story.problems import Problem
from game.story.scenario import DEAD_END, Scenario, Scene
from game.story.steps import End

_PARTS = 10**9  # A chance is stored as a whole number of these parts.


class Stuck(Struct, frozen=True, order=True):
    """An example of a game that got stuck. The fields are ordered so that the best example sorts first."""

    inexact: bool
    length: int
    seed: int
    hero: int
    path: tuple[str, ...]
    replies: tuple[int | str, ...]


class Statistics(Struct):
    """The totals of a playtest.

    A hero is identified by their index in the playtest's list. `ran` and `walked` count games, not visits.
    The steered games are in no count, since they would bend every rate.
    """

    steps: int = 0
    words: int = 0
    choices: int = 0
    games: Counter[int] = field(default_factory=Counter)
    endings: Counter[tuple[Ending, int]] = field(default_factory=Counter)
    faults: Counter[tuple[Problem, int]] = field(default_factory=Counter)
    ran: Counter[StepPosition] = field(default_factory=Counter)
    walked: Counter[tuple[str, str]] = field(default_factory=Counter)
    rolls: Counter[tuple[StepPosition, int]] = field(default_factory=Counter)
    chances: Counter[tuple[StepPosition, int]] = field(default_factory=Counter)
    fights: Counter[tuple[StepPosition, int]] = field(default_factory=Counter)
    wins: Counter[tuple[StepPosition, int]] = field(default_factory=Counter)
    # This counts finished games by the seconds that a person would take.
    lengths: Counter[int] = field(default_factory=Counter)
    offered: set[str] = set()
    told: set[Phrase] = set()  # The steered games add to this too.
    examples: dict[Problem, Stuck] = {}
    steered: Steered = field(default_factory=Steered)

    def add(self, run: Run, hero: int) -> None:
        self.steps += run.steps
        self.games[hero] += 1
        self.ran.update(run.ran)
        self.walked.update(run.walked)
        self.offered |= run.offered
        for spot, chance in run.rolls:
            self.rolls[spot, hero] += 1
            self.chances[spot, hero] += round(chance * _PARTS)
        for spot, outcome in run.fights:
            self.fights[spot, hero] += 1
            self.wins[spot, hero] += outcome == "won"
        if run.ending:
            self.endings[run.ending, hero] += 1
            self.lengths[run.seconds] += 1
            self.words += run.words
            self.choices += run.choices
        elif run.fault:
            self.faults[run.fault, hero] += 1
            path, replies = tuple(run.path), tuple(run.replies)
            self._keep(run.fault, Stuck(not run.exact, len(replies), run.seed, hero, path, replies))

    def merge(self, other: "Statistics") -> None:
        self.steps += other.steps
        self.words += other.words
        self.choices += other.choices
        for name in self.__struct_fields__:
            if isinstance(mine := getattr(self, name), Counter | set):
                mine.update(getattr(other, name))
        if other.steered.games:
            self.steered = other.steered
        for fault, example in other.examples.items():
            self._keep(fault, example)

    def _keep(self, fault: Problem, example: Stuck) -> None:
        self.examples[fault] = min(example, self.examples.get(fault, example))

    def chance(self, spot: StepPosition, hero: int) -> float:
        return self.chances[spot, hero] / self.rolls[spot, hero] / _PARTS

    def by_ending(self) -> list[tuple[Ending, int]]:
        """Return each ending with its number of games, the commonest first."""
        found = Counter[Ending]()
        for (ending, _), games in self.endings.items():
            found[ending] += games
        return sorted(found.items(), key=lambda row: (-row[1], row[0].title, row[0].kind))

    def by_fault(self) -> list[tuple[Problem, int, Stuck]]:
        """Return each fault with its number of games and its shortest example, the commonest first."""
        found = Counter[Problem]()
        for (fault, _), games in self.faults.items():
            found[fault] += games
        rows = ((fault, games, self.examples[fault]) for fault, games in found.items())
        return sorted(rows, key=lambda row: (-row[1], row[2]))

    def has_run(self, spot: StepPosition) -> bool:
        """Return whether any game ran the step, steered or not."""
        return spot in self.ran or spot in self.steered.ran

    def unseen(self, scenario: Scenario) -> list[Scene]:
        return [scene for key, scene in scenario.scenes.items() if not self.has_run((key, 0))]

    def missed(self, scenario: Scenario) -> list[Missed]:
        steered = self.steered
        return list(
            missed(scenario, self.ran.keys() | steered.ran, self.offered | steered.offered, self.told)
        )

    def steered_endings(self) -> list[Ending]:
        """Return the endings that only a steered game came to."""
        only = self.steered.endings - {ending for ending, _ in self.endings}
        return sorted(only, key=lambda ending: (ending.title, ending.kind))

    def missed_endings(self, scenario: Scenario) -> list[tuple[Scene, End]]:
        """Return the first `@end` of each ending that no game came to. A dead end is better not reached."""
        found: dict[tuple[str, str], tuple[Scene, End]] = {}
        reached = set[tuple[str, str]]()
        for key, scene in scenario.scenes.items():
            for at, step in enumerate(scene.steps):
                if isinstance(step, End) and not unfilled(step.title).startswith(DEAD_END):
                    found.setdefault(name := (step.kind, unfilled(step.title)), (scene, step))
                    reached.update([name] if self.has_run((key, at)) else ())
        return [place for name, place in found.items() if name not in reached]

    def steered_faults(self) -> list[tuple[Problem, int, tuple[str, ...]]]:
        """Return each fault that only a steered game met, with its hero and its path."""
        return [(fault, *how) for fault, how in self.steered.faults.items() if fault not in self.examples]

    def length(self, share: float) -> int:
        """Return the number of seconds within which this share of the finished games ended."""
        wanted, so_far = share * self.lengths.total(), 0
        for seconds in sorted(self.lengths):
            if (so_far := so_far + self.lengths[seconds]) >= wanted:
                return seconds
        return 0
