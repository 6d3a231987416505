"""The first two steps of making a hero, which each ruleset has its own way of taking."""

from functools import partial
from typing import ClassVar

from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.screens.hero.specialisms import InventScreen, draw_listed
from game.frontends.window.widgets.layout import GAP, across
from game.frontends.window.widgets.lists import Widgets
from game.rules import skills
from game.rules.simu import sheet as simu
from game.rules.usr import sheet as usr


class Build:
    """Three figures shared between three attributes, and then some talents."""

    rules: ClassVar[str]
    about: ClassVar[str]
    talents: ClassVar[str]
    wanted: ClassVar[int]
    sharing: ClassVar[str]
    covers: ClassVar[dict[str, str]]  # for each attribute, what it is rolled for
    figures: ClassVar[dict[int, str]]
    start: ClassVar[tuple[int, int, int]]

    def __init__(self, app: App) -> None:
        self.app = app
        self.shares = dict(zip(self.covers, self.start, strict=True))
        self.complaint = ""

    @property
    def sheet(self) -> object:
        raise NotImplementedError

    @property
    def chosen(self) -> int:
        raise NotImplementedError

    def draw_talents(self, ui: Widgets, area: FRect, extra: FRect) -> None:
        """`extra` is the place for a button of its own."""
        raise NotImplementedError

    def footnote(self) -> str:
        raise NotImplementedError

    def give(self, attribute: str, figure: int) -> None:
        holder = next(name for name, held in self.shares.items() if held == figure)
        self.shares[holder], self.shares[attribute] = self.shares[attribute], figure

    def full(self) -> str:
        return (
            f"That is {self.talents.lower()} already. Put one back first."
            if self.chosen == self.wanted
            else ""
        )

    def short(self) -> str:
        more = self.wanted - self.chosen
        return f"A hero has {self.talents.lower()}. Choose {more} more." if more else ""

    def picked(self) -> None:
        if self.full():
            self.app.screen.controls.go_to("Next")

    def draw_shares(self, ui: Widgets, area: FRect) -> None:
        canvas = ui.canvas
        y = canvas.paragraph(self.sharing, area, theme.PROSE, theme.TEXT) + 12
        for attribute, covered in self.covers.items():
            canvas.line(attribute.title(), (area.x, y + 7), theme.NAME, theme.TEXT)
            row = FRect(area.x + 130, y + 47, area.width - 130, 40)
            for (figure, label), box in zip(self.figures.items(), across(row, y, 3, 42), strict=True):
                give = partial(self.give, attribute, figure)
                ui.chip(f"{attribute} {label}", label, box, give, self.shares[attribute] == figure)
            canvas.paragraph(covered, row, theme.SMALL, theme.MUTED)
            y += 98
        canvas.paragraph(self.footnote(), FRect(area.x, y, area.width, 60), theme.PROSE, theme.TEXT)


class UsrBuild(Build):
    rules, about = "usr", "One die and a bonus"
    talents, wanted = "Three specialisms", usr.FIRST_SPECIALISMS
    sharing = "Action, Wits and Ego each get one of d6, d8 and d10. The bigger the die, the better the odds."
    covers: ClassVar = {name: ", ".join(covered) for name, covered in skills.SKILLS.items()}
    figures: ClassVar = {sides: f"d{sides}" for sides in usr.HERO_DICE}
    start = (8, 10, 6)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.specialisms: list[usr.Specialism] = []

    @property
    def sheet(self) -> usr.Sheet:
        return usr.hero_sheet(
            self.shares["action"], self.shares["wits"], self.shares["ego"], self.specialisms
        )

    @property
    def chosen(self) -> int:
        return len(self.specialisms)

    def footnote(self) -> str:
        sheet = self.sheet
        return f"Hits are Action and Wits together: {sheet.action} + {sheet.wits} = {sheet.hits}."

    def toggle(self, specialism: usr.Specialism) -> None:
        self.complaint = ""
        if specialism in self.specialisms:
            self.specialisms.remove(specialism)
        elif reason := usr.clash(self.specialisms, specialism) or self.full():
            self.complaint = reason
        else:
            self.specialisms.append(specialism)
            self.picked()

    def invent(self) -> None:
        self.complaint = self.full()
        if not self.complaint:
            self.app.push(InventScreen(self.app, self.sheet, self.toggle))

    def draw_talents(self, ui: Widgets, area: FRect, extra: FRect) -> None:
        rule = f"Each adds +2 to a roll of its skills. You have {self.chosen} of {self.wanted}."
        y = ui.canvas.paragraph(rule, area, theme.PROSE, theme.TEXT) + 10
        draw_listed(ui, FRect(area.x, y, area.width, area.bottom - y), self.sheet, self.toggle)
        ui.button("Invent your own", extra, self.invent)


class SimuBuild(Build):
    rules, about = "simu", "Handfuls of d6s, and old wounds"
    talents, wanted = "Four traits", simu.FIRST_TRAITS
    sharing = (
        "Body, Mind and Soul each get one of 1, 2 and 3 dice. A tie goes to whoever rolled more of them."
    )
    covers: ClassVar = {
        name: ", ".join(skill for covered in column.values() for skill in covered)
        for name, column in simu.COLUMNS.items()
    }
    figures: ClassVar = {1: "1 die", 2: "2 dice", 3: "3 dice"}
    start = (2, 3, 1)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.traits: list[str] = []

    @property
    def sheet(self) -> simu.Sheet:
        return simu.Sheet(self.shares["body"], self.shares["mind"], self.shares["soul"], tuple(self.traits))

    @property
    def chosen(self) -> int:
        return len(self.traits)

    def footnote(self) -> str:
        return "There are no Hits. Wounds come back as dice."

    def toggle(self, trait: str) -> None:
        self.complaint = "" if trait in self.traits else self.full()
        if trait in self.traits:
            self.traits.remove(trait)
        elif not self.complaint:
            self.traits.append(trait)
            self.picked()

    def draw_talents(self, ui: Widgets, area: FRect, extra: FRect) -> None:
        rule = f"Each adds a die to a roll of its skills. You have {self.chosen} of {self.wanted}."
        y = ui.canvas.paragraph(rule, area, theme.PROSE, theme.TEXT) + 12
        for name, column in simu.COLUMNS.items():
            ui.subhead(f"{name}  {self.shares[name]}", (area.x, y))
            for index, (trait, covered) in enumerate(column.items()):
                box = across(area, y + 22 + index // 2 * (48 + GAP), 2, 48)[index % 2]
                ui.chip(
                    trait, trait, box, partial(self.toggle, trait), trait in self.traits, ", ".join(covered)
                )
            y = box.bottom + 14


BUILDS: tuple[type[Build], ...] = (UsrBuild, SimuBuild)
