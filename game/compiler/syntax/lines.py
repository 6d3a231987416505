"""One line of a story, and how its kind is found from the characters that it starts with."""

import re
from string import ascii_letters, digits

from msgspec import Struct

from game.story.names import INVISIBLE, NO_BREAK_SPACES, loose_key, plain_spaces

ARROW = r"(?:->|→|–>|—>)"
LINK = re.compile(rf"(?<!\\){ARROW}")
PROSE, DIVIDER, CHOICE, GOTO, SCENE, DIRECTIVE = "prose", "divider", "choice", "goto", "scene", "directive"
_MARK = re.compile(
    rf"(?P<divider>\*\s+\*\s+\*$)|(?P<choice>\*(?:\s+|$)|•\s*)|(?P<goto>{ARROW}\s*)"
    r"|(?P<scene>#+(?![#\d])\s*)|@(?P<directive>\w*)\s*"
)
BLOCKS = frozenset(
    [
        "if",
        "elif",
        "else",
        "first",
        "random",
        "success",
        "failure",
        "benefit",
        "complication",
        "won",
        "lost",
        "fled",
        "item",
        "foe",
        "ally",
        "ability",
        "status",
        "place",
        "when",
    ]
)
# This matches a directive without its @. Wrapped prose may start with these words, but does not go on in this
# way.
DIRECTIVE_SHAPE = re.compile(
    r"(?:once|otherwise|again|return|else|first|random|success|failure|benefit|complication|won|lost|fled|rest"
    r"|point|disarm|rearm)$|(?:set|var) \w+ ?[-+*/]?= ?\S"
    r"|check [\w ]+ vs \w|end (?:victory|defeat|other)(?::|$)"
    r"|(?:hurt|heal|award) (?:[A-Z]\S* )*\d*d?\d+$|(?:if|elif|only|needs) (?:not )?\w+ (?:[<>!]?=|[<>]) \S"
    r"|(?:if|elif|only|needs|remember|recall) (?:not )?(?:remembers )?\w+_\w|(?:explore|fight) .*\.tm[xj]\b"
    r"|emblem [a-z-]+$|(?:item|foe|ally) [A-Z][^:.]*: \w|(?:note|heading) [A-Z]"
)
# These are directives only if what follows is a declared name.
NAMING = re.compile(
    r"(give|take|use|join|leave|call|fight|if|elif|only|needs|remember|recall) ([^.,;!?\"]+)$"
)
SENTENCE_END = re.compile(r"""[.!?…:—。！？}\\]["'”’*)」»\s]*\Z""")
_SHORT = 40
# Few lines have any of these signs, and only those lines are given a closer look.
_RARE = f"@/→⇒⟶➔➜➝➡＞{INVISIBLE}{NO_BREAK_SPACES}"
_ODD_PROSE = re.compile(rf"[{_RARE}*•#$<>=~+`(\[＠＃＊]")
_UNDERLINE = re.compile(r"_(?<![^\W_]_)")  # An underscore within a name is not odd.
_ODD_IN_A_LABEL, _ODD_ELSEWHERE = rf"{_RARE}*•#$<=~_(\[–—", rf"{_RARE}–—*$\["
_LABEL, _OTHER = (rf"[^{odd}>]*+" for odd in (_ODD_IN_A_LABEL, _ODD_ELSEWHERE))
_NOT_SIGNS = f'{ascii_letters}{digits} ,.!?"'.encode()
# This matches the signs of a usual line, such as "*->" for "* Go on -> Hall", or "@+=" for "@set n += 1".
_USUAL_SIGNS = re.compile(rf"\*{_LABEL}(?:(?<=-)>{_LABEL})?|(?:->|#|@){_OTHER}(?:(?<![-=])>{_OTHER})*+")
_USUAL_MARK = re.compile(r"\*|->|#|@[a-z]+")


class Line(Struct, eq=False, gc=False):
    file: str
    number: int
    kind: str = PROSE
    word: str = ""  # a directive's name, such as "set"
    text: str = ""  # what follows the mark
    gap: bool = False  # whether there is a blank line above it
    block: "list[Line] | tuple[()]" = ()
    odd: bool = False  # whether it needs a closer look; for a scene's name, whether any line in it does
    written: str = ""  # its text before a comment or a directive was taken off it, if one was

    @property
    def takes_block(self) -> bool:
        return self.kind == CHOICE or self.word in BLOCKS


def classify_line(raw: str) -> tuple[str, str, str, str]:
    """Return the line's indent, kind, directive word and text.

    A comment has an empty kind. A blank line has an empty kind and empty text.
    """
    words = raw.strip()
    if not words or ((first := words[0]) == "/" and words.startswith("//")):
        return "", "", "", words
    indent = raw.partition(first)[0]
    if not indent.isascii():
        indent = plain_spaces(indent)
    if first.isalpha():
        return indent, PROSE, "", words
    if not (mark := _MARK.match(words)):
        return indent, PROSE, "", words
    kind = mark.lastgroup or PROSE
    return indent, kind, _word(mark[kind]) if kind == DIRECTIVE else "", words[mark.end() :]


class KindsByMark(dict[str, tuple[str, str] | None]):
    """A cache from a line's first word to its kind and directive word, or to None if that is not a mark."""

    def __missing__(self, mark: str) -> tuple[str, str] | None:
        return self.setdefault(mark, classify_line(mark)[1:3] if _USUAL_MARK.fullmatch(mark) else None)


class UsualSigns(dict[bytes, bool]):
    """A cache of whether a line's signs begin with a mark, and have nothing odd after it."""

    def __missing__(self, signs: bytes) -> bool:
        return self.setdefault(signs, bool(_USUAL_SIGNS.fullmatch(signs.decode())))


def signs_of_each_line(text: str) -> list[bytes]:
    """Return each line without its letters, digits, spaces and commonest punctuation."""
    return text.encode().translate(None, _NOT_SIGNS).split(b"\n")


def _word(written: str) -> str:
    return written.lower() if written.isascii() else loose_key(written)


def needs_closer_look(kind: str, text: str, signs: bytes) -> bool:
    """Return whether the line needs a closer look, since it may hold a mistake or another tool's markup."""
    if kind == PROSE:
        if len(text) < _SHORT and text[-1].isalnum():
            return True  # it may be a link to a scene, without its arrow
        if text[0].islower() and (DIRECTIVE_SHAPE.match(text) or NAMING.match(text)):
            return True
        rest = signs.decode() if signs.isascii() else text  # These are far quicker to search.
        return bool(
            _ODD_PROSE.search(rest)
            or text.startswith(("-", "::", "INCLUDE", "TODO"))
            or ("''" in rest and "''" in text)
            or ("_" in rest and _UNDERLINE.search(text))
        )
    if kind == CHOICE:
        return bool(re.search(f"[{_ODD_IN_A_LABEL}]", text)) or ">" in text.replace(" -> ", "", 1)
    return bool(re.search(f"[{_ODD_ELSEWHERE}]|[-=]>", text))
