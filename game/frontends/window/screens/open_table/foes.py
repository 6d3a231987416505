"""The form for picking a fight, and the workshop as the table uses it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.combat.simulation import Prospect
from game.engine.open_table.moves import Engage, KeepFoe, Summon
from game.frontends.window.app import App
from game.frontends.window.background_work import work_on
from game.frontends.window.screens.foes.workshop import WorkshopScreen
from game.frontends.window.screens.form import Make, MoveForm
from game.frontends.window.widgets.lists import Row, Rows, Subhead, Widgets
from game.session.forecasts import Forecast
from game.session.open_table.game import OpenTable
from game.session.player import Player
from game.story.grounds import GENRES
from game.story.items_and_foes import FIGHT_CHANCES, Foe
from game.views.narration.foes import word_band
from game.views.narration.words import capital, in_ten

_COUNTS = range(1, 13)


class TableWorkshopScreen(WorkshopScreen):
    def __init__(self, app: App, player: Player, keep: Callable[[Foe], object]) -> None:
        super().__init__(app, player)
        self.keep = keep

    def draw_use(self, ui: Widgets, box: FRect, foe: Foe) -> None:
        ui.button("Bring it to the table", box, partial(self.keep, foe), main=True, default=False)


class FoesScreen(MoveForm):
    title = "Fight"

    def __init__(self, app: App, table: OpenTable, make: Make) -> None:
        super().__init__(app, table, make)
        self.foe: Foe = next(iter(table.foes.values()))
        self.follower: Foe | None = None
        self.number = self.followers = 1
        self.odds, self.genre = "even", ""
        self._forecasts: dict[tuple[Foe, ...], Forecast] = {}

    def open(self) -> None:
        super().open()
        self._forecasts = {}  # the hero's wounds have changed since

    @property
    def band(self) -> tuple[Foe, ...]:
        return (self.foe,) * self.number + ((self.follower,) * self.followers if self.follower else ())

    @property
    def forecast(self) -> Forecast | None:
        if self.band not in self._forecasts and not self.app.settings.hide_odds:
            self._forecasts[self.band] = Forecast(self.table.world, Prospect(self.table.state, self.band))
        return self._forecasts.get(self.band)

    def think(self) -> bool:
        return work_on(self.app, [self.forecast])

    def keep(self, foe: Foe) -> None:
        self.app.back_to(self)
        self.make(partial(KeepFoe, foe), stay=True)
        self.foe, self.number = foe, 1
        self.controls.go_to("fight")

    def rows(self) -> Rows:
        app, foes, forecast = self.app, list(self.table.foes.values()), self.forecast
        rows: Rows = [
            self.dial("Foe", "foe", foes, lambda foe: foe.name),
            self.dial("How many", "number", _COUNTS),
            self.dial("With", "follower", [None, *foes], lambda foe: foe.name if foe else "nobody"),
        ]
        if self.follower:
            rows.append(self.dial("How many of those", "followers", _COUNTS))
        note = f"win {in_ten(forecast.share)}" if forecast and forecast.share is not None else ""
        fight = partial(self.make, lambda: Engage(self.band))
        summon = partial(self.make, lambda: Summon(FIGHT_CHANCES[self.odds], self.genre))
        fitted = f"Made so that you win {in_ten(FIGHT_CHANCES[self.odds] / 100)}, as you are now"
        return [
            *rows,
            Row("fight", "Fight them", fight, capital(word_band(self.band)), note=note),
            Row(
                "workshop",
                "Make a foe in the workshop",
                lambda: app.push(TableWorkshopScreen(app, self.table.player, self.keep)),
            ),
            Subhead("Or a generated band"),
            self.dial("Odds", "odds", list(FIGHT_CHANCES)),
            self.dial("From", "genre", ["", *GENRES], lambda genre: genre or "anywhere"),
            Row("band", "Meet the band", summon, fitted),
        ]
