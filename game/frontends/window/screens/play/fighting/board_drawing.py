"""Draws the board in layers: the ground, the marks on it, the tokens, and the labels over them."""

from collections.abc import Mapping
from fractions import Fraction

from pygame import FRect

from game.frontends.shared.board import shown_intents
from game.frontends.shared.fighter_details import chance_text
from game.frontends.shared.selection import DASH, Selection
from game.frontends.window.map.fight_board import FightBoard
from game.frontends.window.map.fight_marks import Marks
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.screens.play.fighting.attention import Attention
from game.grid.grid import Square
from game.views.board.pieces import IntentView

Intents = Mapping[str, IntentView]


def intents_of(board: FightBoard, attention: Attention | None) -> Intents:
    return shown_intents(board.fighters.values(), attention.preview if attention else None)


def draw_telling(canvas: Canvas, board: FightBoard, paper: FRect) -> None:
    """Draw the board while it is not the player's turn. Marked squares stay until they are struck."""
    board.draw_ground(canvas, paper)
    view, intents = board.view, intents_of(board, None)
    areas = {} if board.over else {who: one for who, one in intents.items() if one.shape in ("area", "lane")}
    with canvas.clipped(view.window):
        shows = areas, view.box_of((0, 0))
        draw_cached(
            canvas, "areas", shows, paper, lambda: Marks(canvas, view).intents_below(board.fighters, areas)
        )
    with canvas.clipped(view.window.inflate(12, 12)):
        board.draw_tokens(canvas)
        board.draw_flourishes(canvas)


def draw_turn(
    canvas: Canvas, board: FightBoard, paper: FRect, selection: Selection, attention: Attention
) -> None:
    board.draw_ground(canvas, paper)
    view = board.view
    shows = (
        selection.turn,
        selection.picked,
        selection.stand,
        selection.cursor,
        attention[1:],
        view.box_of((0, 0)),
    )
    with canvas.clipped(view.window):
        draw_cached(
            canvas, "marks below", shows, paper, lambda: _draw_below(canvas, board, selection, attention)
        )
    with canvas.clipped(view.window.inflate(12, 12)):
        board.draw_tokens(canvas, selection.stand)
        draw_cached(
            canvas, "marks above", shows, paper, lambda: _draw_above(canvas, board, selection, attention)
        )
        board.draw_flourishes(canvas, selection.cursor)


def _marks(canvas: Canvas, board: FightBoard, selection: Selection) -> Marks:
    standing = {one.square for one in board.fighters.values() if not one.out}
    return Marks(canvas, board.view, standing | {selection.square})


def _chances(attention: Attention) -> dict[Square, Fraction | None]:
    """Return the chance on each target of the action, and on everyone whom its area catches."""
    action, preview = attention.action, attention.preview
    chances = {aim.square: aim.chance for aim in action.aims} if action else {}
    if preview and (preview.area or not action):
        chances |= {mark.square: mark.chance for mark in preview.caught if mark.chance is not None}
    return chances


def _draw_below(canvas: Canvas, board: FightBoard, selection: Selection, attention: Attention) -> None:
    marks, turn, preview = _marks(canvas, board, selection), selection.turn, attention.preview
    if (foe := attention.fighter) and not (foe.friend or attention.action):
        marks.shade_unseen(board.grid, foe.square)
    marks.reach(turn.dashes if selection.picked == DASH else turn.moves, board.grid)
    marks.intents_below(board.fighters, intents_of(board, attention))
    if preview:
        marks.area(preview.area, hostile=False)
        marks.path(preview.path)
    for square in sorted(_chances(attention), key=lambda square: square == attention.target):
        marks.target(square, square == attention.target and board.fighter_at(square) is not None)
    if selection.stand:
        marks.ghost(turn.square, board.fighters[board.acting])


def _draw_above(canvas: Canvas, board: FightBoard, selection: Selection, attention: Attention) -> None:
    marks, preview, action = _marks(canvas, board, selection), attention.preview, attention.action
    if preview and preview.path and preview.path[-1] != selection.stand:
        marks.ghost(preview.path[-1], board.fighters[board.acting])
    # Until an action is picked, the labels are the foes' own.
    chances = _chances(attention) if selection.picked else {}
    marks.intents_above(board.fighters, intents_of(board, attention), set(chances))
    if preview:
        marks.outcome(preview, board.fighters)
    if (pointed := selection.cursor or attention.target) and not (chances and board.fighter_at(pointed)):
        board.view.draw_cursor(canvas, pointed)
    for square, chance in chances.items():
        marks.label(square, action.icon if action else "light-bulb", chance_text(chance), theme.BRASS)
