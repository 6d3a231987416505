"""Picking an adventure."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.content.library import FIRST, Book, sequel, shelf
from game.narration.words import count
from game.play.bouts import ARENA, arena, best_score
from game.play.game import Game
from game.play.open_table import NO_STORY, OpenTable
from game.play.player import Player
from game.play.resuming import game_in_progress, resume
from game.story.problems import Faulty
from game.story.scenario import Scenario
from game.ui import theme
from game.ui.app import App
from game.ui.cover_art import draw_cover
from game.ui.hero_card import draw_card
from game.ui.screen import Screen
from game.ui.screens.advancement import AdvancementScreen
from game.ui.screens.arena import ArenaScreen
from game.ui.screens.bestiary import BestiaryScreen
from game.ui.screens.continuing import ContinueScreen
from game.ui.screens.ending import EndingScreen
from game.ui.screens.open_table.seating import offer_table, open_table, take_seat
from game.ui.screens.outing import set_out, sit_down
from game.ui.screens.record import RecordScreen
from game.ui.screens.trouble import TroubleScreen, draw_problem
from game.ui.screens.workshop import WorkshopScreen
from game.ui.widgets import Row, Rows, Subhead, Widgets
from game.views.character import hero_card


class LibraryScreen(Screen):
    """A game is played on top of this screen, and comes back to it."""

    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.player = player
        self.shelf_changed()

    def shelf_changed(self) -> None:
        self.books = {str(book.path): book for book in shelf()}

    def begin(self, scenario: Scenario) -> None:
        """Start the scenario, or first offer to continue this hero's game of it."""
        self.controls.start_over()
        if scenario is NO_STORY:
            offer_table(self, self.player, self.sit_at_table)
        elif saved := game_in_progress(scenario, self.player):
            go_on = partial(self.go_on, saved.file, scenario)
            self.app.push(ContinueScreen(self.app, saved, go_on, partial(self.start, scenario)))
        else:
            self.start(scenario)

    def start(self, scenario: Scenario) -> None:
        self.app.back_to(self)
        if scenario.id == ARENA:
            self.visit(ArenaScreen)
        else:
            set_out(self, scenario, self.player, self.app.setup, self.finish)

    def go_on(self, save: Path, scenario: Scenario) -> None:
        self.app.back_to(self)
        if game := _load(self.app, save, scenario):
            self.show(game)

    def show(self, game: Game) -> None:
        """Put a game that has been loaded on top of this screen."""
        self.player = game.player
        if isinstance(game, OpenTable):
            take_seat(self, game)
        elif game.world.scenario.id == ARENA:
            self.app.push(gate := ArenaScreen(self.app, game.player))
            sit_down(gate, game, gate.finish, resumed=True)
        else:
            sit_down(self, game, self.finish, resumed=True)

    def sit_at_table(self, file: Path | None) -> None:
        self.player = open_table(self, self.player, file)

    def visit(self, screen: Callable[[App, Player], Screen]) -> None:
        self.app.push(screen(self.app, self.player))

    def finish(self, game: Game) -> None:
        self.app.back_to(self)
        book = sequel(game.world.scenario, list(self.books.values()))
        self.app.push(EndingScreen(self.app, game, book.scenario if book else None, self.begin))

    def open(self, book: Book) -> None:
        if book.scenario:
            self.begin(book.scenario)
        else:
            self.app.push(TroubleScreen(self.app, f"Cannot be played yet: {book.path.name}", book.problems))

    def row(self, key: str, book: Book) -> Row:
        cover, action = book.cover, partial(self.open, book)
        if book.known_problems:
            detail = f"Cannot be played: {count(len(book.problems), 'problem')}"
            return Row(key, cover.title, action, detail, "hazard-sign", tone=theme.BAD)
        done = self.player.hero.adventure(cover.id)
        found = f"{count(len(done.endings), 'ending')} found" if done else "Not yet finished"
        found = "Start here: ten minutes" if book.path.name == FIRST and not done else found
        return Row(key, cover.title, action, found, cover.emblem, default=done is None, state=cover.about)

    def draw(self, ui: Widgets) -> None:
        app, hero = self.app, self.player.hero
        self.top_bar(ui, f"Where will {hero.name} go?")
        left = ui.book()
        best = f"best {best_score(hero)}" if best_score(hero) else ""
        rows: Rows = [
            Subhead("Adventures"),
            *(self.row(*entry) for entry in self.books.items()),
            Row(
                "table", NO_STORY.title, partial(self.begin, NO_STORY), "Play with no script", "crystal-ball"
            ),
            Subhead("Fights"),
            Row(
                "arena",
                "The arena",
                lambda: self.begin(arena(0)),
                "Foes made to measure",
                "crossed-swords",
                note=best,
            ),
            Row(
                "bestiary",
                "Bestiary",
                partial(self.visit, BestiaryScreen),
                "Your odds against each archetype",
                "wolf-head",
            ),
            Row(
                "workshop",
                "Foe workshop",
                partial(self.visit, WorkshopScreen),
                "Make one, try it, copy it out",
                "anvil",
            ),
        ]
        about = "Adventures and endings; print, export, copy or retire"
        rows += [
            Subhead("Between adventures"),
            Row("record", "Their record", partial(self.visit, RecordScreen), about, "scroll-quill"),
        ]
        if self.player.affordable() and app.setup.switches.advancement:
            spend = partial(app.push, AdvancementScreen(app, self.player))
            points = f"{count(hero.points, 'point')} to spend"
            rows.insert(-1, Row("advance", "Spend advancement points", spend, points, "upgrade"))
        left.height -= ui.warning(self.player.warning, left)
        ui.rows("library", rows, left)
        book = self.books.get(self.controls.focus or "")
        with ui.leaf() as right:
            if book is None:
                draw_card(ui.canvas, right, hero_card(hero))
            elif book.known_problems:
                draw_problem(ui.canvas, right, book.problems[0])
            else:
                deadly = app.setup.switches.for_story(book.cover.style).deadly
                draw_cover(ui.canvas, right, book.cover, hero, deadly)


def _load(app: App, save: Path, scenario: Scenario | None) -> Game | None:
    try:
        return resume(save, replace(app.setup, rules=app.flags.rules), scenario, patient=True)
    except Faulty as faulty:
        app.push(TroubleScreen(app, "This game cannot be loaded", faulty.problems))
        return None


def go_on(app: App, save: Path, scenario: Scenario | None = None) -> None:
    """Continue a saved game, on top of its hero's library."""
    if game := _load(app, save, scenario):
        app.push(library := LibraryScreen(app, game.player))
        library.show(game)
