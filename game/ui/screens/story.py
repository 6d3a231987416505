"""Reading and choosing."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from game.engine import company, pack
from game.engine.hero import HERO
from game.engine.options import Option
from game.narration.items import gear_in_use, traits
from game.narration.words import capital, in_ten
from game.rules.plans import Line
from game.ui import odds_panel, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.paper import draw_emblem, draw_paper
from game.ui.paper_lists import draw_list
from game.ui.pictures import draw_picture
from game.ui.screens.explore import ExploreScreen
from game.ui.screens.fight import FightScreen
from game.ui.screens.playing import PlayScreen
from game.ui.sitting import Sitting
from game.ui.stills import still
from game.ui.tokens import draw_token
from game.ui.widgets import Row, Rows, Widgets

_NOTES = {"estimate": "win", "aim": "aim", "ceiling": "at best"}


class StoryScreen(PlayScreen):
    def __init__(
        self, app: App, sitting: Sitting, leave: Callable[[], object], finish: Callable[[], object]
    ) -> None:
        super().__init__(app, sitting, leave)
        self.finish = finish

    def settle(self) -> None:
        if self.sitting.board:
            self.app.push(FightScreen(self.app, self.sitting, self.leave))
        elif self.sitting.survey:
            self.app.push(ExploreScreen(self.app, self.sitting, self.leave))

    def option_row(self, index: int, option: Option) -> Row:
        row = super().option_row(index, option)
        if (forecast := self.forecast(option)) and forecast.share is not None:
            row.note = f"{_NOTES[forecast.kind]} {in_ten(forecast.share)}"
        return row

    def rows(self) -> Rows:
        return [self.last_row("The end", self.finish)] if self.game.state.ending else super().rows()

    def draw(self, ui: Widgets) -> None:
        canvas, world = ui.canvas, self.game.world
        self.draw_book(ui, ui.book())
        option = self.focused_option
        footer = odds_panel.word_forecast(self.forecast(option) if option else None, ahead=True)
        if self.draw_roll_column(ui, footer):
            return
        with ui.leaf() as right:
            paper, panel = odds_panel.split(right)
            shown = self.sitting.shown
            shows = (
                self.game,
                shown.page.image,
                shown.page.emblem,
                self.carried(),
                shown.companions,
                shown.party,
            )
            still(canvas, "scene", shows, paper, lambda: self.draw_scene(canvas, paper))
            if not self.draw_roll_panel(ui, panel, footer):
                odds_panel.draw_ladder(
                    canvas, panel, world.rules, company.actor(world, shown, HERO), shown.party
                )

    def draw_scene(self, canvas: Canvas, box: FRect) -> None:
        world, state = self.game.world, self.sitting.shown
        draw_paper(canvas, box)
        inner = box.inflate(-48, -32)
        height = 136 if inner.width > 480 else 180
        lists = FRect(inner.x, inner.bottom - height, inner.width, height)
        art = FRect(inner.topleft, (inner.width, inner.height - lists.height - 10))
        if not (
            state.page.image and draw_picture(canvas, str(Path(world.scenario.folder, state.page.image)), art)
        ):
            emblem = state.page.emblem or world.scenario.emblem or "open-book"
            size = min(art.height - 22, art.width, 380)
            draw_emblem(canvas, emblem, (art.centerx, art.centery - 13), size)
            at = art.centerx, art.centery + size / 2 - 13
            canvas.line(world.scenario.title, at, theme.ASIDE, theme.FADED_INK, 0.5, art.width)
        split = lists.width * 0.61
        portrait = world.rules.portrait(state.hero.sheet)
        draw_list(
            canvas, FRect(lists.topleft, (split - 22, lists.height)), portrait.heading, portrait.talents
        )
        self.draw_companions(canvas, art)
        box = FRect(lists.x + split, lists.y, lists.width - split, lists.height)
        draw_list(canvas, box, "Carried", self.carried())

    def carried(self) -> list[Line]:
        world, state = self.game.world, self.sitting.shown
        carried = gear_in_use(world, state)
        in_use = {line.name for line in carried}
        for thing, number in pack.carried(world, state):
            if thing.name not in in_use:
                carried.append(
                    Line(thing.name, f"× {number}" if number > 1 else traits(thing).partition(",")[0])
                )
        return carried

    def draw_companions(self, canvas: Canvas, box: FRect) -> None:
        """Their tokens, down the edge of the paper."""
        world, state = self.game.world, self.sitting.shown
        for index, key in enumerate(state.companions):
            ally, standing = world.scenario.allies[key], world.rules.standing(state.party, company.id_of(key))
            column, row = divmod(index, 4)
            x = (box.x + 22, box.right - 22, box.x + 92)[column]
            token = FRect(x - 21, box.y + row * 70, 42, 42)
            draw_token(canvas, token, ally.icon, True, standing)
            canvas.line(
                capital(ally.called.removeprefix("the ")),
                (x, token.bottom + 4),
                theme.SMALL,
                theme.INK,
                0.5,
                most=80,
            )
