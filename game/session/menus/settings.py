"""The settings menu: the player's settings as they are now, and changing them."""

from typing import Any

from msgspec.structs import replace

from game.rules.switches import NAMES, value_of
from game.session.menus import settings_file
from game.session.setup import Setup
from game.story.problems import Problem
from game.views.menus.menu import FrontEnd, Menu
from game.views.menus.settings import Settings, all_settings, setting_entry


class PlayerSettings:
    """The settings that are in force.

    `values` is what the player has chosen. `flags` is what the command line fixed, which overrides it.
    """

    def __init__(self, front_end: FrontEnd, flags: Setup | None = None) -> None:
        self.front_end, self.flags = front_end, flags or Setup()
        unread: list[Problem] = []
        self.values = settings_file.load(unread)
        self.warning = " ".join(f"{problem.place}: {problem.message}" for problem in unread)

    @property
    def setup(self) -> Setup:
        """How a new game is set up."""
        return self.flags.over(self.values)

    @property
    def setup_for_loading(self) -> Setup:
        """A saved game keeps its own rules. It says so only if the command line asks for others."""
        return replace(self.setup, rules=self.flags.rules)

    @property
    def searches_between_frames(self) -> bool:
        """Whether the front end calls `Session.work` to find generated foes, so that it never freezes."""
        return self.front_end != "terminal"

    def view(self) -> Menu:
        entries = (
            setting_entry(name, self._value(name), self.front_end, self._fixed_by(name))
            for name, setting in all_settings().items()
            if self.front_end in setting.front_ends
        )
        return Menu("Settings", tuple(entries), self.warning)

    def step(self, name: str, by: int | None = None) -> None:
        """Move a setting on by so many values, and store it. A number stops at the ends of its range.

        Without `by`, the setting takes its next value, and the first comes after the last.
        """
        now, values = self._value(name), list(all_settings()[name].values)
        if type(now) is int:
            values = sorted({*values, now})  # in a file that was edited by hand, it may lie between two steps
        index = values.index(now) + (by or 1)
        stops = by is not None and type(now) is int
        value = values[max(0, min(index, len(values) - 1)) if stops else index % len(values)]
        if name in NAMES:
            rules = {other: ruling for other, ruling in self.values.rules.items() if other != name}
            self.store(replace(self.values, rules=rules if value is None else {**rules, name: value}))
        else:
            self.store(replace(self.values, **{name: value}))

    def store(self, changed: Settings) -> None:
        """Use these settings from now on. If they cannot be written, `warning` says why."""
        self.values, self.warning = changed, settings_file.store(changed)

    def _value(self, name: str) -> Any:
        setup = self.setup
        if name in NAMES:
            return value_of(setup.switches, name)
        return {"own_dice": setup.ask, "iron": setup.iron}.get(name, getattr(self.values, name))

    def _fixed_by(self, name: str) -> str:
        flags = self.flags
        if name == "own_dice" and (flags.ask or flags.faces):
            return "--dice"
        if name == "iron" and flags.iron:
            return "--iron"
        return "--rule" if name in flags.rules else ""
