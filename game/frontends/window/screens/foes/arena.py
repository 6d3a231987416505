"""The screen before the arena, with the hero's best score and the seed to fight on."""

from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.screen import Screen
from game.frontends.window.screens.play.start_game import show_game
from game.frontends.window.widgets.layout import across
from game.frontends.window.widgets.lists import Widgets
from game.frontends.window.widgets.text_field import Field
from game.session.menus.arena_gate import ArenaGate
from game.session.player import Player
from game.session.session import Session
from game.views.menus.arena_gate import MAX_SEED_LENGTH, ArenaGateView


class ArenaScreen(Screen):
    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.gate = ArenaGate(player, app.player_settings)
        self.seed = Field(MAX_SEED_LENGTH)
        self.seed.set(self.gate.first_seed())

    def reseed(self) -> None:
        self.seed.set(self.gate.new_seed())

    def enter(self) -> None:
        if opened := self.gate.enter(self.seed.text):
            show_game(self, opened, self.finish)

    def finish(self, session: Session) -> None:
        self.gate.record_result(session)
        self.reseed()

    def draw(self, ui: Widgets) -> None:
        canvas, view = ui.canvas, self.gate.view()
        self.top_bar(ui, view.title)
        left = ui.left_column()
        left.height -= ui.warning(view.warning, left)
        ui.button("Go in", FRect(left.x, left.bottom - 48, left.width, 48), self.enter, main=True)
        left.height -= 64
        words = sum(canvas.height(text, theme.PROSE, left.width) for text in (view.about, view.last_result))
        with ui.form("arena", left, words + 180) as box:
            self.draw_seed_form(ui, box, view)
        with ui.right_column() as right:
            _draw_best_score(canvas, right, view)

    def draw_seed_form(self, ui: Widgets, left: FRect, view: ArenaGateView) -> None:
        canvas = ui.canvas
        y = canvas.paragraph(view.about, left, theme.PROSE, theme.TEXT) + 50
        field, button = across(left, y, 2, 44)
        ui.field("Seed", self.seed, field, "A whole number")
        ui.button("New seed", button, self.reseed)
        note, colour = FRect(left.x, y + 54, left.width, 60), theme.BAD if view.complaint else theme.MUTED
        y = canvas.paragraph(view.complaint or view.seed_help, note, theme.PLAIN, colour)
        canvas.paragraph(view.last_result, FRect(left.x, y + 30, left.width, 200), theme.PROSE, theme.GOLD)


def _draw_best_score(canvas: Canvas, right: FRect, view: ArenaGateView) -> None:
    draw_paper(canvas, right)
    x, size = right.centerx, min(380, right.width - 60)
    draw_emblem(canvas, "crossed-swords", (x, right.y + 220), size)
    canvas.line(view.best_heading, (x, right.y + 440), theme.ASIDE, theme.FADED_INK, 0.5, right.width - 40)
    canvas.line(view.best, (x, right.y + 470), theme.DISPLAY, theme.BLOOD, 0.5)
