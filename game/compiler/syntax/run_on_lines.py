"""Splitting lines that hold two things, such as prose or a label followed by an arrow or a directive."""

import re
from collections.abc import Sequence
from itertools import islice

from game.compiler.diagnostics.other_tools import OUR_WAYS, is_only_inline_markup, other_markup
from game.compiler.directives.declarations import DECLARATIONS
from game.compiler.directives.effects import DIRECTIVES
from game.compiler.directives.fight_blocks import ONLY_IN_A_FIGHT
from game.compiler.symbols import SymbolTable
from game.compiler.syntax.lines import (
    BLOCKS,
    CHOICE,
    DIRECTIVE,
    DIRECTIVE_SHAPE,
    GOTO,
    LINK,
    NAMING,
    PROSE,
    SENTENCE_END,
    Line,
)
from game.story.names import loose_key

_ARROW_HEAD = re.compile("[>＞→⇒⟶➔➜➝➡]")  # This is ten times as quick to look for as a whole arrow.
_ARROW = re.compile(r"(?<![\\<=–—-])(?:[=–—-]++ ?>|[－ー]+[>＞]|[→⇒⟶➔➜➝➡]\ufe0f?)")
_DIRECTIVE = re.compile(r'\\.|[{}]|(?<=[\s.!?"”。])@(\w+)(?![\w@]|\.\w)\s*')
_STRAY_MARKS = [
    (r"""[.!?…}]["'”’*]*\s+[*•]\s+[^\s*]""", "A choice needs a line of its own. For a plain *, write \\*."),
    (
        r"""[.!?…}]["'”’*]*\s+#+\s+[^\W\d]""",
        "A scene's name needs a line of its own. For a plain #, write \\#.",
    ),
    (r"(?<![:/\s\\])//\s", "A comment needs a space before its //. For plain slashes, write \\//."),
    (
        r"^(?:＠\s*[A-Za-z]|[＃＊]\s*[^\s＊＃][^＊]*$)",
        "This sign is full-width, so the line is prose. Write @, # or *.",
    ),
]
_STRAY = [(re.compile(pattern), message) for pattern, message in _STRAY_MARKS]
_STRAY_SIGN = re.compile("[*•#/＠＃＊]")
# After prose these are plain text, since a story in this format may already have them there as such.
_ON_THEIR_OWN = frozenset(
    ("ask", "costs", "done", "failed", "goal", "hide", "music", "pause", "person", "reach", "show", "travel")
) | {"learn", "win", *ONLY_IN_A_FIGHT}
_MAX_NAME_LENGTH = 200
_MAX_HINTS = 200  # each hint compares a name with the name of every scene


def split_run_on_lines(block: Sequence[Line], symbols: SymbolTable) -> list[Line]:
    """Return the block with one thing on each line. An unclear line is left as it is, with a warning."""
    lines: list[Line] = []
    for line in block:
        if line.block and line.word not in DECLARATIONS:
            line.block = split_run_on_lines(line.block, symbols)
        if not line.odd or line.word in DECLARATIONS:
            lines.append(line)
            continue
        above = lines[-1] if lines else None
        carries_on = above and above.kind == PROSE and not SENTENCE_END.search(above.text)
        ends_a_block = line is block[-1] and line.kind == PROSE and not carries_on
        if (
            ends_a_block
            and symbols.scenes.get(symbols.keys[line.text]) == line.text
            and line.text[-1].isalnum()
        ):
            message = f"This line is shown as prose. To go to that scene, write '-> {line.text}'."
            symbols.findings.warn(line, "missing-mark", message)
        if line.kind == PROSE and line.text.isalpha() and (carries_on or len(block) == 1):
            lines.append(line)  # a word such as "again", in the middle of a sentence
            continue
        parts = _parts_of(line, symbols)
        in_a_row = above and above.kind == CHOICE and not line.gap
        if in_a_row and _is_a_gather(line, block) and not other_markup(line.text):
            message = (
                "This - is shown. Choices meet again below their row with no mark. For a dash, write \\-."
            )
            symbols.findings.warn(line, "other-markup", message)
        if in_a_row and [part.kind for part in parts] == [PROSE, GOTO] and not SENTENCE_END.search(line.text):
            message = (
                "This is prose, so it is not offered with the row above. For a choice, start it with '* '."
            )
            symbols.findings.warn(line, "missing-mark", message)
        lines += parts
    return lines


def _is_a_gather(line: Line, block: Sequence[Line]) -> bool:
    """Return whether the line is what ink calls a gather: the block's only line to start with a dash.

    Speech that is written with dashes would have more than one.
    """
    dashed = (other for other in block if other.kind == PROSE and other.text.startswith("- "))
    return line.text.startswith("- ") and list(islice(dashed, 2)) == [line]


def _parts_of(line: Line, symbols: SymbolTable) -> list[Line]:
    if markup := other_markup(line.text) if line.kind == PROSE else "":
        symbols.findings.warn(line, "other-markup", markup)
        if not is_only_inline_markup(line.text):
            return [line]
    if line.word in ("note", "heading", "end") and (advice := other_markup(line.text)):
        symbols.findings.warn(line, "other-markup", advice)
    text = line.text
    if line.kind == PROSE and _is_directive_without_at(words := text.removeprefix("*"), symbols):
        message = f"This line is shown as prose. If it is a directive, write '@{words[:40]}'."
        symbols.findings.warn(line, "missing-mark", message)
        return [line]
    following = _cut_directives(line, symbols) if "@" in text and line.word not in BLOCKS else []
    lines = [line, *following]
    for part in lines[::-1]:
        if goto := _cut_arrow(part, symbols):
            if part.kind == CHOICE:
                part.text = f"{part.text} -> {goto.text}"
            elif part.takes_block:
                part.block = [*part.block, goto]
            elif line.kind == CHOICE:
                line.text = f"{line.text} -> {goto.text}"
            else:
                lines.append(goto)
    if line.kind == CHOICE:
        line.block, lines = [*following, *line.block] if following else line.block, [line]
        if line.text != text:
            line.written, symbols.findings.reshaped = line.written or text, True
        if advice := other_markup(LINK.split(line.text)[0].strip(), label=True):
            symbols.findings.warn(line, "other-markup", advice)
    if line.kind in (PROSE, CHOICE) or line.word in ("note", "heading", "end", "needs", "image"):
        for pattern, message in _STRAY if _STRAY_SIGN.search(line.text) else ():
            if not markup and pattern.search(line.text):
                symbols.findings.warn(line, "stray-mark", message)
    if line.kind == PROSE and not line.text:
        lines[1].gap = line.gap
        return lines[1:]
    return lines


def _is_directive_without_at(text: str, symbols: SymbolTable) -> bool:
    if not (found := NAMING.match(text)) or DIRECTIVE_SHAPE.match(text):
        return DIRECTIVE_SHAPE.match(text) is not None
    word, name = found.groups()
    if word in ("if", "elif", "only", "needs", "remember", "recall"):
        name = name.partition(":")[0].removeprefix("not ")
        word, _, subject = name.partition(" ")
        if not subject:
            return symbols.keys[name] in symbols.variables
        name = subject
    tables = (symbols.items, symbols.scenes, symbols.foes)
    which = {
        "give": 0,
        "take": 0,
        "use": 0,
        "has": 0,
        "call": 1,
        "visited": 1,
        "join": 2,
        "leave": 2,
        "with": 2,
        "fight": 2,
    }
    # Wrapped prose may read "take the lamp", so the name must start with a capital.
    return word in which and name[0].isupper() and symbols.keys[name] in tables[which[word]]


def _cut_directives(line: Line, symbols: SymbolTable) -> list[Line]:
    """Remove the directives from the end of the line, and return them as lines of their own."""
    text, depth = line.text if line.kind == PROSE else f" {line.text}", 0
    cuts: list[tuple[re.Match[str], str]] = []
    for found in _DIRECTIVE.finditer(text):
        depth += (found[0] == "{") - (found[0] == "}")
        word = loose_key(found[1] or "")
        if word not in DIRECTIVES:
            continue
        if line.word == "set" and text.count('"', 0, found.start()) % 2:
            continue
        before = text[max(0, found.start() - 20) : found.start()]
        if line.kind == CHOICE and word == "if":
            word = "only"
        in_a_sentence = line.kind == PROSE and not cuts and not SENTENCE_END.search(before)
        if (
            depth > 0
            or in_a_sentence
            or word in BLOCKS
            or word in DECLARATIONS
            or _needs_own_line(line, word)
        ):
            message = f"@{word} is only text here. Give it a line of its own, or for a plain @, write \\@."
            symbols.findings.warn(line, "stray-mark", message)
        else:
            cuts.append((found, word))
    if not cuts or not symbols.findings.may_guess(line):
        return []
    ends = [*(found.start() for found, _ in cuts[1:]), len(text)]
    lines = [
        Line(line.file, line.number, DIRECTIVE, word, text[found.end() : end].strip())
        for (found, word), end in zip(cuts, ends, strict=True)
    ]
    line.text = text[: cuts[0][0].start()].strip()
    if line.kind == CHOICE and not line.text and lines[-1].word in ("once", "otherwise"):
        line.text, lines[-1].text = lines[-1].text, ""  # as in "* @once Rob the box"
    symbols.findings.reshaped = True
    return lines


def _needs_own_line(line: Line, word: str) -> bool:
    return word in _ON_THEIR_OWN and not (word == "costs" and line.kind == CHOICE)


def _cut_arrow(line: Line, symbols: SymbolTable) -> Line | None:
    """Remove an arrow that names a scene from the end of the line, and return it as a line of its own."""
    text = line.text
    if line.kind == GOTO or not _ARROW_HEAD.search(text) or not (arrows := list(_ARROW.finditer(text))[-3:]):
        return None
    if line.kind == CHOICE and LINK.fullmatch(arrows[-1][0]):
        _warn_of_arrows(line, arrows[:-1], symbols)
        return None
    for arrow in arrows:
        before, name = text[: arrow.start()].rstrip(), text[arrow.end() :].strip()
        if symbols.find_scene(name) and line.word not in ("end", "was", "random", "return", "again"):
            if line.word == "call" and not before:
                line.text = name
                return None
            if symbols.findings.may_guess(line):
                line.text = before
                return Line(line.file, line.number, GOTO, text=name)
            return None
    if line.kind != CHOICE or not LINK.search(text):
        _warn_of_arrows(line, arrows, symbols)
    return None


def _warn_of_arrows(line: Line, arrows: list[re.Match[str]], symbols: SymbolTable) -> None:
    for arrow in arrows:
        rest = line.text[arrow.end() :][:_MAX_NAME_LENGTH].strip()
        name = re.split(r"[|}.,;!?]|\s[=–—-]*>", rest)[0].strip(' *"”')
        if name in ("END", "DONE"):
            fix = f" To finish, write {OUR_WAYS['finish']}."
        elif key := symbols.find_scene(name):
            fix = f" To go there, end a line with '-> {symbols.scenes[key]}', outside any braces."
            if line.kind == DIRECTIVE:
                fix = f" @{line.word} cannot also go to a scene."
        elif rest and symbols.hints < _MAX_HINTS:
            symbols.hints += 1
            fix = symbols.suggest_scene(rest)
        else:
            continue
        if fix:
            message = (
                f"This arrow is shown as text, and goes nowhere.{fix} For a plain arrow, write \\{arrow[0]}."
            )
            symbols.findings.warn(line, "stray-arrow", message)
            return
