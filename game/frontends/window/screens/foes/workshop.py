"""The foe workshop: making a foe, trying it in a fight, and copying it out for a story."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.screens.foes.foe_page import FoePageScreen
from game.frontends.window.widgets.layout import FORM, across
from game.frontends.window.widgets.lists import Widgets
from game.frontends.window.widgets.text_field import Field
from game.session.foes.workshop import Workshop
from game.session.player import Player
from game.story.foes import DEFAULT_FOE, Foe


class WorkshopScreen(FoePageScreen):
    def __init__(
        self,
        app: App,
        player: Player,
        base: Foe = DEFAULT_FOE,
        bring_to_table: Callable[[Foe], object] | None = None,
    ) -> None:
        """With `bring_to_table`, the main button gives the foe to an open table instead of trying it."""
        self.workshop = Workshop(player, app.setup, app.settings.hide_odds, base)
        super().__init__(app, self.workshop)
        self.bring_to_table = bring_to_table
        self.name = Field(Workshop.max_name_length)
        self.copied: tuple[Foe, str] | None = None  # the last foe that was copied, and how that went

    def copy(self) -> None:
        try:
            pygame.scrap.put_text(self.workshop.story_text())
        except pygame.error as error:
            self.copied = self.workshop.foe, f"The clipboard cannot be used: {error}"
        else:
            self.copied = self.workshop.foe, "Copied. Paste it at the left margin of a story."

    def draw(self, ui: Widgets) -> None:
        self.follow_settings()
        self.workshop.name = self.name.text
        self.top_bar(ui, "Foe workshop")
        with ui.form("workshop", ui.left_column(FORM), 608) as left:
            self.draw_dials(ui, left)
        with ui.right_column() as right:
            self.draw_foe(ui.canvas, right)

    def draw_dials(self, ui: Widgets, left: FRect) -> None:
        foe = self.workshop.foe
        ui.field("Name", self.name, FRect(left.x, left.y + 20, left.width, 40), foe.name)
        for index, dial in enumerate(self.workshop.view()):
            box = across(left, left.y + 74 + index // 2 * 64, 2, 56)[index % 2]
            ui.dial(dial.label, dial.value, box, partial(self.workshop.step, dial.label))
        hint, colour = "Left and Right change a value; Tab goes to the next.", theme.MUTED
        if self.copied and self.copied[0] == foe:
            hint, colour = self.copied[1], theme.GOLD
        ui.canvas.line(hint, (left.x, left.bottom - 76), theme.PLAIN, colour, most=left.width)
        copy, use = across(left, left.bottom - 44, 2, 44)
        ui.button("Copy as an @foe block", copy, self.copy)
        if self.bring_to_table:
            ui.button(
                "Bring it to the table", use, partial(self.bring_to_table, foe), main=True, default=False
            )
        else:
            ui.button("Try it", use, self.start_trial, main=True, default=False)
