"""A USR hero's sheet, in ink, and their dice in the top bar."""

from pygame import FRect

from game.engine.hero import Hero
from game.narration.passages import ENDINGS
from game.rules.gear import Gear
from game.rules.ruleset import Standing
from game.rules.skills import ATTRIBUTES
from game.rules.usr.sheet import Sheet
from game.story.scenario import Scenario
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.dice_art import draw_die
from game.ui.paper import draw_emblem, draw_paper, draw_rule

_BIO = ("look", "demeanour", "background", "career")


def draw_vitals(canvas: Canvas, hero: Hero, standing: Standing, right: float) -> None:
    """Name, dice and Hits, along the top bar as far as `right`."""
    x = canvas.body.x
    x += canvas.line(hero.name, (x, 10), theme.NAME, theme.TEXT, most=right - x - 600) + 36
    for attribute in ATTRIBUTES:
        sides = hero.sheet.die(attribute)
        draw_die(canvas, sides, str(sides), (x, 24), 29, theme.GOLD)
        x += canvas.line(attribute.title(), (x + 20, 14), theme.PLAIN, theme.MUTED) + 50
    canvas.line(f"{standing.unit} {standing.left} / {standing.full}", (x - 4, 14), theme.STRONG, theme.TEXT)
    for hit in range(standing.full):
        colour = theme.BLOOD if hit < standing.left else theme.LINE
        canvas.panel(FRect(x + 88 + hit * 8, 17, 6, 15), colour, radius=1.5)
    if standing.injured:
        canvas.line("Injured", (x + 96 + standing.full * 8, 14), theme.STRONG, theme.BAD)


def gear_lines(weapons: list[Gear | None], armour: Gear | None) -> list[tuple[str, str]]:
    lines = [(_called(gear, "weapon"), f"{'ranged ' * gear.ranged}+{gear.grade}") for gear in weapons if gear]
    worn = (_called(armour, "armour"), f"stops {armour.grade}") if armour else ("No armour", "")
    return [*(lines or [("Bare hands", "+0")]), worn]


def _called(gear: Gear, slot: str) -> str:
    return gear.name or f"{gear.weight.title()} {slot}"


def specialism_lines(sheet: Sheet) -> list[tuple[str, str]]:
    return [(f"{each.name} +{each.bonus}", ", ".join(each.skills)) for each in sheet.specialisms]


def draw_list(canvas: Canvas, box: FRect, title: str, lines: list[tuple[str, str]]) -> float:
    """Names with a note beside each, as many as fit. Returns where it ends."""
    y = draw_rule(canvas, box, box.y, title)
    room = max(1, int((box.bottom - y) // 22))
    if len(lines) > room:
        lines = [*lines[: room - 1], (f"and {len(lines) - room + 1} more", "")]
    for name, note in lines:
        used = canvas.line(
            canvas.wrap(name, theme.BOOK, 9999)[0], (box.x, y), theme.BOOK, theme.INK, most=box.width
        )
        if box.width - used > 50:
            canvas.line(note, (box.right, y + 3), theme.SMALL, theme.FADED_INK, 1, box.width - used - 8)
        y += 22
    return y


def draw_endings(canvas: Canvas, box: FRect, hero: Hero, scenario: Scenario) -> None:
    done = hero.adventure(scenario.id)
    found = [(each.title, ENDINGS[each.kind]) for each in done.endings] if done else []
    total = max(len(found), scenario.count_endings())
    unfound = [("?", "not yet found")] * min(20, total - len(found))
    draw_list(canvas, box, f"Endings found: {len(found)} of {total}", found + unfound)


def draw_card(canvas: Canvas, box: FRect, hero: Hero, gear: list[tuple[str, str]] | None = None) -> None:
    draw_paper(canvas, box)
    inner = box.inflate(-56, -32)
    draw_emblem(canvas, hero.icon, (inner.x + 58, inner.y + 58), 128)
    beside = FRect(inner.x + 138, inner.y, inner.width - 138, 36)
    canvas.line(hero.name or "Your hero", beside.topleft, theme.HEADING, theme.INK, most=beside.width)
    step = min(84, beside.width / 4)
    for index, attribute in enumerate(ATTRIBUTES):
        x, sides = beside.x + 26 + index * step, hero.sheet.die(attribute)
        draw_die(canvas, sides, str(sides), (x, inner.y + 70), 50, theme.INK, fill=theme.FLOOR)
        canvas.line(attribute.title(), (x, inner.y + 98), theme.PLAIN, theme.FADED_INK, 0.5)
    x = beside.x + 26 + 3 * step
    canvas.line(str(hero.sheet.hits), (x, inner.y + 45), theme.DISPLAY, theme.BLOOD, 0.5)
    canvas.line("Hits", (x, inner.y + 98), theme.PLAIN, theme.FADED_INK, 0.5)

    def rest(top: float, spare: float = 0) -> FRect:
        return FRect(inner.x, top, inner.width, inner.bottom - top - spare)

    specialisms = specialism_lines(hero.sheet) or [("None chosen yet", "")]
    y = draw_list(canvas, rest(inner.y + 130, spare=104), "Specialisms", specialisms)
    y = draw_list(canvas, rest(y + 8), "Gear", gear or gear_lines([hero.weapon], hero.armour))
    bio = [(field, getattr(hero.bio, field)) for field in _BIO if getattr(hero.bio, field)]
    if bio and inner.bottom - y > 60:
        y = draw_rule(canvas, inner, y + 8, "Bio")
        for index, (field, text) in enumerate(bio):
            if inner.bottom - y < 22:
                break
            canvas.line(field.title(), (inner.x, y + 3), theme.SMALL, theme.FADED_INK)
            room = inner.bottom - y - 23 * (len(bio) - index - 1)
            y = (
                canvas.paragraph(text, FRect(inner.x + 92, y, inner.width - 92, room), theme.ASIDE, theme.INK)
                + 1
            )
