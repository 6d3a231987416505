"""A playtest as one page, which runs no script and fetches nothing."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from game.author.playtest import report_graph, report_tables
from game.author.playtest.report_markup import Html, cut, folded, place, tag, unfilled
from game.author.playtest.runs import SECONDS_A_CHOICE, SECONDS_A_MOVE, WORDS_A_MINUTE
from game.author.playtest.summary import INEXACT, Results, counted, percent, word_time
from game.content.places import ASSETS
from game.narration.control_codes import printable
from game.narration.words import plural
from game.story.scenario import Scene
from game.story.steps import Menu, Say

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_BARS = 24
_UNITS = (("hours", 3600), ("minutes", 60), ("seconds", 1))
_SHORT_PATH = 40


def page(results: Results) -> str:
    playtest, tally = results.playtest, results.tally
    unseen = _unseen(results)
    sections = {
        **({"Stuck games": _stuck(results)} if tally.faults else {}),
        "Endings": report_tables.endings(results),
        "Scenes": report_graph.scenes(results),
        "Rolls": report_tables.rolls(results),
        "Fights": report_tables.fights(results),
        "Text never seen": _never_seen(results, unseen),
        "Playing time": _playing_time(results),
    }
    anchors = {name: name.lower().replace(" ", "-") for name in sections}
    who = playtest.heroes[0].name if len(playtest.heroes) == 1 else f"{len(playtest.heroes)} heroes"
    how = " · ".join(
        (f"{counted(playtest.runs, 'game')} with {who}", f"seed {playtest.seed}", *results.rules)
    )
    head = tag(
        "head",
        Html(f'<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="{_POLICY}">'),
        Html('<meta name="viewport" content="width=device-width, initial-scale=1">'),
        tag("title", f"{playtest.scenario.title}: playtest"),
        tag("style", Html((ASSETS / "data" / "report.css").read_text(encoding="utf-8"))),
    )
    body = tag(
        "body",
        tag(
            "header", tag("div.caps", "Long Odds playtest"), tag("h1", playtest.scenario.title), tag("p", how)
        ),
        _figures(results, sum(len(lines) for _, lines in unseen)),
        tag("nav", (tag("a", name, href=f"#{anchor}") for name, anchor in anchors.items())),
        (tag("section", tag("h2", name), parts, id=anchors[name]) for name, parts in sections.items()),
    )
    return printable(f"<!doctype html>\n{tag('html', head, body, lang='en-GB')}\n")


def _figures(results: Results, unseen: int) -> Html:
    playtest, tally = results.playtest, results.tally
    scenes, missed = len(playtest.scenario.scenes), len(tally.unseen(playtest.scenario))
    won = sum(games for ending, games in tally.by_ending() if ending.kind == "victory")
    stuck = tally.faults.total()
    figures = (
        (f"{stuck:,}", f"{plural('game', stuck)} stuck", "defeat" if tally.faults else "victory"),
        (percent(won / playtest.runs), "end in victory", ""),
        (f"{scenes - missed:,}", f"of {counted(scenes, 'scene')} reached", ""),
        (f"{unseen:,}", f"{plural('passage', unseen)} never seen", ""),
        (word_time(tally.length(0.5)) if tally.lengths else "–", "a typical game", ""),
    )
    return tag("div.figures", (tag("div", tag(f"b.{tone}", figure), what) for figure, what, tone in figures))


def _stuck(results: Results) -> Iterator[Html]:
    yield tag(
        "p",
        "Each comes with the shortest game that met it. Run its command from the folder that holds "
        "the scenario. In a fight or at a roll, take the first option.",
    )
    cards = []
    for fault, games, stuck in results.tally.by_fault():
        path = tag("ol.path", (tag("li", label) for label in stuck.path))
        if len(stuck.path) > _SHORT_PATH:
            path = tag("details", tag("summary", f"Its {len(stuck.path):,} choices"), path)
        cards.append(
            tag(
                "div.card.stuck",
                tag("h3", fault.message),
                tag("small", f"{counted(games, 'game')} · {place(fault.file, fault.line)}"),
                tag("code", results.without_folders().replay(stuck)),
                path if stuck.path else tag("p", "It needs no choice."),
                tag("p", INEXACT) if stuck.inexact else "",
            )
        )
    yield from _some(cards, 5, "faults")


def _unseen(results: Results) -> list[tuple[Scene, list[tuple[int, str]]]]:
    """The prose that was never told and the choices that were never shown, with their lines."""
    tally, found = results.tally, []
    for key, scene in results.playtest.scenario.scenes.items():
        lines = []
        for at, step in enumerate(scene.steps):
            if isinstance(step, Say) and (key, at) not in tally.ran:
                lines.append((step.line, unfilled(step.text)))
            elif isinstance(step, Menu):
                hidden = (choice for choice in step.choices if choice.key not in tally.offered)
                lines += ((choice.line, f"▸ {unfilled(choice.label)}") for choice in hidden)
        if lines:
            found.append((scene, sorted(set(lines))))
    return found


def _never_seen(results: Results, unseen: list[tuple[Scene, list[tuple[int, str]]]]) -> Iterator[Html]:
    if not unseen:
        yield tag("p", "Every passage of prose was told, and every choice was shown.")
        return
    yield tag(
        "p",
        "Prose that no game was told, and choices (▸) that none was shown. It may only be rare, or need a "
        "mark from another adventure, a narrator point or a flight from a fight.",
    )
    missed = {scene.name for scene in results.tally.unseen(results.playtest.scenario)}
    cards = [
        tag(
            "div.card",
            tag("h3", scene.name, tag("em", "never reached") if scene.name in missed else ""),
            tag("dl", ((tag("dt", place(scene.file, at)), tag("dd", cut(text, 240))) for at, text in lines)),
        )
        for scene, lines in unseen
    ]
    yield from _some(cards, 12, "scenes")


def _some(cards: list[Html], most: int, things: str) -> Iterator[Html]:
    shown, more = folded(cards, most, things)
    yield from shown
    if more:
        yield tag("details", more, cards[len(shown) :])


def _playing_time(results: Results) -> Iterator[Html]:
    tally = results.tally
    if not (ended := tally.lengths.total()):
        yield tag("p", "No game ended.")
        return
    short, usual, long = (word_time(tally.length(share)) for share in (0.1, 0.5, 0.9))
    yield tag("p.lead", f"A typical game takes {usual}, and four in five take from {short} to {long}.")
    longest = max(1, tally.length(0.99))
    widths = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800)
    width = next((each for each in widths if each * _BARS > longest), 3600 * ceil(longest / _BARS / 3600))
    last, bars = longest // width, Counter[int]()
    for seconds, games in tally.lengths.items():
        bars[min(last, seconds // width)] += games
    unit, size = next((unit, size) for unit, size in _UNITS if size <= width)
    columns = (
        tag(
            "div",
            tag("small", f"{bars[bar]:,}" if bars[bar] else ""),
            tag("i", style=f"height:{140 * bars[bar] / max(bars.values()):.0f}px"),
            tag("span", f"{bar * width // size}{'+' if bar == last else ''}"),
        )
        for bar in range(last + 1)
    )
    yield tag("div.wide", tag("div.bars", columns), tag("div.axis", f"Games, by their length in {unit}"))
    yield tag(
        "p",
        f"This is an estimate: {WORDS_A_MINUTE} words a minute for what is told and for the labels of the "
        f"choices, {SECONDS_A_CHOICE} seconds for each choice, and {SECONDS_A_MOVE} for each move in a fight "
        f"or roll to accept. A game that ended had {tally.words // ended:,} words and "
        f"{counted(round(tally.choices / ended), 'choice')} on average. Choosing at random doubles back more "
        "than a person would.",
    )
