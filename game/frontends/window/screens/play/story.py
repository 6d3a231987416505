"""Shows a story's prose and choices, beside its picture."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.panels import odds_panel
from game.frontends.window.panels.picture_frame import PictureFrame
from game.frontends.window.playback import Playback
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.render.paper_lists import draw_list
from game.frontends.window.render.tokens import draw_token
from game.frontends.window.screens.play.explore import ExploreScreen
from game.frontends.window.screens.play.fight import FightScreen
from game.frontends.window.screens.play.play_screen import PlayScreen
from game.frontends.window.widgets.lists import Row, Rows, Widgets
from game.views.character import Line
from game.views.options import OptionView
from game.views.page import PageView
from game.views.sheet import SheetView


class StoryScreen(PlayScreen):
    def __init__(
        self, app: App, playback: Playback, leave: Callable[[], object], finish: Callable[[], object]
    ) -> None:
        super().__init__(app, playback, leave)
        self.finish = finish
        self.frame = PictureFrame()

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.frame.update(seconds)

    def settle(self) -> None:
        super().settle()
        if self.playback.board:
            self.app.push(FightScreen(self.app, self.playback, self.leave))
        elif self.playback.explorer:
            self.app.push(ExploreScreen(self.app, self.playback, self.leave))

    def option_row(self, index: int, option: OptionView) -> Row:
        row = super().option_row(index, option)
        row.note = option.forecast.note if option.forecast else ""
        return row

    def rows(self) -> Rows:
        return [self.last_row("The end", self.finish)] if self.view.ending else super().rows()

    def draw(self, ui: Widgets) -> None:
        canvas, playback = ui.canvas, self.playback
        self.draw_book(ui, ui.left_column())
        option = self.focused_option
        footer = odds_panel.word_forecast(option.forecast if option else None, ahead=True)
        if self.draw_roll_column(ui, footer):
            return
        with ui.right_column() as right:
            paper, panel = odds_panel.split(right)
            shown, sheet = playback.shown, playback.sheet
            shows = self.session, shown.picture, shown.emblem, sheet.hero.card, sheet.items, sheet.companions
            if not (
                shown.picture and self.frame.draw(canvas, paper, Path(self.session.folder, shown.picture))
            ):
                draw_cached(
                    canvas, "scene", shows, paper, lambda: self.draw_scene(canvas, paper, shown, sheet)
                )
            if not self.draw_roll_panel(ui, panel, footer):
                odds_panel.draw_chances(canvas, panel, self.session.chances(previous=playback.behind))

    def draw_scene(self, canvas: Canvas, box: FRect, view: PageView, sheet: SheetView) -> None:
        draw_paper(canvas, box)
        inner = box.inflate(-48, -32)
        height = 136 if inner.width > 480 else 180
        lists = FRect(inner.x, inner.bottom - height, inner.width, height)
        art = FRect(inner.topleft, (inner.width, inner.height - lists.height - 10))
        size = min(art.height - 22, art.width, 380)
        draw_emblem(canvas, view.emblem or "open-book", (art.centerx, art.centery - 13), size)
        at = art.centerx, art.centery + size / 2 - 13
        canvas.line(view.title, at, theme.ASIDE, theme.FADED_INK, 0.5, art.width)
        split, card = lists.width * 0.61, sheet.hero.card
        draw_list(
            canvas, FRect(lists.topleft, (split - 22, lists.height)), card.talents_heading, card.talents
        )
        _draw_companions(canvas, art, sheet)
        box = FRect(lists.x + split, lists.y, lists.width - split, lists.height)
        draw_list(canvas, box, "Carried", _carried(sheet))


def _carried(sheet: SheetView) -> list[Line]:
    gear = sheet.hero.card.gear
    others = (item for item in sheet.items if item.name not in {line.name for line in gear})
    notes = (
        (item, f"× {item.count}" if item.count > 1 else item.traits.partition(",")[0]) for item in others
    )
    return [*gear, *(Line(item.name, note) for item, note in notes)]


def _draw_companions(canvas: Canvas, box: FRect, sheet: SheetView) -> None:
    """Draw the companions' tokens down the edge of the paper."""
    for index, ally in enumerate(sheet.companions):
        column, row = divmod(index, 4)
        x = (box.x + 22, box.right - 22, box.x + 92)[column]
        token = FRect(x - 21, box.y + row * 70, 42, 42)
        draw_token(canvas, token, ally.card.icon, True, ally.health)
        canvas.line(ally.short_name, (x, token.bottom + 4), theme.SMALL, theme.INK, 0.5, most=80)
