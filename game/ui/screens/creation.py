"""Making a USR hero in four steps, with the sheet filling in beside them."""

import secrets
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.data import ruleset, starting_gear, suggestions
from game.content.heroes import LONGEST_BIO, PRONOUNS
from game.engine.hero import Bio, Hero
from game.play.player import Player
from game.rules.fields import LONGEST_NAME
from game.rules.gear import Gear
from game.rules.skills import ATTRIBUTES, SKILLS
from game.rules.usr.sheet import FIRST_SPECIALISMS, HERO_DICE, Sheet, Specialism, clash, hero_sheet
from game.ui import odds_panel, theme
from game.ui.app import App, Screen
from game.ui.hero_card import draw_card
from game.ui.screens.specialisms import InventScreen, draw_listed
from game.ui.typing_field import Field
from game.ui.widgets import GAP, Widgets

_STEPS = ("Share the dice", "Three specialisms", "Who are they?", "Take your gear")
_HINTS = {
    "name": "What people call them",
    "look": "What people notice first",
    "demeanour": "How they carry themselves",
    "background": "Where they come from",
    "career": "What they did for a living",
}


def _across(box: FRect, y: float, count: int, height: float) -> list[FRect]:
    width = (box.width - GAP * (count - 1)) / count
    return [FRect(box.x + n * (width + GAP), y, width, height) for n in range(count)]


class CreationScreen(Screen):
    def __init__(self, app: App, done: Callable[[Player], object]) -> None:
        super().__init__(app)
        self.done = done
        self.rules = ruleset("usr", app.setup.switches)
        self.step = 0
        self.complaint = ""
        self.dice = dict(zip(ATTRIBUTES, (8, 10, 6), strict=True))
        self.specialisms: list[Specialism] = []
        self.fields = {key: Field(LONGEST_NAME if key == "name" else LONGEST_BIO) for key in _HINTS}
        self.suggested: dict[str, str] = {}
        self.pronouns = PRONOUNS["they"]
        self.icon = suggestions("icon")[0]
        self.gear: dict[str, Gear | None] = {slot: starting_gear(slot)[0] for slot in ("weapon", "armour")}

    @property
    def sheet(self) -> Sheet:
        return hero_sheet(self.dice["action"], self.dice["wits"], self.dice["ego"], self.specialisms)

    @property
    def hero(self) -> Hero:
        lines = {key: " ".join(field.text.split()) for key, field in self.fields.items()}
        name = lines.pop("name")
        bio = Bio(**lines, pronouns=self.pronouns)
        return Hero(name, "usr", self.sheet, self.gear["weapon"], self.gear["armour"], bio, self.icon)

    def turn_to(self, step: int) -> None:
        self.step, self.complaint = step, ""
        self.controls.start_over()

    def back(self) -> None:
        if self.step:
            self.turn_to(self.step - 1)
        else:
            self.app.pop()

    def onward(self) -> None:
        if self.step == 1 and len(self.specialisms) < FIRST_SPECIALISMS:
            self.complaint = (
                f"A hero has three specialisms. Choose {FIRST_SPECIALISMS - len(self.specialisms)} more."
            )
        elif self.step == 2 and not self.hero.name:
            self.complaint = "A hero needs a name. Type one, or press Suggest."
        elif self.step < len(_STEPS) - 1:
            self.turn_to(self.step + 1)
        else:
            self.app.pop()
            self.done(Player(self.hero))

    def give_die(self, attribute: str, sides: int) -> None:
        holder = next(name for name, held in self.dice.items() if held == sides)
        self.dice[holder], self.dice[attribute] = self.dice[attribute], sides
        for slot, gear in self.gear.items():
            if gear and self.rules.bars_gear(self.sheet, gear):
                self.gear[slot] = starting_gear(slot)[0]

    def toggle(self, specialism: Specialism) -> None:
        self.complaint = ""
        if specialism in self.specialisms:
            self.specialisms.remove(specialism)
        elif reason := clash(self.specialisms, specialism) or self.full():
            self.complaint = reason
        else:
            self.specialisms.append(specialism)
            if self.full():
                self.controls.go_to("Next")

    def full(self) -> str:
        return (
            "That is three already. Put one back first." if len(self.specialisms) == FIRST_SPECIALISMS else ""
        )

    def invent(self) -> None:
        self.complaint = self.full()
        if not self.complaint:
            self.app.push(InventScreen(self.app, self.sheet, self.toggle))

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
        self.complaint = (gear and self.rules.bars_gear(self.sheet, gear)) or ""
        if not self.complaint:
            self.gear[slot] = gear

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        self.top_bar(ui, "Make a hero")
        left, right = canvas.columns()
        canvas.line(_STEPS[self.step], left.topleft, theme.HEADING, theme.GOLD)
        canvas.line(
            f"Step {self.step + 1} of {len(_STEPS)}", (left.right, left.y + 10), theme.PLAIN, theme.MUTED, 1
        )
        area = FRect(left.x, left.y + 44, left.width, left.height - 44 - 78)
        (self.draw_dice, self.draw_specialisms, self.draw_bio, self.draw_gear)[self.step](ui, area)
        style = theme.PLAIN if canvas.width(self.complaint, theme.PLAIN) < left.width else theme.SMALL
        canvas.line(self.complaint, (left.x, left.bottom - 72), style, theme.BAD, most=left.width + 30)
        back, extra, onward = _across(left, left.bottom - 44, 3, 44)
        if self.step in (1, 2):
            label, action = ("Invent your own", self.invent) if self.step == 1 else ("Suggest", self.suggest)
            ui.button(label, extra, action)
        ui.button(
            "Done" if self.step == len(_STEPS) - 1 else "Next", onward, self.onward, main=True, default=False
        )
        ui.button("Previous" if self.step else "Cancel", back, self.back)
        paper, panel = odds_panel.split(right)
        draw_card(canvas, paper, self.hero)
        odds_panel.draw_ladder(canvas, panel, self.rules, self.sheet)

    def draw_dice(self, ui: Widgets, area: FRect) -> None:
        canvas = ui.canvas
        rule = "Action, Wits and Ego each get one of d6, d8 and d10. The bigger the die, the better the odds."
        y = canvas.paragraph(rule, area, theme.PROSE, theme.TEXT) + 16
        for attribute in ATTRIBUTES:
            canvas.line(attribute.title(), (area.x, y + 7), theme.NAME, theme.TEXT)
            boxes = _across(FRect(area.x + 130, y, area.width - 130, 0), y, 3, 42)
            for sides, box in zip(HERO_DICE, boxes, strict=True):
                give = partial(self.give_die, attribute, sides)
                ui.chip(f"{attribute} d{sides}", f"d{sides}", box, give, self.dice[attribute] == sides)
            skills = FRect(area.x + 130, y + 47, area.width - 130, 40)
            canvas.paragraph(", ".join(SKILLS[attribute]), skills, theme.SMALL, theme.MUTED)
            y += 104
        sheet = self.sheet
        hits = f"Hits are Action and Wits together: {sheet.action} + {sheet.wits} = {sheet.hits}."
        canvas.paragraph(hits, FRect(area.x, y + 4, area.width, 60), theme.PROSE, theme.TEXT)

    def draw_specialisms(self, ui: Widgets, area: FRect) -> None:
        rule = f"Each adds +2 to a roll of its skills. You have {len(self.specialisms)} of 3."
        y = ui.canvas.paragraph(rule, area, theme.PROSE, theme.TEXT) + 10
        draw_listed(ui, FRect(area.x, y, area.width, area.bottom - y), self.sheet, self.toggle)

    def draw_bio(self, ui: Widgets, area: FRect) -> None:
        y = area.y + 22
        for key, field in self.fields.items():
            ui.field(key.title(), field, FRect(area.x, y, area.width, 40), _HINTS[key], default=key == "name")
            y += 70
        ui.canvas.line("STORIES CALL THEM", (area.x, y - 20), theme.CAPS, theme.MUTED)
        for (word, pronouns), box in zip(PRONOUNS.items(), _across(area, y, 3, 40), strict=True):
            ui.chip(word, word, box, partial(setattr, self, "pronouns", pronouns), self.pronouns == pronouns)
        y += 70
        ui.canvas.line("TOKEN", (area.x, y - 20), theme.CAPS, theme.MUTED)
        for icon, box in zip(
            suggestions("icon"), _across(area, y, len(suggestions("icon")), 50), strict=True
        ):
            ui.icon_chip(icon, box, partial(setattr, self, "icon", icon), self.icon == icon)

    def draw_gear(self, ui: Widgets, area: FRect) -> None:
        rule = "A weapon adds to attacks, and armour softens blows."
        if self.rules.switches.gear_limits:
            rule += f" Your Action die, a d{self.dice['action']}, limits how heavy they may be."
        y = ui.canvas.paragraph(rule, area, theme.PROSE, theme.TEXT) + 14
        for slot in self.gear:
            ui.canvas.line(slot.upper(), (area.x, y), theme.CAPS, theme.MUTED)
            listed: list[Gear | None] = [*starting_gear(slot), None]
            for index, gear in enumerate(listed):
                box = _across(area, y + 22 + index // 2 * 52, 2, 46)[index % 2]
                label = gear.name if gear else "Bare hands" if slot == "weapon" else "No armour"
                barred = bool(gear and self.rules.bars_gear(self.sheet, gear))
                effect = "adds " if slot == "weapon" else "stops "
                detail = (
                    f"{gear.kind}, {'too heavy for you' if barred else effect + str(gear.grade)}"
                    if gear
                    else ""
                )
                ui.chip(
                    label,
                    label,
                    box,
                    partial(self.take_gear, slot, gear),
                    self.gear[slot] == gear,
                    detail,
                    barred,
                )
            y = box.bottom + 14
