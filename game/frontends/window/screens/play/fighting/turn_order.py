"""Draws the fighters in turn order, each with their health and their intent in words."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from pygame import FRect

from game.frontends.shared.board import threat_to_us
from game.frontends.shared.fighter_details import chance_text
from game.frontends.window.input.controls import Target
from game.frontends.window.map.fight_board import FightBoard
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.tokens import draw_token
from game.frontends.window.widgets.lists import Widgets
from game.views.board.fight import FighterView
from game.views.board.pieces import IntentView
from game.views.narration.words import capital

_ROW, _INDENT = 22, 42


def key_of(fighter: FighterView) -> str:
    return f"fighter {fighter.id}"


class TurnOrder:
    """The list for one drawing. Where there is no room for sentences, each fighter has one line."""

    def __init__(self, canvas: Canvas, board: FightBoard, width: float, most: float) -> None:
        self.path_of = board.path_of
        self.fighters = [fighter for fighter in board.fighters.values() if not fighter.out]
        # A foe keeps its second line even with no intent, so that the list is still while a round is told.
        line = theme.SMALL.leading
        self.heights = [
            _ROW
            + max(line * (not one.friend), canvas.height(_words(one.intent), theme.SMALL, width - _INDENT))
            for one in self.fighters
        ]
        self.brief = sum(self.heights) > most
        if self.brief:
            self.heights = [_ROW] * len(self.fighters)
        self.height = min(most, sum(self.heights))

    def draw(
        self,
        ui: Widgets,
        box: FRect,
        acting: str,
        intents: Mapping[str, IntentView],
        pointed: FighterView | None,
        press: Callable[[FighterView], object] | None,
    ) -> None:
        with ui.scrolling_text("turn order", box, sum(self.heights)) as content, ui.canvas.part("turn order"):
            y = content.y
            for fighter, height in zip(self.fighters, self.heights, strict=True):
                row, y = FRect(box.x, y, box.width, height), y + height
                lit = pointed is not None and pointed.id == fighter.id
                if press:
                    ui.controls.add(
                        Target(key_of(fighter), capital(fighter.name), row, partial(press, fighter))
                    )
                face = self.path_of(fighter.face)
                shows = fighter, face, intents.get(fighter.id), fighter.id == acting, lit, self.brief
                draw_cached(
                    ui.canvas, key_of(fighter), shows, row, partial(_draw_row, ui.canvas, row, *shows)
                )


def _words(intent: IntentView | None) -> str:
    return intent.brief if intent else ""


def _draw_row(
    canvas: Canvas,
    row: FRect,
    fighter: FighterView,
    face: Path | None,
    intent: IntentView | None,
    acting: bool,
    lit: bool,
    brief: bool,
) -> None:
    if lit:
        canvas.panel(row, theme.RAISED, theme.GOLD, radius=4)
    if acting:
        canvas.drawing(
            FRect(row.x + 3, row.y + 6, 9, 11), f'<path d="M0 0L100 50L0 100Z" fill="{theme.GOLD}"/>'
        )
    side = 21 if row.height <= _ROW else 27
    token = FRect(row.x + 26 - side / 2, row.y + 1, side, side)
    draw_token(canvas, token, fighter.icon, fighter.friend, face=face)
    health = f"{fighter.health.left} / {fighter.health.full}"
    canvas.line(health, (row.right - 6, row.y + 2), theme.SMALL, theme.TEXT, 1)
    ours = threat_to_us(intent)
    colour, x, right = theme.BAD if ours else theme.MUTED, row.x + _INDENT, row.right - 58
    if brief and intent:
        words = f"{intent.name or 'Moves'} {chance_text(ours.chance) if ours else ''}".strip()
        right -= canvas.line(words, (right, row.y + 2), theme.SMALL, colour, 1, (right - x) / 2) + 8
    elif intent:
        canvas.paragraph(
            intent.brief, FRect(x, row.y + 20, row.width - _INDENT, row.height - 20), theme.SMALL, colour
        )
    room = right - x - 18 * len(fighter.statuses)
    x += canvas.line(capital(fighter.name), (x, row.y + 1), theme.STRONG, theme.TEXT, most=max(40, room)) + 12
    for place, status in enumerate(fighter.statuses):
        canvas.icon(status.icon, (x + 18 * place, row.y + 11), 15, theme.GOLD)
