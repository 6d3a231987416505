"""Finds and opens a map, its tilesets and its templates, without leaving the scenario's folder."""

import os
import re
from pathlib import Path

from game.content.assets import ASSETS
from game.content.source import read_text
from game.story.names import key_of
from game.tiled.json_format import parse_json
from game.tiled.limits import BYTES, FILES, LINES, Budget
from game.tiled.nodes import Node, quoted
from game.tiled.xml_format import parse_xml

_OUR_TILESET = ("longodds-ink.tsx", "longodds-ink.png")
_MAX_NAME_LENGTH = 1_000


class MapFiles:
    def __init__(self, path: Path, folder: Path | None) -> None:
        self.budget = Budget()
        self._finder = _FileFinder(folder)
        self._found: dict[tuple[str, str], Path] = {}
        self._folders = {str(path): _real_path(path.parent)}
        if not self._finder.allows(path):
            cause = "It is outside the scenario's folder, so the story may not open it."
            raise Node(str(path)).error(cause, "outside")
        self.map = self.read(path, "map")

    def find(self, name: str, kind: str, referrer: Node) -> Path:
        """Return the path of the file that the element `referrer` calls `name`."""
        key = referrer.file, name
        if key not in self._found:
            self.budget.spend(FILES, 1, referrer)
            self._found[key] = self._finder.find(name, self._folders[referrer.file], kind, referrer)
        return self._found[key]

    def sources(self) -> tuple[str, ...]:
        """Return the paths of all the tilesets, templates and images that were found."""
        return tuple(sorted(set(map(str, self._found.values()))))

    def read(self, path: Path, kind: str) -> Node:
        """Parse a file as XML or JSON. Its content decides which, and its extension does not matter."""
        file_node = Node(str(path))
        self._folders.setdefault(file_node.file, path.parent)
        text = read_text(path, BYTES.most, [])
        self.budget.spend(BYTES, len(text), file_node)
        self.budget.spend(LINES, text.count("\n"), file_node)
        opening = text[:1000].lstrip()[:1]
        if opening not in ("<", "{"):
            why = "it is neither XML nor JSON" if opening else "it is empty"
            raise file_node.error(f"This is not a Tiled {kind}: {why}.")
        root = (parse_xml if opening == "<" else parse_json)(text, file_node.file, self.budget)
        if root.tag != kind:
            other = f" It is a {root.tag}." if root.tag in ("map", "tileset", "template") else ""
            raise file_node.error(f"This is not a Tiled {kind}.{other}")
        return root


def _real_path(path: Path) -> Path:
    # Path.resolve would raise an error on a loop of symbolic links.
    return Path(os.path.realpath(path))


def _is_usable(name: str) -> bool:
    try:
        return 0 < len(name) <= _MAX_NAME_LENGTH and b"\0" not in os.fsencode(name)
    except UnicodeError:
        return False


class _FileFinder:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder and _real_path(folder)
        self._listings: dict[Path, dict[str, str]] = {}

    def allows(self, path: Path) -> bool:
        return self._folder is None or _real_path(path).is_relative_to(self._folder)

    def find(self, name: str, beside: Path, kind: str, referrer: Node) -> Path:
        """Return the path of the file called `name`. `beside` is the folder of the file that names it."""
        if not _is_usable(name):
            raise referrer.error(f"The {kind} {quoted(name)} has no usable file name.", "missing-file")
        written = name.replace("\\", "/")
        path = Path(os.path.normpath(beside / written))
        top = self._folder or Path(path.anchor)
        other_drive = os.name != "nt" and re.match(r"[A-Za-z]:/", written)
        outside = self._folder is not None and (other_drive or not path.is_relative_to(top))
        if not outside:
            found = self._match_ignoring_case(top, path.relative_to(top).parts)
            outside = not self.allows(found)
            if not outside and os.path.isfile(found):  # noqa: PTH113 (Path.is_file raises on a long name)
                return found
        ours = ASSETS / "tiles" / key_of(path.name)
        if key_of(path.name) in _OUR_TILESET and ours.is_file():
            return ours
        if outside:
            cause = f"The {kind} {quoted(name)} is outside the scenario's folder, so the map may not open it."
            raise referrer.error(cause, "outside")
        raise referrer.error(f"The {kind} {quoted(name)} is missing: there is no such file.", "missing-file")

    def _match_ignoring_case(self, path: Path, parts: tuple[str, ...]) -> Path:
        if os.path.lexists(exact := path.joinpath(*parts)):
            return exact
        for part in parts:
            path /= part if os.path.lexists(path / part) else self._listing(path).get(key_of(part), part)
        return path

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            try:
                names = [entry.name for entry in folder.iterdir()] if self.allows(folder) else []
            except OSError:
                names = []
            self._listings[folder] = {key_of(name): name for name in sorted(names, reverse=True)}
        return self._listings[folder]
