"""The pages that `--text` shows on request, as plain lines: the sheet, a roll and the rulebook."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import groupby

from game.views.character import CharacterCard, Line
from game.views.menus.hero_record import RecordView
from game.views.menus.rulebook import Chapter, chapters
from game.views.narration.roll_explanations import Chart, Explanation
from game.views.narration.words import capital, count, percent
from game.views.note_lists import NoteList, list_as_text
from game.views.sheet import SheetView


def list_with_notes(lines: tuple[Line, ...]) -> str:
    return "; ".join(f"{line.name} ({line.note})" if line.note else line.name for line in lines) or "none"


def card_figures(card: CharacterCard) -> str:
    return f"{card.attributes_in_words}. {card.talents_heading}: {list_with_notes(card.talents)}."


def sheet(view: SheetView, has_points: bool) -> list[str]:
    hero = view.hero
    lines = [f"{capital(hero.card.name)}: {hero.health.summary}. {card_figures(hero.card)}"]
    for ally in view.companions:
        health = "" if ally.health.shared else f" {ally.health.summary}."
        lines.append(f"{capital(ally.card.name)}, a companion:{health} {card_figures(ally.card)}")
    lines += [f"In the pool: {wound}." for wound in hero.health.wounds]
    if has_points:
        lines.append(f"{count(view.narrator_points, 'narrator point')}.")
    lines.append(f"In use: {list_with_notes(hero.card.gear)}.")
    lines += (f"{ability.name}: {ability.does}" for ability in hero.card.abilities)
    lines += [f"{condition.name}. {condition.detail}." for condition in view.conditions]
    for item in view.items:
        traits, many = f" ({item.traits})" if item.traits else "", f", {item.count} of them"
        lines.append(f"{item.name}{traits}{many if item.count > 1 else ''}. {item.description}".rstrip())
    return [*lines, *(f"Note: {note}" for note in view.notes)]


def hero(card: CharacterCard, rules: str) -> list[str]:
    hits = f" {card.hits} Hits." if card.hits else ""
    return [
        f"{card.name}, under {rules}.{hits} {card_figures(card)}",
        f"Gear: {list_with_notes(card.gear)}.",
        *(f"{ability.name}: {ability.does}" for ability in card.abilities),
        *(f"{name.title()}: {line}" for name, line in card.bio),
        f"Face: {card.face_in_words}",
    ]


def record(view: RecordView) -> list[str]:
    """Describe a hero as they are between adventures."""
    return [
        *hero(view.card, view.ruleset),
        *(f"Keepsake: {keepsake}." for keepsake in view.keepsakes),
        *(f"{title}. {outcome}" for title, outcome in view.adventures),
        *([f"{count(view.points, 'advancement point')} to spend."] if view.points else []),
    ]


def note_lists(lists: Iterable[NoteList]) -> list[str]:
    lines = []
    for each in lists:
        heading, *notes = list_as_text(each)
        lines += [heading, *(f"  {note}" for note in notes)]
    return lines


def explanation(roll: Explanation) -> list[str]:
    lines = [roll.title]
    for column in roll.columns:
        terms = ", ".join(f"{line.name} {line.note}" for line in column.lines)
        lines.append(f"  {column.title}: {terms}.{f' {column.result}.' * bool(column.result)}")
    lines += [f"  {note}" for note in roll.notes]
    return [*lines, *_describe_chart(roll.chart)] if roll.chart else lines


def _describe_chart(chart: Chart) -> Iterator[str]:
    """Describe a chart in words, saying each run of equally likely values once."""
    for good in (False, True):
        runs = []
        for ways, run in groupby((bar for bar in chart.bars if bar.good == good), lambda bar: bar.count):
            first, *rest = (bar.value for bar in run)
            chance = percent(Fraction(ways, chart.throws))
            runs.append(f"{first} to {rest[-1]}, {chance} each" if rest else f"{first}, {chance}")
        verdict = "" if all(bar.good for bar in chart.bars) else ", good" if good else ", bad"
        if runs:
            yield f"  {chart.measure}{verdict}: {'; '.join(runs)}."
    if chart.fell is not None:
        yield f"  This roll: {chart.fell}."


def rulebook(wanted: str) -> list[str]:
    for number, chapter in enumerate(chapters(), 1):
        if wanted and (
            wanted == str(number) or (not wanted.isdecimal() and wanted in chapter.title.casefold())
        ):
            return _chapter(chapter)
    titles = (f"rules {number}: {chapter.title}" for number, chapter in enumerate(chapters(), 1))
    return ["The rulebook. Type one of these:", *titles]


def _chapter(chapter: Chapter) -> list[str]:
    lines = [f"Rules: {chapter.title}", *filter(None, [chapter.about])]
    for rule in chapter.rules:
        lines.append(f"[{rule.kind}] {rule.text}")
        if rule.table:
            heads, *rows = rule.table
            for first, *cells in rows:
                said = (f"{head}: {cell}" for head, cell in zip(heads[1:], cells, strict=True) if cell)
                lines.append(f"  {first}. {'; '.join(said)}.")
    return lines
