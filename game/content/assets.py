"""The files that come with the game: where they are, their text, and the names of the icons."""

from functools import cache
from pathlib import Path

from game.content.source import MEGABYTE, current_source, read_text

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has assets/ and scenarios/ inside the package. A checkout has them beside it.
ASSETS = (_PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent) / "assets"


def read_asset(name: str) -> str:
    """Return the text of a file under assets/, such as "data/gear.toml"."""
    return read_text(ASSETS / name, MEGABYTE, [])


@cache
def icon_names() -> tuple[str, ...]:
    files = current_source().list_folder(ASSETS / "icons")
    return tuple(sorted(file.stem for file in files if file.suffix == ".svg"))
