"""The settings: how the game looks and sounds, whose dice are used, and the optional rules."""

from functools import partial

from pygame import FRect

from game.frontends.window.audio import text_to_speech
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.screen import Screen
from game.frontends.window.screens.menus.menu_rows import Choose, entry_row, menu_rows
from game.frontends.window.widgets.lists import Row, Widgets
from game.views.menus.menu import MenuEntry


class SettingsScreen(Screen):
    keys = (("Change a value", "Left, Right"),)

    def step(self, name: str, by: int | None = None) -> None:
        self.app.step_setting(name, by)
        self.controls.go_to(name)
        if name == "volume":
            self.app.play(["dice"])

    def row(self, entry: MenuEntry, choose: Choose) -> Row:
        row = entry_row(entry, choose)
        if entry.kind == "range":
            row.step = partial(self.step, entry.key)
        if entry.key == "voice":  # it needs a speech program, which the window has to look for
            row.action = self.app.toggle_voice
            row.detail = "" if text_to_speech.program() else text_to_speech.TO_INSTALL
        return row

    def draw(self, ui: Widgets) -> None:
        canvas, menu = ui.canvas, self.app.player_settings.view()
        self.top_bar(ui, menu.title)
        left = ui.left_column()
        left.height -= ui.warning(menu.message, left)
        ui.rows("settings", menu_rows(menu, self.step, self.row), left)
        shown = next((entry for entry in menu.entries if entry.key == self.controls.focus), menu.entries[0])
        with ui.right_column() as right:
            draw_cached(canvas, "setting", shown.key, right, lambda: _draw_help(canvas, right, shown))


def _draw_help(canvas: Canvas, box: FRect, entry: MenuEntry) -> None:
    draw_paper(canvas, box)
    inner = box.inflate(-88, -64)
    draw_emblem(canvas, entry.icon, (inner.centerx, inner.y + 140), 280)
    canvas.line(entry.label, (inner.centerx, inner.y + 300), theme.HEADING, theme.INK, 0.5, inner.width)
    canvas.paragraph(entry.help, FRect(inner.x, inner.y + 350, inner.width, 220), theme.BOOK, theme.INK)
