"""The screen before an expedition, with the hero's record."""

from collections.abc import Callable

from pygame import FRect

from game.content.stock_art import media_path, stock
from game.frontends.window.app import App
from game.frontends.window.panels.note_lists import draw_note_lists, height_of
from game.frontends.window.panels.picture_frame import frame_within
from game.frontends.window.render import theme
from game.frontends.window.render.paper import draw_paper
from game.frontends.window.screen import Screen
from game.frontends.window.screens.menus.dialogs import ask, show_report
from game.frontends.window.screens.menus.menu_rows import menu_rows
from game.frontends.window.widgets.lists import Widgets
from game.session.menus.expedition_gate import ExpeditionGate
from game.session.menus.start_game import OpenedGame
from game.session.player import Player
from game.views.menus.menu import ProblemReport, Prompt

_MARGIN, _SMALLEST_PLATE = 28, 120


class ExpeditionScreen(Screen):
    def __init__(self, app: App, player: Player, play: Callable[[OpenedGame], object]) -> None:
        super().__init__(app)
        self.gate, self.play = ExpeditionGate(player, app.player_settings), play

    def choose(self, key: str) -> None:
        match self.gate.choose(key):
            case OpenedGame() as opened:
                self.play(opened)
            case ProblemReport() as trouble:
                show_report(self.app, trouble)
            case Prompt() as prompt:
                ask(self.app, prompt, self.gate.set_seed)

    def draw(self, ui: Widgets) -> None:
        canvas, view = ui.canvas, self.gate.view()
        self.top_bar(ui, view.menu.title)
        left = ui.left_column()
        left.height -= ui.warning(view.menu.message, left)
        rows = menu_rows(view.menu, self.choose)
        words, listed = (
            canvas.height(view.about, theme.PROSE, left.width) + 14,
            ui.rows_height(rows, left.width),
        )
        with ui.form("expeditions", left, words + listed) as box:
            canvas.paragraph(view.about, box, theme.PROSE, theme.TEXT)
            ui.rows("menu", rows, FRect(box.x, box.y + words, box.width, listed))
        with ui.right_column() as right:
            draw_paper(canvas, right)
            page = right.inflate(-2 * _MARGIN, -2 * _MARGIN)
            if (room := page.height - height_of(canvas, [view.record], page.width)) > _SMALLEST_PLATE:
                plate = frame_within(page.move_to(height=room))
                self.frame.draw(
                    canvas, plate, media_path("", stock("plates")["mountain-pass"].file), paper=False
                )
                page.y = plate.bottom + 8
            draw_note_lists(canvas, page, [view.record])
