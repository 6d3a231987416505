"""What the bestiary and the workshop share: a foe's page, with its odds against the hero."""

from pygame import FRect

from game.content.tables import ruleset
from game.engine.combat.simulation import Prospect
from game.frontends.window.app import App
from game.frontends.window.background_work import work_on
from game.frontends.window.panels import odds_panel
from game.frontends.window.panels.character_card import draw_card
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.screen import Screen
from game.frontends.window.screens.play.start_game import start_game
from game.session.foes.matchup import empty_game, opening_chances
from game.session.foes.trial_fight import guest_copy, trial_scenario
from game.session.forecasts import Forecast
from game.session.player import Player
from game.story.items_and_foes import Foe
from game.views.character import foe_card
from game.views.narration.words import estimate, percent


class SparringScreen(Screen):
    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.player = player
        self._forecasts: dict[Foe, Forecast] = {}

    def foes(self) -> list[Foe]:
        """Those to forecast, the one on show first."""
        raise NotImplementedError

    def forecast(self, foe: Foe) -> Forecast:
        if foe not in self._forecasts:
            world, state = empty_game(self.player.hero, self.app.setup.switches)
            self._forecasts[foe] = Forecast(world, Prospect(state, (foe,)))
        return self._forecasts[foe]

    def think(self) -> bool:
        return work_on(self.app, map(self.forecast, self.foes()))

    def try_out(self, foe: Foe) -> None:
        """With a copy of the hero, so that nothing comes of it."""
        start_game(self, trial_scenario(foe), guest_copy(self.player), self.app.setup)

    def draw_foe(self, canvas: Canvas, box: FRect, foe: Foe) -> None:
        paper, panel = odds_panel.split(box)
        draw_card(canvas, paper, foe_card(ruleset(self.player.hero.rules), foe))
        if canvas.settings.hide_odds:
            odds_panel.draw_words(canvas, panel, f"Against {self.player.hero.name}", odds_panel.HIDDEN)
            return
        canvas.panel(panel, theme.PANEL)
        inner, hero, share = panel.inflate(-36, -24), self.player.hero, self.forecast(foe).share
        canvas.line(f"Against {hero.name}", inner.topleft, theme.STRONG, theme.TEXT, most=inner.width)
        chances = opening_chances(hero, self.app.setup.switches, foe)
        actions = list(dict.fromkeys(action for side in chances for action in side))
        step = (inner.width - 110) / 5
        for row, (label, side) in enumerate(zip(("You harm it", "It harms you"), chances, strict=True)):
            y = inner.y + 50 + row * 24
            canvas.fill(FRect(inner.x, y - 2, inner.width, 1), theme.LINE)
            canvas.line(label, (inner.x, y), theme.PLAIN, theme.MUTED)
            for column, action in enumerate(actions, 1):
                x = inner.x + 110 + column * step
                canvas.line(
                    percent(side[action]) if action in side else "–", (x, y), theme.PLAIN, theme.TEXT, 1
                )
                if not row:
                    canvas.line(action.title(), (x, y - 22), theme.SMALL, theme.MUTED, align=1)
        told = odds_panel.WORKING if share is None else f"Estimate: you win {estimate(share)}, one to one"
        canvas.line(told, (inner.x, inner.bottom - 18), theme.SMALL, theme.GOLD)
