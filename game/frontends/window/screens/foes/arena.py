"""The arena's gate: a hero's best score, and the seed to fight on."""

from msgspec.structs import replace
from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.screen import Screen
from game.frontends.window.screens.play.start_game import start_game
from game.frontends.window.widgets.layout import across
from game.frontends.window.widgets.lists import Widgets
from game.frontends.window.widgets.text_field import Field
from game.session.game import Game
from game.session.modes import arena
from game.session.player import Player

_ABOUT = (
    "Foes made to measure, on ground that you have not seen. Fight once, at the odds that you choose, or "
    "go on a run of twelve: each fight is harder, your wounds go with you, and you pick one spoil between."
)
_SHARING = "The same seed gives anyone the same grounds and spoils, and the same hero the same foes."


class ArenaScreen(Screen):
    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.player = player
        self.seed = Field(19)
        self.last = ""
        self.complaint = ""
        self.reseed(app.flags.seed)

    def reseed(self, seed: int | None = None) -> None:
        self.seed.set(str(arena.new_seed() if seed is None else seed))
        self.complaint = ""

    def enter(self) -> None:
        typed = self.seed.text.strip()
        if not typed.removeprefix("-").isdecimal():
            self.complaint = "A seed is a whole number, such as 4711."
            return
        self.complaint, seed = "", int(typed)
        start_game(self, arena.arena(seed), self.player, replace(self.app.setup, seed=seed), self.finish)

    def finish(self, game: Game) -> None:
        self.app.back_to(self)
        state = game.state
        assert state.ending is not None
        score = f", with a score of {state.variables['score']}" if state.variables["run"] else ""
        self.last = f"Last time, on seed {state.dice.seed}: {state.ending.title}{score}."
        self.reseed()

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        self.top_bar(ui, "The arena")
        left = ui.book()
        left.height -= ui.warning(self.player.warning, left)
        ui.button("Go in", FRect(left.x, left.bottom - 48, left.width, 48), self.enter, main=True)
        left.height -= 64
        words = sum(canvas.height(each, theme.PROSE, left.width) for each in (_ABOUT, self.last))
        with ui.form("arena", left, words + 180) as box:
            self.draw_gate(ui, box)
        with ui.leaf() as right:
            self.draw_best(canvas, right)

    def draw_gate(self, ui: Widgets, left: FRect) -> None:
        canvas = ui.canvas
        y = canvas.paragraph(_ABOUT, left, theme.PROSE, theme.TEXT) + 50
        field, button = across(left, y, 2, 44)
        ui.field("Seed", self.seed, field, "A whole number")
        ui.button("New seed", button, self.reseed)
        note = FRect(left.x, y + 54, left.width, 60)
        y = canvas.paragraph(
            self.complaint or _SHARING, note, theme.PLAIN, theme.BAD if self.complaint else theme.MUTED
        )
        canvas.paragraph(self.last, FRect(left.x, y + 30, left.width, 200), theme.PROSE, theme.GOLD)

    def draw_best(self, canvas: Canvas, right: FRect) -> None:
        hero = self.player.hero
        draw_paper(canvas, right)
        x, size = right.centerx, min(380, right.width - 60)
        draw_emblem(canvas, "crossed-swords", (x, right.y + 220), size)
        best = arena.best_score(hero)
        canvas.line(
            f"{hero.name}’s best run", (x, right.y + 440), theme.ASIDE, theme.FADED_INK, 0.5, right.width - 40
        )
        canvas.line(str(best) if best else "None yet", (x, right.y + 470), theme.DISPLAY, theme.BLOOD, 0.5)
