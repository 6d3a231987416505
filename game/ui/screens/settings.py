"""The optional rules, and whose dice are used."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.content.rulebook import switch_notes
from game.rules.switches import NAMES, value_of, values_of
from game.ui import theme
from game.ui.app import Screen
from game.ui.paper import draw_emblem, draw_paper
from game.ui.widgets import Row, Rows, Subhead, Widgets

_OWN_DICE = (
    "Roll your own dice",
    "rolling-dices",
    "The game says what to roll and takes the faces, your foes' as well. R lets it roll for you. "
    "This applies at once, in the middle of an adventure too.",
)


_IRON = (
    "Iron",
    "anvil",
    "No rewinding, and no saves by name. The game still saves itself, so you can stop and go on.",
)


class SettingsScreen(Screen):
    def flip(self, name: str) -> None:
        app = self.app
        values: tuple[str | None, ...] = (None, *values_of(name)) if name == "style" else values_of(name)
        value = values[(values.index(value_of(app.setup.switches, name)) + 1) % len(values)]
        others = {other: each for other, each in app.settings.rules.items() if other != name}
        app.change_settings(replace(app.settings, rules=others if value is None else {**others, name: value}))

    def flip_dice(self) -> None:
        self.app.change_settings(replace(self.app.settings, own_dice=not self.app.settings.own_dice))

    def flip_iron(self) -> None:
        self.app.change_settings(replace(self.app.settings, iron=not self.app.settings.iron))

    def rule_row(self, name: str) -> Row:
        note, fixed = switch_notes()[name], name in self.app.flags.rules
        value = value_of(self.app.setup.switches, name) or "as the story says"
        action = None if fixed else partial(self.flip, name)
        return Row(name, note.title, action, "Set by --rule" * fixed, note.icon, note=value.capitalize())

    def draw(self, ui: Widgets) -> None:
        app, canvas = self.app, ui.canvas
        self.top_bar(ui, "Settings")
        left, right = canvas.columns()
        fixed = app.flags.ask or bool(app.flags.faces)
        own = "On" if app.setup.ask else "Off"
        rows: Rows = [
            Subhead("Dice"),
            Row(
                "dice",
                _OWN_DICE[0],
                None if fixed else self.flip_dice,
                "Set by --dice" * fixed,
                _OWN_DICE[1],
                note=own,
            ),
            Subhead("Rules, from the next adventure that you start"),
            Row(
                "iron",
                _IRON[0],
                None if app.flags.iron else self.flip_iron,
                "Set by --iron" * app.flags.iron,
                _IRON[1],
                note="On" if app.setup.iron else "Off",
            ),
            *map(self.rule_row, NAMES),
        ]
        left.height -= ui.warning(app.warning, left)
        ui.rows("settings", rows, left)
        note = switch_notes().get(self.controls.focus or "")
        title, icon, text = (
            (note.title, note.icon, note.text)
            if note
            else _IRON
            if self.controls.focus == "iron"
            else _OWN_DICE
        )
        draw_paper(canvas, right)
        inner = right.inflate(-88, -64)
        draw_emblem(canvas, icon, (inner.centerx, inner.y + 140), 280)
        canvas.line(title, (inner.centerx, inner.y + 300), theme.HEADING, theme.INK, 0.5, inner.width)
        canvas.paragraph(text, FRect(inner.x, inner.y + 350, inner.width, 220), theme.BOOK, theme.INK)
