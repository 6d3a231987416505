"""The title screen, which is the window's first."""

from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.dice import draw_die
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.screen import Screen
from game.frontends.window.screens.menus.menu_rows import numbered_rows
from game.frontends.window.widgets.lists import Widgets
from game.session.menus.title import TitleMenu

_KEYS = "Press ? for the keys, or V to have the game read aloud."
_ICON_CREDIT = "Icons: game-icons.net."


class TitleScreen(Screen):
    _menu: TitleMenu | None = None  # It is made again after another screen has covered this one.

    @property
    def menu(self) -> TitleMenu:
        self._menu = self._menu or TitleMenu(self.app.player_settings)
        return self._menu

    def covered(self) -> None:
        self._menu = None

    def back(self) -> None:
        self.controls.go_to("quit")

    def do_slow_work(self) -> bool:
        """Import the rest of the game while the player reads."""
        import game.frontends.window.screens.menus.navigation  # noqa: F401

        return False

    def choose(self, key: str) -> None:
        from game.frontends.window.screens.menus.navigation import open_title_entry

        open_title_entry(self.app, self.menu, key)

    def draw(self, ui: Widgets) -> None:
        canvas, view = ui.canvas, self.menu.view()
        footer = f"{_KEYS}\n{view.credit} {_ICON_CREDIT}"
        ui.body = ui.body.inflate(0, ui.body.y - (canvas.box.bottom - ui.body.bottom))  # there is no top bar
        ui.body.centery = canvas.box.centery
        left, rows = ui.left_column(), numbered_rows(view.menu, self.choose)
        width = left.width if canvas.cramped else min(left.width, 500)
        listed, blurb = ui.rows_height(rows, width), canvas.height(view.tagline, theme.PROSE, width)
        credit = canvas.height(footer, theme.SMALL, left.width)
        name = theme.DISPLAY if canvas.cramped else theme.BANNER
        with ui.form("title", left, least := name.leading + blurb + listed + credit + 13) as box:
            top = box.y + (box.height - least) / 3
            canvas.line(view.menu.title, (box.x, top), name, theme.GOLD)
            y = canvas.paragraph(
                view.tagline, FRect(box.x, top + name.leading, width, blurb), theme.PROSE, theme.TEXT
            )
            ui.rows("menu", rows, FRect(box.x, y + 8, width, listed))
            with canvas.part("credit"):
                canvas.paragraph(footer, box.move_to(y=box.bottom - credit), theme.SMALL, theme.FADED)
        with ui.right_column() as right:
            draw_cached(canvas, "dice", None, right, lambda: _draw_dice(canvas, right))


def _draw_dice(canvas: Canvas, paper: FRect) -> None:
    draw_paper(canvas, paper)
    size = min(paper.width - 60, 500)
    x, y = paper.centerx, paper.centery - 20
    draw_emblem(canvas, "", (x, y), size)
    for sides, dx, dy, turn in ((6, -0.16, 0.11, -20), (8, 0.16, 0.11, 10), (10, 0, -0.14, 0)):
        centre = x + dx * size, y + dy * size
        colour = theme.BLOOD if sides == 10 else theme.INK
        draw_die(canvas, sides, str(sides), centre, size * 0.3, colour, turn, fill=theme.PAPER)
    canvas.line(
        "Action, Wits and Ego: one die each.", (x, y + size / 2 + 10), theme.ASIDE, theme.INK, 0.5, size
    )
