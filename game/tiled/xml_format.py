"""Parses Tiled's XML files (.tmx, .tsx and .tx) into nodes."""

import re
from functools import lru_cache
from xml.parsers import expat

from game.content.source import MEGABYTE
from game.tiled.limits import ELEMENTS, VALUES, Budget
from game.tiled.nodes import Node

_TILE_RUN = re.compile(r'<tile(?: gid="[0-9]++")?/>(?:\s*+<tile(?: gid="[0-9]++")?/>)*+')


def _as_csv(run: re.Match[str]) -> str:
    return run[0].replace("<tile/>", "0,").replace('<tile gid="', "").replace('"/>', ",")


def parse_xml(text: str, file: str, budget: Budget) -> Node:
    file_node = Node(file)
    # The oldest layer format has an element for each square. That is too many nodes, so it becomes CSV.
    text = _TILE_RUN.sub(_as_csv, text, ELEMENTS.most)
    budget.spend(ELEMENTS, text.count("<") - text.count("</"), file_node)
    budget.spend(VALUES, text.count("="), file_node)
    # A tileset is cached, because maps share it and it takes longer to parse than any of them.
    is_cached = len(text) < MEGABYTE and "<map" not in text
    return (_parse_cached if is_cached else _parse)(text, file)


def _parse(text: str, file: str) -> Node:
    top = Node(file)
    body = text.lstrip()  # XML allows nothing before its declaration.
    skipped = text.count("\n", 0, len(text) - len(body))
    parser = expat.ParserCreate()
    parser.buffer_text = True
    open_nodes: list[tuple[Node, list[str]]] = [(top, [])]

    def start(tag: str, values: dict[str, str]) -> None:
        parent, pieces = open_nodes[-1]
        if tag == "tile" and parent.tag in ("data", "chunk"):
            pieces.append(f"{values.get('gid', 0)},")
        node = Node(file, skipped + parser.CurrentLineNumber, tag, values)
        parent.children.append(node)
        open_nodes.append((node, []))
        if len(open_nodes) > 200:
            raise node.error("Its elements are nested deeper than the limit.", "limit")

    def end(_: str) -> None:
        node, pieces = open_nodes.pop()
        node.text = "".join(pieces)

    def doctype(_name: str, _system: str | None, _public: str | None, declares: bool) -> None:
        if declares:
            cause = "It declares XML entities, which can unpack past any limit. Tiled writes none."
            raise Node(file, skipped + parser.CurrentLineNumber).error(cause, "limit")

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = lambda piece: open_nodes[-1][1].append(piece)
    parser.StartDoctypeDeclHandler = doctype
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        line = skipped + error.lineno
        raise Node(file, line).error(f"The XML is broken here: {expat.ErrorString(error.code)}.") from None
    return top.children[0]


_parse_cached = lru_cache(maxsize=8)(_parse)
