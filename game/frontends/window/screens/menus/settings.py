"""The settings: how the game looks and sounds, whose dice are used, and the optional rules."""

from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.content.rulebook import switch_notes
from game.frontends.window.audio import text_to_speech
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.screen import Screen
from game.frontends.window.widgets.lists import Row, Rows, Subhead, Widgets, cycled
from game.rules.switches import NAMES, value_of, values_of
from game.saves.settings import VALUES


class _About(NamedTuple):
    title: str
    icon: str
    text: str
    shown: str = "{}"  # its value


_ABOUT = {
    "text_size": _About(
        "Text size",
        "magnifying-glass",
        "Everything grows with the text. When this side has no more room, L brings it forward.",
        "{}%",
    ),
    "typeface": _About(
        "Typeface", "open-book", "For the story and its choices. Figures are always in Atkinson Hyperlegible."
    ),
    "theme": _About("Theme", "palette", "Maps and sheets are ink on paper in each of the three."),
    "full_screen": _About("Full screen", "expand", "F11 does this too, on any screen."),
    "reduce_motion": _About(
        "Reduce motion",
        "wind-slap",
        "Dice, tokens, blows and pages come to rest at once, and maps do not glide.",
    ),
    "volume": _About(
        "Volume", "speaker", "Of the dice, the pages, the blows, and a story's own sounds.", "{}%"
    ),
    "voice": _About(
        "Self-voicing",
        "talk",
        "The game reads out the story, the rolls and whatever has the focus. Any key stops it, "
        "T tells the page again, and L reads this side. V turns it on and off anywhere.",
    ),
    "speech_rate": _About("Speaking rate", "conversation", "In words a minute."),
    "hide_odds": _About(
        "Hide the odds",
        "blindfold",
        "No percentages, charts or estimates. You still see the dice, and what they need.",
    ),
    "own_dice": _About(
        "Roll your own dice",
        "rolling-dices",
        "The game says what to roll and takes the faces, your foes' as well. R lets it roll for you. "
        "This applies at once, in the middle of an adventure too.",
    ),
    "iron": _About(
        "Iron",
        "anvil",
        "No rewinding, and no saves by name. The game still saves itself, so you can stop and go on.",
    ),
}
_SECTIONS = {
    "Reading": ("text_size", "typeface", "theme", "full_screen", "reduce_motion"),
    "Listening": ("volume", "voice", "speech_rate"),
    "Dice": ("hide_odds", "own_dice"),
    "Rules, from the next adventure that you start": ("iron",),
}


def _about(name: str) -> _About:
    if note := switch_notes().get(name):
        return _About(note.title, note.icon, note.text)
    return _ABOUT.get(name, _ABOUT["text_size"])


class SettingsScreen(Screen):
    keys = (("Change a value", "Left, Right"),)

    def flip_rule(self, name: str) -> None:
        app = self.app
        values: tuple[str | None, ...] = (None, *values_of(name)) if name == "style" else values_of(name)
        value = cycled(values, value_of(app.setup.switches, name), 1)
        others = {other: each for other, each in app.settings.rules.items() if other != name}
        app.change_settings(replace(app.settings, rules=others if value is None else {**others, name: value}))

    def step(self, name: str, by: int, round_the_end: bool = False) -> None:
        app, now = self.app, getattr(self.app.settings, name)
        values: list[Any] = list(VALUES.get(name, (False, True)))
        if type(now) is int:
            values = sorted({*values, now})  # in a file that was edited by hand, it may lie between two steps
        if round_the_end or type(now) is not int:
            value = cycled(values, now, by)
        else:
            value = values[max(0, min(values.index(now) + by, len(values) - 1))]
        app.change_settings(replace(app.settings, **{name: value}))
        self.controls.go_to(name)
        if name == "volume":
            app.play(["dice"])

    def rule_row(self, name: str) -> Row:
        about, fixed = _about(name), name in self.app.flags.rules
        value = value_of(self.app.setup.switches, name) or "as the story says"
        action = None if fixed else partial(self.flip_rule, name)
        return Row(
            name,
            about.title,
            action,
            "Set by --rule" if fixed else "",
            about.icon,
            note=value.capitalize(),
            state=about.text,
        )

    def row(self, name: str) -> Row:
        app, about = self.app, _ABOUT[name]
        value = {"own_dice": app.setup.ask, "iron": app.setup.iron}.get(name, getattr(app.settings, name))
        row = Row(name, about.title, partial(self.step, name, 1, True), icon=about.icon, state=about.text)
        if isinstance(value, bool):
            row.note = "On" if value else "Off"
        else:
            shown = about.shown.format(value)
            row.note, row.step = shown[0].upper() + shown[1:], partial(self.step, name)
        if name == "voice":
            row.action, row.detail = (
                app.flip_voice,
                "" if text_to_speech.program() else text_to_speech.TO_INSTALL,
            )
        elif name == "own_dice" and (app.flags.ask or app.flags.faces):
            row.action, row.detail = None, "Set by --dice"
        elif name == "iron" and app.flags.iron:
            row.action, row.detail = None, "Set by --iron"
        return row

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        self.top_bar(ui, "Settings")
        left = ui.book()
        rows: Rows = []
        for title, names in _SECTIONS.items():
            rows += [Subhead(title), *map(self.row, names)]
        left.height -= ui.warning(self.app.warning, left)
        ui.rows("settings", [*rows, *map(self.rule_row, NAMES)], left)
        about = _about(self.controls.focus or "")
        with ui.leaf() as right:
            draw_cached(canvas, "setting", about, right, lambda: _draw_about(canvas, right, about))


def _draw_about(canvas: Canvas, box: FRect, about: _About) -> None:
    draw_paper(canvas, box)
    inner = box.inflate(-88, -64)
    draw_emblem(canvas, about.icon, (inner.centerx, inner.y + 140), 280)
    canvas.line(about.title, (inner.centerx, inner.y + 300), theme.HEADING, theme.INK, 0.5, inner.width)
    canvas.paragraph(about.text, FRect(inner.x, inner.y + 350, inner.width, 220), theme.BOOK, theme.INK)
