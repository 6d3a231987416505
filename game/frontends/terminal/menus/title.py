"""`longodds --text`: the title menu, and choosing a hero or a saved game."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.content.hero_files import ready_made
from game.content.tables import ruleset
from game.engine.party.hero import Hero
from game.frontends.terminal import pages
from game.frontends.terminal.console import Console, PlayerQuit
from game.frontends.terminal.menus.creation import make_hero
from game.frontends.terminal.menus.library import TextLibrary
from game.frontends.terminal.menus.settings import TextSettings
from game.saves import roster, save_files
from game.session.loading import resume
from game.session.player import Player, import_hero
from game.session.setup import Setup
from game.story.problems import ContentError, Problem
from game.views.narration.saved_games import word_saved
from game.views.narration.words import count, word_attributes

_WELCOME = "Type a number, or a word of a choice. 'back' goes back, and 'quit' leaves from anywhere."


class TextTitle:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.settings = TextSettings(console)
        if self.settings.menu.warning:
            console.page([self.settings.menu.warning])

    def tell_of(self, problems: list[Problem]) -> None:
        if problems:
            self.console.page(map(str, problems))

    def visit(self) -> None:
        self.console.say(f"{_WELCOME}\n")
        with suppress(PlayerQuit):
            while True:
                try:
                    self.console.offer_menu("Long Odds", self.menu())
                except ContentError as faulty:
                    self.tell_of(list(faulty.problems))

    def menu(self) -> list[tuple[str, Callable[[], object]]]:
        going = [each for each in save_files.list_saves()[0] if each.in_progress]
        return [
            *(
                (
                    f"Continue: {each.header.hero.get('name')}, in {each.header.title}",
                    partial(self.go_on, each.file),
                )
                for each in going[:1]
            ),
            ("Play: an adventure, the arena or the open table", self.choose_hero),
            ("Make a hero", self.make_hero),
            ("Saved games", self.choose_save),
            ("Rulebook", self.read_rules),
            ("Settings", self.settings.visit),
            ("Quit", _leave),
        ]

    def library(self, player: Player) -> TextLibrary:
        if player.file is None:
            player.enrol()
        return TextLibrary(self.console, player, self.settings)

    def choose_hero(self) -> None:
        stored, problems = roster.list_heroes()
        self.tell_of(problems)
        # A ready-made hero who is in the roster untouched is listed once.
        players = [Player(hero, file) for file, hero in stored.items()]
        players += [Player(hero) for hero in ready_made() if hero not in stored.values()]
        menu: list[tuple[str, Callable[[], object]]] = [
            (_word_hero(each.hero, new=each.file is None), partial(self.set_out, each)) for each in players
        ]
        menu += [("Make a hero", self.make_hero), ("Import a hero from a file", self.import_hero)]
        self.console.offer_menu("Who will you be?", menu)

    def set_out(self, player: Player) -> None:
        self.library(player).visit()

    def make_hero(self) -> None:
        if player := make_hero(self.console, self.settings.setup):
            self.set_out(player)

    def import_hero(self) -> None:
        path = self.console.need("Type the path of a hero's TOML file.").strip('"')
        if path.casefold() not in ("", "back"):
            self.set_out(import_hero(Path(os.path.expanduser(path))))  # noqa: PTH111 (never raises)

    def choose_save(self) -> None:
        saves, problems = save_files.list_saves()
        self.tell_of(problems)
        menu = [(": ".join(word_saved(each)), partial(self.go_on, each.file)) for each in saves]
        if menu:
            self.console.offer_menu("Saved games, the latest first", menu)
        else:
            self.console.say("There are no saved games yet.\n")

    def go_on(self, file: Path) -> None:
        game = resume(file, Setup(ask=self.settings.now.own_dice))
        library = TextLibrary(self.console, game.player, self.settings)
        library.play(game)
        library.visit()

    def read_rules(self) -> None:
        titles = pages.chapter_titles()
        while (
            index := self.console.choose("The rulebook. Choose a chapter, or 'back'.", titles)
        ) is not None:
            self.console.page(pages.rulebook(str(index + 1)))


def _word_hero(hero: Hero, new: bool) -> str:
    dice = word_attributes(ruleset(hero.rules).portrait(hero.sheet))
    points = f"; {count(hero.points, 'point')} to spend" * bool(hero.points)
    return f"{hero.name} ({'ready-made' if new else 'yours'}; {hero.rules.upper()}: {dice}{points})"


def _leave() -> None:
    raise PlayerQuit
