"""The bestiary: the archetypes of foe, each with its odds against the hero."""

from functools import partial

from pygame import FRect

from game.content.stock_art import media_path
from game.frontends.window.app import App
from game.frontends.window.panels.character_card import draw_card_round_plate
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.screens.foes.foe_page import FoePageScreen
from game.frontends.window.screens.foes.workshop import WorkshopScreen
from game.frontends.window.widgets.lists import Row, Widgets, numbered
from game.session.foes.bestiary import Bestiary
from game.session.player import Player
from game.views.bestiary import TITLE
from game.views.character import CharacterCard


class BestiaryScreen(FoePageScreen):
    def __init__(self, app: App, player: Player) -> None:
        self.bestiary = Bestiary(player, app.setup, app.settings.hide_odds)
        super().__init__(app, self.bestiary)

    def draw_paper(self, canvas: Canvas, paper: FRect, card: CharacterCard) -> None:
        if plate := self.bestiary.plate:
            room = draw_card_round_plate(canvas, paper, card)
            self.frame.draw(canvas, room, media_path("", plate.file), paper=False)
        else:
            super().draw_paper(canvas, paper, card)

    def fight(self, key: str) -> None:
        self.bestiary.show(key)
        self.start_trial()

    def open_workshop(self) -> None:
        self.app.push(WorkshopScreen(self.app, self.bestiary.player, self.bestiary.foe))

    def draw(self, ui: Widgets) -> None:
        self.follow_settings()
        self.bestiary.show(self.controls.focus or "")
        edge = self.top_bar(ui, TITLE)
        ui.link(
            "Workshop" if ui.canvas.cramped else "Change it in the workshop",
            "w",
            edge,
            self.open_workshop,
            100,
        )
        left = ui.left_column()
        rows = [
            Row(
                foe.key,
                foe.name,
                partial(self.fight, foe.key),
                foe.manner,
                foe.icon,
                note=foe.forecast,
                state=foe.picture,
            )
            for foe in self.bestiary.view()
        ]
        left.height -= ui.warning("Choose one to fight. Nothing is won or lost.", left, theme.MUTED)
        ui.rows("bestiary", numbered(rows), left)
        with ui.right_column() as right:
            self.draw_foe(ui.canvas, right)
