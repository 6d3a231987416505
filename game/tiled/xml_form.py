"""The text of a .tmx, .tsx or .tx into nodes."""

import re
from functools import lru_cache
from xml.parsers import expat

from game.content.source import MEGABYTE
from game.tiled.limits import ELEMENTS, VALUES, Allowance
from game.tiled.nodes import Node

_TILE_RUN = re.compile(r'<tile(?: gid="[0-9]++")?/>(?:\s*+<tile(?: gid="[0-9]++")?/>)*+')


def _as_csv(run: re.Match[str]) -> str:
    return run[0].replace("<tile/>", "0,").replace('<tile gid="', "").replace('"/>', ",")


def read_xml(text: str, file: str, allowance: Allowance) -> Node:
    whole = Node(file)
    # The oldest layer format has an element for each square, too many to make a node of each.
    text = _TILE_RUN.sub(_as_csv, text, ELEMENTS.most)
    allowance.spend(ELEMENTS, text.count("<") - text.count("</"), whole)
    allowance.spend(VALUES, text.count("="), whole)
    # A scenario's maps share a tileset, which takes longer to read than any of them.
    is_kept = len(text) < MEGABYTE and "<map" not in text
    return (_kept_nodes if is_kept else _nodes)(text, file)


def _nodes(text: str, file: str) -> Node:
    top = Node(file)
    body = text.lstrip()  # XML allows nothing before its declaration
    skipped = text.count("\n", 0, len(text) - len(body))
    parser = expat.ParserCreate()
    parser.buffer_text = True
    within: list[tuple[Node, list[str]]] = [(top, [])]

    def start(tag: str, values: dict[str, str]) -> None:
        parent, pieces = within[-1]
        if tag == "tile" and parent.tag in ("data", "chunk"):
            pieces.append(f"{values.get('gid', 0)},")
        node = Node(file, skipped + parser.CurrentLineNumber, tag, values)
        parent.children.append(node)
        within.append((node, []))
        if len(within) > 200:
            raise node.fault("Its elements are nested deeper than the limit.", "limit")

    def end(_: str) -> None:
        node, pieces = within.pop()
        node.text = "".join(pieces)

    def doctype(_name: str, _system: str | None, _public: str | None, declares: bool) -> None:
        if declares:
            cause = "It declares XML entities, which can unpack past any limit. Tiled writes none."
            raise Node(file, skipped + parser.CurrentLineNumber).fault(cause, "limit")

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = lambda piece: within[-1][1].append(piece)
    parser.StartDoctypeDeclHandler = doctype
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        line = skipped + error.lineno
        raise Node(file, line).fault(f"The XML is broken here: {expat.ErrorString(error.code)}.") from None
    return top.children[0]


_kept_nodes = lru_cache(maxsize=8)(_nodes)
