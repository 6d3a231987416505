"""Compiling `@image` and `@music`, and finding a picture, a face or a tune by the name that is written."""

from collections.abc import Callable
from pathlib import PurePosixPath

from game.compiler.symbols import SymbolTable, icon_name
from game.compiler.syntax.markup import before_colon
from game.content.source import current_source
from game.content.stock_art import Stock, stock
from game.errors import did_you_mean
from game.story import steps
from game.story.problems import UnplacedError
from game.story.text import Text

_KINDS = {"plates": "picture", "faces": "face", "music": "music"}
_NONE = Stock("", "", False)


def _find(folder: str, name: str, symbols: SymbolTable) -> Stock:
    """Return the author's own file of that name, or else the game's. "none" has no file."""
    key = icon_name(name)
    found = _NONE if key == "none" else stock(folder).get(key)
    if found and not current_source().is_file(symbols.folder / name.strip()):
        return found
    try:
        return Stock(symbols.file(name), "", False)
    except UnplacedError as missing:
        if missing.code != "missing-file":
            raise
        stem = PurePosixPath(key).stem
        if stem != key:
            raise UnplacedError(missing.code, f"{missing}{did_you_mean(stem, stock(folder), 0.9)}") from None
        hint = (
            did_you_mean(key, stock(folder), 0.5)
            or " A file of your own needs its ending, as in 'name.png' or 'name.ogg'."
        )
        message = f"The game has no {_KINDS[folder]} called '{name}', and no such file is beside the story."
        raise UnplacedError(missing.code, message + hint) from None


def picture_file(name: str, symbols: SymbolTable) -> str:
    return _find("plates", name, symbols).file


def face_file(name: str, symbols: SymbolTable) -> str:
    return _find("faces", name, symbols).file


def read_image(number: int, text: str, symbols: SymbolTable, prose: Callable[[str], Text]) -> steps.Image:
    name, description = before_colon(text)
    found = _find("plates", name, symbols)
    own_words = prose(description) if found.file else ()
    return steps.Image(number, found.file, own_words or ((found.description,) if found.description else ()))


def read_music(number: int, text: str, symbols: SymbolTable) -> steps.Music:
    found = _find("music", text, symbols)
    return steps.Music(number, found.file, found.is_bed)
