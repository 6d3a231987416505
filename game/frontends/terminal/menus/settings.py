"""The settings menu in the terminal."""

from game.frontends.terminal.console import Console
from game.frontends.terminal.menus.menu import choose_entry, entry_text
from game.session.menus.settings import PlayerSettings
from game.session.setup import Setup
from game.views.menus.settings import Settings


class TextSettings:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.menu = PlayerSettings("terminal")

    @property
    def now(self) -> Settings:
        return self.menu.values

    @property
    def setup(self) -> Setup:
        return self.menu.setup

    def visit(self) -> None:
        """Change each setting that the player picks, until they go back. Raises PlayerQuit."""
        while name := choose_entry(self.console, self.menu.view()):
            self.menu.step(name)
            changed = next(entry for entry in self.menu.view().entries if entry.key == name)
            about = "" if changed.note == "Off" else f" {changed.help}"
            self.console.page([f"{entry_text(changed)}.{about}"])
