"""The title screen, which is the window's first."""

from pygame import FRect

from game.content.assets import ASSETS
from game.frontends.window.panels.picture_frame import frame_within
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.dice import draw_die
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.screen import Screen
from game.frontends.window.screens.menus.menu_rows import numbered_rows
from game.frontends.window.widgets.lists import Widgets
from game.session.menus.title import TitleMenu

_KEYS = "Press ? for the keys, S to mute, or V to have the game read aloud."
_PLATE = ASSETS / "plates" / "title.png"
_DICE = 146  # the height that they take, with their caption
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
        rest = blurb + listed + credit + 13
        name = theme.DISPLAY if canvas.cramped or theme.BANNER.leading + rest > left.height else theme.BANNER
        with ui.form("title", left, least := name.leading + rest) as box:
            top = box.y + (box.height - least) / 3
            canvas.line(view.menu.title, (box.x, top), name, theme.GOLD)
            y = canvas.paragraph(
                view.tagline, FRect(box.x, top + name.leading, width, blurb), theme.PROSE, theme.TEXT
            )
            ui.rows("menu", rows, FRect(box.x, y + 8, width, listed))
            with canvas.part("credit"):
                canvas.paragraph(footer, box.move_to(y=box.bottom - credit), theme.SMALL, theme.FADED)
        with ui.right_column() as right:
            draw_cached(canvas, "title page", None, right, lambda: _draw_page(canvas, right))
            plate = _plate_box(right)
            if not self.frame.draw(canvas, plate, _PLATE, paper=False):
                draw_emblem(canvas, "open-book", plate.center, plate.height)


def _plate_box(paper: FRect) -> FRect:
    """Return the plate's place. With the dice under it, it is in the middle of the paper."""
    box = frame_within(paper.inflate(-20, -20 - _DICE))
    return box.move_to(y=paper.centery - (box.height + _DICE) / 2)


def _draw_page(canvas: Canvas, paper: FRect) -> None:
    draw_paper(canvas, paper)
    x, y = paper.centerx, _plate_box(paper).bottom + 58
    for sides, dx, turn in ((6, -88, -20), (10, 0, 0), (8, 88, 10)):
        colour = theme.BLOOD if sides == 10 else theme.INK
        draw_die(canvas, sides, str(sides), (x + dx, y), 72, colour, turn, fill=theme.PAPER)
    canvas.line("Action, Wits and Ego: one die each.", (x, y + 52), theme.ASIDE, theme.INK, 0.5, paper.width)
