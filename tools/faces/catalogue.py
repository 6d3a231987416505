"""Reads casts/*.toml, and says where each face is stored.

In a cast, a name is set to a description and a recipe, or to the name of another cast whose face it shares.
"""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from tools.plates.catalogue import ROOT, STOCK

CASTS = Path(__file__).with_name("casts")
HEROES = "heroes"


@dataclass(frozen=True)
class Face:
    name: str
    description: str
    recipe: str
    hero: bool


def groups() -> list[str]:
    """The stock, and each adventure that has a cast."""
    return sorted(path.stem for path in CASTS.glob("*.toml") if path.stem != HEROES)


def folder_of(group: str) -> Path:
    return (ROOT / "assets" if group == STOCK else ROOT / "scenarios" / group) / "faces"


def faces_of(group: str) -> list[Face]:
    return [
        Face(name, drawn[0], drawn[1], cast == HEROES)
        for cast in ((HEROES, STOCK) if group == STOCK else (group,))
        for name, entry in _read(cast).items()
        for drawn in [_read(entry)[name] if isinstance(entry, str) else entry]
    ]


def index_of(faces: list[Face]) -> dict[str, dict[str, str | bool]]:
    """What faces.toml holds."""
    index: dict[str, dict[str, str | bool]] = {}
    for each in faces:
        index[each.name] = {"description": each.description}
        if each.hero:
            index[each.name]["hero"] = True
    return index


def _read(cast: str) -> dict[str, str | list[str]]:
    return tomllib.loads((CASTS / f"{cast}.toml").read_text(encoding="utf-8"))
