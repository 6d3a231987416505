"""Where a hero can go from the terminal's menu, and what is done between adventures."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.content.library import LibraryEntry, installed_scenarios, sequel
from game.errors import NotAllowed
from game.frontends.terminal import pages
from game.frontends.terminal.console import Console, PlayerQuit
from game.frontends.terminal.menus.advancement import spend_points
from game.frontends.terminal.menus.bestiary import open_bestiary
from game.frontends.terminal.menus.settings import TextSettings
from game.frontends.terminal.open_table.choose_table import choose_table
from game.frontends.terminal.open_table.table import TextTable
from game.frontends.terminal.play.text_game import TextPlay
from game.session import exports
from game.session.game import Game
from game.session.loading import game_in_progress, resume
from game.session.modes import arena
from game.session.open_table.opening import session_for
from game.session.open_table.session import TableSession
from game.session.player import Player
from game.session.session import Session
from game.session.setup import Setup
from game.story.problems import ContentError
from game.story.scenario import Scenario
from game.views.narration.saved_games import word_saved
from game.views.narration.words import count


class TextLibrary:
    """Each method may raise Gone."""

    def __init__(self, console: Console, player: Player, settings: TextSettings) -> None:
        self.console, self.player, self.settings = console, player, settings
        self.books = installed_scenarios()
        self.retired = False

    def visit(self) -> None:
        while not self.retired:
            if self.player.warning:
                self.console.say(f"Warning: {self.player.warning}")
            try:
                if not self.console.offer_menu(f"Where will {self.player.hero.name} go?", self.menu()):
                    return
            except (ContentError, NotAllowed) as refusal:
                self.console.say(f"{refusal}\n")

    def menu(self) -> list[tuple[str, Callable[[], object]]]:
        hero, best = self.player.hero, arena.best_score(self.player.hero)
        menu: list[tuple[str, Callable[[], object]]] = [
            *((self.word_book(book), partial(self.begin, book)) for book in self.books),
            ("The arena: foes made to measure" + f" (best score {best})" * bool(best), self.enter_arena),
            ("The open table: play with no script", self.sit_at_table),
            ("Bestiary: try a foe, with nothing at stake", self.open_bestiary),
        ]
        if self.player.affordable() and self.settings.setup.switches.advancement:
            spend = partial(spend_points, self.console, self.player)
            menu.append((f"Spend {count(hero.points, 'advancement point')}", spend))
        return [*menu, ("Their record: read, print, export, copy or retire", self.open_record)]

    def word_book(self, book: LibraryEntry) -> str:
        """It is read only when it is opened, so only then is it known to be faulty."""
        if book.known_problems:
            return f"{book.path.name} (cannot be played: {count(len(book.known_problems), 'problem')})"
        done = self.player.hero.adventure(book.cover.id)
        found = f"{count(len(done.endings), 'ending')} found" if done else "not yet finished"
        return f"{book.cover.title} ({found})"

    def begin(self, book: LibraryEntry) -> None:
        if (scenario := book.scenario) is None:
            raise ContentError(*book.problems)
        setup = self.settings.setup
        if self.offer_to_continue(scenario):
            return
        is_deadly = setup.switches.for_story(scenario.style).deadly
        deadly = "Deadly: to fall ends the adventure." if is_deadly else ""
        self.console.page(
            filter(None, (scenario.about, deadly, scenario.content and f"Content: {scenario.content}"))
        )
        self.play(Game(scenario, self.player, setup, keep=True))

    def offer_to_continue(self, scenario: Scenario) -> bool:
        """Ask about any game of it that is in progress. Return False if a new game should start."""
        if (saved := game_in_progress(scenario, self.player)) is None:
            return False
        way = self.console.choose(scenario.title, [f"Continue: {word_saved(saved)[1]}", "Start again"])
        if way == 0:
            game = resume(saved.file, Setup(ask=self.settings.setup.ask), scenario)
            self.player = game.player
            self.play(game)
        return way != 1

    def open_bestiary(self) -> None:
        open_bestiary(self.console, self.player, self.settings, self.sit_down)

    def enter_arena(self) -> None:
        if self.offer_to_continue(arena.arena(0)):
            return
        while (seed := self.console.need("Type a seed, or press Enter for a new one.")).casefold() != "back":
            if not seed or (seed.removeprefix("-").isdecimal() and len(seed) < 20):
                number = int(seed) if seed else arena.new_seed()
                setup = replace(self.settings.setup, seed=number)
                self.play(Game(arena.arena(number), self.player, setup, keep=True))
                return
            self.console.say("A seed is a whole number, such as 4711.")

    def sit_at_table(self) -> None:
        if table := choose_table(self.console, self.player, self.settings.setup):
            self.player = table.player
            self.sit_down(table)

    def sit_down(self, session: Session) -> None:
        source, out = self.console.source, self.console.out
        sitting = (
            TextTable(session, source, out, self.settings)
            if isinstance(session, TableSession)
            else TextPlay(session, source, out, self.settings)
        )
        try:
            sitting.play()
        finally:
            session.close()
        if sitting.gone:
            raise PlayerQuit
        self.console.say()

    def play(self, game: Game) -> None:
        self.sit_down(session_for(game))
        if not game.state.ending:
            return
        guest = game.player.file is None and not game.world.scenario.at
        if guest and self.console.choose(f"Keep {game.player.hero.name} in the roster?", ["Yes", "No"]) == 0:
            game.keep_hero()
        if (book := sequel(game.world.scenario, self.books)) and book.scenario:
            onward = [f"Go on to {book.scenario.title}", "Stop here"]
            if self.console.choose("The story goes on.", onward) == 0:
                self.begin(book)

    def open_record(self) -> None:
        player = self.player
        deeds: dict[str, Callable[[], str]] = {
            "Print: write a character sheet": lambda: exports.export_sheet(player.hero),
            "Export: write a hero file": lambda: exports.export_hero(player.hero),
            "Copy them": lambda: (copy := player.copy()).warning or f"{copy.hero.name} is in the roster.",
            "Retire them": self.retire,
        }
        self.console.page(pages.record(player.hero))
        if (index := self.console.choose("Choose, or 'back'.", list(deeds))) is not None:
            self.console.say(f"{list(deeds.values())[index]()}\n")

    def retire(self) -> str:
        name = self.player.hero.name
        if self.console.choose(f"Take {name} out of the roster?", ["No", "Yes, retire them"]) != 1:
            return f"{name} stays."
        told, self.retired = self.player.retire(), True
        return told
