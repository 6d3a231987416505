"""The eight archetypes, each with its odds against the hero."""

from functools import partial

from game.content.tables import archetypes
from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.screens.foes.foe_page import SparringScreen
from game.frontends.window.screens.foes.workshop import WorkshopScreen
from game.frontends.window.widgets.lists import Row, Rows, Widgets
from game.session.player import Player
from game.story.items_and_foes import Foe
from game.views.narration.words import in_ten


class BestiaryScreen(SparringScreen):
    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app, player)
        self.shown = next(iter(archetypes().values()))

    def foes(self) -> list[Foe]:
        return [self.shown, *archetypes().values()]

    def draw(self, ui: Widgets) -> None:
        app = self.app
        self.shown = archetypes().get(self.controls.focus or "", self.shown)
        edge = self.top_bar(ui, "Bestiary")
        label = "Workshop" if ui.canvas.cramped else "Change it in the workshop"
        ui.link(label, "w", edge, lambda: app.push(WorkshopScreen(app, self.player, self.shown)), 100)
        left = ui.book()
        rows: Rows = []
        for number, (key, foe) in enumerate(archetypes().items(), 1):
            share = None if app.settings.hide_odds else self.forecast(foe).share
            note = "" if share is None else f"win {in_ten(share)}"
            rows.append(
                Row(key, foe.name, partial(self.try_out, foe), foe.manner, foe.icon, str(number), note=note)
            )
        left.height -= ui.warning("Choose one to fight it. Nothing is won or lost.", left, theme.MUTED)
        ui.rows("bestiary", rows, left)
        with ui.leaf() as right:
            self.draw_foe(ui.canvas, right, self.shown)
