"""Builds the playtest report: one HTML page with no scripts or downloads, from assets/html/report."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from math import ceil

from msgspec import Struct

from game.author.playtest import report_graph, report_tables
from game.author.playtest.random_game import SECONDS_A_CHOICE, SECONDS_A_MOVE, WORDS_A_MINUTE
from game.author.playtest.report_text import cut, place, unfilled
from game.author.playtest.statistics import Statistics
from game.author.playtest.summary import (
    INEXACT,
    STEERED,
    Results,
    counted,
    format_time,
    percent,
    share_seen,
    words_seen,
)
from game.story.scenario import Scenario
from game.story.word_count import count_words
from game.views.export.html import render_page
from game.views.narration.words import plural

_BARS = 24
_UNITS = (("hours", 3600), ("minutes", 60), ("seconds", 1))


class StuckGame(Struct, frozen=True):
    message: str
    under: str
    replay: str
    path: tuple[str, ...]
    caveat: str


class UnseenText(Struct, frozen=True):
    """The prose and choices of a scene that no game showed, each with its file and line."""

    name: str
    reached: bool
    lines: list[tuple[str, str]]


class PlayingTime(Struct, frozen=True):
    short: str
    usual: str
    long: str
    bars: list[tuple[str, int, str]]  # Each bar has a count, a height and a label.
    unit: str
    words: str
    choices: str


def page(results: Results) -> str:
    playtest, unseen = results.playtest, list(_unseen(results))
    heroes = () if playtest.scenario.heroless else playtest.heroes
    steered = [f"{games:,} more steered" for games in [results.totals.steered.games] if games]
    shading = report_graph.by_games(results)
    is_drawn = len(playtest.scenario.scenes) <= report_graph.MAX_DRAWN
    return render_page(
        "report/page.html",
        title=playtest.scenario.title,
        how=(results.games, *steered, f"seed {playtest.seed}", *results.rules),
        figures=_figures(results),
        stuck=list(_stuck(results.without_folders())),
        heroes=[(cut(hero.name, 30), hero.rules.upper()) for hero in heroes],
        endings=report_tables.endings(results),
        shades=[(number, words) for number, (_, words) in enumerate(report_graph.SHADES)],
        endings_are_shaded=False,
        graph=report_graph.graph(shading) if is_drawn else None,
        mosaic=None if is_drawn else report_graph.mosaic(shading),
        rolls=report_tables.rolls(results),
        fights=report_tables.fights(results),
        few_fights=report_tables.FEW_FIGHTS,
        has_generated_foes=report_tables.has_generated_foes(results),
        unseen=unseen,
        time=_playing_time(results.totals),
        words_a_minute=WORDS_A_MINUTE,
        seconds_a_choice=SECONDS_A_CHOICE,
        seconds_a_move=SECONDS_A_MOVE,
    )


def graph_page(scenario: Scenario) -> str:
    """Return the page of `longodds graph`, which is the report's graph with no games played."""
    shading, is_drawn = report_graph.by_links(scenario), len(scenario.scenes) <= report_graph.MAX_DRAWN_ALONE
    ways = sum(map(len, shading.links.values()))
    return render_page(
        "report/graph-page.html",
        title=scenario.title,
        how=(
            counted(len(scenario.scenes), "scene"),
            counted(ways, "link"),
            counted(count_words(scenario), "word"),
        ),
        shades=report_graph.KINDS,
        endings_are_shaded=True,
        graph=report_graph.graph(shading) if is_drawn else None,
        mosaic=None if is_drawn else report_graph.mosaic(shading),
    )


def _figures(results: Results) -> tuple[tuple[str, str, str | None], ...]:
    """Return the headline figures, each with its caption and its colour."""
    playtest, totals = results.playtest, results.totals
    scenes, missed = len(playtest.scenario.scenes), len(totals.unseen(playtest.scenario))
    won = sum(games for ending, games in totals.by_ending() if ending.kind == "victory")
    stuck = totals.faults.total() + len(totals.steered_faults())
    return (
        (f"{stuck:,}", f"{plural('game', stuck)} stuck", "defeat" if stuck else "victory"),
        (percent(won / playtest.runs), "end in victory", None),
        (f"{scenes - missed:,}", f"of {counted(scenes, 'scene')} reached", None),
        (
            share_seen(*words_seen(playtest.scenario, totals.missed(playtest.scenario))),
            "of the words seen",
            None,
        ),
        (format_time(totals.length(0.5)) if totals.lengths else "–", "a typical game", None),
    )


def _stuck(results: Results) -> Iterator[StuckGame]:
    for fault, games, stuck in results.totals.by_fault():
        under = f"{counted(games, 'game')} · {place(fault.file, fault.line)}"
        caveat = INEXACT if stuck.inexact else ""
        yield StuckGame(fault.message, under, results.replay(stuck), tuple(stuck.path), caveat)
    for fault, hero, path in results.totals.steered_faults():
        under = f"{results.playtest.heroes[hero].name} · {place(fault.file, fault.line)}"
        yield StuckGame(fault.message, under, "", path, STEERED)


def _unseen(results: Results) -> Iterator[UnseenText]:
    totals, scenario = results.totals, results.playtest.scenario
    for key, missed in groupby(totals.missed(scenario), lambda one: one.scene):
        scene = scenario.scenes[key]
        lines = sorted({(one.line, f"{'▸ ' * one.is_choice}{unfilled(one.text)}") for one in missed})
        placed = [(place(scene.file, line), cut(text, 240)) for line, text in lines]
        yield UnseenText(scene.name, totals.has_run((key, 0)), placed)


def _playing_time(totals: Statistics) -> PlayingTime | None:
    if not (ended := totals.lengths.total()):
        return None
    short, usual, long = (format_time(totals.length(share)) for share in (0.1, 0.5, 0.9))
    longest = max(1, totals.length(0.99))
    widths = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800)
    width = next((step for step in widths if step * _BARS > longest), 3600 * ceil(longest / _BARS / 3600))
    last, counts = longest // width, Counter[int]()
    for seconds, games in totals.lengths.items():
        counts[min(last, seconds // width)] += games
    unit, size = next((unit, size) for unit, size in _UNITS if size <= width)
    bars = [
        (
            f"{counts[bar]:,}" if counts[bar] else "",
            round(140 * counts[bar] / max(counts.values())),
            f"{bar * width // size}{'+' if bar == last else ''}",
        )
        for bar in range(last + 1)
    ]
    choices = counted(round(totals.choices / ended), "choice")
    return PlayingTime(short, usual, long, bars, unit, f"{totals.words // ended:,}", choices)
