"""Shows a story's prose and choices, beside its picture."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.frontends.shared.page_parts import travel_map
from game.frontends.window.app import App
from game.frontends.window.input.controls import Target
from game.frontends.window.map.journey_map import draw_journey, map_shape
from game.frontends.window.panels import odds_panel
from game.frontends.window.panels.picture_frame import frame_within
from game.frontends.window.panels.under_picture import Portrait, UnderPicture, draw_inset_faces
from game.frontends.window.playback import Playback
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.render.paper_lists import draw_list
from game.frontends.window.render.tokens import draw_token
from game.frontends.window.screens.play.explore import ExploreScreen
from game.frontends.window.screens.play.fighting.fight_screen import FightScreen
from game.frontends.window.screens.play.play_screen import PlayScreen
from game.frontends.window.widgets.lists import Row, Rows, Widgets
from game.session.commands import PickOption
from game.views.character import Line
from game.views.narration.passages import Illustration
from game.views.options import OptionView
from game.views.page import PageView
from game.views.sheet import SheetView
from game.views.tracking import JourneyView

_UNDER_PICTURE = 150  # The picture leaves this much height for a roll's odds.
_MIN_NOTES = 80


class StoryScreen(PlayScreen):
    draws_pictures = True

    def __init__(
        self, app: App, playback: Playback, leave: Callable[[], object], finish: Callable[[], object]
    ) -> None:
        super().__init__(app, playback, leave)
        self.finish = finish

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
        self.draw_book(ui, ui.left_column())
        option, picture = self.focused_option, self.playback.picture
        footer = odds_panel.word_forecast(option.forecast if option else None, ahead=True)
        if ui.right_column_hidden and picture.file:
            self.draw_picture_in_page(ui.canvas)
        elif picture.file or self.travelling:
            with ui.right_column() if self.controls.enlarged else ui.reading_column() as right:
                self.draw_picture_column(ui, right, picture, footer)
        elif not self.draw_roll_column(ui, footer):
            with ui.right_column() as right:
                self.draw_emblem_column(ui, right, footer)

    @property
    def travelling(self) -> JourneyView | None:
        """Return the journey map, while the options in view are places on it."""
        return travel_map(self.view) if self.choosing else None

    def draw_picture_in_page(self, canvas: Canvas) -> None:
        page = self.playback.page
        for index, strip in reversed(page.in_view):
            if isinstance(entry := page.entries[index], Illustration) and strip.height:
                box = frame_within(
                    strip.move_to(height=min(strip.height - 10, self.page_box.bottom - strip.y))
                )
                self.frame.draw(canvas, box, self.session.path_of(entry.file))
                return

    def draw_picture_column(self, ui: Widgets, column: FRect, picture: Illustration, footer: str) -> None:
        canvas, journey = ui.canvas, self.travelling
        tallest = min(ui.body.height, column.height - _UNDER_PICTURE)
        frame = frame_within(column.move_to(height=max(tallest, column.height / 2)))
        if journey:
            wanted = max(frame.height, column.width * map_shape(journey))
            frame = column.move_to(height=min(wanted, max(frame.height, tallest)))
            with ui.map_paper(frame) as paper:
                self.draw_travel_map(ui, paper, journey)
        elif not self.frame.draw(canvas, frame, self.session.path_of(picture.file)):
            draw_emblem(canvas, self.playback.emblem or "open-book", frame.center, frame.height - 24)
        gap = 8 if canvas.cramped else 14
        below = FRect(column.x, frame.bottom + gap, column.width, column.bottom - frame.bottom - gap)
        under = self.under_picture("" if journey else picture.description)
        panel = odds_panel.box_without_paper(below)
        if self.draw_roll_panel(ui, panel, footer):
            below.height -= panel.height + gap
            if below.height < _MIN_NOTES:
                draw_inset_faces(canvas, frame, () if journey else under.people)
                return
        draw_cached(canvas, "under the picture", under, below, lambda: under.draw(canvas, below))

    def draw_travel_map(self, ui: Widgets, paper: FRect, journey: JourneyView) -> None:
        for index, box in draw_journey(ui.canvas, paper, journey, self.view.hero, self.focused_index).items():
            go = partial(self.take, PickOption(index))
            ui.controls.add(Target(f"travel {index}", "", box, go, focusable=False))

    def under_picture(self, caption: str) -> UnderPicture:
        playback, path_of = self.playback, self.session.path_of
        return UnderPicture(
            [Portrait(one.name, one.about, path_of(one.face)) for one in playback.people],
            [each for each in self.counts if each.is_chance],
            [goal.text for goal in playback.shown.goals if goal.state == "open"],
            caption,
        )

    def draw_emblem_column(self, ui: Widgets, column: FRect, footer: str) -> None:
        canvas, playback = ui.canvas, self.playback
        self.frame.clear()
        paper, panel = odds_panel.split(column)
        shown, sheet, under = playback.shown, playback.sheet, self.under_picture("")
        shows = self.session, playback.emblem, sheet.hero.card, sheet.items, sheet.companions
        draw_cached(canvas, "scene", shows, paper, lambda: self.draw_scene(canvas, paper, shown, sheet))
        if self.draw_roll_panel(ui, panel, footer):
            return
        if under.people or under.chances or under.aims or shown.heroless:
            draw_cached(canvas, "under the picture", under, panel, lambda: under.draw(canvas, panel))
        else:
            odds_panel.draw_chances(canvas, panel, self.session.chances(previous=playback.behind))

    def draw_scene(self, canvas: Canvas, box: FRect, view: PageView, sheet: SheetView) -> None:
        draw_paper(canvas, box)
        inner = box.inflate(-48, -32)
        height = 0 if view.heroless else 136 if inner.width > 480 else 180
        lists = FRect(inner.x, inner.bottom - height, inner.width, height)
        art = FRect(inner.topleft, (inner.width, inner.height - lists.height - 10))
        size = min(art.height - 22, art.width, 380)
        draw_emblem(canvas, self.playback.emblem or "open-book", (art.centerx, art.centery - 13), size)
        at = art.centerx, art.centery + size / 2 - 13
        canvas.line(view.title, at, theme.ASIDE, theme.FADED_INK, 0.5, art.width)
        if view.heroless:
            return
        split, card = lists.width * 0.61, sheet.hero.card
        draw_list(
            canvas, FRect(lists.topleft, (split - 22, lists.height)), card.talents_heading, card.talents
        )
        self.draw_companions(canvas, art, sheet)
        box = FRect(lists.x + split, lists.y, lists.width - split, lists.height)
        draw_list(canvas, box, "Carried", _carried(sheet))

    def draw_companions(self, canvas: Canvas, box: FRect, sheet: SheetView) -> None:
        """Draw the companions' tokens down the edge of the paper."""
        for index, ally in enumerate(sheet.companions):
            column, row = divmod(index, 4)
            x = (box.x + 22, box.right - 22, box.x + 92)[column]
            token = FRect(x - 21, box.y + row * 70, 42, 42)
            face = self.session.path_of(ally.card.face)
            draw_token(canvas, token, ally.card.icon, True, ally.health, face)
            canvas.line(ally.short_name, (x, token.bottom + 4), theme.SMALL, theme.INK, 0.5, most=80)


def _carried(sheet: SheetView) -> list[Line]:
    gear = sheet.hero.card.gear
    others = (item for item in sheet.items if item.name not in {line.name for line in gear})
    notes = (
        (item, f"× {item.count}" if item.count > 1 else item.traits.partition(",")[0]) for item in others
    )
    return [*gear, *(Line(item.name, note) for item, note in notes)]
