"""A content source that holds bundles in memory, for a host with no disk and no map reader."""

import errno
import os
from pathlib import Path

from msgspec.structs import replace

from game.content.assets import ASSETS
from game.content.bundle_format import Bundle, decode_bundle, with_paths
from game.content.source import too_large, unreadable
from game.story.maps import ASSETS_MARK, Map
from game.story.problems import ContentError, Problem


class MemorySource:
    """See `ContentSource` for what each method promises, and `library/bundling.py` for making bundles."""

    def __init__(self, game_data: bytes, shipped_scenarios: Path = Path("/scenarios")) -> None:
        """`game_data` is the bundle of the game's own tables. Raises ContentError."""
        self.shipped_scenarios = shipped_scenarios
        self.player_folder = Path("/player")
        self._files: dict[Path, str | Map | None] = {}  # None stands for a picture or a sound
        self._warnings: dict[Path, list[Problem]] = {}
        self._place(decode_bundle(game_data, "The game's data"), ASSETS)

    def add_scenario(self, content: bytes, name: str = "The scenario") -> Path:
        """Put a bundled scenario in the library, and return its path. Raises ContentError."""
        bundle = decode_bundle(content, name)
        path = self.shipped_scenarios / bundle.name
        is_one_file = [text for text in bundle.texts if "/" not in text] == [bundle.name]
        self._place(bundle, path.parent if is_one_file else path)
        return path

    def _place(self, bundle: Bundle, folder: Path) -> None:
        def full_path(name: str) -> str:
            is_asset = name.startswith(ASSETS_MARK)
            return str(ASSETS / name.removeprefix(ASSETS_MARK) if is_asset else folder / name)

        self._files |= dict.fromkeys(folder / name for name in bundle.media)
        self._files |= {folder / name: with_paths(drawn, full_path) for name, drawn in bundle.maps.items()}
        for name, text in bundle.texts.items():
            file = folder / name
            self._files[file] = text
            self._warnings[file] = [
                replace(warning, file=str(file)) for warning in bundle.warnings if warning.file == name
            ]

    def read_text(self, path: Path, limit: int, warnings: list[Problem]) -> str:
        if not isinstance(text := self._files.get(path), str):
            raise ContentError(unreadable(path, _missing(path)))
        if self.size(path) > limit:
            raise ContentError(too_large(path, limit))
        warnings += self._warnings[path]
        return text

    def read_bytes(self, path: Path) -> bytes:
        raise _missing(path)  # A bundle names its pictures, but does not hold them.

    def read_map(self, path: Path, folder: Path) -> Map:
        if not isinstance(drawn := self._files.get(path), Map):
            raise ContentError(unreadable(path, _missing(path)))
        return drawn

    def list_folder(self, folder: Path) -> list[Path]:
        depth = len(folder.parts)
        below = (file.parts for file in self._files if len(file.parts) > depth)
        if not (names := {parts[depth] for parts in below if parts[:depth] == folder.parts}):
            raise _missing(folder)
        return [folder / name for name in names]

    def is_file(self, path: Path) -> bool:
        return path in self._files

    def is_folder(self, path: Path) -> bool:
        try:
            return bool(self.list_folder(path))
        except FileNotFoundError:
            return False

    def size(self, path: Path) -> int:
        if path not in self._files:
            raise _missing(path)
        return len(text) if isinstance(text := self._files[path], str) else 0

    def is_link(self, path: Path) -> bool:
        return False

    def resolve(self, path: Path) -> Path:
        return path


def _missing(path: Path) -> FileNotFoundError:
    return FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
