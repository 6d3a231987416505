"""The screen for spending a hero's advancement points, and for making the choices that they are owed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.errors import RuleBroken
from game.frontends.window.app import App
from game.frontends.window.panels.character_card import draw_card, draw_card_and_notes
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.screens.hero.talents import InventScreen, lacks_room_for_notes
from game.frontends.window.widgets.layout import FORM
from game.frontends.window.widgets.lists import Row, Rows, Subhead, Widgets, fact
from game.session.hero.advancement import Advancement, is_owed_choices
from game.session.player import Player
from game.views.hero.abilities import AbilityView
from game.views.hero.advancement import AdvancementView, AdvanceView


def ask_for_choices(app: App, player: Player, then: Callable[[], object]) -> None:
    """Ask for any spells and upgrades that the hero has earned and not chosen, and then go on."""
    if is_owed_choices(player, app.setup.switches):
        app.push(AdvancementScreen(app, player, then))
    else:
        then()


class AdvancementScreen(Screen):
    def __init__(self, app: App, player: Player, then: Callable[[], object] | None = None) -> None:
        """With `then`, it offers only what the hero is owed, and calls that when it closes."""
        super().__init__(app)
        self.advancement = Advancement(player, app.setup.switches, owed_only=then is not None)
        self.then = then
        self.error = ""

    def back(self) -> None:
        if self.advancement.view().question and not self.then:
            self.close_question()
        else:
            self.leave()

    def leave(self) -> None:
        self.app.pop()
        if self.then:
            self.then()

    def close_question(self) -> None:
        self.advancement.close_question()
        view = self.advancement.view()
        if self.then and not (view.question or view.picked):
            self.leave()
        else:
            self.after_pick()

    def undo(self) -> None:
        self.advancement.undo()
        self.after_pick()

    def pick(self, label: str) -> None:
        try:
            self.advancement.pick(label)
        except RuleBroken as broken:
            self.error = str(broken)
        else:
            self.after_pick()

    def after_pick(self) -> None:
        self.error = ""
        view = self.advancement.view()
        if view.picked and not view.question:
            self.controls.go_to("Confirm")
        else:
            self.controls.start_over()

    def invent(self) -> None:
        self.app.push(InventScreen(self.app, self.advancement.start_invention(), self.after_pick))

    def confirm(self) -> None:
        try:
            self.advancement.confirm()
        except RuleBroken as broken:
            self.error = str(broken)
        else:
            self.leave()

    def offers(self, advances: Sequence[AdvanceView]) -> list[Row]:
        return [_row(advance.label, advance, partial(self.pick, advance.label)) for advance in advances]

    def rows(self, view: AdvancementView, in_full: bool) -> Rows:
        """With `in_full`, a talent's row says what its techniques do."""
        if question := view.question:
            sections = {"": self.offers(question.answers), "As they are now": _facts(question.background)}
        else:
            lessons = [
                replace(row, detail=" ".join((row.detail, *lesson.more))) if in_full else row
                for row, lesson in zip(self.offers(view.lessons), view.lessons, strict=True)
            ]
            own = [_row("invent", view.invention, self.invent)] if view.invention else []
            sections = {
                "Raise what you have": self.offers(view.raises),
                "For fights": self.offers(view.choices),
                "Learn something new": [*own, *lessons],
                "What you can do": _facts(view.card.abilities),
            }
        rows: Rows = []
        for title, section in sections.items():
            rows += [Subhead(title), *section] if title and section else section
        return rows

    def draw(self, ui: Widgets) -> None:
        canvas, view = ui.canvas, self.advancement.view()
        question = view.question
        leaving = (
            "Cancel" if view.picked and (self.then or not question) else "Later" if self.then else "Back"
        )
        self.top_bar(ui, view.card.name if self.then else "Advancement", back=leaving)
        left = ui.left_column(FORM)
        canvas.line(view.heading, left.topleft, theme.HEADING, theme.GOLD)
        advice = FRect(left.x, left.y + 40, left.width, (54 if question else 27) if canvas.cramped else 81)
        words = f"{question.title}. {'' if canvas.cramped else question.about}" if question else view.advice
        colour = theme.BAD if self.error else theme.TEXT
        top = canvas.paragraph(self.error or words, advice, theme.PROSE, colour) + 7
        box = FRect(left.x, top, left.width, left.bottom - 54 - top)
        ui.rows(question.title if question else "advances", self.rows(view, lacks_room_for_notes(ui)), box)
        button = FRect(left.right - 190, left.bottom - 44, 190, 44)
        if question:
            ui.button("Choose later" if question.owed else "None of these", button, self.close_question)
        elif view.picked:
            ui.button("Confirm", button, self.confirm, main=True)
        else:
            ui.button("Choose later" if self.then else "Keep the points", button, self.back)
        if view.picked:
            ui.button("Undo", FRect(left.x, button.y, min(150, left.width - 196), 44), self.undo)
        with ui.right_column() as right:
            lesson = next((one for one in view.lessons if one.label == self.controls.focus), None)
            if lesson and lesson.more:
                draw_card_and_notes(canvas, right, view.card, lesson.label, lesson.more)
            else:
                draw_card(canvas, right, view.card)


def _facts(abilities: Sequence[AbilityView]) -> list[Row]:
    return [fact(f"ability {ability.key}", ability.name, ability.does, ability.icon) for ability in abilities]


def _row(key: str, advance: AdvanceView, pick: Callable[[], object]) -> Row:
    action = pick if advance.affordable else None
    return Row(key, advance.label, action, advance.detail, advance.icon, note=advance.cost)
