"""One line of a story, sorted into its kind by the mark that it starts with."""

import re

from msgspec import Struct

ARROW = r"(?:->|→|–>|—>)"
PROSE, DIVIDER, CHOICE, GOTO, SCENE, DIRECTIVE = "prose", "divider", "choice", "goto", "scene", "directive"
_MARK = re.compile(
    rf"(?P<divider>\*\s+\*\s+\*$)|(?P<choice>\*(?:\s+|$)|•\s*)|(?P<goto>{ARROW}\s*)"
    r"|(?P<scene>#+(?![#\d])\s*)|@(?P<directive>\w*)\s*"
)
BLOCKS = frozenset(
    "if elif else first random success failure benefit complication won lost fled item foe ally".split()  # noqa: SIM905
)


class Line(Struct, eq=False, gc=False):
    file: str
    number: int
    kind: str = PROSE
    word: str = ""  # a directive's
    text: str = ""  # what follows the mark
    gap: bool = False  # a blank line stands above it
    block: "list[Line] | tuple[()]" = ()

    @property
    def takes_block(self) -> bool:
        return self.kind == CHOICE or self.word in BLOCKS


def sort_line(raw: str) -> tuple[str, str, str, str]:
    """Its indent, kind, word and text. A comment has no kind, and a blank line no text either."""
    words = raw.strip()
    if not words or words.startswith("//"):
        return "", "", "", words
    indent = raw[: raw.index(words[0])]
    if not (mark := _MARK.match(words)):
        return indent, PROSE, "", words
    kind = mark.lastgroup or PROSE
    return indent, kind, mark[kind].casefold() if kind == DIRECTIVE else "", words[mark.end() :]
