"""Making a hero in four steps, with the sheet filling in beside them."""

import secrets
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.hero_format import MAX_BIO_LENGTH, PRONOUNS
from game.content.tables import ruleset, starting_gear, suggestions
from game.engine.party.hero import Bio, Hero
from game.frontends.window.app import App
from game.frontends.window.panels.character_card import draw_card_and_chances
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.screens.hero.builds import BUILDS, Build
from game.frontends.window.widgets.layout import FORM, across
from game.frontends.window.widgets.lists import Widgets
from game.frontends.window.widgets.text_field import Field
from game.rules.fields import MAX_NAME_LENGTH
from game.rules.gear import Gear
from game.rules.ruleset import Rules
from game.session.player import Player
from game.views.character import hero_card, unhurt_chance_table

_SHARES, _TALENTS, _BIO, _GEAR = range(4)
_WITHOUT = {"weapon": "Bare hands", "armour": "No armour"}
_HINTS = {
    "name": "What people call them",
    "look": "What people notice first",
    "demeanour": "How they carry themselves",
    "background": "Where they come from",
    "career": "What they did for a living",
}


class CreationScreen(Screen):
    def __init__(self, app: App, done: Callable[[Player], object]) -> None:
        super().__init__(app)
        self.done = done
        self.builds = [kind(app) for kind in BUILDS]
        self.build = self.builds[0]
        self.step = _SHARES
        self.complaint = ""
        self.fields = {key: Field(MAX_NAME_LENGTH if key == "name" else MAX_BIO_LENGTH) for key in _HINTS}
        self.suggested: dict[str, str] = {}
        self.pronouns = PRONOUNS["they"]
        self.icon = suggestions("icon")[0]
        self.gear: dict[str, Gear | None] = {slot: starting_gear(slot)[0] for slot in _WITHOUT}

    @property
    def rules(self) -> Rules:
        return ruleset(self.build.rules, self.app.setup.switches)

    def allowed(self, slot: str) -> Gear | None:
        """What was taken, or if the dice have since been shared so as to bar it, the lightest."""
        gear = self.gear[slot]
        return starting_gear(slot)[0] if gear and self.rules.bars_gear(self.build.sheet, gear) else gear

    @property
    def hero(self) -> Hero:
        lines = {key: " ".join(field.text.split()) for key, field in self.fields.items()}
        name = lines.pop("name")
        bio = Bio(**lines, pronouns=self.pronouns)
        return Hero(
            name,
            self.build.rules,
            self.build.sheet,
            self.allowed("weapon"),
            self.allowed("armour"),
            bio,
            self.icon,
        )

    def turn_to(self, step: int) -> None:
        self.step, self.complaint, self.build.complaint = step, "", ""
        self.controls.start_over()

    def back(self) -> None:
        if self.step:
            self.turn_to(self.step - 1)
        else:
            self.app.pop()

    def onward(self) -> None:
        if self.step == _TALENTS and self.build.short():
            self.build.complaint = self.build.short()
        elif self.step == _BIO and not self.hero.name:
            self.complaint = "A hero needs a name. Type one, or press Suggest."
        elif self.step < _GEAR:
            self.turn_to(self.step + 1)
        else:
            self.app.pop()
            self.done(Player(self.hero))

    def play_by(self, build: Build) -> None:
        self.build = build

    def suggest(self) -> None:
        """Fills in what the player has not written themselves."""
        self.complaint = ""
        for key, field in self.fields.items():
            if field.text.strip() in ("", self.suggested.get(key)):
                self.suggested[key] = secrets.choice(
                    [each for each in suggestions(key) if each != field.text]
                )
                field.set(self.suggested[key])

    def take_gear(self, slot: str, gear: Gear | None) -> None:
        self.complaint = (gear and self.rules.bars_gear(self.build.sheet, gear)) or ""
        if not self.complaint:
            self.gear[slot] = gear

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        self.top_bar(ui, "Make a hero")
        book = ui.book(FORM)
        if canvas.cramped:  # the foot of the form may be out of sight
            book.height -= ui.warning(self.complaint or self.build.complaint, book)
        with ui.form(f"step {self.step}", book, 624) as left:
            self.draw_step(ui, left)
        with ui.leaf() as right:
            chances = unhurt_chance_table(self.rules, self.hero, canvas.settings.hide_odds)
            draw_card_and_chances(canvas, right, hero_card(self.hero), chances)

    def draw_step(self, ui: Widgets, left: FRect) -> None:
        canvas = ui.canvas
        titles = "Share the dice", self.build.talents, "Who are they?", "Take your gear"
        canvas.line(titles[self.step], left.topleft, theme.HEADING, theme.GOLD)
        canvas.line(
            f"Step {self.step + 1} of {len(titles)}", (left.right, left.y + 10), theme.PLAIN, theme.MUTED, 1
        )
        area = FRect(left.x, left.y + 44, left.width, left.height - 44 - 78)
        back, extra, onward = across(left, left.bottom - 44, 3, 44)
        if self.step == _TALENTS:
            self.build.draw_talents(ui, area, extra)
        else:
            {_SHARES: self.draw_shares, _BIO: self.draw_bio, _GEAR: self.draw_gear}[self.step](ui, area)
        if self.step == _BIO:
            ui.button("Suggest", extra, self.suggest)
        complaint = self.complaint or self.build.complaint
        if not canvas.cramped:
            canvas.paragraph(
                complaint, FRect(left.x, left.bottom - 77, left.width, 31), theme.PLAIN, theme.BAD
            )
        ui.button("Done" if self.step == _GEAR else "Next", onward, self.onward, main=True, default=False)
        ui.button("Previous" if self.step else "Cancel", back, self.back)

    def draw_shares(self, ui: Widgets, area: FRect) -> None:
        for build, box in zip(self.builds, across(area, area.y, len(self.builds), 50), strict=True):
            name = build.rules.upper()
            ui.chip(
                name, f"{name} rules", box, partial(self.play_by, build), build is self.build, build.about
            )
        self.build.draw_shares(ui, FRect(area.x, area.y + 64, area.width, area.height - 64))

    def draw_bio(self, ui: Widgets, area: FRect) -> None:
        y = area.y + 22
        for key, field in self.fields.items():
            ui.field(key.title(), field, FRect(area.x, y, area.width, 40), _HINTS[key], default=key == "name")
            y += 70
        ui.subhead("Stories call them", (area.x, y - 20))
        for (word, pronouns), box in zip(PRONOUNS.items(), across(area, y, 3, 40), strict=True):
            ui.chip(word, word, box, partial(setattr, self, "pronouns", pronouns), self.pronouns == pronouns)
        y += 70
        ui.subhead("Token", (area.x, y - 20))
        for icon, box in zip(suggestions("icon"), across(area, y, len(suggestions("icon")), 50), strict=True):
            ui.icon_chip(icon, box, partial(setattr, self, "icon", icon), self.icon == icon)

    def draw_gear(self, ui: Widgets, area: FRect) -> None:
        rule = "A weapon helps your attacks, and armour your defence."
        if limit := self.rules.bars_gear(self.build.sheet, Gear("heavy")):
            rule += f" {limit}"
        y = ui.canvas.paragraph(rule, area, theme.PROSE, theme.TEXT) + 14
        for slot in self.gear:
            ui.subhead(slot, (area.x, y))
            listed: list[Gear | None] = [*starting_gear(slot), None]
            for index, gear in enumerate(listed):
                box = across(area, y + 22 + index // 2 * 52, 2, 46)[index % 2]
                self.draw_gear_chip(ui, box, slot, gear)
            y = box.bottom + 14

    def draw_gear_chip(self, ui: Widgets, box: FRect, slot: str, gear: Gear | None) -> None:
        label, detail, barred = _WITHOUT[slot], "", False
        if gear:
            barred = bool(self.rules.bars_gear(self.build.sheet, gear))
            effect = "too heavy for you" if barred else self.rules.word_gear(gear, slot)
            label, detail = gear.name, f"{gear.kind}, {effect}"
        take = partial(self.take_gear, slot, gear)
        ui.chip(label, label, box, take, self.allowed(slot) == gear, detail, barred)
