"""How it ended, what it paid, and where to go next."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.panels.cover import draw_endings
from game.frontends.window.render import theme
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.screen import Screen
from game.frontends.window.screens.hero.advancement import AdvancementScreen
from game.frontends.window.widgets.lists import Row, Rows, Widgets, numbered
from game.session.game import Game
from game.story.scenario import Scenario
from game.views.narration.passages import ENDINGS
from game.views.narration.words import count, listing, word_payout

_EMBLEMS = {"victory": "laurels", "defeat": "broken-shield", "other": "wooden-sign"}


class EndingScreen(Screen):
    def __init__(
        self, app: App, game: Game, sequel: Scenario | None, begin: Callable[[Scenario], object]
    ) -> None:
        super().__init__(app)
        self.game = game
        self.sequel = sequel
        self.begin = begin

    def advance(self) -> None:
        self.app.push(AdvancementScreen(self.app, self.game.player))
        self.controls.go_to("next" if self.sequel else "library")

    def rows(self) -> Rows:
        player, scenario = self.game.player, self.game.world.scenario
        rows = []
        if player.affordable() and self.game.world.rules.switches.advancement:
            points = f"{count(player.hero.points, 'point')} to spend, now or later"
            rows.append(Row("advance", "Spend advancement points", self.advance, points, "upgrade"))
        if player.file is None and not scenario.at:
            about = "Copies them into your roster; their file is not changed"
            rows.append(Row("enrol", "Keep this hero", self.game.keep_hero, about, "quill-ink"))
        if sequel := self.sequel:
            go_on, icon = partial(self.begin, sequel), sequel.emblem or "open-book"
            rows.append(Row("next", f"Go on to {sequel.title}", go_on, "The next adventure", icon))
        again = partial(self.begin, scenario)
        rows.append(Row("again", "Play it again", again, "Look for another ending", "rolling-dices"))
        rows.append(Row("library", "Back to the library", self.back, "Choose an adventure", "open-book"))
        return numbered(rows)

    def draw(self, ui: Widgets) -> None:
        canvas, game = ui.canvas, self.game
        ending, payout, hero, scenario = game.state.ending, game.payout, game.player.hero, game.world.scenario
        assert ending is not None and payout is not None
        self.top_bar(ui, scenario.title, back="Library")
        left = ui.book()
        told = (
            [word_payout(hero.name, payout.paid, payout.worth)]
            if game.world.rules.switches.advancement
            else []
        )
        if told and hero.points and not game.player.affordable():
            told.append("Points are kept until there are enough to buy something.")
        if hero.keepsakes:
            kept = listing(list(dict.fromkeys(each.name for each in hero.keepsakes)))
            told.append(f"Kept for later adventures: {kept}.")
        left.height -= ui.warning(game.player.warning, left)
        rows, words = self.rows(), " ".join(told)
        style = theme.HEADING if canvas.cramped else theme.DISPLAY
        title, listed = canvas.height(ending.title, style, left.width), ui.rows_height(rows, left.width)
        with ui.form(
            "ending", left, 70 + title + canvas.height(words, theme.PROSE, left.width) + listed
        ) as box:
            canvas.line(ENDINGS[ending.kind].upper(), (box.x, box.y + 10), theme.STRONG, theme.MUTED)
            y = canvas.paragraph(ending.title, box.move(0, 34), style, theme.GOLD)
            canvas.paragraph(words, box.move_to(y=y + 14), theme.PROSE, theme.TEXT)
            ui.rows("next", rows, FRect(box.x, box.bottom - listed, box.width, listed))
        with ui.leaf() as right:
            draw_paper(canvas, right)
            inner = right.inflate(-72, -56)
            draw_emblem(canvas, _EMBLEMS[ending.kind], (inner.centerx, inner.y + 180), 360)
            draw_endings(
                canvas,
                FRect(inner.x, inner.y + 390, inner.width, inner.height - 390),
                hero,
                scenario.id,
                scenario.count_endings(),
            )
