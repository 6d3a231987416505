"""The settings that matter in a terminal."""

from functools import partial

from msgspec.structs import replace

from game.content.rulebook import switch_notes
from game.frontends.terminal.console import Console
from game.rules.switches import NAMES, switches_of, value_of, values_of
from game.saves import settings
from game.session.setup import Setup

_OWN = {
    "hide_odds": ("Hide the odds", "Options say what is rolled, but give no chances or estimates."),
    "own_dice": ("Roll your own dice", "The game says what to roll, and takes the faces."),
    "iron": ("Iron", "No rewinding, and no saves by name, from the next game that you start."),
}


class TextSettings:
    def __init__(self, console: Console, now: settings.Settings) -> None:
        self.console, self.now = console, now

    @property
    def setup(self) -> Setup:
        return Setup().over(self.now)

    def visit(self) -> None:
        """Raises Gone."""
        while True:
            own = [
                (f"{title}: {'on' if getattr(self.now, name) else 'off'}", partial(self.flip, name))
                for name, (title, _) in _OWN.items()
            ]
            rules = [(self.word_rule(name), partial(self.flip_rule, name)) for name in NAMES]
            if not self.console.offer_menu("Settings. Choose one to change it, or 'back'.", [*own, *rules]):
                return

    def word_rule(self, name: str) -> str:
        value = value_of(switches_of(self.now.rules), name)
        return f"{switch_notes()[name].title}: {value or 'as the story says'}"

    def flip(self, name: str) -> None:
        (title, about), on = _OWN[name], not getattr(self.now, name)
        self.store(replace(self.now, **{name: on}), f"{title}: on. {about}" if on else f"{title}: off.")

    def flip_rule(self, name: str) -> None:
        values: tuple[str | None, ...] = (None, *values_of(name)) if name == "style" else values_of(name)
        value = values[(values.index(value_of(self.setup.switches, name)) + 1) % len(values)]
        others = {other: each for other, each in self.now.rules.items() if other != name}
        self.now = replace(self.now, rules=others if value is None else {**others, name: value})
        told = f"{self.word_rule(name)}, from the next game that you start. {switch_notes()[name].text}"
        self.store(self.now, told)

    def store(self, changed: settings.Settings, told: str) -> None:
        self.now = changed
        self.console.page(filter(None, (told, settings.store(changed))))
