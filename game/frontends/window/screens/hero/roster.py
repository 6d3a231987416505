"""Picking a hero: one from the roster, a ready-made one, or a new one."""

import os
from functools import partial
from pathlib import Path

import pygame

from game.content.hero_files import ready_made
from game.content.tables import ruleset
from game.engine.open_table.notebook import TABLE
from game.engine.party.hero import Hero
from game.frontends.window.app import App
from game.frontends.window.panels.character_card import draw_card_and_chances
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.screens.hero.creation import CreationScreen
from game.frontends.window.screens.menus.library import LibraryScreen
from game.frontends.window.screens.problems import draw_problem, unreadable_row
from game.frontends.window.screens.prompt import PromptScreen
from game.frontends.window.widgets.lists import Row, Rows, Subhead, Widgets
from game.frontends.window.widgets.text_field import Field
from game.saves import roster
from game.session.modes.arena import ARENA
from game.session.player import Player, import_hero
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario
from game.views.character import hero_card, unhurt_chance_table
from game.views.narration.words import count, word_attributes


class HeroesScreen(Screen):
    def __init__(self, app: App, scenario: Scenario | None = None) -> None:
        super().__init__(app)
        self.scenario = scenario  # to go straight into, if the command line named one
        self.rows: Rows = []
        self.outcome = ""
        self.cards: dict[str, Hero | Problem] = {}
        self.shown: Hero | Problem = ready_made()[0]

    def handle(self, event: pygame.Event) -> None:
        if event.type != pygame.DROPFILE:
            return super().handle(event)
        try:
            self.bring_in(event.file)
        except ContentError as faulty:
            self.outcome = str(faulty)

    def bring_in(self, path: str) -> None:
        player = import_hero(Path(os.path.expanduser(path.strip().strip('"'))))  # noqa: PTH111 (never raises)
        self.rows, self.outcome = [], player.warning or f"{player.hero.name} is in the roster."
        self.controls.go_to(str(player.file))

    def choose(self, player: Player) -> None:
        if player.file is None:
            player.enrol()
        self.rows = []  # read afresh on the way back, when the hero may have changed
        self.controls.start_over()
        library = LibraryScreen(self.app, player)
        self.app.push(library)
        if self.scenario:
            library.begin(self.scenario)
            self.scenario = None

    def add(self, card: Hero | Problem, row: Row) -> None:
        self.cards[row.key] = card
        self.rows.append(row)

    def read(self) -> None:
        app = self.app
        stored, problems = roster.list_heroes()
        if stored or problems:
            self.rows.append(Subhead("Your heroes"))
        for file, hero in stored.items():
            done = sum(each.id != ARENA and each.series != TABLE for each in hero.adventures)
            detail = f"{count(done, 'adventure')} finished" if done else "Yet to finish an adventure"
            note = f"{count(hero.points, 'point')} to spend" if hero.points else hero.rules.upper()
            pick = partial(self.choose, Player(hero, file))
            self.add(hero, Row(str(file), hero.name, pick, detail, hero.icon, note=note, default=True))
        self.outcome = " ".join(
            [self.outcome, *(f"{p.place}: {p.message}" for p in problems if p.level == "warning")]
        ).strip()
        for problem in (each for each in problems if each.level == "error"):
            self.add(problem, unreadable_row(app, "hero", problem, "The file has been left as it is"))
        self.rows.append(Subhead("Start a new hero"))
        for hero in ready_made():
            dice = word_attributes(ruleset(hero.rules).portrait(hero.sheet))
            # Picking one twice does not fill the roster with untouched copies.
            untouched = next((file for file, each in stored.items() if each == hero), None)
            pick = partial(self.choose, Player(hero, untouched))
            self.add(
                hero,
                Row(
                    f"new {hero.name}",
                    hero.name,
                    pick,
                    dice,
                    hero.icon,
                    note=hero.rules.upper(),
                    default=True,
                ),
            )
        detail = "Under either ruleset"
        self.rows.append(
            Row(
                "make",
                "Make your own",
                lambda: app.push(CreationScreen(app, self.choose)),
                detail,
                "quill-ink",
            )
        )
        about = "Type the path of a hero's TOML file. You can also drop the file on the list of heroes."
        ask = PromptScreen(app, "Import a hero", about, "Import", self.bring_in, Field(1000))
        self.rows.append(
            Row("import", "Import a hero", partial(app.push, ask), "From a file", "scroll-quill")
        )

    def draw(self, ui: Widgets) -> None:
        if not self.rows:
            self.read()
        self.top_bar(ui, "Who will you be?")
        left = ui.book()
        left.height -= ui.warning(self.outcome, left, theme.GOLD)
        ui.rows("heroes", self.rows, left)
        self.shown = self.cards.get(self.controls.focus or "", self.shown)
        with ui.leaf() as right:
            if isinstance(self.shown, Problem):
                draw_problem(ui.canvas, right, self.shown)
            else:
                rules = ruleset(self.shown.rules, self.app.setup.switches)
                chances = unhurt_chance_table(rules, self.shown, self.app.settings.hide_odds)
                draw_card_and_chances(ui.canvas, right, hero_card(self.shown), chances)
