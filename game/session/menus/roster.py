"""Picking a hero: one from the roster, a ready-made one, a new one or one from a file."""

import os
from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.content.hero_files import ready_made
from game.content.tables import ruleset
from game.engine.open_table.notebook import TABLE
from game.library.installed_scenarios import installed_scenarios
from game.saves import roster
from game.session.menus.settings import PlayerSettings
from game.session.modes.arena import ARENA, arena
from game.session.modes.expedition import ANY_EXPEDITION
from game.session.modes.no_hero import reader
from game.session.open_table.game import NO_STORY
from game.session.player import Player, import_hero
from game.story.problems import Problem
from game.story.scenario import Scenario
from game.views.character import ChanceTable, CharacterCard, hero_card, unhurt_chance_table
from game.views.menus import roster as words
from game.views.menus.menu import Menu, MenuEntry, ProblemReport, Prompt, unreadable_entry, unreadable_report


class HeroChosen(Struct, frozen=True):
    """Open this hero's library, and begin `scenario` at once if there is one."""

    player: Player
    scenario: Scenario | None


class Roster:
    def __init__(self, settings: PlayerSettings, scenario: Scenario | None = None) -> None:
        """`scenario` is what the first hero who is picked goes straight into."""
        self._settings, self._scenario = settings, scenario
        self._entries: list[MenuEntry] = []  # emptied whenever the heroes must be read again
        self._found: dict[str, Player | Problem] = {}
        self._warnings: list[str] = []
        self.message = ""

    def view(self) -> Menu:
        self._read()
        return Menu(words.TITLE, tuple(self._entries), " ".join([self.message, *self._warnings]).strip())

    def has_preview(self, key: str) -> bool:
        self._read()
        return key in self._found

    def preview(self, key: str) -> tuple[CharacterCard, ChanceTable] | Problem:
        """Return what to show beside an entry. For a key with no hero, it is the first ready-made one."""
        self._read()
        found = self._found.get(key)
        if isinstance(found, Problem):
            return found
        hero, settings = found.hero if found else ready_made()[0], self._settings
        rules = ruleset(hero.rules, settings.setup.switches)
        return hero_card(hero, rules.switches), unhurt_chance_table(rules, hero, settings.values.hide_odds)

    def choose(self, key: str) -> HeroChosen | ProblemReport | Prompt | Literal["make"]:
        """Return where an entry leads. The answer to a prompt goes to `import_file`."""
        if key == "make":
            return "make"
        if key == words.NO_HERO.key:
            return HeroChosen(reader(), None)
        if key == "import":
            return words.IMPORT_PROMPT
        self._read()
        found = self._found[key]
        return unreadable_report("hero", found) if isinstance(found, Problem) else self.pick(found)

    def pick(self, player: Player) -> HeroChosen:
        """Go on with this hero, who joins the roster if they are not in it."""
        if player.file is None:
            player.enrol()
        chosen = HeroChosen(player, self._scenario)
        self._scenario, self._entries = None, []
        return chosen

    def import_file(self, typed_path: str) -> str:
        """Add the hero in a file to the roster, and return the key of their entry. Raises ContentError."""
        path = os.path.expanduser(typed_path.strip().strip('"'))  # noqa: PTH111 (never raises)
        player = import_hero(Path(path))
        self._entries, self.message = [], player.warning or f"{player.hero.name} is in the roster."
        self._found[key := str(player.file)] = player  # it is not read back if it could not be written
        return key

    def _read(self) -> None:
        if self._entries:
            return
        if not self._scenario and any(entry.cover.heroless for entry in installed_scenarios()):
            self._entries.append(words.NO_HERO)
        stored, problems = roster.list_heroes()
        for file, hero in stored.items():
            finished = sum(done.id != ARENA and done.series != TABLE for done in hero.adventures)
            self._add(words.stored_hero_entry(str(file), hero, finished), Player(hero, file))
        self._warnings = [f"{found.place}: {found.message}" for found in problems if found.level == "warning"]
        for number, problem in enumerate(found for found in problems if found.level == "error"):
            detail = "The file has been left as it is"
            self._add(unreadable_entry(f"unreadable {number}", "hero", detail, words.YOUR_HEROES), problem)
        for hero in ready_made():
            # Picking one twice does not fill the roster with unchanged copies.
            copy = next((file for file, other in stored.items() if other == hero), None)
            self._add(words.ready_made_entry(f"new {hero.name}", hero, copy is not None), Player(hero, copy))
        self._entries += words.OTHER_ENTRIES

    def _add(self, entry: MenuEntry, found: Player | Problem) -> None:
        self._entries.append(entry)
        self._found[entry.key] = found


def scenario_of(title_entry: str) -> Scenario | None:
    """Return what an entry of the title menu begins, once a hero is picked. "play" leaves it open."""
    return (
        arena(0)
        if title_entry == "arena"
        else {"table": NO_STORY, "expedition": ANY_EXPEDITION}.get(title_entry)
    )
