"""Compiling `@image` and `@music`, and finding a picture, a face or a tune by the name that is written."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import PurePosixPath

import msgspec

from game.compiler.symbols import SymbolTable, icon_name, unquote
from game.compiler.syntax.markup import before_colon
from game.content.source import MEGABYTE, current_source
from game.content.stock_art import SUFFIXES, IndexEntry, Stock, stock
from game.errors import did_you_mean
from game.story import steps
from game.story.names import key_of
from game.story.problems import ContentError, UnplacedError
from game.story.text import Text

_KINDS = {"plates": "picture", "faces": "face", "music": "music"}
_NONE = Stock("", "", False)


def art_by_name(folder: str, symbols: SymbolTable) -> dict[str, Stock]:
    """Return all that a story can name of "plates", "faces" or "music": the game's, and its own."""
    return {**stock(folder), **_own(folder, symbols), "none": _NONE}


def _find(folder: str, name: str, symbols: SymbolTable) -> Stock:
    """Return the file of that name, or else what has the name in the story's `folder`, or in the game's."""
    key, named = icon_name(name), art_by_name(folder, symbols)
    if key in named and not current_source().is_file(symbols.folder / name.strip()):
        return named[key]
    try:
        return Stock(symbols.file(name), "", False)
    except UnplacedError as missing:
        if missing.code != "missing-file":
            raise
        if (stem := PurePosixPath(key).stem) != key:
            raise UnplacedError(missing.code, f"{missing}{did_you_mean(stem, named, 0.9)}") from None
        hint = did_you_mean(key, named, 0.5) or f" A file needs its ending, as in '{name}{SUFFIXES[folder]}'."
        message = f"The game has no {_KINDS[folder]} called '{name}', and no such file is beside the story."
        raise UnplacedError(missing.code, message + hint) from None


def _own(folder: str, symbols: SymbolTable) -> dict[str, Stock]:
    """Return what is in a folder of the story's that is laid out as the game's stock is, by name."""
    if folder not in symbols.own_art:
        found = symbols.own_art[folder] = {}
        try:
            files = sorted(current_source().list_folder(symbols.folder / folder))
        except OSError:
            return found
        named = next((file.name for file in files if file.name.casefold() == f"{folder}.toml"), None)
        index = _own_index(f"{folder}/{named}", symbols) if named else {}
        for file in (file for file in files if file.suffix.casefold() == SUFFIXES[folder]):
            entry = index.get(icon_name(file.stem), IndexEntry())
            with suppress(UnplacedError):  # It is a link that leaves the story's folder.
                path = symbols.file(f"{folder}/{file.name}")
                found[icon_name(file.stem)] = Stock(path, entry.description, key_of(entry.kind) == "bed")
        # A packed story keeps its whole index but only the files that it uses. So an entry with no file is a
        # mistake only if there is also a file with no entry.
        for name in sorted(index.keys() - found.keys()) if found.keys() - index.keys() else ():
            missing = f"{folder}/{named} describes '{name}', but it has no {SUFFIXES[folder]} file."
            symbols.add_warning("bad-index", missing + did_you_mean(name, found))
    return symbols.own_art[folder]


def _own_index(name: str, symbols: SymbolTable) -> dict[str, IndexEntry]:
    """Read an index that an author wrote. Its tables and fields match in any letter case, as names do."""
    try:
        file = symbols.file(name)
        text = current_source().read_text(symbols.folder / file, MEGABYTE, [])
        index = {
            icon_name(key): msgspec.convert({key_of(field): one for field, one in table.items()}, IndexEntry)
            for key, table in _tables(text, name, symbols).items()
        }
    except (ContentError, UnplacedError, msgspec.DecodeError) as fault:
        symbols.add_warning("bad-index", f"{name} cannot be read, and is left out: {fault}")
        return {}
    symbols.indexes.append(file)
    return index


def _tables(text: str, name: str, symbols: SymbolTable) -> dict[str, dict[str, object]]:
    tables = msgspec.toml.decode(text, type=dict[str, dict[str, object]])
    known = IndexEntry.__struct_fields__
    # Other fields are the author's own business, unless they look like a slip.
    for field in sorted({key_of(field) for table in tables.values() for field in table} - set(known)):
        if fix := did_you_mean(field, known):
            symbols.add_warning("bad-index", f"{name} has a field '{field}', which is left out.{fix}")
    return tables


def picture_file(name: str, symbols: SymbolTable) -> str:
    return _find("plates", name, symbols).file


def face_file(name: str, symbols: SymbolTable) -> str:
    return _find("faces", name, symbols).file


def read_image(number: int, text: str, symbols: SymbolTable, prose: Callable[[str], Text]) -> steps.Image:
    name, description = before_colon(text)
    found = _find("plates", name, symbols)
    own_words = prose(description) if found.file else ()
    words = own_words or ((found.description,) if found.description else ())
    by_name = icon_name(PurePosixPath(found.file).name) != icon_name(re.split(r"[\\/]", unquote(name))[-1])
    return steps.Image(number, found.file, words, lasting=by_name)


def read_music(number: int, text: str, symbols: SymbolTable) -> steps.Music:
    found = _find("music", text, symbols)
    return steps.Music(number, found.file, found.is_bed)
