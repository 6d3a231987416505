"""What the bestiary and the workshop share: a foe's page, with its odds against the hero."""

from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.background_work import work_on_forecasts
from game.frontends.window.panels import odds_panel
from game.frontends.window.panels.character_card import draw_card
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.screen import Screen
from game.frontends.window.screens.play.start_game import start_game
from game.session.foes.matchup import Matchups
from game.session.foes.trial_fight import trial_scenario
from game.session.player import guest
from game.views.character import CharacterCard
from game.views.narration.words import capital, percent


class FoePageScreen(Screen):
    def __init__(self, app: App, matchups: Matchups) -> None:
        super().__init__(app)
        self.matchups = matchups

    def follow_settings(self) -> None:
        """The settings can be changed during a trial fight."""
        self.matchups.setup, self.matchups.hide_odds = self.app.setup, self.app.settings.hide_odds

    def do_slow_work(self) -> bool:
        return work_on_forecasts(self.app, self.matchups)

    def start_trial(self) -> None:
        """Fight the foe that is on show."""
        start_game(self, trial_scenario(self.matchups.foe), guest(self.matchups.player), self.app.setup)

    def draw_paper(self, canvas: Canvas, paper: FRect, card: CharacterCard) -> None:
        draw_card(canvas, paper, card)

    def draw_foe(self, canvas: Canvas, box: FRect) -> None:
        page = self.matchups.page()
        paper, panel = odds_panel.split(box)
        self.draw_paper(canvas, paper, page.card)
        if page.odds is None:
            odds_panel.draw_words(canvas, panel, page.odds_heading, odds_panel.HIDDEN)
            return
        canvas.panel(panel, theme.PANEL)
        inner = panel.inflate(-36, -24)
        canvas.line(page.odds_heading, inner.topleft, theme.STRONG, theme.TEXT, most=inner.width)
        actions = list(dict.fromkeys(action for side in page.odds.sides for action in side.chances))
        column_width = (inner.width - 110) / max(5, len(actions))
        for row, side in enumerate(page.odds.sides):
            y = inner.y + 50 + row * 24
            canvas.fill(FRect(inner.x, y - 2, inner.width, 1), theme.LINE)
            canvas.line(side.label, (inner.x, y), theme.PLAIN, theme.MUTED)
            for column, action in enumerate(actions, 1):
                x = inner.x + 110 + column * column_width
                chance = percent(side.chances[action]) if action in side.chances else "–"
                canvas.line(chance, (x, y), theme.PLAIN, theme.TEXT, 1)
                if not row:
                    name = capital(action)
                    canvas.line(name, (x, y - 22), theme.SMALL, theme.MUTED, align=1, most=column_width - 4)
        estimate = page.odds.estimate or odds_panel.WORKING
        canvas.line(estimate, (inner.x, inner.bottom - 18), theme.SMALL, theme.GOLD)
