"""Installs the scenario in a zip into the library, either completely or not at all."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace as changed

from game.author.packaging.retitling import ids_of, is_later_version, keep_id
from game.author.packaging.unpacking import unpack
from game.compiler.read_scenario import read_scenario
from game.engine.open_table.notebook import TABLE
from game.errors import describe_os_error
from game.library.installed_scenarios import LibraryEntry, installed_scenarios, name_of
from game.platform import paths
from game.platform.atomic_writes import move, scratch_folder
from game.saves.store import save_lock
from game.session.modes.arena import ARENA
from game.story.names import key_of
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario

_SCRATCH = ".installing-"
_ABANDONED = 3600  # A scratch folder older than this many seconds is abandoned.


class Installed(Struct, frozen=True):
    title: str
    folder: Path
    note: str  # This says what happened to the scenario that it replaced.
    warnings: tuple[Problem, ...]


class AlreadyInstalled(ContentError):
    """The library already has this name or id, and the player has not agreed to replace it."""


def unpack_and_read(file: Path, scratch: Path) -> Scenario:
    """Unpack the zip into `scratch` and read its scenario.

    Problems name the files by their paths in the zip.
    """
    folder = unpack(file, scratch)

    def in_zip(problems: tuple[Problem, ...]) -> tuple[Problem, ...]:
        def moved(text: str) -> str:
            return text.replace(str(folder.resolve()), str(file)).replace(str(folder), str(file))

        return tuple(
            changed(problem, file=moved(problem.file), message=moved(problem.message)) for problem in problems
        )

    try:
        scenario = read_scenario(folder)
    except ContentError as refusal:
        raise ContentError(*in_zip(refusal.problems)) from None
    return changed(scenario, warnings=in_zip(scenario.warnings))


def install(file: Path, replace: bool = False) -> Installed:
    """Install the zip's scenario, replacing one of the same name or id only if `replace` is set.

    A failure raises `ContentError` (`AlreadyInstalled` for such a clash), and leaves the library unchanged.
    """
    library = paths.home() / "scenarios"
    try:
        library.mkdir(parents=True, exist_ok=True)
        _remove_abandoned(library)
        # The scratch folder is hidden and on the library's disk, so one rename completes the install.
        with scratch_folder(library, _SCRATCH) as scratch:
            scenario = unpack_and_read(file, scratch)
            old = _clashing_entry(file, scenario)
            continues = old is not None and is_later_version(scenario, old)
            if old and not replace:
                raise AlreadyInstalled(
                    Problem(str(file), 0, "taken", _describe_clash(scenario, old, continues))
                )
            if old and continues:
                keep_id(scenario, old)
            with save_lock():
                folder, note = _move_into_library(Path(scenario.folder), library, old)
    except OSError as error:
        cause = f"It cannot be installed in {library}: {describe_os_error(error)}."
        raise ContentError(Problem(str(file), 0, "unwritable", cause)) from None
    return Installed(scenario.title, folder, note, scenario.warnings)


def _remove_abandoned(library: Path) -> None:
    """Delete the half-unpacked folders left by installs that were killed."""
    for left in library.glob(f"{_SCRATCH}*"):
        with suppress(OSError):
            if time.time() - left.stat().st_mtime > _ABANDONED:
                shutil.rmtree(left)


def _clashing_entry(file: Path, scenario: Scenario) -> LibraryEntry | None:
    if key_of(scenario.id) in (ARENA, TABLE):
        raise ContentError(
            Problem(
                str(file),
                0,
                "reserved",
                "Its id is the arena's, or the open table's. It needs an Id of its own.",
            )
        )
    clashing = [
        entry
        for entry in installed_scenarios()
        if key_of(name_of(entry.path)) == key_of(name_of(Path(scenario.folder)))
        or key_of(scenario.id) in ids_of(entry)
    ]
    if len(clashing) > 1:
        names = " and ".join(entry.path.name for entry in clashing)
        cause = f"Its name and id clash with {names}, and it may replace only one. Rename its folder."
        raise ContentError(Problem(str(file), 0, "several", cause))
    return clashing[0] if clashing else None


def _describe_clash(scenario: Scenario, old: LibraryEntry, continues: bool) -> str:
    title = old.cover.title
    where = "comes with the game" if old.path.parent == paths.SCENARIOS else "is already installed"
    saves = "Saved games go on in the new one." if continues else "The old one's saves will not open in it."
    if title == scenario.title:
        other = "" if continues else " This one has another id."
        return f"{title} {where}.{other} {saves}"
    same = "id" if key_of(old.cover.id) == key_of(scenario.id) else "folder name"
    return f"{scenario.title} has the same {same} as {title}, which {where}. {saves}"


def _move_into_library(new: Path, library: Path, old: LibraryEntry | None) -> tuple[Path, str]:
    if old is None:
        return move(new, library / new.name), ""
    # The new scenario takes the old one's folder name, which is how it overrides a built-in one.
    folder = library / name_of(old.path)
    if old.path.parent == paths.SCENARIOS:
        return move(new, folder), f"To have the game's own back, delete {folder}."
    # The old scenario is kept, because it may be an author's only copy.
    kept = library / ".replaced" / old.path.name
    kept.parent.mkdir(exist_ok=True)
    if kept.is_symlink() or kept.exists():
        move(kept, new.with_name(".older"))
    move(old.path, kept)
    try:
        move(new, folder)
    except BaseException:
        move(kept, old.path)
        raise
    return folder, f"The one that it replaced is kept in {kept}."
