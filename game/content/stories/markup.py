"""Reading the marks inside prose: braces, emphasis and backslashes."""

import re
from collections.abc import Callable
from itertools import groupby

from game.content.stories.conditions import read_condition, read_expression
from game.content.stories.known import Known, split_outside
from game.rules.errors import RuleBroken, did_you_mean
from game.story.names import key_of
from game.story.problems import Mistake
from game.story.scenario import DEEPEST
from game.story.text import HERO_FIELDS, Blank, Cycle, Either, Emphasis, HeroBlank, Part, Text

_SPECIAL = re.compile(r"\\([\\{}|*#@/•→–—>:\"-])|\*+|[{}|]")
_OPENING = re.compile(r"\s*(?:(cycle)\s*:|(if)\b)", re.I)
_CONDITION = re.compile(r'(?:["“][^"”]*["”]|[^:{}"“])*+:')


class _Stars:
    """A run of asterisks that may open or close an emphasis, or be only asterisks."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self.count = end - start
        self.opens = self.count <= 3 and text[end : end + 1].strip() != ""
        self.closes = self.count <= 3 and text[start - 1 : start].strip() != ""
        if text[start - 1 : start].isdigit() and text[end : end + 1].isdigit():
            self.opens = self.closes = False


def is_plain(text: str) -> bool:
    return not ("{" in text or "*" in text or "\\" in text)


def read_text(text: str, known: Known, name_cycle: Callable[[str], str]) -> Text:
    if is_plain(text):
        return (text,) if text else ()
    return _Reader(text, known, name_cycle).parts(depth=0)[0]


def before_colon(text: str) -> tuple[str, str]:
    first, *rest = split_outside(text, ":", 1)
    return first, "".join(rest)


class _Reader:
    def __init__(self, text: str, known: Known, name_cycle: Callable[[str], str]) -> None:
        self.text = text
        self.known = known
        self.name_cycle = name_cycle
        self.at = 0

    def parts(self, depth: int) -> tuple[Text, str]:
        """Up to the end, or inside braces up to the next | or }, which is returned too."""
        found: list[Part | _Stars] = []
        while match := _SPECIAL.search(self.text, self.at):
            found.append(self.text[self.at : match.start()])
            self.at = match.end()
            if match[1]:
                found.append(match[1])
            elif match[0][0] == "*":
                found.append(_Stars(self.text, *match.span()))
            elif match[0] == "{":
                found.append(self.braces(depth + 1))
            elif depth:
                return _trim(_emphasise(found)), match[0]
            else:
                found.append(match[0])
        found.append(self.text[self.at :])
        return _emphasise(found), ""

    def braces(self, depth: int) -> Part:
        start = self.at
        try:
            if depth > DEEPEST:
                raise Mistake("limit", f"Braces may be nested at most {DEEPEST} deep.")
            return self.inside_braces(depth)
        except RuleBroken as broken:
            raise Mistake("rule", str(broken), start) from None
        except Mistake as mistake:
            mistake.offset = mistake.offset or start
            raise

    def inside_braces(self, depth: int) -> Part:
        start = self.at
        opening = _OPENING.match(self.text, start)
        if not opening:
            self.at = self.text.find("}", start) + 1
            if not self.at:
                raise _unclosed()
            return self.blank(self.text[start : self.at - 1].strip())
        if opening[1]:
            self.at = opening.end()
            turns = self.alternatives(depth)
            return Cycle(self.name_cycle(self.text[start : self.at - 1]), turns)
        colon = _CONDITION.match(self.text, opening.end())
        if not colon:
            raise Mistake("syntax", "A colon must follow the condition, as in {if warned: this | that}.")
        condition = read_condition(colon[0][:-1].strip(), self.known)
        self.at = colon.end()
        then, *otherwise = self.alternatives(depth)
        if len(otherwise) > 1:
            raise Mistake("syntax", "An {if …} has two halves at most. For a plain bar, write \\|.")
        return Either(condition, then, otherwise[0] if otherwise else ())

    def alternatives(self, depth: int) -> tuple[Text, ...]:
        found, closer = [], "|"
        while closer == "|":
            text, closer = self.parts(depth)
            found.append(text)
        if not closer:
            raise _unclosed()
        return tuple(found)

    def blank(self, inside: str) -> Part:
        owner, _, field = (part.strip() for part in key_of(inside).partition("."))
        if not inside:
            raise Mistake("syntax", "There is nothing between these braces. For a plain one, write \\{.")
        if owner != "hero":
            return Blank(read_expression(inside, self.known)[0])
        field = field.replace("demeanor", "demeanour") or "name"
        if field not in HERO_FIELDS:
            hint = did_you_mean(field, HERO_FIELDS) or f" There are {', '.join(HERO_FIELDS)}."
            raise Mistake("unknown-variable", f"A hero has no '{field}'.{hint}")
        return HeroBlank(field)


def _unclosed() -> Mistake:
    return Mistake("syntax", "A { is never closed. For a plain one, write \\{.")


def _emphasise(found: list[Part | _Stars]) -> Text:
    # Each open emphasis, by its number of asterisks, with the parts read since it opened.
    stack: list[tuple[int, list[Part]]] = [(0, [])]
    for piece in found:
        if not isinstance(piece, _Stars):
            stack[-1][1].append(piece)
            continue
        left = piece.count
        while piece.closes and left and len(stack) > 1 and (stack[-1][0] <= left or stack[-1][0] == 3):
            opened, inner = stack.pop()
            used = min(opened, left, 2)
            if opened > used:
                stack.append((opened - used, []))
            stack[-1][1].append(Emphasis(_joined(inner), bold=used == 2))
            left -= used
        if left and piece.opens and len(stack) < 5:
            stack.append((left, []))
        elif left:
            stack[-1][1].append("*" * left)
    return _joined([part for count, parts in stack for part in ("*" * count, *parts)])


def _joined(parts: list[Part]) -> Text:
    joined: list[Part] = []
    for is_text, run in groupby(parts, key=lambda part: isinstance(part, str)):
        members = list(run)
        joined += ["".join(map(str, members))] if is_text else members
    return tuple(part for part in joined if part != "")


def _trim(text: Text) -> Text:
    parts = list(text)
    if parts and isinstance(parts[0], str):
        parts[0] = parts[0].lstrip(" ")
    if parts and isinstance(parts[-1], str):
        parts[-1] = parts[-1].rstrip(" ")
    return _joined(parts)
