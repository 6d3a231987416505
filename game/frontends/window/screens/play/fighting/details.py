"""The panel that says what the player is pointing at, and what would come of it."""

from typing import NamedTuple

from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.screens.play.fighting.turn_order import word_health
from game.frontends.window.widgets.lists import Widgets
from game.views.board.pieces import IntentView
from game.views.board.previews import Line
from game.views.fight import FighterView
from game.views.narration.ground import COMPASS
from game.views.narration.words import capital

_MARGIN, _INDENT, _GAP = 10, 22, 3
_ROLES = {"leader": "The leader: fell them, and the fight is won.", "protected": "If they fall, you lose."}


class Details(NamedTuple):
    title: str
    lines: tuple[Line, ...]
    prompt: str = ""  # what to press next

    @property
    def spoken(self) -> str:
        return " ".join([f"{self.title}.", *(line.text for line in self.lines)])


def describe_fighter(fighter: FighterView, intent: IntentView | None) -> Details:
    lines = []
    if intent:
        danger = any(threat.friend for threat in intent.threats)
        lines.append(Line(intent.text, intent.icon, "bad" if danger else "strong"))
    if fighter.role in _ROLES:
        lines.append(Line(_ROLES[fighter.role], "flying-flag", "strong"))
    lines += [Line(f"{capital(one.name)}: {one.meaning}.", one.icon, "strong") for one in fighter.statuses]
    if fighter.facing:
        lines.append(Line(f"Faces {COMPASS[fighter.facing]}, and is open from behind.", "round-shield"))
    if fighter.rule:
        lines.append(Line(f"{fighter.rule} {fighter.answer}".strip(), "light-bulb"))
    if fighter.description:
        lines.append(Line(fighter.description, "open-book"))
    return Details(f"{capital(fighter.name)}: {word_health(fighter)}", tuple(lines))


def height_of(canvas: Canvas, details: Details, width: float) -> float:
    width -= 2 * _MARGIN
    lines = sum(canvas.height(line.text, theme.SMALL, width - _INDENT) + _GAP for line in details.lines)
    prompt = canvas.height(details.prompt, theme.SMALL, width)
    return canvas.height(details.title, theme.STRONG, width) + lines + prompt + 18


def draw(ui: Widgets, details: Details, box: FRect) -> None:
    canvas = ui.canvas
    height = max(box.height, height_of(canvas, details, box.width))
    with ui.scrolling_text("details", box, height) as content, canvas.part("details"):
        draw_cached(canvas, "details", details, content, lambda: _draw(canvas, details, content))


def _draw(canvas: Canvas, details: Details, box: FRect) -> None:
    canvas.panel(box, theme.PANEL)
    inner = box.inflate(-2 * _MARGIN, -14)
    y = canvas.paragraph(details.title, inner, theme.STRONG, theme.TEXT) + _GAP
    for line in details.lines:
        colour = theme.TONES[line.tone]
        if line.icon:
            canvas.icon(line.icon, (inner.x + 8, y + 9), 15, colour)
        y = canvas.paragraph(
            line.text, FRect(inner.x + _INDENT, y, inner.width - _INDENT, 999), theme.SMALL, colour
        )
        y += _GAP
    tall = canvas.height(details.prompt, theme.SMALL, inner.width)
    canvas.paragraph(details.prompt, inner.move_to(y=inner.bottom - tall), theme.SMALL, theme.GOLD)
