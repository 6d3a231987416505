"""Running the compiler so that it tells which names it uses, and reads on past errors."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from game.compiler.problem_collector import ProblemCollector
from game.compiler.read_scenario import ScenarioCompiler
from game.compiler.symbols import SymbolTable
from game.compiler.syntax.lines import Line
from game.story.problems import Problem

Name = tuple[str, str]  # a kind, as in `SymbolTable.used`, and a key


class _PatientCollector(ProblemCollector):
    def add(self, line: Line, code: str, message: str, level: str = "error") -> None:
        if level == "error":
            self.errors.append(Problem(line.file, line.number, code, message))


class _NoCache(dict[Any, Any]):
    """It hides what it holds, so that a text is read each time that it comes up."""

    def __contains__(self, key: object) -> bool:
        return False

    def get(self, key: Any, default: Any = None) -> Any:
        return default


class Listener(SymbolTable):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.findings = _PatientCollector()
        self.expressions, self.steps, self.scene_keys = _NoCache(), _NoCache(), _NoCache()
        self.uses: list[Name] = []
        self.missed: set[Name] = set()

    def used(self, kind: str, key: str) -> str:
        self.uses.append((kind, key))
        return key

    def find(self, kind: str, name: str, table: Mapping[str, Any]) -> str:
        if not (key := super().find(kind, name, table)):
            self.missed.add(("foe" if kind == "companion" else kind, self.keys[name]))
        return key

    def tables(self) -> dict[str, dict[str, Any]]:
        """Return what is declared, by kind."""
        return {
            "scene": self.scenes,
            "variable": self.variables,
            "item": self.items,
            "foe": self.foes,
            "ability": self.ability_keys,
            "status": self.status_keys,
        }

    def take_names_of(self, other: "Listener") -> None:
        """Start with all that another has declared, so that a part of its story can be compiled alone."""
        for kind, table in other.tables().items():
            self.tables()[kind].update(table)
        self.allies.update(other.allies)
        self.heroless = other.heroless
        self.maps, self.grounds, self.own_art = other.maps, other.grounds, other.own_art

    def add_alias(self, alias: str, key: str) -> None:
        """Give a second name to everything that has this key."""
        tables: Collection[dict[str, Any]] = (*self.tables().values(), self.allies)
        for table in tables:
            with suppress(KeyError):
                table[alias] = table[key]


def listening_compiler(path: Path) -> tuple[ScenarioCompiler, Listener]:
    compiler = ScenarioCompiler(path, table=Listener)
    return compiler, cast(Listener, compiler.symbols)
