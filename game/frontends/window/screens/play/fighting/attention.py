"""Works out what the board and the panel show, from what is picked, pointed at or has the focus."""

from typing import NamedTuple

from game.frontends.shared.fighter_details import (
    AFTER_ACTING,
    HINT_CAUTION,
    Details,
    describe_fighter,
    describe_option,
    word_turn,
)
from game.frontends.shared.selection import DASH, HINT, MOVE, Selection, aim_at
from game.frontends.window.map.fight_board import FightBoard
from game.grid.grid import Square
from game.views.board.actions import ActionView
from game.views.board.fight import FighterView
from game.views.board.previews import Line, Preview
from game.views.options import OptionView

_ABOUT = {
    HINT: ("Hint", "Shows the move with the best odds. It plans nothing, and ignores most intents."),
    MOVE: ("Move", "Choose a square inside the outline to act from. You walk there when you act."),
    DASH: ("Dash", "Spend your action on a second move."),
}


class Attention(NamedTuple):
    details: Details
    preview: Preview | None = None
    action: ActionView | None = None  # its targets are marked
    target: Square | None = None
    fighter: FighterView | None = None


def attend(selection: Selection, board: FightBoard, focus: str, option: OptionView | None) -> Attention:
    """`focus` is the key of the control that has the focus, and `option` is that control's, if it has one."""
    turn, cursor, action = selection.turn, selection.cursor, selection.action
    if selection.fresh:
        title = word_turn(board.fighters[board.acting])
        return Attention(Details(title, selection.dangers, _next_step(selection)))
    if cursor and not aim_at(action, cursor):
        return _on_square(selection, board, cursor)
    if action and (aim := selection.aim):
        more = " Arrows: next target." if len(action.aims) > 1 else ""
        return _on_aim(selection, board, action, aim.square, f"Click the target, or press Enter.{more}")
    if selection.picked == HINT:
        preview = turn.preview(turn.advice)
        lines = (Line(HINT_CAUTION, "light-bulb", "strong"), *preview.lines)
        details = Details(f"Hint: {preview.title}", lines, "Press Hint again to take it.")
        return Attention(details, preview, target=next((mark.square for mark in preview.caught), None))
    planned = turn.describe(selection.stand) if selection.stand else None
    if option:
        prompt = "Press it again to begin." if selection.picked else ""
        return Attention(describe_option(option, prompt), planned)
    if fighter := board.fighters.get(focus.removeprefix("fighter ")):
        return _on_fighter(selection, fighter)
    if action := selection.find(focus):
        if action.aims and not action.about:
            return _on_aim(selection, board, action, action.aims[0].square, "")
        lines = (Line(f"{action.barred}.", "padlock", "strong"),) if action.barred else ()
        lines += (Line(action.about, action.icon),) if action.about else ()
        return Attention(
            Details(action.name, lines + selection.dangers, _next_step(selection)), planned, action
        )
    title, about = _ABOUT.get(focus, _ABOUT[MOVE])
    return Attention(Details(title, (Line(about), *selection.dangers), _next_step(selection)), planned)


def _next_step(selection: Selection) -> str:
    if selection.turn.acted:
        return AFTER_ACTING
    if selection.stand:
        return "Pick an action. Esc, or a right click, takes the walk back."
    return "Pick an action, or a square to act from." if selection.turn.moves else "Pick an action."


def _on_aim(
    selection: Selection, board: FightBoard, action: ActionView, at: Square, prompt: str
) -> Attention:
    aim = aim_at(action, at)
    assert aim is not None
    preview = selection.turn.preview(aim.move)
    marked = action if action.about else None
    return Attention(Details(preview.title, preview.lines, prompt), preview, marked, at, board.fighter_at(at))


def _on_fighter(selection: Selection, fighter: FighterView) -> Attention:
    planned = selection.turn.describe(selection.square)
    details = describe_fighter(fighter, (planned.intents or {}).get(fighter.id))
    if fighter.square == selection.turn.square:
        details = details._replace(lines=details.lines + selection.dangers)
    elif selection.action:
        details = details._replace(prompt=f"{selection.action.name} cannot be used on them from here.")
    return Attention(details, planned, selection.action, fighter.square, fighter)


def _on_square(selection: Selection, board: FightBoard, square: Square) -> Attention:
    turn, fighter = selection.turn, board.fighter_at(square)
    if fighter and not (square == turn.square and (selection.steering or selection.stand)):
        return _on_fighter(selection, fighter)
    preview, action = turn.describe(square), selection.action
    if action and preview.reached_by == "move":
        there = turn.from_square(action, square)
        if aim := selection.aim_of(there):
            return _on_aim(selection, board, there, aim.square, "Click to act from this square.")
    press = "Enter" if selection.steering else "A click"
    prompt = ""
    if preview.reached_by == "dash":
        prompt = f"{press} dashes there." if selection.picked == DASH else f"{press} picks Dash."
    elif preview.reached_by and (square == selection.stand or turn.acted or selection.picked == DASH):
        prompt = f"{press} walks there now."
    elif preview.reached_by:
        prompt = f"{press} plans to act from there."
    elif selection.steering:
        prompt = "Arrow keys choose a square, and Esc goes back."
    return Attention(
        Details(preview.title, preview.lines, prompt), preview, None if preview.reached_by else action
    )
