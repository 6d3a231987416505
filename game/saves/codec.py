"""Converts the game's frozen values to and from plain JSON, under the tags in `stored_types.py`."""

from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from game.engine.state import Fighter, World
from game.grid.grid import Grid
from game.saves.stored_types import STORED_TYPES
from game.story import grounds
from game.story.grounds import Ground

_PLAIN = (str, int, bool, float, type(None))
NO_GRID = Grid(())  # This stands for the squares of one of the story's own maps.
FORMER_FIELDS = {"guarding": ("guard", 1), "outwitted": ("outwitted", 0), "daunted": ("daunted", 0)}


@cache
def _defaults(kind: Any) -> tuple[tuple[str, object], ...]:
    return tuple((field.name, field.default) for field in msgspec.structs.fields(kind))


def _with_statuses(fields: dict[str, Any]) -> dict[str, Any]:
    """Migrate a fighter of the first release, which had a field for each of its three statuses."""
    held = tuple(status for name, status in FORMER_FIELDS.items() if fields.pop(name, False))
    return fields | {"statuses": held} if held else fields


class Codec:
    """Encodes and decodes the values of one game, whose ruleset has stored types of its own."""

    def __init__(self, world: World) -> None:
        self._grounds = world.scenario.grounds
        self._types = {**STORED_TYPES, **world.rules.stored_types}
        self._names = {kind: name for name, kind in self._types.items()}

    def encode(self, value: Any) -> Any:
        kind: Any = type(value)
        if kind in _PLAIN:
            return value
        if kind is tuple:
            return [self.encode(item) for item in value]
        if kind is frozenset:
            return {"@": "set", "of": sorted(value)}
        if kind is dict:
            return {"@": "table", "of": {key: self.encode(item) for key, item in value.items()}}
        if isinstance(value, str):
            return {"@": self._names[kind], "is": str(value)}
        if kind is Ground and value.file:
            value = replace(value, grid=NO_GRID)
        found = {"@": self._names[kind]}
        for name, default in _defaults(kind):
            field = getattr(value, name)
            # The types are compared too, since Python takes 0 for False.
            if field is not default and (type(field) is not type(default) or field != default):
                found[name] = self.encode(field)
        return found

    def decode(self, stored: Any) -> Any:
        if type(stored) is list:
            return tuple([self.decode(item) for item in stored])
        if type(stored) is not dict:
            return stored
        match stored["@"]:
            case "set":
                return frozenset(stored["of"])
            case "table":
                return {key: self.decode(item) for key, item in stored["of"].items()}
        kind: Any = self._types[stored["@"]]
        if issubclass(kind, str):
            return kind(stored["is"])
        fields = {name: self.decode(field) for name, field in stored.items() if name != "@"}
        value = kind(**(_with_statuses(fields) if kind is Fighter else fields))
        if kind is Ground:
            return self._grounds.get(
                value.file, grounds.OPEN_GROUND if value == grounds.OPEN_GROUND else value
            )
        return value
