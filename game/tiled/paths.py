"""Finding the files that a map names, without leaving the scenario's folder."""

import os
import re
from pathlib import Path

from game.content.assets import ASSETS
from game.story.names import key_of
from game.tiled.nodes import Node, quoted

_OUR_TILESET = ("longodds-ink.tsx", "longodds-ink.png")
_LONGEST = 1_000


def real(path: Path) -> Path:
    # Path.resolve raises on a loop of links.
    return Path(os.path.realpath(path))


def _usable(name: str) -> bool:
    try:
        return 0 < len(name) <= _LONGEST and b"\0" not in os.fsencode(name)
    except UnicodeError:
        return False


class Finder:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder and real(folder)
        self._listings: dict[Path, dict[str, str]] = {}

    def allows(self, path: Path) -> bool:
        return self._folder is None or real(path).is_relative_to(self._folder)

    def find(self, name: str, beside: Path, kind: str, asker: Node) -> Path:
        """`beside` is the folder of the file that names it."""
        if not _usable(name):
            raise asker.fault(f"The {kind} {quoted(name)} has no usable file name.", "missing-file")
        written = name.replace("\\", "/")
        path = Path(os.path.normpath(beside / written))
        top = self._folder or Path(path.anchor)
        other_drive = os.name != "nt" and re.match(r"[A-Za-z]:/", written)
        outside = self._folder is not None and (other_drive or not path.is_relative_to(top))
        if not outside:
            found = self._match(top, path.relative_to(top).parts)
            outside = not self.allows(found)
            if not outside and os.path.isfile(found):  # noqa: PTH113 (Path.is_file raises on a long name)
                return found
        ours = ASSETS / "tiles" / key_of(path.name)
        if key_of(path.name) in _OUR_TILESET and ours.is_file():
            return ours
        if outside:
            cause = f"The {kind} {quoted(name)} is outside the scenario's folder, so the map may not open it."
            raise asker.fault(cause, "outside")
        raise asker.fault(f"The {kind} {quoted(name)} is missing: there is no such file.", "missing-file")

    def _match(self, path: Path, parts: tuple[str, ...]) -> Path:
        if os.path.lexists(exact := path.joinpath(*parts)):
            return exact
        for part in parts:
            path /= part if os.path.lexists(path / part) else self._listing(path).get(key_of(part), part)
        return path

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            try:
                names = [each.name for each in folder.iterdir()] if self.allows(folder) else []
            except OSError:
                names = []
            self._listings[folder] = {key_of(name): name for name in sorted(names, reverse=True)}
        return self._listings[folder]
