"""The hero in play, and where their progress is kept."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.content.hero_files import read_hero_file, ready_made
from game.content.hero_format import check_gear
from game.content.source import current_source
from game.content.tables import ruleset
from game.engine.party import advancement, advancement_choices
from game.engine.party.hero import Hero
from game.errors import NotAllowed, RuleBroken, describe_os_error, did_you_mean
from game.rules.creation import Advance
from game.rules.fields import MAX_NAME_LENGTH
from game.rules.switches import Switches
from game.saves import roster
from game.saves.step_log import Header
from game.saves.store import current_store, is_stored, save_lock
from game.story.names import key_of, storable
from game.story.problems import ContentError, Problem

Change = Callable[[Hero], Hero]


class _Unstored(Struct):
    """Changes to a hero that could not be written. They are made again on whatever is on disk later."""

    base: Hero  # to start from, if the hero has no file yet
    changes: list[Change]
    cause: str


_UNSTORED: dict[Path, _Unstored] = {}  # by the hero's file, so that they outlive any one Player


class Player:
    """A hero in play, with the file that they are stored in.

    A hero with no `file` is a guest: their progress lasts only as long as the program runs.
    """

    def __init__(self, hero: Hero, file: Path | None = None) -> None:
        self.hero = hero
        self.file = file

    @property
    def warning(self) -> str:
        """Return why the hero could not be stored, or "" if they are stored."""
        if self.file not in _UNSTORED:
            return ""
        return f"{self.hero.name} could not be saved in {roster.folder()}: {_UNSTORED[self.file].cause}."

    @property
    def file_name(self) -> str:
        """Return the name of the hero's file, by which a save knows them. A guest has none."""
        return storable(self.file.name) if self.file else ""

    def owns(self, save: Header) -> bool:
        """Return whether a save is this hero's. A guest's is known by their name and ruleset."""
        if self.file or save.hero_file:
            return save.hero_file == self.file_name
        who = key_of(str(save.hero.get("name"))), save.hero.get("rules")
        return who == (key_of(self.hero.name), self.hero.rules)

    def enrol(self) -> None:
        """Give a guest a place in the roster, under a name that nobody there has."""
        self.hero = replace(self.hero, name=free_name(self.hero.name))
        self.file = roster.new_file(self.hero)
        self.change(lambda hero: hero)

    def copy(self) -> "Player":
        other = Player(self.hero)
        other.enrol()
        return other

    def retire(self) -> str:
        """Retire the hero, and return a sentence that says where their file has gone. Raises NotAllowed."""
        if self.file is None or not is_stored(self.file):
            raise NotAllowed(f"{self.hero.name} is not in the roster.")
        try:
            return f"{self.hero.name} has retired. Their file is now {roster.retire(self.file)}"
        except OSError as error:
            raise NotAllowed(f"{self.hero.name} could not be retired: {describe_os_error(error)}.") from None

    def change(self, change: Change) -> None:
        """Change the hero as they are on disk now, since another copy of the game may have played them."""
        if self.file and not current_store().exists(self.file) and roster.has_retired(self.file):
            _UNSTORED.pop(self.file, None)
            self.file = None
        if self.file is None:
            self.hero = change(self.hero)
            return
        try:
            with save_lock():
                self.refresh()
                roster.store(changed := change(self.hero), self.file)
        except OSError as error:
            self.refresh()
            changed = change(self.hero)
            unstored = _UNSTORED.setdefault(self.file, _Unstored(self.hero, [], ""))
            unstored.cause = describe_os_error(error)
            if changed != self.hero:
                unstored.changes.append(change)
        else:
            _UNSTORED.pop(self.file, None)
        self.hero = changed

    def store_again(self) -> None:
        """Try again to write any change that could not be written."""
        if self.warning:
            self.change(lambda hero: hero)

    def refresh(self) -> None:
        """Read the hero from disk again, and make on top of that any change that is not yet written."""
        if self.file is None:
            return
        unstored = _UNSTORED.get(self.file)
        hero = unstored.base if unstored else self.hero
        try:
            hero = roster.load(self.file) if is_stored(self.file) else hero
        except ContentError:
            # A file that cannot be read is never written over.
            _UNSTORED.pop(self.file, None)
            self.file = roster.new_file(hero)
            _UNSTORED[self.file] = unstored or _Unstored(hero, [], "their file cannot be read")
        for change in unstored.changes if unstored else ():
            # A purchase that another copy has overtaken is dropped, and its points are kept.
            with suppress(RuleBroken):
                hero = change(hero)
        self.hero = hero

    def affordable(self, switches: Switches | None = None) -> list[Advance]:
        hero = self.hero
        return advancement_choices.affordable(ruleset(hero.rules, switches), hero) if hero.points else []

    def buy(self, advance: Advance) -> None:
        """Spend points on an advance. Raises RuleBroken if the hero has too few."""
        offered_to = self.hero.sheet

        def bought(hero: Hero) -> Hero:
            if hero.sheet != offered_to:
                raise RuleBroken(f"{hero.name} has changed in another copy of the game. Choose again.")
            return advancement.buy(hero, advance)

        self.change(bought)


def store_unstored_heroes() -> None:
    """Try once more to write every hero who could not be written."""
    for file, unstored in list(_UNSTORED.items()):
        Player(unstored.base, file).store_again()


def import_hero(file: Path) -> Player:
    """Add a hero to the roster from a TOML file, or from a retired hero's file. Raises ContentError."""
    stored = file.suffix.casefold() == ".json"
    player = Player(roster.load(file) if stored else read_hero_file(file, Switches(gear_limits=False)))
    player.enrol()
    return player


def free_name(name: str) -> str:
    """Return the name, with a number after it if a hero in the roster already has it."""
    taken = {key_of(hero.name) for hero in roster.list_heroes()[0].values()}
    names = (f"{name[: MAX_NAME_LENGTH - 5]} {number}" for number in count(2))
    return next(candidate for candidate in chain([name], names) if key_of(candidate) not in taken)


def find_player(wanted: str, switches: Switches, warnings: list[Problem]) -> Player:
    """Find a hero by a file's path, or by name in the roster or among the ready-made heroes.

    A ready-made hero joins the roster at their first ending. Raises ContentError.
    """
    if current_source().is_file(Path(wanted)):
        return Player(read_hero_file(Path(wanted), switches, warnings))
    stored, unread = roster.list_heroes()
    players = [Player(hero, file) for file, hero in stored.items()]
    players += [Player(hero, roster.ready_made_file(hero)) for hero in ready_made()]
    for player in players:
        if key_of(player.hero.name) == key_of(wanted):
            try:
                check_gear(player.hero, switches)
            except RuleBroken as broken:
                raise ContentError(Problem(str(player.file), 0, "hero", str(broken))) from None
            warnings += (problem.as_warning() for problem in unread)
            return player
    names = list(dict.fromkeys(player.hero.name for player in players))
    hint = did_you_mean(wanted, names) or f" The heroes are {', '.join(names)}."
    raise ContentError(
        Problem(wanted, 0, "no-hero", f"There is no such hero file, and no hero of that name.{hint}"), *unread
    )


def guest(player: Player | None) -> Player:
    """Return a copy of the hero that is never stored. With no hero, it is the first ready-made one."""
    return Player(player.hero if player else ready_made()[0])
