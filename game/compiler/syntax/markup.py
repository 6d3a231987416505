"""Parsing the markup inside prose: braces, emphasis and backslashes."""

import re
from collections.abc import Callable
from typing import cast

from game.compiler.diagnostics.glued_words import glued, last_words
from game.compiler.symbols import SymbolTable, split_outside
from game.compiler.syntax.expressions import read_condition, read_expression, read_number
from game.errors import RuleBroken, did_you_mean
from game.story.expressions import Constant, Expression, Not, Operation, Variable
from game.story.names import NO_BREAK_SPACES, loose_key
from game.story.problems import UnplacedError
from game.story.scenario import MAX_DEPTH
from game.story.text import (
    HERO_FIELDS,
    Conditional,
    Cycle,
    Emphasis,
    HeroSlot,
    Part,
    Text,
    ValueSlot,
    hero_detail,
    turn_is,
)

_SPECIAL = re.compile(r"\\([\\{}|*#@/•→–—>:\"\[(<~$+=_⇒⟶➔➜➝➡-])|\*\**|\{|\}|\|")
_OPENING = re.compile(r"\s*(?:(cycle|shuffle|sequence|once)\s*:|(if)\b|(pick)\b)", re.I)
_CONDITION = re.compile(r'(?:["“][^"”]*["”]|[^:{}"“])*+:')
_SPACED_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?:[^\s*][^*]*\s\1(?![\w*])|\s[^*]*[^\s*]\1(?![\w*]))")
_TWO_HALVES = (
    "An {if …} has two halves at most. For a third case, put another {if …} in the second half. "
    "For a plain bar, write \\|."
)
_LONGEST_CHAIN = 12
_SPACES = f" {NO_BREAK_SPACES}"


class _Stars:
    """A run of asterisks. It may open an emphasis, close one, or be plain asterisks."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self.count = end - start
        self.opens = self.count <= 3 and text[end : end + 1].strip() != ""
        self.closes = self.count <= 3 and text[start - 1 : start].strip() != ""
        if text[start - 1 : start].isdigit() and text[end : end + 1].isdigit():
            self.opens = self.closes = False


def is_plain(text: str) -> bool:
    """Return whether the text certainly has no markup."""
    return not ("{" in text or "*" in text or "\\" in text)


def read_text(text: str, symbols: SymbolTable, name_cycle: Callable[[str], str]) -> Text:
    if is_plain(text):
        return (text,) if text else ()
    parts = _Parser(text, symbols, name_cycle).parts(depth=0)[0]
    if "*" in text and "\\*" not in text:
        left = "".join(part if isinstance(part, str) else "x" for part in parts)
        if found := _SPACED_EMPHASIS.search(left):
            message = "These are shown as *. For emphasis, leave no space inside; for plain ones, write \\*."
            symbols.add_warning("stray-mark", message, max(0, text.find(found[0][:12])))
    return parts


def read_filled(text: str, symbols: SymbolTable) -> Expression:
    """Parse a text value that has braces in it, such as "Sir {hero}".

    Its cycles follow the number of visits to the scene, as those in a label do.
    """
    return _as_expression(_Parser(text, symbols, str).parts(depth=0)[0])


def _as_expression(text: Text) -> Expression:
    pieces: list[Expression] = []
    for part in text:
        if isinstance(part, str):
            pieces.append(Constant(part))
        elif isinstance(part, ValueSlot):
            pieces.append(Operation("join", Constant(""), part.value))
        elif isinstance(part, HeroSlot):
            pieces.append(hero_detail(part.field))
        elif isinstance(part, Emphasis):
            stars = Constant("**" if part.bold else "*")
            pieces += [stars, _as_expression(part.text), stars]
        elif isinstance(part, Conditional):
            cases = (Not(Not(part.condition)), part.then), (Not(part.condition), part.otherwise)
            pieces += [Operation("when", case, _as_expression(half)) for case, half in cases]
        elif part.manner == "shuffle":
            fix = "Set it in the blocks of a @random."
            raise UnplacedError("syntax", f"A text value cannot hold a {{shuffle: …}}. {fix}")
        else:
            turns = enumerate(part.turns)
            pieces += [
                Operation("when", turn_is(n, len(part.turns), part.manner), _as_expression(turn))
                for n, turn in turns
            ]
    while len(pieces) > 1:  # they are joined in pairs, so that a long text makes a shallow tree
        pairs = (pieces[at : at + 2] for at in range(0, len(pieces), 2))
        pieces = [Operation("join", *pair) if len(pair) > 1 else pair[0] for pair in pairs]
    return pieces[0] if pieces else Constant("")


def before_colon(text: str) -> tuple[str, str]:
    """Split the text at its first colon that is outside quotes and braces."""
    if ":" not in text:
        return text.strip(), ""
    first, *rest = split_outside(text, ":", 1)
    return first, "".join(rest)


class _Parser:
    def __init__(self, text: str, symbols: SymbolTable, name_cycle: Callable[[str], str]) -> None:
        self.text = text
        self.symbols = symbols
        self.name_cycle = name_cycle
        self.at = 0

    def parts(self, depth: int) -> tuple[Text, str]:
        """Read to the end of the text or, inside braces, to the next | or }.

        Return the parts and that character.
        """
        found: list[Part | _Stars] = []
        while match := _SPECIAL.search(self.text, self.at):
            found.append(self.text[self.at : match.start()])
            self.at = match.end()
            if match[1]:
                found.append(match[1])
            elif match[0][0] == "*":
                found.append(_Stars(self.text, *match.span()))
            elif match[0] == "{":
                found.append(part := self.braces(depth + 1))
                self.warn_of_glued_words(found, part, match.start())
            elif depth:
                return _trim(_emphasise(found)), match[0]
            else:
                found.append(match[0])
        found.append(self.text[self.at :])
        return _emphasise(found), ""

    def warn_of_glued_words(self, found: list[Part | _Stars], part: Part, start: int) -> None:
        if isinstance(part, ValueSlot) and isinstance(part.value, Constant):
            return  # {""} and {" "} are written in order to say exactly where the spaces go.
        after = self.text[self.at : self.at + 40].lstrip("*")
        if self.text[start - 1 : start] in " " and not after.lstrip('"“')[:1].isalpha():
            return
        earlier = (piece for piece in found[-2:-6:-1] if piece != "" and not isinstance(piece, _Stars))
        before = next(earlier, "")
        if words := glued(before if isinstance(before, str) else last_words(before), part, after):
            message = (
                f"This can come out as '{words}', since the spaces at each end of a half are dropped. "
                "Put the space outside the braces."
            )
            if isinstance(part, ValueSlot | HeroSlot):
                message = f"This comes out as '{words}'. Put a space beside the braces."
            self.symbols.add_warning("glued-words", message, start)

    def braces(self, depth: int) -> Part:
        start, warned_before = self.at, len(self.symbols.pending_warnings)
        try:
            if depth > MAX_DEPTH:
                raise UnplacedError("limit", f"Braces may be nested at most {MAX_DEPTH} deep.")
            part = self.inside_braces(depth)
        except RuleBroken as broken:
            raise UnplacedError("rule", str(broken), start) from None
        except UnplacedError as mistake:
            mistake.offset = mistake.offset or start
            raise
        for warning in self.symbols.pending_warnings[warned_before:]:
            warning.offset = warning.offset or start
        return part

    def inside_braces(self, depth: int) -> Part:
        start = self.at
        opening = _OPENING.match(self.text, start)
        if opening and opening[3]:
            if colon := _CONDITION.match(self.text, opening.end()):
                return self.pick(colon, depth)
            opening = None  # it is a variable's name
        if not opening:
            self.at = self.text.find("}", start) + 1
            if not self.at:
                raise _unclosed()
            return self.blank(self.text[start : self.at - 1].strip())
        if opening[1]:
            self.at = opening.end()
            turns = self.alternatives(depth)
            return Cycle(self.name_cycle(self.text[start : self.at - 1]), turns, opening[1].lower())
        colon = _CONDITION.match(self.text, opening.end())
        if not colon:
            raise UnplacedError(
                "syntax", "A colon must follow the condition, as in {if warned: this | that}."
            )
        condition = read_condition(colon[0][:-1].strip(), self.symbols)
        self.at = colon.end()
        then, *otherwise = self.alternatives(depth)
        if len(otherwise) > 1:
            raise UnplacedError("syntax", _TWO_HALVES)
        return Conditional(condition, then, otherwise[0] if otherwise else ())

    def pick(self, colon: re.Match[str], depth: int) -> Part:
        if not (written := colon[0][:-1].strip()):
            raise UnplacedError("syntax", "Say which to pick, before the colon: {pick day: one | two}.")
        number = read_number(written, self.symbols)
        self.at = colon.end()
        return _picking(number, self.alternatives(depth), 1)

    def alternatives(self, depth: int) -> tuple[Text, ...]:
        found, closer = [], "|"
        while closer == "|":
            text, closer = self.parts(depth)
            found.append(text)
        if not closer:
            raise _unclosed()
        return tuple(found)

    def blank(self, inside: str) -> Part:
        owner, _, field = (part.strip() for part in loose_key(inside).partition("."))
        if not inside:
            raise UnplacedError(
                "syntax", "There is nothing between these braces. For a plain one, write \\{."
            )
        if owner != "hero":
            return ValueSlot(self.value(inside))
        self.symbols.require_hero(f"{{{inside}}}")
        if field == "plural":
            raise UnplacedError("syntax", "This is a condition. Write it as {if hero.plural: are | is}.")
        field = field.replace("demeanor", "demeanour") or "name"
        if field not in HERO_FIELDS:
            hint = did_you_mean(field, HERO_FIELDS) or f" There are {', '.join(HERO_FIELDS)}."
            raise UnplacedError("unknown-variable", f"A hero has no '{field}'.{hint}")
        if (written := inside.partition(".")[2].strip()).isupper():
            return HeroSlot(field.upper())
        return HeroSlot(
            field.title() if written[:1].isupper() or (written and inside[0].isupper()) else field
        )

    def value(self, inside: str) -> Expression:
        try:
            value, kind = read_expression(inside, self.symbols)
        except UnplacedError:
            if advice := _advice_on_ink_braces(inside, self.symbols):
                raise UnplacedError("syntax", advice) from None
            raise
        if kind is bool and not isinstance(value, Variable):
            message = (
                f"This shows 'yes' or 'no'. To make words depend on it, write {{if {inside}: the words}}; "
                f"to hide a choice, write '@only {inside}' under it."
            )
            self.symbols.add_warning("bare-condition", message)
        return value


def _picking(number: Expression, texts: tuple[Text, ...], first: int) -> Part:
    """Return conditions that give the text of that number. The first of `texts` has the number `first`."""
    if len(texts) > _LONGEST_CHAIN:  # A long list is split in halves, so that it makes a shallow tree.
        half = len(texts) // 2
        low, high = _picking(number, texts[:half], first), _picking(number, texts[half:], first + half)
        return Conditional(Operation("<", number, Constant(first + half)), (low,), (high,))
    rest = (_picking(number, texts[1:], first + 1),) if texts[1:] else ()
    return Conditional(Operation("=", number, Constant(first)), texts[0], rest)


def _advice_on_ink_braces(inside: str, symbols: SymbolTable) -> str:
    """Return advice if the braces hold something that is written as in ink, or else ""."""
    head, *rest = split_outside(inside, ":", 1)
    if inside.startswith("{"):
        return "A value goes in one pair of braces, as in {coins}."
    if inside.startswith("~") or head == "random":
        return (
            "To choose words at random, write {shuffle: one | other}. For more than words, write '@random'."
        )
    if inside.startswith("!") and "|" in inside:
        return f"To say each once and then nothing, write {{once: {inside[1:]}}}."
    if inside.startswith("&") and "|" in inside:
        return f"To go round and round, write {{cycle: {inside[1:]}}}."
    if head in ("else", "elif", "endif", "/if"):
        return "Both halves go in one pair of braces, as in {if warned: this | that}."
    if rest and "|" not in head.replace("||", "") and head != "stopping":
        asked = (
            f"visited {head}"
            if symbols.find_scene(head) and symbols.keys[head] not in symbols.variables
            else head
        )
        return f"A condition in braces starts with 'if': {{if {asked}: {rest[0][:60]}}}."
    if rest or ("|" in inside and " || " not in inside):
        return (
            "To say one thing at first and another from then on, write {sequence: first | later}. "
            "To go round and round, write {cycle: first | second}."
        )
    return ""


def _unclosed() -> UnplacedError:
    return UnplacedError(
        "syntax", "A { is never closed. Close it with } in the same paragraph, or for a plain one, write \\{."
    )


def _emphasise(found: list[Part | _Stars]) -> Text:
    if len(found) == 1 and isinstance(found[0], str):
        return (found[0],) if found[0] else ()
    if _Stars not in map(type, found):
        return _merge_strings(cast(list[Part], found))
    # For each open emphasis, this holds its number of asterisks and the parts read since it opened.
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
            stack[-1][1].append(Emphasis(_merge_strings(inner), bold=used == 2))
            left -= used
        if left and piece.opens and len(stack) < 5:
            stack.append((left, []))
        elif left:
            stack[-1][1].append("*" * left)
    return _merge_strings([part for count, parts in stack for part in ("*" * count, *parts)])


def _merge_strings(parts: list[Part]) -> Text:
    joined: list[Part] = []
    run: list[str] = []
    for part in parts:
        if isinstance(part, str):
            run.append(part)
        else:
            joined += "".join(run), part
            run = []
    return tuple(filter(None, (*joined, "".join(run))))


def _trim(text: Text) -> Text:
    if len(text) == 1 and type(words := text[0]) is str and words.isascii():
        return (words,) if (words := words.strip(" ")) else ()
    parts = list(text)
    if parts and isinstance(parts[0], str):
        # French puts a no-break space before these marks.
        kept = parts[0].lstrip(_SPACES).startswith(tuple(";:!?»%"))
        parts[0] = parts[0].lstrip(" " if kept else _SPACES)
    if parts and isinstance(parts[-1], str):
        parts[-1] = parts[-1].rstrip(" " if parts[-1].rstrip(_SPACES).endswith("«") else _SPACES)
    return tuple(filter(None, parts))
