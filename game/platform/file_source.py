"""The content source that reads stories, maps and data tables from disk."""

import os
from pathlib import Path

from game.platform import paths, text_files
from game.story.maps import Map
from game.story.problems import Problem


class FileSource:
    """See `ContentSource` for what each method promises."""

    @property
    def shipped_scenarios(self) -> Path:
        return paths.SCENARIOS

    @property
    def player_folder(self) -> Path:
        return paths.home()

    def read_text(self, path: Path, limit: int, warnings: list[Problem]) -> str:
        return text_files.read_text(path, limit, warnings)

    def read_bytes(self, path: Path) -> bytes:
        return path.read_bytes()

    def read_map(self, path: Path, folder: Path) -> Map:
        from game.tiled import read_map  # It is slow to import, and many stories have no map.

        return read_map(path, folder)

    def list_folder(self, folder: Path) -> list[Path]:
        return list(folder.iterdir())

    def is_file(self, path: Path) -> bool:
        return os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises on a name that is too long)

    def is_folder(self, path: Path) -> bool:
        return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises on a name that is too long)

    def size(self, path: Path) -> int:
        return path.stat().st_size

    def is_link(self, path: Path) -> bool:
        return path.is_symlink()

    def resolve(self, path: Path) -> Path:
        return path.resolve()
