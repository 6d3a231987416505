"""The screen for spending a hero's advancement points."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.errors import RuleBroken
from game.frontends.window.app import App
from game.frontends.window.panels.character_card import draw_card
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.screens.hero.talents import InventScreen
from game.frontends.window.widgets.lists import Row, Rows, Subhead, Widgets
from game.session.hero.advancement import Advancement
from game.session.player import Player
from game.views.hero.advancement import AdvancementView, AdvanceView


class AdvancementScreen(Screen):
    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.advancement = Advancement(player)
        self.error = ""

    def pick(self, label: str) -> None:
        try:
            self.advancement.pick(label)
        except RuleBroken as broken:
            self.error = str(broken)
        else:
            self.after_pick()

    def after_pick(self) -> None:
        self.error = ""
        self.controls.go_to("Confirm")

    def invent(self) -> None:
        self.app.push(InventScreen(self.app, self.advancement.start_invention(), self.after_pick))

    def confirm(self) -> None:
        try:
            self.advancement.confirm()
        except RuleBroken as broken:
            self.error = str(broken)
        else:
            self.app.pop()

    def rows(self, view: AdvancementView) -> Rows:
        raises, lessons = (
            [_row(advance.label, advance, partial(self.pick, advance.label)) for advance in advances]
            for advances in (view.raises, view.lessons)
        )
        rows: Rows = [Subhead("Raise what you have"), *raises] if raises else []
        rows.append(Subhead("Learn something new"))
        if view.invention:
            rows.append(_row("invent", view.invention, self.invent))
        return [*rows, *lessons]

    def draw(self, ui: Widgets) -> None:
        canvas, view = ui.canvas, self.advancement.view()
        self.top_bar(ui, "Advancement", back="Cancel" if view.picked else "Back")
        left = ui.left_column()
        canvas.line(view.heading, left.topleft, theme.HEADING, theme.GOLD)
        advice = FRect(left.x, left.y + 40, left.width, 27 if canvas.cramped else 81)
        colour = theme.BAD if self.error else theme.TEXT
        top = canvas.paragraph(self.error or view.advice, advice, theme.PROSE, colour) + 7
        ui.rows("advances", self.rows(view), FRect(left.x, top, left.width, left.bottom - 54 - top))
        button = FRect(left.right - 190, left.bottom - 44, 190, 44)
        if view.picked:
            ui.button("Confirm", button, self.confirm, main=True)
            ui.button("Undo", FRect(left.x, button.y, 150, 44), self.advancement.undo)
        else:
            ui.button("Keep the points", button, self.back)
        with ui.right_column() as right:
            draw_card(canvas, right, view.card)


def _row(key: str, advance: AdvanceView, pick: Callable[[], object]) -> Row:
    action = pick if advance.affordable else None
    return Row(key, advance.label, action, advance.detail, advance.icon, note=advance.cost)
