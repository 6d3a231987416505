"""`longodds --text`: the title menu, and choosing a hero or a saved game."""

from contextlib import suppress

from msgspec.structs import replace

from game.errors import NotAllowed
from game.frontends.terminal import pages
from game.frontends.terminal.console import Console, PlayerQuit
from game.frontends.terminal.menus.advancement import ask_for_choices
from game.frontends.terminal.menus.creation import make_hero
from game.frontends.terminal.menus.library import TextLibrary
from game.frontends.terminal.menus.menu import choose_entry, confirm, report
from game.frontends.terminal.menus.settings import TextSettings
from game.session.menus.roster import HeroChosen, Roster, scenario_of
from game.session.menus.saved_games import SavedGames
from game.session.menus.start_game import OpenedGame, load_game
from game.session.menus.title import TitleMenu
from game.story.problems import ContentError
from game.views.menus.menu import MenuEntry, ProblemReport, Prompt
from game.views.menus.rulebook import chapters

_WELCOME = "Type a number, or a word of a choice. 'back' goes back, and 'quit' leaves from anywhere."
_DELETE = MenuEntry("delete", "Delete a saved game", section="Or")


class TextTitle:
    """Every method but `visit` may raise PlayerQuit."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.settings = TextSettings(console)

    def visit(self) -> None:
        if warning := self.settings.menu.warning:
            self.console.page([warning])
        self.console.say(f"{_WELCOME}\n")
        with suppress(PlayerQuit):
            while True:
                title = TitleMenu(self.settings.menu)
                try:
                    self.open_entry(title, choose_entry(self.console, title.view().menu))
                except (ContentError, NotAllowed) as error:
                    self.console.page([str(error)])

    def open_entry(self, title: TitleMenu, key: str | None) -> None:
        settings = self.settings.menu
        match key:
            case "continue":
                self.play_loaded(load_game(title.latest_save, settings))
            case "play" | "expedition" | "arena" | "table":
                roster = Roster(settings, scenario_of(key))
                if hero := choose_entry(self.console, roster.view()):
                    self.open_roster_entry(roster, hero)
            case "make":
                self.open_roster_entry(Roster(settings), "make")
            case "saves":
                self.choose_save()
            case "rules":
                self.read_rules()
            case "settings":
                self.settings.visit()
            case "quit":
                raise PlayerQuit

    def open_roster_entry(self, roster: Roster, key: str) -> None:
        match roster.choose(key):
            case HeroChosen() as chosen:
                ask_for_choices(self.console, chosen.player, self.settings.setup.switches)
                self.open_library(chosen)
            case ProblemReport() as problems:
                report(self.console, problems)
            case Prompt() as prompt:
                if (path := self.console.need(prompt.about)).casefold() not in ("", "back"):
                    self.open_roster_entry(roster, roster.import_file(path))
            case "make":
                if player := make_hero(self.console, self.settings.setup):
                    self.open_library(roster.pick(player))

    def open_library(self, chosen: HeroChosen) -> None:
        library = TextLibrary(self.console, chosen.player, self.settings)
        library.visit(library.library.begin(chosen.scenario) if chosen.scenario else None)

    def play_loaded(self, loaded: OpenedGame | ProblemReport) -> None:
        if isinstance(loaded, ProblemReport):
            report(self.console, loaded)
        else:
            TextLibrary(self.console, loaded.player, self.settings).visit(loaded)

    def choose_save(self) -> None:
        saves = SavedGames(self.settings.menu)
        while True:
            menu = saves.view()
            deletable = tuple(entry for entry in menu.entries if saves.delete_prompt(entry.key))
            entries = (*menu.entries, _DELETE) if deletable else menu.entries
            if (key := choose_entry(self.console, replace(menu, entries=entries))) is None:
                return
            if key == _DELETE.key:
                key = choose_entry(self.console, replace(menu, title="Delete which?", entries=deletable))
                if key and (prompt := saves.delete_prompt(key)) and confirm(self.console, prompt):
                    saves.delete(key)
            elif loaded := saves.choose(key):
                self.play_loaded(loaded)
                return

    def read_rules(self) -> None:
        question, titles = (
            "The rulebook. Choose a chapter, or 'back'.",
            [chapter.title for chapter in chapters()],
        )
        while (index := self.console.choose(question, titles)) is not None:
            self.console.page(pages.rulebook(str(index + 1)))
