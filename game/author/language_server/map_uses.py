"""Finding where a name is used in a scenario's maps, by asking the map reader.

A quoted value in a map's file is swapped for a marker, and the map is read again to see what it was. So XML,
JSON, templates and tilesets all work alike.
"""

import html
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.author.language_server.documents import Document, Edit, Span
from game.author.language_server.editor_source import EditorSource
from game.author.language_server.listening import Name
from game.author.language_server.name_index import NameIndex
from game.author.language_server.name_uses import uses_in
from game.story.maps import Exit, Map, Marker
from game.story.problems import ContentError

_MARKER = "Zqx"
_XML_VALUE = re.compile(r"""=\s*"([^"<]*)"|=\s*'([^'<]*)'|>([^<]+)(?=</)""")
_JSON_VALUE = re.compile(r'"((?:[^"\\]|\\.)*+)"')
# Each field of a map that can hold a name, with the start of a story's line that reads it the same way.
_AS_A_LINE = {"scene": "# A\n-> ", "only": "# A\n@if ", "post": "# A\n@fight "}


class MapUse(NamedTuple):
    span: Span  # of the whole value, as the file has it
    value: Document  # the value as a line of a story
    inside: list[Span]  # where the name is in `value`
    lead: int  # how much of `value` is not from the map
    is_json: bool

    def renamed(self, name: str) -> Edit:
        value = self.value.edited(Edit(span, name) for span in self.inside)[self.lead :]
        return Edit(
            self.span, json.dumps(value, ensure_ascii=False)[1:-1] if self.is_json else _escaped(value)
        )


def _escaped(value: str) -> str:
    return html.escape(value).replace("&#x27;", "&apos;").replace("\n", "&#10;")


def uses_in_maps(index: NameIndex, name: Name, maps: Mapping[str, Map], source: EditorSource) -> list[MapUse]:
    found: dict[Span, MapUse] = {}
    folder = index.symbols.folder
    for file, drawn in maps.items():
        holding: dict[str, dict[str, tuple[Document, list[Span]]]] = {}
        for field, value in set(_fields(drawn)):
            line = Document(folder / file, _AS_A_LINE[field] + value)
            if uses := uses_in(index, name, line, Span(line.file, 0, len(line.text))):
                holding.setdefault(value, {})[field] = line, [use.span for use in uses if not use.singular]
        for document in _documents(folder / file, drawn, source) if holding else ():
            is_json = document.text.lstrip()[:1] == "{"
            for span, value in _values(document, is_json):
                if (
                    value in holding
                    and (field := _role(span, folder / file, folder, source)) in holding[value]
                ):
                    found[span] = MapUse(span, *holding[value][field], len(_AS_A_LINE[field]), is_json)
    return [found[span] for span in sorted(found)]


def _fields(drawn: Map) -> Iterator[tuple[str, str]]:
    places: tuple[Exit | Marker, ...] = (*drawn.exits, *drawn.markers)
    yield from (("scene", place.scene) for place in places if place.scene)
    yield from (("only", place.only) for place in places if place.only)
    yield from (("post", post.name) for post in drawn.posts if post.name)


def _documents(path: Path, drawn: Map, source: EditorSource) -> Iterator[Document]:
    """Yield the map's file, and its tilesets and templates."""
    pictures = {tile.sheet.path for tile in drawn.picture.tiles if tile}
    for file in (path, *(Path(file) for file in drawn.sources if file not in pictures)):
        with suppress(ContentError):  # It is a picture that no tile comes from.
            yield source.document(file)


def _values(document: Document, is_json: bool) -> Iterator[tuple[Span, str]]:
    for found in (_JSON_VALUE if is_json else _XML_VALUE).finditer(document.text):
        group = found.lastindex or 1
        with suppress(ValueError):
            value = json.loads(found[0]) if is_json else html.unescape(found[group]).replace("\r\n", "\n")
            yield Span(document.file, *found.span(group)), value.strip()


def _role(span: Span, path: Path, folder: Path, source: EditorSource) -> str:
    """Return the field of the map that this value fills, or ""."""
    with suppress(ContentError), source.trying([Edit(span, _MARKER)]):
        return next(
            (field for field, value in _fields(source.read_map(path, folder)) if value == _MARKER), ""
        )
    return ""
