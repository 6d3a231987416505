"""Lists the keys of the screen below. Each can be pressed from this list, so a gamepad can reach them all."""

from functools import partial

from pygame import FRect

from game.frontends.window.app import App
from game.frontends.window.input.controls import Target, key_label
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.widgets.lists import Row, Rows, Subhead, Widgets, fact

_EVERYWHERE = (
    ("Move the focus", "Arrows, Tab"),
    ("Take what has it", "Enter, Space"),
    ("Take an option", "1 to 9"),
    ("Scroll", "Page Up, Page Down"),
    ("Go back", "Esc"),
)
_GAMEPAD = (
    ("Move", "D-pad, left stick"),
    ("Down and up a list", "Bumpers"),
    ("Take it, or type", "A"),
    ("Go back", "B, Start"),
    ("Sheet", "X"),
    ("Look", "Y"),
    ("Scroll", "Triggers, right stick"),
    ("This list", "Back"),
)
_ALWAYS_LISTED = ("escape", "?", "page up", "page down")


class KeysScreen(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.below = app.screen
        targets = (target for target in self.below.controls.targets if target.label and target.action)
        self.hotkeys = {
            target.hotkey: target
            for target in targets
            if target.hotkey and not target.hotkey.isdecimal() and target.hotkey not in _ALWAYS_LISTED
        }

    def press(self, target: Target) -> None:
        self.back()
        self.below.controls.press(target)

    def draw(self, ui: Widgets) -> None:
        ui.hotkey("", "?", self.back)
        rows: Rows = [Subhead("On this screen")]
        for hotkey, target in self.hotkeys.items():
            rows.append(Row(hotkey, target.label, partial(self.press, target), note=key_label(hotkey)))
        rows += [fact(keys, does, "", "", keys) for does, keys in self.below.keys]
        for title, listed in (("Everywhere", _EVERYWHERE), ("Gamepad", _GAMEPAD)):
            rows += [Subhead(title), *(fact(f"{title} {keys}", does, "", "", keys) for does, keys in listed)]
        with ui.dialog(560, min(680, ui.canvas.box.height - 16)) as box:
            ui.canvas.line("Keys", box.topleft, theme.HEADING, theme.GOLD)
            ui.rows("keys", rows, FRect(box.x, box.y + 44, box.width, box.height - 44))
            ui.button("Close", FRect(box.right - 110, box.y, 110, 36), self.back)
