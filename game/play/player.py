"""The hero in play, and where their progress is kept."""

import os
from collections.abc import Callable
from contextlib import nullcontext
from itertools import chain, count
from pathlib import Path

from msgspec.structs import replace

from game.content.data import ruleset
from game.content.hero_files import read_hero_file, ready_made
from game.content.heroes import check_gear
from game.engine import career
from game.engine.commands import NotAllowed
from game.engine.hero import Hero
from game.rules.errors import RuleBroken, did_you_mean
from game.rules.fields import LONGEST_NAME
from game.rules.ruleset import Advance
from game.rules.switches import Switches
from game.saves import roster
from game.saves.atomic import alone, word_failure
from game.story.names import key_of, storable
from game.story.problems import Faulty, Problem


class Player:
    """A hero with no `file` is a guest: their progress lasts only as long as the program runs."""

    def __init__(self, hero: Hero, file: Path | None = None) -> None:
        self.hero = hero
        self.file = file
        self.warning = ""  # set while the hero could not be stored

    @property
    def file_name(self) -> str:
        """As a save knows them. A guest has none."""
        return storable(self.file.name) if self.file else ""

    def enrol(self) -> None:
        """Gives a guest a place in the roster, under a name that nobody there has."""
        self.hero = replace(self.hero, name=free_name(self.hero.name))
        self.file = roster.new_file(self.hero)
        self.change(lambda hero: hero)

    def copy(self) -> "Player":
        other = Player(self.hero)
        other.enrol()
        return other

    def retire(self) -> str:
        """Gives a sentence that says where their file has gone. Raises NotAllowed."""
        if self.file is None or not os.path.exists(self.file):  # noqa: PTH110 (never raises)
            raise NotAllowed(f"{self.hero.name} is not in the roster.")
        try:
            return f"{self.hero.name} has retired. Their file is now {roster.retire(self.file)}"
        except OSError as error:
            raise NotAllowed(f"{self.hero.name} could not be retired: {word_failure(error)}.") from None

    def change(self, change: Callable[[Hero], Hero]) -> None:
        changed = False
        if self.file and not os.path.lexists(self.file) and roster.has_retired(self.file):
            self.file = None
        try:
            with alone() if self.file else nullcontext():
                self.hero, changed = change(self._latest()), True
                if self.file:
                    roster.store(self.hero, self.file)
        except OSError as error:
            self.hero = self.hero if changed else change(self.hero)
            self.warning = f"{self.hero.name} could not be saved in {roster.folder()}: {word_failure(error)}."
        else:
            self.warning = ""

    def _latest(self) -> Hero:
        """Another copy of the game may have played this hero since we read them."""
        if self.file is None or self.warning or not os.path.exists(self.file):  # noqa: PTH110 (never raises)
            return self.hero
        try:
            return roster.load(self.file)
        except Faulty:
            # A file that cannot be read is never written over.
            self.file = roster.new_file(self.hero)
            return self.hero

    def affordable(self) -> list[Advance]:
        hero = self.hero
        return [each for each in ruleset(hero.rules).advances(hero.sheet) if each.cost <= hero.points]

    def buy(self, advance: Advance) -> None:
        """Raises RuleBroken if the points do not reach."""
        offered_to = self.hero.sheet

        def bought(hero: Hero) -> Hero:
            if hero.sheet != offered_to:
                self.hero = hero
                raise RuleBroken(f"{hero.name} has changed in another copy of the game. Choose again.")
            return career.buy(hero, advance)

        self.change(bought)


def import_hero(file: Path) -> Player:
    """From a TOML file, or a retired hero's own. Raises Faulty."""
    stored = file.suffix.casefold() == ".json"
    player = Player(roster.load(file) if stored else read_hero_file(file, Switches(gear_limits=False)))
    player.enrol()
    return player


def free_name(name: str) -> str:
    taken = {key_of(hero.name) for hero in roster.everyone()[0].values()}
    names = (f"{name[: LONGEST_NAME - 5]} {number}" for number in count(2))
    return next(each for each in chain([name], names) if key_of(each) not in taken)


def find_player(wanted: str, switches: Switches, warnings: list[Problem]) -> Player:
    """From a file, the roster, or the ready-made heroes, who join the roster at their first ending."""
    if os.path.isfile(wanted):  # noqa: PTH113 (never raises)
        return Player(read_hero_file(Path(wanted), switches, warnings))
    stored, unread = roster.everyone()
    players = [Player(hero, file) for file, hero in stored.items()]
    players += [Player(hero, roster.ready_made_file(hero)) for hero in ready_made()]
    for player in players:
        if key_of(player.hero.name) == key_of(wanted):
            try:
                check_gear(player.hero, switches)
            except RuleBroken as broken:
                raise Faulty(Problem(str(player.file), 0, "hero", str(broken))) from None
            warnings += (problem.as_warning() for problem in unread)
            return player
    names = list(dict.fromkeys(player.hero.name for player in players))
    hint = did_you_mean(wanted, names) or f" The heroes are {', '.join(names)}."
    raise Faulty(
        Problem(wanted, 0, "no-hero", f"There is no such hero file, and no hero of that name.{hint}"), *unread
    )
