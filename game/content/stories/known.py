"""The names that a scenario declares, for the lines that use them."""

import re
import sys
from collections.abc import Mapping
from pathlib import Path

from game.content.data import archetypes
from game.content.places import icon_file, icon_names
from game.content.stories.findings import Findings
from game.content.stories.lines import Line
from game.rules.errors import did_you_mean
from game.story.expressions import Expression, Fact
from game.story.grounds import Ground
from game.story.maps import Map
from game.story.names import STRAIGHT_QUOTES, key_of
from game.story.problems import Mistake
from game.story.scenario import Declared
from game.story.steps import Step
from game.story.things import Foe, Item

_QUOTES = frozenset('"“”„')


def unquote(name: str) -> str:
    name = " ".join(name.split())
    quoted = len(name) > 1 and name[0] in _QUOTES and name[-1] in _QUOTES and _QUOTES.isdisjoint(name[1:-1])
    return name[1:-1].strip() if quoted else name


def icon_name(written: str) -> str:
    return "-".join(key_of(unquote(written)).split())


def split_outside(text: str, separator: str, most: int = -1) -> list[str]:
    """Splits at a pattern, except inside quotes or braces."""
    pieces: list[str] = []
    start = depth = 0
    for match in re.finditer(rf'\\.|"[^"]*"|[{{}}]|({separator})', text.translate(STRAIGHT_QUOTES), re.I):
        depth += (match[0] == "{") - (match[0] == "}")
        if match[1] is not None and depth <= 0 and len(pieces) != most:
            pieces.append(text[start : match.start()].strip())
            start = match.end()
    return [*pieces, text[start:].strip()]


class Keys(dict[str, str]):
    """From a name as written to its key. A story says the same names again and again, and they share one."""

    def __missing__(self, name: str) -> str:
        self[name] = key = sys.intern(key_of(unquote(name)))
        return key


class Known:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.findings = Findings()
        self.keys = Keys()
        self.scenes: dict[str, str] = {}
        self.former: dict[str, str] = {}  # a renamed scene's key, to its last @was
        self.variables: dict[str, Declared] = {}
        self.items: dict[str, Item] = {}
        self.foes: dict[str, Foe] = {}  # companions too, for one may turn on the hero
        self.allies: dict[str, Foe] = {}
        self.maps: dict[str, Map] = {}
        self.grounds: dict[str, Ground] = {}
        self.facts: set[Fact] = set()
        # What has been read once is not read again.
        self.expressions: dict[str, tuple[Expression, type]] = {}
        self.steps: dict[tuple[str, str], Step] = {}

    def scene(self, name: str) -> str:
        return key if (key := self.keys[name]) in self.scenes else _look_up("scene", name, self.scenes, "")

    def item(self, name: str) -> str:
        return _look_up("item", name, self.items, f" Declare it with '@item {unquote(name)}'.")

    def variable(self, name: str) -> str:
        return _look_up("variable", name, self.variables, f" Declare it with '@var {unquote(name)} = 0'.")

    def ally(self, name: str) -> str:
        return _look_up(
            "companion", name, self.allies, f" Declare one with '@ally {unquote(name)}: soldier'."
        )

    def foe(self, name: str) -> Foe:
        foes = {**archetypes(), **self.foes}
        return foes[_look_up("foe", name, foes, f" The archetypes are {', '.join(archetypes())}.")]

    def icon(self, line: Line, name: str) -> str:
        """The icon's name, or nothing: a story plays as well without it."""
        icon = icon_name(name)
        if icon_file(icon):
            return icon
        message = f"The game has no icon called '{name}'.{did_you_mean(icon, icon_names())}"
        self.findings.add(line, "unknown-icon", message, "warning")
        return ""

    def file(self, name: str) -> str:
        """The path of one of the scenario's own files, from its folder."""
        name = unquote(name)
        outside = Mistake(
            "outside", f"'{name}' is outside the scenario's folder, so the story may not open it."
        )
        parts = [part for part in re.split(r"[\\/]", name) if part != "."]
        if name and (".." in parts or name[0] in "\\/" or ":" in name):
            raise outside
        path = self.folder
        try:
            for part in filter(None, parts):
                # By name, since on Windows two paths that differ only in case are equal.
                names = sorted(each.name for each in path.iterdir() if key_of(each.name) == key_of(part))
                path /= part if part in names or not names else names[0]
            found = path.is_file()
        except OSError:
            found = False
        if not found:
            raise Mistake("missing-file", f"There is no file called '{name}' beside the story.")
        if not path.resolve().is_relative_to(self.folder.resolve()):
            raise outside
        return path.relative_to(self.folder).as_posix()


def _look_up(kind: str, name: str, table: Mapping[str, str | Item | Declared | Foe], advice: str) -> str:
    name = unquote(name)
    key = key_of(name)
    if key in table:
        return key
    if not key:
        raise Mistake(
            f"unknown-{kind}", f"The name of {'an' if kind == 'item' else 'a'} {kind} is missing here."
        )
    # Among very many names, comparing with each would take seconds.
    near = [each for known, each in table.items() if len(table) < 1000 or known[:2] == key[:2]][:1000]
    hint = did_you_mean(name, (each if isinstance(each, str) else each.name for each in near))
    raise Mistake(f"unknown-{kind}", f"There is no {kind} called '{name}'.{hint or advice}")
