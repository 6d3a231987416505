"""The screen for making a hero: the form of one step, with the hero's card beside it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from pygame import FRect

from game.content.stock_art import media_path
from game.errors import RuleBroken
from game.frontends.window.app import App
from game.frontends.window.panels.character_card import draw_card_and_chances, draw_card_and_notes
from game.frontends.window.render import theme
from game.frontends.window.render.pictures import draw_cameo
from game.frontends.window.screen import Screen
from game.frontends.window.screens.hero.faces import FacesScreen
from game.frontends.window.screens.hero.talents import (
    InventScreen,
    draw_talents,
    lacks_room_for_notes,
    talent_key,
    toggle_row,
)
from game.frontends.window.widgets.layout import FORM, across
from game.frontends.window.widgets.lists import Rows, Subhead, Widgets
from game.frontends.window.widgets.text_field import Field
from game.session.hero.creation import HeroCreation
from game.session.player import Player
from game.views.hero.creation import BIO_FIELDS, CreationView
from game.views.hero.talents import TalentView
from game.views.narration.words import capital


class CreationScreen(Screen):
    """It calls `done` with the finished hero, who is not in the roster yet."""

    def __init__(self, app: App, done: Callable[[Player], object]) -> None:
        super().__init__(app)
        self.done = done
        self.creation = HeroCreation(app.setup)
        self.fields = {field.key: Field(field.max_length) for field in BIO_FIELDS}
        self.error = ""
        self._wants_name = False  # The error asks for a name, and goes when one is typed.

    @contextmanager
    def showing_refusal(self) -> Iterator[None]:
        """Clear the error on the form, and show a new one if what is done in the block is refused."""
        self.error = ""
        try:
            yield
        except RuleBroken as broken:
            self.error = str(broken)

    def send_typed_lines(self) -> None:
        for key, field in self.fields.items():
            self.creation.write_line(key, field.text)

    def back(self) -> None:
        self.error = ""
        if self.creation.previous_step():
            self.controls.start_over()
        else:
            self.app.pop()

    def next_step(self) -> None:
        with self.showing_refusal():
            self.send_typed_lines()
            if self.creation.next_step():
                self.controls.start_over()
            else:
                player = self.creation.finish()
                self.app.pop()
                self.done(player)
        if self.error and self.creation.view().step == "bio" and not self.fields["name"].text.strip():
            self.controls.go_to("Name")
            self._wants_name = True

    def toggle_talent(self, talent: TalentView) -> None:
        with self.showing_refusal():
            if talent.held:
                self.creation.put_back_talent(talent.name)
            else:
                self.creation.take_talent(talent.name)
                self.focus_next_if_complete()

    def invent(self) -> None:
        with self.showing_refusal():
            self.app.push(
                InventScreen(self.app, self.creation.start_invention(), self.focus_next_if_complete)
            )

    def focus_next_if_complete(self) -> None:
        talents = self.creation.view().talents
        if len(talents.held) == talents.wanted:
            self.controls.go_to("Next")

    def toggle_spell(self, key: str) -> None:
        self.error = ""
        self.creation.toggle_spell(key)
        spells = self.creation.view().spells
        if sum(choice.chosen for choice in spells.choices) == spells.wanted:
            self.controls.go_to("Next")

    def suggest(self) -> None:
        with self.showing_refusal():
            self.send_typed_lines()
            for key, text in self.creation.suggest_lines().items():
                self.fields[key].set(text)

    def choose_face(self) -> None:
        self.app.push(FacesScreen(self.app, self.creation.view().faces, self.creation.choose_face))

    def take_gear(self, slot: str, index: int) -> None:
        with self.showing_refusal():
            self.creation.take_gear(slot, index)

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        if self._wants_name and self.fields["name"].text.strip():
            self.error, self._wants_name = "", False
        try:
            self.send_typed_lines()  # so that the card fills in as the player types
        except RuleBroken as broken:
            self.error = str(broken)
        view = self.creation.view(canvas.settings.hide_odds)
        self.top_bar(ui, "Make a hero")
        book = ui.left_column(FORM)
        if canvas.cramped:  # the bottom of the form may be scrolled out of sight
            book.height -= ui.warning(self.error, book)
        with ui.form(f"step {view.step}", book, 624) as left:
            self.draw_step(ui, left, view)
        with ui.right_column() as right:
            if about := _about(view, self.controls.focus):
                draw_card_and_notes(canvas, right, view.card, *about)
            else:
                draw_card_and_chances(canvas, right, view.card, view.chances)

    def draw_step(self, ui: Widgets, left: FRect, view: CreationView) -> None:
        canvas = ui.canvas
        canvas.line(view.title, left.topleft, theme.HEADING, theme.GOLD)
        progress = f"Step {view.step_number} of {view.step_count}"
        canvas.line(progress, (left.right, left.y + 10), theme.PLAIN, theme.MUTED, 1)
        area = FRect(left.x, left.y + 44, left.width, left.height - 44 - 78)
        back, extra, onward = across(left, left.bottom - 44, 3, 44)
        match view.step:
            case "attributes":
                self.draw_attributes(ui, area, view)
            case "talents":
                self.draw_talents(ui, area, view)
                if view.talents.how_to_invent:
                    ui.button("Invent your own", extra, self.invent)
            case "spells":
                self.draw_spells(ui, area, view)
            case "bio":
                self.draw_bio(ui, area, view)
                ui.button("Suggest", extra, self.suggest)
            case "gear":
                self.draw_gear(ui, area, view)
        if not canvas.cramped:
            canvas.paragraph(
                self.error, FRect(left.x, left.bottom - 77, left.width, 31), theme.PLAIN, theme.BAD
            )
        label = "Done" if view.step_number == view.step_count else "Next"
        ui.button(label, onward, self.next_step, main=True, default=False)
        ui.button("Previous" if view.step_number > 1 else "Cancel", back, self.back)

    def draw_attributes(self, ui: Widgets, area: FRect, view: CreationView) -> None:
        canvas, attributes = ui.canvas, view.attributes
        for rules, box in zip(view.rulesets, across(area, area.y, len(view.rulesets), 50), strict=True):
            choose = partial(self.creation.choose_rules, rules.name)
            ui.chip(rules.title, f"{rules.title} rules", box, choose, rules.chosen, rules.about)
        area = FRect(area.x, area.y + 64, area.width, area.height - 64)
        y = canvas.paragraph(attributes.advice, area, theme.PROSE, theme.TEXT) + 12
        for share in attributes.shares:
            canvas.line(share.attribute.title(), (area.x, y + 7), theme.NAME, theme.TEXT)
            row = FRect(area.x + 130, y + 47, area.width - 130, 40)
            boxes = across(row, y, len(attributes.ratings), 42)
            for rating, box in zip(attributes.ratings, boxes, strict=True):
                give = partial(self.creation.give_rating, share.attribute, rating.value)
                ui.chip(f"{share.attribute} {rating.label}", rating.label, box, give, rating == share.rating)
            canvas.paragraph(share.skills, row, theme.SMALL, theme.MUTED)
            y += 98
        canvas.paragraph(attributes.result, FRect(area.x, y, area.width, 60), theme.PROSE, theme.TEXT)

    def draw_talents(self, ui: Widgets, area: FRect, view: CreationView) -> None:
        talents = view.talents
        advice = f"{talents.effect} You have {len(talents.held)} of {talents.wanted}."
        y = ui.canvas.paragraph(advice, area, theme.PROSE, theme.TEXT) + 10
        draw_talents(ui, _list_box(area, y), talents.groups, self.toggle_talent)

    def draw_spells(self, ui: Widgets, area: FRect, view: CreationView) -> None:
        y = ui.canvas.paragraph(view.spells.advice, area, theme.PROSE, theme.TEXT) + 10
        rows: Rows = []
        for choice in view.spells.choices:
            spell, toggle = choice.spell, partial(self.toggle_spell, choice.spell.key)
            rows.append(toggle_row(spell.key, spell.name, toggle, spell.does, choice.chosen, spell.icon))
        ui.rows("spells", rows, _list_box(area, y))

    def draw_bio(self, ui: Widgets, area: FRect, view: CreationView) -> None:
        y = area.y + 22
        for field in BIO_FIELDS:
            box = FRect(area.x, y, area.width, 40)
            ui.field(field.key.title(), self.fields[field.key], box, field.hint, default=field.key == "name")
            y += 70
        ui.subhead("Stories call them", (area.x, y - 20))
        for word, box in zip(view.pronouns, across(area, y, len(view.pronouns), 40), strict=True):
            ui.chip(word.name, word.name, box, partial(self.creation.choose_pronouns, word.name), word.chosen)
        y += 70
        ui.subhead("Face", (area.x, y - 20))
        draw_cameo(ui.canvas, FRect(area.x, y, 54, 54), view.card.name, media_path("", view.card.face))
        ui.button("Choose a face", FRect(area.x + 66, y + 7, min(200, area.width - 66), 40), self.choose_face)

    def draw_gear(self, ui: Widgets, area: FRect, view: CreationView) -> None:
        y = ui.canvas.paragraph(view.gear.advice, area, theme.PROSE, theme.TEXT) + 14
        if lacks_room_for_notes(ui):
            ui.rows("gear", self.gear_rows(view), _list_box(area, y))
            return
        for slot in view.gear.slots:
            ui.subhead(slot.name, (area.x, y))
            for index, gear in enumerate(slot.choices):
                box = across(area, y + 22 + index // 2 * 52, 2, 46)[index % 2]
                take = partial(self.take_gear, slot.name, index)
                detail = "; ".join(filter(None, (gear.detail, gear.gist)))
                ui.chip(gear.name, gear.name, box, take, gear.chosen, detail, bool(gear.barred))
            y = box.bottom + 14

    def gear_rows(self, view: CreationView) -> Rows:
        """List the gear with all that it does, for a window that has no room to say that beside the list."""
        rows: Rows = []
        for slot in view.gear.slots:
            rows.append(Subhead(slot.name))
            icon = "broadsword" if slot.name == "weapon" else "leather-vest"
            for index, gear in enumerate(slot.choices):
                take = partial(self.take_gear, slot.name, index)
                detail = f"{capital(gear.detail)}. {gear.catch}".strip() if gear.detail else ""
                rows.append(
                    toggle_row(gear.name, gear.name, take, detail, gear.chosen, icon, bool(gear.barred))
                )
        return rows


def _list_box(area: FRect, top: float) -> FRect:
    """Return the rest of the area, less the room that a scrollbar needs inside the form."""
    return FRect(area.x, top, area.width - 12, area.bottom - top)


def _about(view: CreationView, focus: str | None) -> tuple[str, tuple[str, ...]] | None:
    """Return a title and some notes on what the talent or gear with the focus does in a fight."""
    for talent in (talent for group in view.talents.groups for talent in group.talents):
        if talent_key(talent) == focus and talent.techniques:
            return talent.gives, talent.techniques
    for gear in (gear for slot in view.gear.slots for gear in slot.choices):
        if gear.name == focus and gear.catch:
            return f"{gear.name}: {gear.detail}", (gear.catch,)
    return None
