"""The content source: where stories, maps and the game's data tables are read from.

One source is in use in a process. The desktop game installs `platform.file_source.FileSource` when it
starts. A host with no disk installs `content.memory_source.MemorySource`.
"""

from pathlib import Path
from typing import Protocol

from game.story.maps import Map
from game.story.problems import Problem

MEGABYTE = 1_000_000


class ContentSource(Protocol):
    """Read-only files, named by paths. The paths need not exist on any disk."""

    @property
    def shipped_scenarios(self) -> Path:
        """The folder of the scenarios that come with the game."""

    @property
    def player_folder(self) -> Path:
        """The folder under which the player keeps their own scenarios and prompts."""

    def read_text(self, path: Path, limit: int, warnings: list[Problem]) -> str:
        """Return a file's text, with "\\n" for every line end. `limit` is in bytes. Raises ContentError."""

    def read_bytes(self, path: Path) -> bytes:
        """Return a picture's file. Raises OSError."""

    def read_map(self, path: Path, folder: Path) -> Map:
        """Return a map of the scenario that is in `folder`. Raises ContentError."""

    def list_folder(self, folder: Path) -> list[Path]:
        """Return the files and folders that are directly in a folder, in any order. Raises OSError."""

    def is_file(self, path: Path) -> bool: ...

    def is_folder(self, path: Path) -> bool: ...

    def size(self, path: Path) -> int:
        """Return a file's size in bytes. Raises OSError."""

    def is_link(self, path: Path) -> bool: ...

    def resolve(self, path: Path) -> Path:
        """Return the full path, with every link followed."""


_source: ContentSource | None = None


def use_source(source: ContentSource) -> None:
    global _source
    _source = source


def current_source() -> ContentSource:
    if _source is None:
        raise RuntimeError("No content source is in use. Call game.platform.desktop.use_files() first.")
    return _source


def read_text(path: Path, limit: int, warnings: list[Problem]) -> str:
    """Return a file's text from the source that is in use. Raises ContentError."""
    return current_source().read_text(path, limit, warnings)


def unreadable(path: Path, error: OSError) -> Problem:
    """Return the problem to report for a file or folder that could not be opened."""
    missing = isinstance(error, FileNotFoundError)
    cause = "There is no such file." if missing else f"It cannot be read: {error.strerror or error}."
    return Problem(str(path), 0, "unreadable", cause)


def too_large(path: Path, limit: int) -> Problem:
    return Problem(str(path), 0, "limit", f"It is larger than the limit, {limit // MEGABYTE} MB.")
