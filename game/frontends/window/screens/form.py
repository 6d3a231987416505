"""A dialog with a few text fields above a list of rows."""

from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.widgets.lists import Rows, Widgets
from game.frontends.window.widgets.text_field import Field

_WIDTH, _FIELD_HEIGHT = 600, 68


class FormScreen(Screen):
    """While `complaint` is set, it is shown in place of `about`."""

    overlay = True
    title = about = ""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.fields: dict[str, tuple[Field, str]] = {}  # each with its hint, by its label
        self.complaint = ""

    def rows(self) -> Rows:
        raise NotImplementedError

    def draw(self, ui: Widgets) -> None:
        canvas, rows, about = ui.canvas, self.rows(), self.complaint or self.about
        width = min(_WIDTH, canvas.box.width - 16) - 60
        rows_height = ui.rows_height(rows, width)
        head = 44 + canvas.height(about, theme.PLAIN, width) + (8 if about else 0)
        with ui.dialog(_WIDTH, head + _FIELD_HEIGHT * len(self.fields) + rows_height + 50) as box:
            canvas.line(self.title, box.topleft, theme.HEADING, theme.GOLD, most=box.width - 104)
            colour = theme.BAD if self.complaint else theme.MUTED
            canvas.paragraph(about, box.move(0, 44), theme.PLAIN, colour)
            y = box.y + head
            for label, (field, hint) in self.fields.items():
                ui.field(label, field, FRect(box.x, y + 20, box.width, 40), hint)
                y += _FIELD_HEIGHT
            ui.rows("form", rows, FRect(box.x, y + 4, box.width, rows_height))
            ui.button("Close", FRect(box.right - 90, box.y, 90, 36), self.back)
