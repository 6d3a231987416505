"""What the open table's forms share: a few fields over a list, and a refusal that loses nothing typed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.engine.open_table.moves import TableMove
from game.errors import NotAllowed, RuleBroken
from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.widgets.lists import Row, Rows, Widgets, cycled
from game.frontends.window.widgets.text_field import Field
from game.session.open_table.game import OpenTable

Make = Callable[[TableMove], object]
_MAX_LINE_LENGTH = 500
_WIDTH, _FIELD = 600, 68


class FormScreen(Screen):
    overlay = True
    title = about = ""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.fields: dict[str, tuple[Field, str]] = {}
        self.complaint = ""

    def ask_for(self, label: str, hint: str, longest: int = _MAX_LINE_LENGTH) -> Field:
        self.fields[label] = Field(longest), hint
        return self.fields[label][0]

    def rows(self) -> Rows:
        raise NotImplementedError

    def open(self) -> None:
        self.complaint = ""
        self.controls.start_over()
        self.app.push(self)

    def dial(self, label: str, name: str, values: Sequence[Any], word: Callable[[Any], str] = str) -> Row:
        """Steps the attribute of that name through the values."""
        if getattr(self, name) not in values:
            setattr(self, name, values[0])

        def step(by: int) -> None:
            setattr(self, name, cycled(values, getattr(self, name), by))

        return Row(name, label, partial(step, 1), note=word(getattr(self, name)), step=step)

    def draw(self, ui: Widgets) -> None:
        canvas, rows, about = ui.canvas, self.rows(), self.complaint or self.about
        width = min(_WIDTH, canvas.box.width - 16) - 60
        said, listed = canvas.height(about, theme.PLAIN, width), ui.rows_height(rows, width)
        head = 44 + said + (8 if about else 0)
        with ui.dialog(_WIDTH, head + _FIELD * len(self.fields) + listed + 50) as box:
            canvas.line(self.title, box.topleft, theme.HEADING, theme.GOLD, most=box.width - 104)
            colour = theme.BAD if self.complaint else theme.MUTED
            canvas.paragraph(about, box.move(0, 44), theme.PLAIN, colour)
            y = box.y + head
            for label, (field, hint) in self.fields.items():
                ui.field(label, field, FRect(box.x, y + 20, box.width, 40), hint)
                y += _FIELD
            ui.rows("form", rows, FRect(box.x, y + 4, box.width, listed))
            ui.button("Close", FRect(box.right - 90, box.y, 90, 36), self.back)


class MoveForm(FormScreen):
    def __init__(self, app: App, table: OpenTable, make: Make) -> None:
        super().__init__(app)
        self.table, self._make = table, make

    def changes_below(self) -> object:
        return self.table.state, len(self.table.history.steps), self.table.warning

    def attempt(self, deed: Callable[[], object]) -> bool:
        try:
            deed()
        except (NotAllowed, RuleBroken) as refusal:
            self.complaint = str(refusal)
            self.controls.start_over()  # back to the top, where it is said
            return False
        self.complaint = ""
        return True

    def make(self, move: Callable[[], TableMove], stay: bool = False) -> None:
        """`move` may refuse as it reads the fields. They are cleared only once it is made."""
        if self.attempt(lambda: self._make(move())) and not stay:
            for field, _ in self.fields.values():
                field.set("")
            self.app.pop()
