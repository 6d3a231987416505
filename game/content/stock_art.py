"""The pictures, faces and music that come with the game, which any story can use by name."""

from functools import cache
from pathlib import Path, PurePosixPath

import msgspec
from msgspec import Struct

from game.content.assets import ASSETS, read_asset
from game.content.source import current_source
from game.story.maps import ASSETS_MARK

SUFFIXES = {"plates": ".png", "faces": ".png", "music": ".ogg"}  # by the folder under assets/


class Stock(Struct, frozen=True):
    file: str
    description: str
    is_bed: bool
    for_heroes: bool = False


class IndexEntry(Struct, frozen=True):
    description: str = ""
    kind: str = ""  # for music, "tune" or "bed"
    hero: bool = False  # a face that is offered to heroes


def index_of(folder: str) -> str:
    return f"{folder}/{folder}.toml"


@cache
def stock(folder: str) -> dict[str, Stock]:
    """Return what is in "plates", "faces" or "music", by name."""
    if not current_source().is_file(ASSETS / index_of(folder)):
        return {}
    index = msgspec.toml.decode(read_asset(index_of(folder)), type=dict[str, IndexEntry])
    return {
        name: Stock(
            f"{ASSETS_MARK}{folder}/{name}{SUFFIXES[folder]}",
            entry.description,
            entry.kind == "bed",
            entry.hero,
        )
        for name, entry in index.items()
    }


def is_stock(file: str) -> bool:
    return file.startswith(ASSETS_MARK)


def media_path(folder: str, file: str) -> Path:
    """Return where a picture or a sound is, whether it is the game's or that of the story in `folder`."""
    return ASSETS / file.removeprefix(ASSETS_MARK) if is_stock(file) else Path(folder, file)


def name_of(file: str) -> str:
    """Return what a story calls the file."""
    return PurePosixPath(file).stem if is_stock(file) else file
