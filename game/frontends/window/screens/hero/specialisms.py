"""Choosing a listed specialism or inventing one, for a new hero or an advancing one."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.tables import table
from game.errors import RuleBroken
from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.widgets.layout import GAP, across
from game.frontends.window.widgets.lists import Widgets
from game.frontends.window.widgets.text_field import Field
from game.rules.fields import MAX_NAME_LENGTH
from game.rules.skills import ATTRIBUTE_OF, ATTRIBUTES, SKILLS
from game.rules.usr.sheet import Sheet, Specialism, clash, invent, listed_specialisms


def _columns(ui: Widgets, box: FRect, sheet: Sheet) -> dict[str, FRect]:
    """A headed column for each attribute."""
    columns = dict(zip(ATTRIBUTES, across(box, box.y, len(ATTRIBUTES), 0), strict=True))
    for name, column in columns.items():
        ui.canvas.line(f"{name.upper()}  d{sheet.die(name)}", column.topleft, theme.CAPS, theme.MUTED)
    return columns


def draw_listed(ui: Widgets, box: FRect, sheet: Sheet, toggle: Callable[[Specialism], object]) -> None:
    """The list, under any that the hero has invented."""
    listed = listed_specialisms(table)
    offered = [*(each for each in sheet.specialisms if each not in listed), *listed]
    by_attribute = {name: [each for each in offered if each.attribute == name] for name in ATTRIBUTES}
    columns = _columns(ui, box, sheet)
    step = 46 + GAP
    below = FRect(box.x, box.y + 22, box.width, box.height - 22)
    with ui.scrolling("listed", below, step * max(map(len, by_attribute.values()))) as content:
        for name, column in columns.items():
            for index, each in enumerate(by_attribute[name]):
                chip = FRect(column.x, content.y + index * step, column.width, 46)
                on, skills = each in sheet.specialisms, ", ".join(each.skills)
                greyed = not on and clash(sheet.specialisms, each) is not None
                ui.chip(f"{each.name}: {skills}", each.name, chip, partial(toggle, each), on, skills, greyed)


class InventScreen(Screen):
    overlay = True

    def __init__(self, app: App, sheet: Sheet, done: Callable[[Specialism], object]) -> None:
        super().__init__(app)
        self.sheet = sheet
        self.done = done
        self.name = Field(MAX_NAME_LENGTH)
        self.skills: list[str] = []
        self.complaint = ""

    def toggle(self, skill: str) -> None:
        self.complaint = ""
        if skill in self.skills:
            self.skills.remove(skill)
        else:
            # The latest pick stands, with the one before it if the two can go together.
            self.skills = [
                *(old for old in self.skills[-1:] if ATTRIBUTE_OF[old] == ATTRIBUTE_OF[skill]),
                skill,
            ]

    @property
    def plain_name(self) -> str:
        return " and ".join(self.skills).capitalize()

    def finish(self) -> None:
        try:
            specialism = invent(self.name.text.strip() or self.plain_name, self.skills)
            if reason := clash(self.sheet.specialisms, specialism):
                raise RuleBroken(reason)
        except RuleBroken as broken:
            self.complaint = str(broken)
            return
        self.app.pop()
        self.done(specialism)

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        with ui.dialog(620, 640) as inner:
            canvas.line("Invent a specialism", inner.topleft, theme.HEADING, theme.GOLD)
            name = FRect(inner.x, inner.y + 66, inner.width, 42)
            ui.field("Name", self.name, name, self.plain_name or "Cat burglar", default=True)
            advice = (
                self.complaint
                or "Pick one or two skills of one attribute. Stories ask for skills, not names."
            )
            said = FRect(inner.x, inner.y + 114, inner.width, 40)
            canvas.paragraph(advice, said, theme.PLAIN, theme.BAD if self.complaint else theme.TEXT)
            covered: Sequence[str] = [skill for each in self.sheet.specialisms for skill in each.skills]
            for attribute, column in _columns(ui, inner.move(0, 154), self.sheet).items():
                for index, skill in enumerate(SKILLS[attribute]):
                    chip = FRect(column.x, column.y + 22 + index * 40, column.width, 35)
                    action = None if skill in covered else partial(self.toggle, skill)
                    ui.chip(
                        skill,
                        f"{skill} (held)" if action is None else skill,
                        chip,
                        action,
                        skill in self.skills,
                    )
            ui.button("Cancel", FRect(inner.x, inner.bottom - 44, 150, 44), self.back)
            ui.button(
                "Take it",
                FRect(inner.right - 150, inner.bottom - 44, 150, 44),
                self.finish if self.skills else None,
                main=True,
            )
