"""The report's tables, each with a column for every hero."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.author.playtest.report_markup import Content, Html, cut, folded, place, tag, unfilled
from game.author.playtest.summary import Results, counted, percent
from game.engine import checks
from game.engine.draft import Spot
from game.engine.state import Frame, State, World
from game.engine.step import setting_out
from game.narration.passages import ENDINGS
from game.rules.dice import Dice
from game.story.problems import Faulty
from game.story.scenario import Scene
from game.story.steps import Battle, Check, End

_SHOWN = 30  # rows
_FEW = 10  # fights: a rate from fewer says little


def endings(results: Results) -> Iterator[Html]:
    playtest, tally = results.playtest, results.tally
    heroes = range(len(playtest.heroes))

    def row(title: str, kind: str, under: str, counts: list[int]) -> Html:
        name = tag("th", tag(f"b.{kind}", cut(title, 80)), tag("small", under))
        return tag("tr", name, _whole(sum(counts), playtest.runs), map(_share, counts, games))

    games = [tally.games[hero] for hero in heroes]
    rows = [
        row(ending.title, ending.kind, ENDINGS[ending.kind], [tally.endings[ending, hero] for hero in heroes])
        for ending, _ in tally.by_ending()
    ]
    if tally.faults:
        stuck = [sum(tally.faults[fault, hero] for fault in tally.examples) for hero in heroes]
        rows.insert(0, row("Stuck", "defeat", "No ending", stuck))
    listed = {(ending.kind, ending.title) for ending, _ in tally.endings}
    for spot, scene, step in _steps(results):
        if (
            isinstance(step, End)
            and spot not in tally.ran
            and (step.kind, unfilled(step.title)) not in listed
        ):
            listed.add((step.kind, unfilled(step.title)))
            under = f"Never reached · {place(scene.file, step.line)}"
            rows.append(row(unfilled(step.title), "faded", under, [0] * len(heroes)))
    yield tag("p", "The share of each hero's games that came to each ending.")
    yield _table(results, "Games", rows, "endings")


def rolls(results: Results) -> Iterator[Html]:
    tally, rows = results.tally, []
    worlds = list(map(results.playtest.world, results.playtest.heroes))
    fresh = [setting_out(*each, Dice(0)) for each in zip(worlds, results.playtest.heroes, strict=True)]
    for spot, scene, step in _steps(results):
        if not isinstance(step, Check):
            continue
        times = [tally.rolls[spot, hero] for hero in range(len(worlds))]
        cells = (
            _odds(tally.chance(spot, hero), counted(made, "roll"))
            if made
            else _unrolled(worlds[hero], fresh[hero], spot, step)
            for hero, made in enumerate(times)
        )
        against = step.against if isinstance(step.against, int) else step.against.name
        what = f"{' or '.join(' and '.join(way) for way in step.ways)} vs {against}"
        rows.append(tag("tr", _name(what, scene, step.line), tag("td.all", f"{sum(times):,}"), cells))
    if not rows:
        yield tag("p", "The story has no rolls.")
        return
    yield tag(
        "p",
        "The exact chance of success, averaged over the times that the hero made the roll, with the gear and "
        "wounds that they had. A figure in italics is for a roll that they never came to, as they set out.",
    )
    yield _table(results, "Rolled", rows, "rolls")


def fights(results: Results) -> Iterator[Html]:
    tally, rows, generated = results.tally, [], False
    for spot, scene, step in _steps(results):
        if not isinstance(step, Battle):
            continue
        generated |= step.wanted is not None
        times = [tally.fights[spot, hero] for hero in range(len(results.playtest.heroes))]
        wins = [tally.wins[spot, hero] for hero in range(len(times))]
        foes = (
            foe.name if step.foes.count(foe) == 1 else f"{step.foes.count(foe)} × {foe.name}"
            for foe in dict.fromkeys(step.foes)
        )
        name = _name(", ".join(foes) or "Generated foes", scene, step.line)
        rows.append(tag("tr", name, _whole(sum(wins), sum(times), of=True), map(_rate, wins, times)))
    if not rows:
        yield tag("p", "The story has no fights.")
        return
    yield tag(
        "p",
        "How often each was won, with the advised moves and no narrator points. ",
        f"A figure in italics is from fewer than {_FEW} fights.",
        " Generated foes were fitted to the hero as they set out, unhurt and alone." if generated else "",
    )
    yield _table(results, "Won", rows, "fights")


def _steps(results: Results) -> Iterator[tuple[Spot, Scene, object]]:
    for key, scene in results.playtest.scenario.scenes.items():
        for at, step in enumerate(scene.steps):
            yield (key, at), scene, step


def _table(results: Results, total: str, rows: list[Html], things: str) -> Html:
    heroes = (
        tag("th", cut(hero.name, 30), tag("small", hero.rules.upper())) for hero in results.playtest.heroes
    )
    head = tag("thead", tag("tr", tag("th"), tag("th", total), heroes))
    shown, more = folded(rows, _SHOWN, things)
    rest = tag("details", more, tag("table", head, tag("tbody", rows[len(shown) :]))) if more else ""
    return tag("div.wide", tag("table", head, tag("tbody", shown)), rest)


def _name(what: str, scene: Scene, line: int) -> Html:
    return tag("th", cut(what, 80), tag("small", f"{cut(scene.name, 40)} · {place(scene.file, line)}"))


def _whole(part: int, whole: int, of: bool = False) -> Html:
    if not whole:
        return tag("td.all", "–")
    return tag("td.all", percent(part / whole), tag("small", f"of {whole:,}" if of else f"{part:,}"))


def _share(part: int, whole: int) -> Html:
    if not part:
        return tag("td.faded", "–")
    tint = f"background:rgb(222 180 99/{0.06 + 0.44 * (part / whole) ** 0.7:.2f})"
    return tag("td", percent(part / whole), style=tint, title=f"{part:,} of {whole:,}")


def _odds(chance: float, tip: str | None, under: Content = "", sure: bool = True) -> Html:
    return tag(f"td.o{min(4, int(chance * 5))}{'' if sure else '.unsure'}", percent(chance), under, title=tip)


def _rate(wins: int, times: int) -> Html:
    if not times:
        return tag("td.faded", "–")
    return _odds(wins / times, None, tag("small", f"of {times:,}"), times >= _FEW)


def _unrolled(world: World, fresh: State, spot: Spot, check: Check) -> Html:
    try:
        plan = checks.plan(world, replace(fresh, frames=(Frame(*spot),), visits={spot[0]: 1}), check)
    except Faulty:
        return tag("td.faded", "–")
    return _odds(float(world.rules.odds(plan).chance), None, sure=False)
