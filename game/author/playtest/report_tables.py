"""Builds the report's tables, each with a column for every hero."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.author.playtest.report_text import cut, place, unfilled
from game.author.playtest.summary import Results, counted, percent
from game.engine.state import Frame, State, World
from game.engine.step import initial_state
from game.engine.step_draft import StepPosition
from game.engine.story import checks
from game.rules.dice import Dice
from game.story.problems import ContentError
from game.story.scenario import Scene
from game.story.steps import Check, StartFight
from game.views.narration.passages import ENDINGS

FEW_FIGHTS = 10  # A win rate from fewer fights than this is unreliable.


class Cell(Struct, frozen=True):
    figure: str
    look: str | None = None  # These are its classes in report.css.
    under: str = ""
    tip: str | None = None
    style: str | None = None


class Row(Struct, frozen=True):
    name: str
    under: str
    cells: list[Cell]  # The total comes first, and then a cell for each hero.
    tone: str = ""


_EMPTY = Cell("–", "faded")


def endings(results: Results) -> list[Row]:
    playtest, totals = results.playtest, results.totals
    heroes = range(len(playtest.heroes))

    def row(title: str, kind: str, under: str, counts: list[int]) -> Row:
        cells = [_whole(sum(counts), playtest.runs), *map(_share, counts, games)]
        return Row(cut(title, 80), under, cells, kind)

    games = [totals.games[hero] for hero in heroes]
    rows = [
        row(
            ending.title, ending.kind, ENDINGS[ending.kind], [totals.endings[ending, hero] for hero in heroes]
        )
        for ending, _ in totals.by_ending()
    ]
    if totals.faults:
        stuck = [sum(totals.faults[fault, hero] for fault in totals.examples) for hero in heroes]
        rows.insert(0, row("Stuck", "defeat", "No ending", stuck))
    for ending in totals.steered_endings():
        rows.append(
            row(ending.title, ending.kind, f"{ENDINGS[ending.kind]} · only when steered", [0] * len(heroes))
        )
    for scene, step in totals.missed_endings(playtest.scenario):
        under = f"Never reached · {place(scene.file, step.line)}"
        rows.append(row(unfilled(step.title), "faded", under, [0] * len(heroes)))
    return rows


def rolls(results: Results) -> list[Row]:
    totals, rows = results.totals, []
    worlds = list(map(results.playtest.world, results.playtest.heroes))
    fresh = [initial_state(*pair, Dice(0)) for pair in zip(worlds, results.playtest.heroes, strict=True)]
    for spot, scene, step in _steps(results):
        if not isinstance(step, Check):
            continue
        times = [totals.rolls[spot, hero] for hero in range(len(worlds))]
        cells = (
            _odds(totals.chance(spot, hero), counted(made, "roll"))
            if made
            else _unrolled(worlds[hero], fresh[hero], spot, step)
            for hero, made in enumerate(times)
        )
        against = step.against if isinstance(step.against, int) else step.against.name
        against = against if step.difficulty is None else "a sum"
        what = f"{' or '.join(' and '.join(way) for way in step.ways)} vs {against}"
        rows.append(_row(what, scene, step.line, [Cell(f"{sum(times):,}", "all"), *cells]))
    return rows


def fights(results: Results) -> list[Row]:
    totals, rows = results.totals, []
    for spot, scene, step in _steps(results):
        if not isinstance(step, StartFight):
            continue
        times = [totals.fights[spot, hero] for hero in range(len(results.playtest.heroes))]
        wins = [totals.wins[spot, hero] for hero in range(len(times))]
        foes = (
            foe.name if step.foes.count(foe) == 1 else f"{step.foes.count(foe)} × {foe.name}"
            for foe in dict.fromkeys(step.foes)
        )
        cells = [_whole(sum(wins), sum(times), of=True), *map(_rate, wins, times)]
        rows.append(_row(", ".join(foes) or "Generated foes", scene, step.line, cells))
    return rows


def has_generated_foes(results: Results) -> bool:
    return any(isinstance(step, StartFight) and step.wanted is not None for _, _, step in _steps(results))


def _steps(results: Results) -> Iterator[tuple[StepPosition, Scene, object]]:
    for key, scene in results.playtest.scenario.scenes.items():
        for at, step in enumerate(scene.steps):
            yield (key, at), scene, step


def _row(what: str, scene: Scene, line: int, cells: list[Cell]) -> Row:
    return Row(cut(what, 80), f"{cut(scene.name, 40)} · {place(scene.file, line)}", cells)


def _whole(part: int, whole: int, of: bool = False) -> Cell:
    if not whole:
        return Cell("–", "all")
    return Cell(percent(part / whole), "all", f"of {whole:,}" if of else f"{part:,}")


def _share(part: int, whole: int) -> Cell:
    if not part:
        return _EMPTY
    tint = f"background:rgb(222 180 99/{0.06 + 0.44 * (part / whole) ** 0.7:.2f})"
    return Cell(percent(part / whole), tip=f"{part:,} of {whole:,}", style=tint)


def _odds(chance: float, tip: str | None, under: str = "", sure: bool = True) -> Cell:
    return Cell(percent(chance), f"o{min(4, int(chance * 5))}{'' if sure else ' unsure'}", under, tip)


def _rate(wins: int, times: int) -> Cell:
    return _odds(wins / times, None, f"of {times:,}", times >= FEW_FIGHTS) if times else _EMPTY


def _unrolled(world: World, fresh: State, spot: StepPosition, check: Check) -> Cell:
    try:
        plan = checks.plan(world, replace(fresh, frames=(Frame(*spot),), visits={spot[0]: 1}), check)
    except ContentError:
        return _EMPTY
    return _odds(float(world.rules.odds(plan).chance), None, sure=False)
