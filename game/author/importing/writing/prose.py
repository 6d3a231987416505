"""Writing a line of prose so that its text stays text, and making names that a story file can hold."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from game.author.importing.tree import Text
from game.story.names import INVISIBLE, loose_key
from game.story.spacing import closes

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff]")
# Some of these would be read as markup, and the rest would draw a warning that they look like another tool's.
_MARKS = re.compile(
    r"[\\{}*@#•→⇒⟶➔➜➝➡]|/(?=[/%])|(?<=[-=–—－ー])>|(?<=[-=–—] )>"
    r"|\[(?=\[|/|[^\]]{0,200}\]\()|<(?=[<>/!A-Za-z-])"
    r"|\$(?=[A-Za-z!{])|(?<!\w)_(?=\w)|~(?=~)|\((?=[a-z-]+:)"
)
_FIRST_MARK = re.compile(rf"^([{INVISIBLE}]*)(~|\+|=|::|\[|-(?=--|\s*[(\[]|\s*$)|_)")
_EDGES = re.compile(rf"^[\s{INVISIBLE}]*\s|^[{INVISIBLE}]+$")
_NOTHING = '{""}'  # It parts two marks that would be read as one.
_NOT_IN_A_NAME = re.compile(rf"[{INVISIBLE}\\{{}}@|→⇒⟶➔➜➝➡]|[-=–—－ー] ?[>＞]|/(?=/)|^[#*\s]+")
_LONGEST_NAME = 100


@dataclass
class Slot:
    """Braces that give a value."""

    code: str
    style: int = 0


@dataclass
class Braces:
    """Braces that give one of several texts."""

    head: str
    halves: "list[list[Piece]]"


Piece = Text | Slot | Braces


def one_line(text: str) -> str:
    return _CONTROLS.sub(" ", text)


def comment_lines(text: str, indent: str = "") -> list[str]:
    return [f"// {indent}{one_line(line)}".rstrip() for line in text.split("\n")]


def escaped(text: str, in_braces: bool = False) -> str:
    text = _MARKS.sub(r"\\\g<0>", re.sub(" {2,}", " ", one_line(text)))
    text = re.sub(r"(?<=[－ー])＞", _NOTHING + "＞", text)
    return text.replace("|", "\\|") if in_braces else text


def line_of(pieces: list[Piece]) -> str:
    """Return the pieces as one line of a story file, which is empty if they show nothing."""
    text = _EDGES.sub("", _written(pieces, False)).strip()
    return _FIRST_MARK.sub(r"\1\\\2", text)


def _written(pieces: list[Piece], in_braces: bool) -> str:
    parts: list[str | tuple[str, list[str]]] = []
    for style, run in groupby(pieces, lambda piece: None if isinstance(piece, Braces) else piece.style):
        if style is None:
            parts += [
                (one.head, [_written(h, True) for h in one.halves]) for one in run if isinstance(one, Braces)
            ]
            continue
        text = ""
        for is_text, same in groupby(run, lambda piece: isinstance(piece, Text)):
            joined = "".join(one.text if isinstance(one, Text) else getattr(one, "code", "") for one in same)
            text += escaped(joined, in_braces) if is_text else joined
        parts.append(_emphasised(text, style))
    line = ""
    for index, part in enumerate(parts):
        if not isinstance(part, str):
            after = parts[index + 1] if index + 1 < len(parts) else " "
            part = _braces(*part, line[-1:], after[:1] if isinstance(after, str) else "x")
        line += _NOTHING * _run_together(line[-3:], part[:3]) + part
    return line


def _emphasised(text: str, style: int) -> str:
    words = text.strip()
    if not (style and words):
        return text
    start, stars = text.index(words), "*" * style
    words += _NOTHING * words.endswith("\\")
    return f"{text[:start]}{stars}{words}{stars}{text[start + len(text.strip()) :]}"


def _run_together(before: str, after: str) -> bool:
    """Return whether two pieces would be misread where they meet."""
    if not (before and after):
        return False
    joint = f"{before}\0{after}"
    return bool(
        re.search(
            r"\*\0\*|\d\0\*{1,2}\d|\d\0\*\*\*|\d\*{1,2}\0\d|\*\*\*\0\d|/\0/|[-=–—－ー] ?\0 ?[>＞]", joint
        )
    )


def _braces(head: str, halves: list[str], before: str, after: str) -> str:
    """The game drops the spaces at the ends of a half, so they are moved outside the braces."""
    full = [half for half in halves if half.strip()]
    if not full:
        return " " * any(halves)
    leads = any(half[0] == " " for half in full) and before not in ("", " ")
    trails = any(half[-1] == " " for half in full) and after != " "
    lead_outside = all(half[0] == " " or closes(half) for half in full)
    trail_outside = all(half[-1] == " " for half in full)
    texts = [
        '{" "}' * (leads and not lead_outside and half[:1] == " ")
        + half.strip(" ")
        + '{" "}' * (trails and not trail_outside and half[-1:] == " ")
        for half in halves
    ]
    while not texts[-1]:
        texts.pop()
    inside = " | ".join(texts).replace("|  |", "| |").strip()
    # A space at the edge of a half that is itself in braces must be passed on.
    lead = any(half[0] == " " for half in full) and lead_outside and before != " "
    trail = trail_outside and (trails or not after.strip())
    return f"{' ' * lead}{{{head}: {inside}}}{' ' * trail}"


class Names:
    """Gives out names that differ as the game compares them, which is without letter case."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self.taken = dict.fromkeys(taken, 1)

    def unique(self, name: str, numbered: str) -> str:
        new, key = name, loose_key(name)
        while loose_key(new) in self.taken:
            self.taken[key] += 1
            new = numbered.format(name, self.taken[key])
        self.taken[loose_key(new)] = 1
        return new


def scene_name(passage: str) -> str:
    """Return the passage's name without the marks that would be misread after `#` or `->`."""
    name = re.sub('["“”„＂]', "'", one_line(unicodedata.normalize("NFC", passage)))[:_LONGEST_NAME]
    while name != (tidied := " ".join(_NOT_IN_A_NAME.sub(" ", name).split())):
        name = tidied
    return name if loose_key(name) else "Passage"
