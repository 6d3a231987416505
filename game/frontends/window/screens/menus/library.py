"""Picking an adventure."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.content.library import FIRST, LibraryEntry, installed_scenarios, sequel
from game.frontends.window.app import App
from game.frontends.window.panels.character_card import draw_card
from game.frontends.window.panels.cover import draw_cover
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.screens.foes.arena import ArenaScreen
from game.frontends.window.screens.foes.bestiary import BestiaryScreen
from game.frontends.window.screens.foes.workshop import WorkshopScreen
from game.frontends.window.screens.hero.advancement import AdvancementScreen
from game.frontends.window.screens.hero.record import RecordScreen
from game.frontends.window.screens.menus.continue_game import ContinueScreen
from game.frontends.window.screens.open_table.choose_table import offer_table, open_table, show_table
from game.frontends.window.screens.play.ending import EndingScreen
from game.frontends.window.screens.play.start_game import show_game, start_game
from game.frontends.window.screens.problems import ProblemsScreen, draw_problem
from game.frontends.window.widgets.lists import Row, Rows, Subhead, Widgets
from game.session.game import Game
from game.session.loading import game_in_progress, resume
from game.session.modes.arena import ARENA, arena, best_score
from game.session.open_table.game import NO_STORY, OpenTable
from game.session.open_table.session import TableSession
from game.session.player import Player
from game.story.problems import ContentError
from game.story.scenario import Scenario
from game.views.character import hero_card
from game.views.narration.words import count


class LibraryScreen(Screen):
    """A game is played on top of this screen, and comes back to it."""

    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.player = player
        self.shelf_changed()

    def shelf_changed(self) -> None:
        self.books = {str(book.path): book for book in installed_scenarios()}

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
            start_game(self, scenario, self.player, self.app.setup, self.finish)

    def go_on(self, save: Path, scenario: Scenario) -> None:
        self.app.back_to(self)
        if game := _load(self.app, save, scenario):
            self.show(game)

    def show(self, game: Game) -> None:
        """Put a game that has been loaded on top of this screen."""
        self.player = game.player
        if isinstance(game, OpenTable):
            show_table(self, TableSession(game))
        elif game.world.scenario.id == ARENA:
            self.app.push(gate := ArenaScreen(self.app, game.player))
            show_game(gate, game, gate.finish, resumed=True)
        else:
            show_game(self, game, self.finish, resumed=True)

    def sit_at_table(self, file: Path | None) -> None:
        self.player = open_table(self, self.player, file)

    def visit(self, screen: Callable[[App, Player], Screen]) -> None:
        self.app.push(screen(self.app, self.player))

    def finish(self, game: Game) -> None:
        self.app.back_to(self)
        book = sequel(game.world.scenario, list(self.books.values()))
        self.app.push(EndingScreen(self.app, game, book.scenario if book else None, self.begin))

    def open(self, book: LibraryEntry) -> None:
        if book.scenario:
            self.begin(book.scenario)
        else:
            self.app.push(ProblemsScreen(self.app, f"Cannot be played yet: {book.path.name}", book.problems))

    def row(self, key: str, book: LibraryEntry) -> Row:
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
    except ContentError as faulty:
        app.push(ProblemsScreen(app, "This game cannot be loaded", faulty.problems))
        return None


def go_on(app: App, save: Path, scenario: Scenario | None = None) -> None:
    """Continue a saved game, on top of its hero's library."""
    if game := _load(app, save, scenario):
        app.push(library := LibraryScreen(app, game.player))
        library.show(game)
