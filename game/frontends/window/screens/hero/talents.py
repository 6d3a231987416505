"""Drawing the talents that a hero can choose, and the dialog for inventing one."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.errors import RuleBroken
from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.widgets.layout import GAP, across
from game.frontends.window.widgets.lists import Row, Rows, Subhead, Widgets
from game.frontends.window.widgets.text_field import Field
from game.session.hero.invention import InventionForm
from game.views.hero.talents import TalentGroup, TalentView

_MAX_WIDE_ROWS = 6  # as many rows of two talents as fit on the form, with their headings

Toggle = Callable[[TalentView], object]


def lacks_room_for_notes(ui: Widgets) -> bool:
    """Return whether notes under the card would be hidden, or smaller than the player's size of text."""
    return ui.one_column or ui.tight_column is not None


def talent_key(talent: TalentView) -> str:
    return f"{talent.name}: {talent.skills}"


def toggle_row(
    key: str,
    label: str,
    action: Callable[[], object],
    detail: str,
    on: bool,
    icon: str,
    barred: bool = False,
) -> Row:
    """Return a row that is taken or not. A barred one can be pressed, so that the player can be told why."""
    note, tone = ("taken", theme.GOLD) if on else ("", theme.FADED)
    return Row(
        key,
        label,
        action,
        detail,
        icon,
        note=note,
        tone=tone,
        state=note,
        quiet=barred,
    )


def draw_talents(ui: Widgets, box: FRect, groups: Sequence[TalentGroup], toggle: Toggle) -> None:
    """Draw a short list as wide buttons, two to a row, and a long one as columns that scroll.

    With no room beside them to say what a technique does, each talent has a row that says it.
    """
    if lacks_room_for_notes(ui):
        _draw_as_list(ui, box, groups, toggle)
    elif sum((len(group.talents) + 1) // 2 for group in groups) <= _MAX_WIDE_ROWS:
        _draw_in_rows(ui, box, groups, toggle)
    else:
        _draw_in_columns(ui, box, groups, toggle)


def _draw_as_list(ui: Widgets, box: FRect, groups: Sequence[TalentGroup], toggle: Toggle) -> None:
    rows: Rows = []
    for group in groups:
        rows.append(Subhead(group.heading))
        for talent in group.talents:
            detail = " ".join((f"{talent.skills.capitalize()}.", talent.gives, *talent.techniques)).strip()
            take = partial(toggle, talent)
            rows.append(
                toggle_row(
                    talent_key(talent), talent.name, take, detail, talent.held, "open-book", talent.barred
                )
            )
    ui.rows("listed", rows, box)


def _draw_in_rows(ui: Widgets, box: FRect, groups: Sequence[TalentGroup], toggle: Toggle) -> None:
    y, step = box.y + 2, 48 + GAP
    for group in groups:
        ui.subhead(group.heading, (box.x, y))
        for index, talent in enumerate(group.talents):
            _draw_talent(ui, across(box, y + 22 + index // 2 * step, 2, 48)[index % 2], talent, toggle)
        y += 22 + (len(group.talents) + 1) // 2 * step - GAP + 14


def _draw_in_columns(ui: Widgets, box: FRect, groups: Sequence[TalentGroup], toggle: Toggle) -> None:
    columns = _draw_headings(ui, box, [group.heading for group in groups])
    step = 46 + GAP
    below = FRect(box.x, box.y + 22, box.width, box.height - 22)
    with ui.scrolling("listed", below, step * max(len(group.talents) for group in groups)) as content:
        for group, column in zip(groups, columns, strict=True):
            for index, talent in enumerate(group.talents):
                _draw_talent(ui, FRect(column.x, content.y + index * step, column.width, 46), talent, toggle)


def _draw_talent(ui: Widgets, box: FRect, talent: TalentView, toggle: Toggle) -> None:
    key = talent_key(talent)
    ui.chip(key, talent.name, box, partial(toggle, talent), talent.held, talent.skills, talent.barred)


def _draw_headings(ui: Widgets, box: FRect, headings: Sequence[str]) -> Sequence[FRect]:
    """Draw the headings side by side, and return the column of each."""
    columns = across(box, box.y, len(headings), 0)
    for heading, column in zip(headings, columns, strict=True):
        ui.canvas.line(heading, column.topleft, theme.CAPS, theme.MUTED)
    return columns


class InventScreen(Screen):
    """The dialog for inventing a talent. It calls `done` after the hero has taken the talent."""

    overlay = True

    def __init__(self, app: App, form: InventionForm, done: Callable[[], object]) -> None:
        super().__init__(app)
        self.form = form
        self.done = done
        self.name = Field(form.view().max_name_length)
        self.error = ""

    def toggle(self, skill: str) -> None:
        self.error = ""
        self.form.toggle_skill(skill)

    def finish(self) -> None:
        try:
            self.form.finish(self.name.text)
        except RuleBroken as broken:
            self.error = str(broken)
        else:
            self.app.pop()
            self.done()

    def draw(self, ui: Widgets) -> None:
        canvas, view = ui.canvas, self.form.view()
        with ui.dialog(620, 700) as inner:
            canvas.line(view.title, inner.topleft, theme.HEADING, theme.GOLD)
            name = FRect(inner.x, inner.y + 66, inner.width, 42)
            ui.field("Name", self.name, name, view.name_hint, default=True)
            advice = FRect(inner.x, inner.y + 114, inner.width, 40)
            colour = theme.BAD if self.error else theme.TEXT
            canvas.paragraph(self.error or view.advice, advice, theme.PLAIN, colour)
            columns = _draw_headings(ui, inner.move(0, 154), [group.heading for group in view.groups])
            for group, column in zip(view.groups, columns, strict=True):
                for index, skill in enumerate(group.skills):
                    box = FRect(column.x, column.y + 22 + index * 40, column.width, 35)
                    action = None if skill.held else partial(self.toggle, skill.name)
                    ui.chip(skill.name, skill.label, box, action, skill.chosen)
            skills = (skill for group in view.groups for skill in group.skills)
            focused = next((skill.technique for skill in skills if skill.name == self.controls.focus), "")
            about = FRect(inner.x, inner.bottom - 112, inner.width, 62)
            canvas.paragraph(f"{view.gives} {focused}".strip(), about, theme.SMALL, theme.MUTED)
            ui.button("Cancel", FRect(inner.x, inner.bottom - 44, 150, 44), self.back)
            take = FRect(inner.right - 150, inner.bottom - 44, 150, 44)
            ui.button("Take it", take, self.finish if view.ready else None, main=True)
