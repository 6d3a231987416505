"""A hero's library in the terminal, and the menus that it leads to."""

from game.errors import NotAllowed
from game.frontends.terminal import pages
from game.frontends.terminal.console import Console, PlayerQuit
from game.frontends.terminal.menus.advancement import spend_points
from game.frontends.terminal.menus.bestiary import open_bestiary
from game.frontends.terminal.menus.expeditions import set_out
from game.frontends.terminal.menus.menu import choose_entry, choose_face, confirm, report
from game.frontends.terminal.menus.settings import TextSettings
from game.frontends.terminal.open_table.choose_table import choose_table
from game.frontends.terminal.open_table.table import TextTable
from game.frontends.terminal.play.text_game import TextPlay
from game.session.menus.arena_gate import ArenaGate
from game.session.menus.ending import EndingMenu
from game.session.menus.expedition_gate import ExpeditionGate
from game.session.menus.hero_record import HeroRecord
from game.session.menus.library import ContinueOffer, Destination, Library
from game.session.menus.start_game import OpenedGame
from game.session.open_table.session import TableSession
from game.session.player import Player
from game.session.session import Session
from game.story.problems import ContentError
from game.views.menus.menu import ProblemReport


class TextLibrary:
    """Every method may raise PlayerQuit."""

    def __init__(self, console: Console, player: Player, settings: TextSettings) -> None:
        self.console, self.settings = console, settings
        self.library = Library(player, settings.menu)
        self.gate: ArenaGate | None = None
        self.retired = False

    def visit(self, destination: Destination | None = None) -> None:
        """Go to the destination if there is one, then offer the library until the player goes back."""
        while not self.retired:
            try:
                if destination:
                    destination = self.go_to(destination)
                elif key := choose_entry(self.console, self.library.view()):
                    destination = self.library.choose(key)
                else:
                    return
            except (ContentError, NotAllowed) as refusal:
                self.console.say(f"{refusal}\n")
                destination = None

    def go_to(self, destination: Destination) -> Destination | None:
        """Open a destination, and return the next one if it leads to another."""
        console, player = self.console, self.library.player
        match destination:
            case ContinueOffer():
                key = choose_entry(console, destination.view())
                return destination.choose(key) if key else None
            case ProblemReport():
                report(console, destination)
            case OpenedGame():
                return self.play_through(destination)
            case "arena":
                return self.ask_for_seed()
            case "expedition":
                return set_out(console, ExpeditionGate(player, self.settings.menu))
            case "table":
                if table := choose_table(console, player, self.settings.setup):
                    self.library.player = table.player
                    self.play(table)
            case "bestiary":
                open_bestiary(console, player, self.settings, self.play)
            case "advance":
                spend_points(console, player, self.settings.setup.switches)
            case "record":
                self.open_record()
        return None

    def play(self, session: Session) -> None:
        source, out = self.console.source, self.console.out
        text = (
            TextTable(session, source, out, self.settings)
            if isinstance(session, TableSession)
            else TextPlay(session, source, out, self.settings)
        )
        try:
            text.play()
        finally:
            session.close()
        if text.gone:
            raise PlayerQuit
        self.console.say()

    def play_through(self, opened: OpenedGame) -> Destination | None:
        """Play a game, and if it ends, return what the player wants to do next."""
        session = opened.session
        if opened.introduction:
            self.console.page(opened.introduction)
        self.play(session)
        if not session.view().ending:
            return None
        ending = EndingMenu(session, self.library)
        if opened.in_arena:
            self.gate = ArenaGate(opened.player, self.settings.menu)
            self.gate.record_result(session)
        if not (opened.in_arena or isinstance(session, TableSession)):
            if notes := ending.view().notes:
                self.console.page(notes)
        elif not ending.can_keep_hero:
            return "arena" if opened.in_arena else None
        while (key := choose_entry(self.console, ending.view().menu)) not in (None, "library"):
            destination = ending.choose(str(key))
            if destination == "advance":
                spend_points(self.console, ending.player, self.settings.setup.switches)
            elif destination:
                return destination
        return None

    def ask_for_seed(self) -> Destination | None:
        gate, self.gate = self.gate or ArenaGate(self.library.player, self.settings.menu), None
        view = gate.view()
        self.console.page([view.last_result or view.about, f"{view.best_heading}: {view.best}."])
        question = "Type a seed, press Enter for a new one, or type 'back'."
        while (typed := self.console.need(question)).casefold() != "back":
            if opened := gate.enter(typed or gate.new_seed()):
                return opened
            self.console.say(gate.view().complaint)
        return None

    def open_record(self) -> None:
        record = HeroRecord(self.library.player, self.settings.setup.switches)
        self.console.page(pages.record(record.view()))
        if (key := choose_entry(self.console, record.view().menu)) is None:
            return
        if key == "face":
            if name := choose_face(self.console, record.view().faces):
                record.change_face(name)
                self.console.page([record.view().menu.message])
        elif (prompt := record.choose(key)) is None:
            self.console.page([record.view().menu.message])
        elif confirm(self.console, prompt):
            self.console.page([record.retire()])
            self.retired = True
