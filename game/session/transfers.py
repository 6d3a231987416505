"""Taking a save or a hero to another computer or to a web page, and bringing one in."""

import re
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.content.hero_files import as_toml
from game.content.hero_format import read_hero
from game.content.source import MEGABYTE, too_large, unreadable
from game.engine.open_table.notebook import TABLE
from game.engine.party.hero import Hero
from game.errors import RuleBroken, describe_os_error
from game.library.installed_scenarios import installed_scenarios
from game.saves import roster, save_files
from game.saves.backups import write_with_backup
from game.saves.step_log import FORMAT, Header, StepLog, entry_of, format_of, header_of, line_of
from game.saves.store import current_store, file_name, read_bytes, save_lock
from game.session.modes.arena import ARENA
from game.session.player import Player, free_name
from game.session.session import Session
from game.story.names import key_of
from game.story.problems import ContentError, Problem

MAX_SAVE = 50 * MEGABYTE
_HERO_FILE = re.compile(r"[a-z0-9-]{1,80}\.json")


class Download(Struct, frozen=True):
    name: str
    text: str


class Imported(Struct, frozen=True):
    file: Path
    message: str


def autosave_of(session: Session) -> Path | None:
    autosave = session.game.history.autosave
    return autosave.file if autosave else None


def download_game(session: Session) -> Download:
    """Return the game as it stands, whether or not it could be stored."""
    return _download(session.game.history.log)


def download_save(file: Path) -> Download:
    """Return a stored save as a file to take away. Raises ContentError."""
    return _download(save_files.load(file, []))


def download_hero(player: Player) -> Download:
    player.refresh()
    return Download(f"{file_name(player.hero.name, 'hero')}.toml", as_toml(player.hero))


def _download(log: StepLog) -> Download:
    header = _without_path(log.header)
    name = file_name(f"{header.hero_name} {header.title}", f"step-{log.steps[-1].depth}")
    return Download(f"{name}.save", (line_of(header) + b"".join(log.lines)).decode())


def _without_path(header: Header) -> Header:
    """Return the header without the path of its story.

    A path means nothing on another computer, and may hold a user's name. The story is found by its id.
    """
    return replace(header, path=file_name(header.scenario, "story"))


def import_save(file: Path, stories: list[str] | None = None) -> Imported:
    """Add the save in a file to the saved games, as the latest in progress. Raises ContentError.

    `stories` has the ids of a web page's stories. Without that, the save may be of any.
    """
    log, whole = _read(file)
    header = log.header
    if stories is not None and header.story:
        cause = "This save is of an expedition, which a web page cannot play. Open it in the desktop game."
        raise _refusal(file, cause)
    if stories is not None and key_of(header.scenario) not in map(key_of, stories):
        raise _refusal(file, f"This save is of another story, {header.title}.")
    # An ending that was paid to the hero elsewhere is paid here too, once.
    entries = ((line, entry_of(line)) for line in log.lines)
    steps = b"".join(line_of(replace(one, paid=None)) if one and one.paid else line for line, one in entries)
    try:
        with save_lock():
            hero_file = _place_for_hero(header)
            content = line_of(replace(_without_path(header), name="", hero_file=hero_file)) + steps
            target = _copy_of(content) or save_files.folder() / f"{file_name(file.stem)}.save"
            write_with_backup(target, content)
    except RuleBroken as broken:
        raise _refusal(file, f"The hero in this save cannot be read. {broken}") from None
    except OSError as error:
        raise _refusal(
            file, f"It could not be added to the saved games: {describe_os_error(error)}."
        ) from None
    said = [f"{header.title} is among the saved games."]
    if not whole:
        said.append("The file is cut off or garbled, so the game goes on from its last good step.")
    if stories is None and not _has_story(header):
        said.append(
            "To play it, install the story, or give its folder to 'longodds play' with --load autosave."
        )
    return Imported(target, " ".join(said))


def _has_story(header: Header) -> bool:
    if header.story or header.scenario in (ARENA, TABLE):
        return True
    return any(key_of(one.cover.id) == key_of(header.scenario) for one in installed_scenarios())


def _refusal(file: Path, cause: str) -> ContentError:
    return ContentError(Problem(file.name, 0, "save", cause))


def _read(file: Path) -> tuple[StepLog, bool]:
    """Return the undamaged part of the save, and whether that is all of it. The file is never changed."""
    try:
        with current_store().open(file) as opened:
            raw = opened.read(MAX_SAVE + 1)
    except OSError as error:
        raise ContentError(unreadable(file, error)) from None
    if len(raw) > MAX_SAVE:
        raise ContentError(too_large(file, MAX_SAVE))
    first, *lines = save_files.split_lines(raw)
    if (version := format_of(first)) is None:
        raise _refusal(file, "This is not a Long Odds save.")
    if version > FORMAT:
        raise _refusal(file, "A newer version of Long Odds made this save.")
    if header := header_of(first):
        log = StepLog(header)
        whole = log.read(lines)
        if log.steps:
            return log, whole
    raise _refusal(file, "This save is damaged from its start.")


def _copy_of(content: bytes) -> Path | None:
    """Return the saved game that is just the same, so that opening a file twice does not list it twice."""
    store = current_store()
    files = store.find(save_files.folder(), "[!.]*.save")
    return next(
        (one for one in files if store.info(one).size == len(content) and read_bytes(one) == content), None
    )


def _place_for_hero(header: Header) -> str:
    """Return the roster file of the save's hero. They join unless it has them, with all their deeds."""
    hero = read_hero(header.hero)
    if not header.hero_file:
        return ""
    heroes, file = roster.list_heroes()[0], roster.folder() / header.hero_file
    if file in heroes and _has_done_as_much(heroes[file], hero):
        return file.name
    for other_file, other in heroes.items():
        if other.name.startswith(hero.name) and replace(other, name=hero.name) == hero:
            return other_file.name
    if not _HERO_FILE.fullmatch(header.hero_file) or current_store().exists(file) or roster.has_retired(file):
        file = roster.new_file(hero)
    roster.store(replace(hero, name=free_name(hero.name)), file)
    return file.name


def _has_done_as_much(stored: Hero, brought: Hero) -> bool:
    return stored.rules == brought.rules and all(stored.adventure(done.id) for done in brought.adventures)
