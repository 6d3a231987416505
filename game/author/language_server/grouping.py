"""Deciding whether a story file is a scenario by itself, or a chapter of its folder."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.author.language_server.editor_source import EditorSource, as_read
from game.author.language_server.listening import Name, listening_compiler
from game.compiler.story_files import story_files
from game.story.names import key_of
from game.story.problems import ContentError


class _Alone(NamedTuple):
    """What a file is like when it is read by itself."""

    title: str
    declared: frozenset[Name]
    missing: frozenset[Name]
    is_preamble: bool  # it has headers or declarations, and no scene


def scenario_of(file: Path, source: EditorSource) -> Path:
    """Return the file's folder if its story files belong together, or else the file.

    They belong together if one needs another, unless they have different titles.
    """
    try:
        files = story_files(file.parent)
    except ContentError:
        return file
    if file not in files or len(files) == 1:
        return file
    readings = []
    for other in files:
        with suppress(ContentError):
            readings.append(_alone(other, source.document(other).text))
    if len({one.title for one in readings} - {""}) > 1:
        return file
    declared = frozenset[Name]().union(*(one.declared for one in readings))
    needy = any(one.is_preamble or (one.missing - one.declared) & declared for one in readings)
    # A file that cannot be read may be what the others need, and its fault is only told with the folder's.
    lacking = len(readings) < len(files) and any(one.missing for one in readings)
    return file.parent if needy or lacking else file


@lru_cache(maxsize=256)
def _alone(file: Path, text: str) -> _Alone:
    compiler, symbols = listening_compiler(file)
    text = as_read(text, file)
    with suppress(ContentError):  # It has no scene.
        compiler.read(text)
    declared = frozenset((kind, key) for kind, table in symbols.tables().items() for key in table)
    is_preamble = not compiler.scenes and bool(compiler.declarations or compiler.headers.given)
    return _Alone(key_of(compiler.header("Title")), declared, frozenset(symbols.missed), is_preamble)
