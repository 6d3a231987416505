"""The screen that says how a game ended, what it paid, and where to go next."""

from collections.abc import Callable

from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.panels.cover import draw_sheet
from game.frontends.window.panels.picture_frame import frame_within
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.screens.hero.advancement import AdvancementScreen
from game.frontends.window.screens.menus.menu_rows import numbered_rows
from game.frontends.window.widgets.lists import Widgets
from game.session.menus.ending import EndingMenu
from game.session.menus.library import Destination
from game.views.note_lists import list_as_text

_MIN_PICTURE = 190


class EndingScreen(Screen):
    def __init__(self, app: App, ending: EndingMenu, go_to: Callable[[Destination], object]) -> None:
        super().__init__(app)
        self.ending, self.go_to = ending, go_to
        self._recap_told = False

    def announcements(self, again: bool) -> list[str]:
        told, self._recap_told = self._recap_told and not again, True
        return [] if told else [line for each in self.ending.view().recap for line in list_as_text(each)]

    def choose(self, key: str) -> None:
        if key == "library":
            self.back()
        elif (destination := self.ending.choose(key)) == "advance":
            self.app.push(AdvancementScreen(self.app, self.ending.player))
            has_sequel = any(entry.key == "next" for entry in self.ending.view().menu.entries)
            self.controls.go_to("next" if has_sequel else "library")
        elif destination:
            self.go_to(destination)

    def draw(self, ui: Widgets) -> None:
        canvas, ending = ui.canvas, self.ending.view()
        self.top_bar(ui, ending.menu.title, back="Library")
        left = ui.left_column()
        left.height -= ui.warning(ending.menu.message, left)
        rows = numbered_rows(ending.menu, self.choose)
        words = " ".join(filter(None, (ending.payout, *ending.notes)))
        style = theme.HEADING if canvas.cramped else theme.DISPLAY
        title, listed = canvas.height(ending.title, style, left.width), ui.rows_height(rows, left.width)
        with ui.form(
            "ending", left, 70 + title + canvas.height(words, theme.PROSE, left.width) + listed
        ) as box:
            canvas.line(ending.kind.upper(), (box.x, box.y + 10), theme.STRONG, theme.MUTED)
            y = canvas.paragraph(ending.title, box.move(0, 34), style, theme.GOLD)
            y = canvas.paragraph(words, box.move_to(y=y + 14), theme.PROSE, theme.TEXT)
            # If the picture fits here, the recap has the whole of the paper.
            spare = FRect(box.x, y + 12, box.width, box.bottom - listed - y - 26)
            if (
                pictured := bool(ending.picture)
                and spare.height >= _MIN_PICTURE
                and not self.controls.enlarged
            ):
                self.frame.draw(canvas, frame_within(spare), ending.picture)
            ui.rows("next", rows, FRect(box.x, box.bottom - listed, box.width, listed))
        with ui.reading_column() as right:
            draw_sheet(ui, right, self.frame, ending.picture, "" if pictured else ending.emblem, ending.recap)
