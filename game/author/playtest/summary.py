"""Formats a playtest's results for the terminal and as JSON."""

import os
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from pathlib import PurePath

from msgspec import Struct
from msgspec.structs import replace

from game.author.playtest.statistics import Statistics, Stuck
from game.author.playtest.workers import Playtest
from game.author.shell_quoting import command_line
from game.views.narration import words
from game.views.narration.passages import ENDINGS

INEXACT = "It met generated foes. In play they will be others, so the game may go another way."
_MAX_ROWS, _MAX_FAULTS = 20, 5


class Results(Struct, frozen=True):
    playtest: Playtest
    totals: Statistics
    seconds: float
    # These three are kept as they were typed on the command line.
    scenario: str
    hero: str | None = None
    rules: tuple[str, ...] = ()

    def without_folders(self) -> "Results":
        """Return a copy without local folders, for a report that is shared.

        A slash in a hero's name is kept.
        """
        is_file = self.hero and os.path.isfile(self.hero)  # noqa: PTH113 (never raises)
        hero = PurePath(self.hero).name if self.hero and is_file else self.hero
        return replace(self, scenario=PurePath(os.path.abspath(self.scenario)).name, hero=hero)  # noqa: PTH100

    def replay(self, stuck: Stuck) -> str:
        hero = self.hero or self.playtest.heroes[stuck.hero].name
        rules = (word for rule in self.rules for word in ("--rule", rule))
        call = ("longodds", "play", self.scenario, "--seed", str(stuck.seed), "--hero", hero, *rules)
        return command_line(*call)


def counted(number: int, thing: str) -> str:
    return f"{number:,} {words.plural(thing, number)}"


def percent(share: float) -> str:
    """Format a share as a percentage, rounded as the window rounds a chance."""
    return words.percent(Fraction(round(share * 10**12), 10**12))


def format_time(seconds: int) -> str:
    minutes = round(seconds / 60)
    if seconds < 120:
        return f"{seconds} s"
    return f"{minutes} min" if minutes < 120 else f"{minutes // 60} h {minutes % 60} min"


def as_json(results: Results) -> dict[str, object]:
    playtest, totals = results.playtest, results.totals
    endings = Counter[str]()
    for ending, games in totals.by_ending():
        endings[ending.title] += games
    return {
        "runs": playtest.runs,
        "steps": totals.steps,
        "seconds": round(results.seconds, 4),
        "endings": endings,
        "stuck": totals.faults.total(),
        "unseen": [scene.name for scene in totals.unseen(playtest.scenario)],
        "seed": playtest.seed,
        "minutes": round(totals.length(0.5) / 60, 1) if totals.lengths else None,
        "stuck_games": [
            {
                "games": games,
                **{name: getattr(fault, name) for name in ("code", "file", "line", "message")},
                "seed": stuck.seed,
                "hero": playtest.heroes[stuck.hero].name,
                "path": stuck.path,
                "replies": stuck.replies,
                "exact": not stuck.inexact,
            }
            for fault, games, stuck in totals.by_fault()
        ],
    }


def as_lines(results: Results) -> Iterator[str]:
    playtest, totals = results.playtest, results.totals
    who = playtest.heroes[0].name if len(totals.games) == 1 else f"{len(totals.games)} heroes"
    yield (
        f"{playtest.scenario.title}: {counted(playtest.runs, 'game')} with {who}, "
        f"{counted(totals.steps, 'step')} in {results.seconds:.1f} s. Seed {playtest.seed}."
    )
    if endings := totals.by_ending():
        yield ""
        for ending, games in endings[:_MAX_ROWS]:
            yield f"{games:>8,} {percent(games / playtest.runs):>5}  {ENDINGS[ending.kind]}: {ending.title}"
        if len(endings) > _MAX_ROWS:
            yield f"…and {counted(len(endings) - _MAX_ROWS, 'rarer ending')}."
        yield f"\nA person would take about {format_time(totals.length(0.5))}."
    unseen = [scene.name for scene in totals.unseen(playtest.scenario)]
    more = f", and {len(unseen) - _MAX_ROWS:,} more" if len(unseen) > _MAX_ROWS else ""
    yield f"Never reached: {', '.join(unseen[:_MAX_ROWS])}{more}." if unseen else "Every scene was reached."
    yield from _stuck(results)


def _stuck(results: Results) -> Iterator[str]:
    faults = results.totals.by_fault()
    if not faults:
        yield "No game was stuck."
    for fault, games, stuck in faults[:_MAX_FAULTS]:
        yield f"\n{counted(games, 'game')} stuck. {fault}"
        yield f"  The shortest: {results.replay(stuck)}"
        yield f"  Choose: {' > '.join(stuck.path)}" if stuck.path else "  It needs no choice."
        if stuck.inexact:
            yield f"  {INEXACT}"
    if rest := sum(games for _, games, _ in faults[_MAX_FAULTS:]):
        yield f"\n…and {counted(rest, 'game')} stuck elsewhere. --json and --report list them."
