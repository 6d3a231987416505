"""A keyboard on the screen, for typing with a mouse or a gamepad."""

from functools import partial

from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.screen import Screen
from game.frontends.window.widgets.layout import across
from game.frontends.window.widgets.lists import Widgets
from game.frontends.window.widgets.text_cursor import draw_typed
from game.frontends.window.widgets.text_field import Field

_CASES = {
    "abc": ("1234567890-", "qwertyuiop'", "asdfghjkl.?", "zxcvbnm,!+/"),
    "ABC": ("1234567890_", 'QWERTYUIOP"', "ASDFGHJKL:;", "ZXCVBNM()~\\"),
    "àéñ": ("àáâäãåąæçćč", "èéêëęìíîïłñ", "ńòóôöõøœśšß", "ùúûüýźżžðþ&"),
}


class KeyboardScreen(Screen):
    overlay = True

    def __init__(self, app: App, field: Field) -> None:
        super().__init__(app)
        self.field = field
        self.case = 0 if field.text else 1
        field.move_to(len(field.text), selecting=False)

    def changes_below(self) -> object:
        return self.field.text, self.field.cursor, self.field.anchor

    def erase(self) -> None:
        self.field.erase_to(self.field.cursor - 1)

    def draw(self, ui: Widgets) -> None:
        names = list(_CASES)
        with ui.dialog(640, 330) as box:
            ui.frame(typed := FRect(box.topleft, (box.width, 42)), lit=False)
            draw_typed(ui.canvas, self.field, typed.inflate(-24, -4), "", focused=True)
            for row, letters in enumerate(_CASES[names[self.case]]):
                for letter, key in zip(
                    letters, across(box, box.y + 54 + row * 46, len(letters), 40), strict=True
                ):
                    ui.button(letter, key, partial(self.field.insert, letter))
            case, space, erase, done = across(box, box.bottom - 44, 4, 44)
            following = (self.case + 1) % len(names)
            ui.button(names[following], case, partial(setattr, self, "case", following), key="case")
            ui.button("Space", space, partial(self.field.insert, " "))
            ui.button("Erase", erase, self.erase)
            ui.button("Done", done, self.back, main=True, default=False)
