"""Formats a playtest's results for the terminal and as JSON."""

import os
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from pathlib import PurePath

from msgspec import Struct
from msgspec.structs import replace

from game.author.playtest.coverage import Missed
from game.author.playtest.report_text import cut, place, unfilled
from game.author.playtest.statistics import Statistics, Stuck
from game.author.playtest.workers import Playtest
from game.author.shell_quoting import command_line
from game.story.scenario import Scenario
from game.story.word_count import count_words
from game.views.narration import words
from game.views.narration.passages import ENDINGS

INEXACT = "It met generated foes. In play they will be others, so the game may go another way."
STEERED = "A steered game met it, with luck of its own, so these choices may go another way in play."
_MAX_ROWS, _MAX_FAULTS, _MAX_MISSED = 20, 5, 10


class Results(Struct, frozen=True):
    playtest: Playtest
    totals: Statistics
    seconds: float
    # These three are kept as they were typed on the command line.
    scenario: str
    hero: str | None = None
    rules: tuple[str, ...] = ()

    @property
    def games(self) -> str:
        """Say how many games chose at random, and with whom."""
        heroes, games = self.playtest.heroes, counted(self.playtest.runs, "game")
        who = heroes[0].name if len(heroes) == 1 else f"{len(heroes)} heroes"
        return games if self.playtest.scenario.heroless else f"{games} with {who}"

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


def words_seen(scenario: Scenario, missed: list[Missed]) -> tuple[int, int]:
    """Return how many of the story's words some game showed, and how many it has."""
    total = count_words(scenario)
    return max(0, total - sum(one.words for one in missed)), total


def share_seen(seen: int, total: int) -> str:
    """Round down, so that 100% means every word."""
    return "100%" if seen == total else f"{1000 * seen // total / 10:.1f}%"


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
    scenario, missed = playtest.scenario, totals.missed(playtest.scenario)
    seen, total = words_seen(scenario, missed)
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
        "words": total,
        "words_seen": seen,
        "unseen_endings": [unfilled(end.title) for _, end in totals.missed_endings(scenario)],
        "unseen_text": [
            {"file": scenario.scenes[one.scene].file, "line": one.line, "words": one.words} for one in missed
        ],
        "steered": {
            "games": totals.steered.games,
            "endings": [ending.title for ending in totals.steered_endings()],
            "faults": [
                {
                    **{name: getattr(fault, name) for name in ("code", "file", "line", "message")},
                    "hero": playtest.heroes[hero].name,
                    "path": path,
                }
                for fault, hero, path in totals.steered_faults()
            ],
        },
    }


def as_lines(results: Results) -> Iterator[str]:
    playtest, totals = results.playtest, results.totals
    yield (
        f"{playtest.scenario.title}: {results.games}, "
        f"{counted(totals.steps, 'step')} in {results.seconds:.1f} s. Seed {playtest.seed}."
    )
    if endings := totals.by_ending():
        yield ""
        for ending, games in endings[:_MAX_ROWS]:
            yield f"{games:>8,} {percent(games / playtest.runs):>5}  {ENDINGS[ending.kind]}: {ending.title}"
        if len(endings) > _MAX_ROWS:
            yield f"…and {counted(len(endings) - _MAX_ROWS, 'rarer ending')}."
        yield f"\nA person would take about {format_time(totals.length(0.5))}."
    yield from _coverage(results)
    yield from _stuck(results)


def _named(names: list[str]) -> str:
    more = f", and {len(names) - _MAX_ROWS:,} more" if len(names) > _MAX_ROWS else ""
    return f"{', '.join(names[:_MAX_ROWS])}{more}."


def _coverage(results: Results) -> Iterator[str]:
    scenario, totals = results.playtest.scenario, results.totals
    if games := totals.steered.games:
        yield f"\n{counted(games, 'more game')} steered towards what was unseen. The rates leave those out."
    if only := totals.steered_endings():
        yield f"Reached only by steering: {_named([ending.title for ending in only])}"
    endings = [unfilled(end.title) for _, end in totals.missed_endings(scenario)]
    yield f"Endings never reached: {_named(endings)}" if endings else "Every ending was reached."
    unseen = [scene.name for scene in totals.unseen(scenario)]
    yield f"Never reached: {_named(unseen)}" if unseen else "Every scene was reached."
    missed = sorted(totals.missed(scenario), key=lambda one: -one.words)
    seen, total = words_seen(scenario, missed)
    share = f"The games saw {share_seen(seen, total)} of {counted(total, 'word')}."
    yield f"{share} They missed:" if missed else share
    for one in missed[:_MAX_MISSED]:
        text = cut(" ".join(unfilled(one.text).split()), 60)
        yield f"  {place(scenario.scenes[one.scene].file, one.line)}: {'* ' * one.is_choice}{text}"
    if rest := missed[_MAX_MISSED:]:
        yield f"  …and {counted(len(rest), 'shorter passage')}. --json and --report list them."


def _stuck(results: Results) -> Iterator[str]:
    faults = results.totals.by_fault()
    playtest, steered = results.playtest, results.totals.steered_faults()
    if not (faults or steered):
        yield "No game was stuck."
    for fault, hero, path in steered[:_MAX_FAULTS]:
        yield f"\n{fault}"
        how = "Choose" if playtest.scenario.heroless else f"As {playtest.heroes[hero].name}, choose"
        yield f"  {how}: {' > '.join(path)}\n  {STEERED}"
    for fault, games, stuck in faults[:_MAX_FAULTS]:
        yield f"\n{counted(games, 'game')} stuck. {fault}"
        yield f"  The shortest: {results.replay(stuck)}"
        yield f"  Choose: {' > '.join(stuck.path)}" if stuck.path else "  It needs no choice."
        if stuck.inexact:
            yield f"  {INEXACT}"
    if rest := sum(games for _, games, _ in faults[_MAX_FAULTS:]):
        yield f"\n…and {counted(rest, 'game')} stuck elsewhere. --json and --report list them."
