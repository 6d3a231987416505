"""The symbol table: the names that a scenario declares, and how the lines that use them look them up."""

import re
import sys
from collections.abc import Callable, Collection, Mapping
from functools import cache
from itertools import islice
from pathlib import Path

from game.compiler.diagnostics import name_advice
from game.compiler.problem_collector import Place, ProblemCollector
from game.compiler.syntax.lines import Line
from game.content.assets import icon_names
from game.content.source import current_source
from game.content.stock_art import Stock
from game.content.tables import archetypes
from game.errors import did_you_mean
from game.story.expressions import Expression, Fact
from game.story.foes import Foe
from game.story.grounds import Ground
from game.story.items import Item
from game.story.maps import Map, Marker
from game.story.names import NO_BREAK_SPACES, STRAIGHT_QUOTES, key_of, loose_key
from game.story.problems import UnplacedError
from game.story.scenario import Figure, Gauge, KnownEnding, VariableDeclaration
from game.story.steps import Step

_QUOTES = frozenset('"“”„')
_SPACES = re.compile(rf"\s\s+|[^\S{NO_BREAK_SPACES}]")
_ENCLOSING = re.compile(r'[\\"“”„{}]')
_FIRST_WORD = re.compile(r'[^\s"=!<>()+*/%,-]++(?=.)')
_Table = Mapping[str, str | Item | VariableDeclaration | Foe]


def unquote(name: str) -> str:
    """Return the name with its spaces tidied, and without quotes around it."""
    if not name.isascii():
        name = _SPACES.sub(" ", name.strip())
    elif '"' not in (name := " ".join(name.split())):
        return name
    quoted = len(name) > 1 and name[0] in _QUOTES and name[-1] in _QUOTES and _QUOTES.isdisjoint(name[1:-1])
    return name[1:-1].strip() if quoted else name


def icon_name(written: str) -> str:
    return "-".join(key_of(unquote(written)).split())


@cache
def _separators(separator: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    return re.compile(separator, re.I), re.compile(rf'\\.|"[^"]*"|[{{}}]|({separator})', re.I)


def split_outside(text: str, separator: str, most: int = -1) -> list[str]:
    """Split the text at a pattern that has no groups, except inside quotes or braces."""
    alone, among_marks = _separators(separator)
    if not _ENCLOSING.search(text):
        return [piece.strip() for piece in alone.split(text, max(most, 0))]
    pieces: list[str] = []
    start = depth = 0
    for match in among_marks.finditer(text.translate(STRAIGHT_QUOTES)):
        depth += (match[0] == "{") - (match[0] == "}")
        if match[1] is not None and depth <= 0 and len(pieces) != most:
            pieces.append(text[start : match.start()].strip())
            start = match.end()
    return [*pieces, text[start:].strip()]


class Keys(dict[str, str]):
    """A cache from a name as it is written to its key. Every use of a name shares one string."""

    def __missing__(self, name: str) -> str:
        self[name] = key = sys.intern(key_of(name if name.isascii() and '"' not in name else unquote(name)))
        return key


class SymbolTable:
    def __init__(
        self,
        folder: Path,
        literal: Collection[Place],
        read_filled: Callable[[str, "SymbolTable"], Expression],
    ) -> None:
        self.folder = folder
        # Prose holds expressions, and an expression can hold prose. This is the way back to the prose parser.
        self.read_filled = read_filled
        self.findings = ProblemCollector(literal)
        self.keys = Keys()
        self.scenes: dict[str, str] = {}
        self.labels: dict[str, dict[str, str]] = {}  # by scene, from each choice's key to that of its label
        self.former: dict[str, str] = {}  # from a renamed scene's key to the key of its last @was
        self.renamed: dict[str, dict[str, str]] = {}  # see `Scenario.renamed_declarations`
        self.variables: dict[str, VariableDeclaration] = {}
        self.items: dict[str, Item] = {}
        self.foes: dict[str, Foe] = {}  # includes companions, since one may turn against the hero
        self.allies: dict[str, Foe] = {}
        # The keys in the fight tables of the story's own abilities and statuses, by the keys of their names.
        self.ability_keys: dict[str, str] = {}
        self.status_keys: dict[str, str] = {}
        self.summoned: dict[str, Foe] = {}  # by their keys in the table of creatures
        self.lasting: list[tuple[str, Line]] = []  # each status that a foe has for a whole fight
        self.maps: dict[str, Map] = {}
        self.grounds: dict[str, Ground] = {}
        self.facts: set[Fact] = set()
        self.marks: dict[str, str] = {}  # the marks that the story makes, each under its own key
        self.texts: dict[str, str] = {}  # text values, each under its form with plain spaces
        self.heroless = False
        self.dice: list[str] | None = None  # the variables of the dice in this line, if it may have any
        self.own_art: dict[str, dict[str, Stock]] = {}  # what is in the story's plates/, faces/ and music/
        self.indexes: list[str] = []
        self.faces: dict[str, str] = {}
        self.figures: dict[str, tuple[Figure, ...]] = {}
        self.gauges: dict[str, Gauge] = {}
        self.places: dict[str, Marker] = {}  # those of the journey map
        self.endings: dict[tuple[str, str], KnownEnding] = {}  # by kind, and the key of the title
        self.tracked: list[tuple[Line, Step]] = []  # the steps that `cross_references` looks over at the end
        self.pending_warnings: list[UnplacedError] = []  # warnings whose line is not yet known
        self.hints = 0
        self._first_words: set[str] = set()  # of the variables whose names have several words
        self._indexed = 0  # how many variables have been looked through for those
        self._loose: dict[tuple[str, int], dict[str, str]] = {}
        self._listings: dict[Path, dict[str, list[str]]] = {}
        # These caches save compiling the same text twice.
        self.expressions: dict[str, tuple[Expression, type]] = {}
        self.steps: dict[tuple[str, str], Step] = {}
        self.scene_keys: dict[str, str] = {}  # by the scenes' names, which is how links usually spell them

    def used(self, kind: str, key: str) -> str:
        """Return the key, which the line being read has just used. The language server listens here.

        `kind` is scene, variable, item, foe (for a companion too), ability, status or choice.
        """
        return key

    def add_warning(self, code: str, message: str, offset: int = 0) -> None:
        """Keep a warning about the text that is being read, until `report_warnings` is given its line."""
        self.pending_warnings.append(UnplacedError(code, message, offset))

    def report_warnings(self, line: Line) -> None:
        """Report the warnings that were kept, as being on this line."""
        for warning in self.pending_warnings:
            self.findings.warn(line, warning.code, str(warning))
        self.pending_warnings.clear()

    def find(self, kind: str, name: str, table: _Table) -> str:
        """Return the key in `table` that the name means, or "" if there is none."""
        if (key := self.keys[name]) in table:
            return key
        if (loose := self._loose.get((kind, len(table)))) is None:
            loose = self._loose[kind, len(table)] = {}
            for other in table:
                alike = loose_key(other)
                loose[alike] = "" if alike in loose else other
        return loose.get(loose_key(key), "")

    def starts_a_longer_variable(self, word: str) -> bool:
        """Return whether a variable's name may be this word and then more."""
        if (new := len(self.variables) - self._indexed) > 0:
            starts = (_FIRST_WORD.match(key) for key in islice(reversed(self.variables), new))
            self._first_words.update(start[0] for start in starts if start)
            self._indexed += new
        return word in self._first_words

    def require_hero(self, what: str) -> None:
        if self.heroless:
            fix = "Take out the header 'Hero: none', or this."
            raise UnplacedError("no-hero", f"{what} needs a hero, and this story has none. {fix}")

    def find_scene(self, name: str) -> str:
        return self.find("scene", name, self.scenes)

    def suggest_scene(self, name: str) -> str:
        """Return a suggestion of a scene with a similar name, or ""."""
        return _hint(name, self.scenes, closeness=0.75)

    def scene(self, name: str) -> str:
        if key := self.find_scene(name):
            return self.used("scene", key)
        raise _unknown("scene", name, self.scenes, name_advice.about_a_scene(name), "")

    def item(self, name: str) -> str:
        if key := self.find("item", name, self.items):
            return self.used("item", key)
        declare = f" Declare it with '@item {unquote(name)}'."
        raise _unknown("item", name, self.items, name_advice.about_an_item(unquote(name), self), declare)

    def variable(self, name: str, first_value: str = "") -> str:
        if key := self.find("variable", name, self.variables):
            return self.used("variable", key)
        name = unquote(name)
        declare = name_advice.declaring_a_variable(name, first_value, self)
        raise _unknown(
            "variable", name, self.variables, name and name_advice.about_a_variable(name, self), declare
        )

    def ally(self, name: str) -> str:
        if key := self.find("companion", name, self.allies):
            return self.used("foe", key)
        declare = f" Declare one with '@ally {unquote(name)}: soldier'."
        raise _unknown(
            "companion", name, self.allies, name_advice.about_a_companion(unquote(name), self), declare
        )

    def is_foe(self, name: str) -> bool:
        return (key := self.keys[name]) in self.foes or key in archetypes()

    def foe(self, name: str) -> Foe:
        foes = {**archetypes(), **self.foes}
        if key := self.find("foe", name, foes):
            return foes[self.used("foe", key)]
        declare = (
            f" Declare one with '@foe {unquote(name)}: soldier'. "
            f"The archetypes are {', '.join(archetypes())}."
        )
        raise _unknown("foe", name, foes, name_advice.about_a_foe(name), declare)

    def mark(self, name: str) -> str:
        """Return the mark's key.

        A mark that this story never makes is allowed, since another in its series may.
        """
        key = self.find("mark", name, self.marks) or key_of(name).strip('"')
        return self.used("variable", key) if key in self.variables else key

    def icon(self, line: Line, name: str) -> str:
        """Return the icon's name.

        If there is no such icon, warn and return "", since the story can still be played.
        """
        icon = icon_name(name)
        if icon in icon_names():
            return icon
        message = f"The game has no icon called '{name}'.{did_you_mean(icon, icon_names())}"
        self.findings.add(line, "unknown-icon", message, "warning")
        return ""

    def file(self, name: str) -> str:
        """Return the path of one of the scenario's own files, relative to its folder."""
        name = unquote(name)
        outside = UnplacedError(
            "outside", f"'{name}' is outside the scenario's folder, so the story may not open it."
        )
        parts = [part for part in re.split(r"[\\/]", name) if part != "."]
        if name and (".." in parts or name[0] in "\\/" or ":" in name):
            raise outside
        source, path = current_source(), self.folder
        try:
            for part in filter(None, parts):
                names = self._listing(path).get(key_of(part), [])
                path /= part if part in names or not names else names[0]
            found = source.is_file(path)
        except OSError:
            found = False
        if not found:
            raise UnplacedError("missing-file", f"There is no file called '{name}' beside the story.")
        if not source.resolve(path).is_relative_to(source.resolve(self.folder)):
            raise outside
        return path.relative_to(self.folder).as_posix()

    def _listing(self, folder: Path) -> dict[str, list[str]]:
        """Return the names in a folder, by key. They are not paths, which ignore case on Windows."""
        if folder not in self._listings:
            names: dict[str, list[str]] = {}
            for name in sorted(entry.name for entry in current_source().list_folder(folder)):
                names.setdefault(key_of(name), []).append(name)
            self._listings[folder] = names
        return self._listings[folder]


def _unknown(kind: str, name: str, table: _Table, sure: str, otherwise: str) -> UnplacedError:
    """Return the error for an unknown name.

    Its advice is `sure` if that is given, or else a similar name, or else `otherwise`.
    """
    if not (name := unquote(name)):
        missing = f"The name of {'an' if kind == 'item' else 'a'} {kind} is missing here."
        return UnplacedError(f"unknown-{kind}", missing)
    hint = sure or _hint(name, table) or otherwise
    return UnplacedError(f"unknown-{kind}", f"There is no {kind} called '{name}'.{hint}")


def _hint(name: str, table: _Table, closeness: float = 0.65) -> str:
    key = key_of(name)
    # Among very many names, comparing with each would take seconds.
    near = [entry for other, entry in table.items() if len(table) < 1000 or other[:2] == key[:2]][:1000]
    return did_you_mean(name, (entry if isinstance(entry, str) else entry.name for entry in near), closeness)
