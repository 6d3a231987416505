"""Lines that say two things: an arrow or a directive after prose, a label or another directive."""

import re
from collections.abc import Sequence
from itertools import islice

from game.compiler.diagnostics.other_tools import OUR_WAYS, other_markup
from game.compiler.directives.declarations import DECLARATIONS
from game.compiler.directives.effects import DIRECTIVES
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
_MAX_NAME_LENGTH = 200
_MAX_HINTS = 200  # each compares a name with every scene's


def separate(block: Sequence[Line], known: SymbolTable) -> list[Line]:
    """The block with one thing to a line. What is in doubt stays as it is, with a warning."""
    lines: list[Line] = []
    for line in block:
        if line.block and line.word not in DECLARATIONS:
            line.block = separate(line.block, known)
        if not line.odd or line.word in DECLARATIONS:
            lines.append(line)
            continue
        above = lines[-1] if lines else None
        carries_on = above and above.kind == PROSE and not SENTENCE_END.search(above.text)
        ends_a_block = line is block[-1] and line.kind == PROSE and not carries_on
        if ends_a_block and known.scenes.get(known.keys[line.text]) == line.text and line.text[-1].isalnum():
            message = f"This line is shown as prose. To go to that scene, write '-> {line.text}'."
            known.findings.warn(line, "missing-mark", message)
        if line.kind == PROSE and line.text.isalpha() and (carries_on or len(block) == 1):
            lines.append(line)  # a word such as "again", in the middle of a sentence
            continue
        parts = _parts_of(line, known)
        in_a_row = above and above.kind == CHOICE and not line.gap
        if in_a_row and _is_a_gather(line, block) and not other_markup(line.text):
            message = (
                "This - is shown. Choices meet again below their row with no mark. For a dash, write \\-."
            )
            known.findings.warn(line, "other-markup", message)
        if in_a_row and [each.kind for each in parts] == [PROSE, GOTO] and not SENTENCE_END.search(line.text):
            message = (
                "This is prose, so it is not offered with the row above. For a choice, start it with '* '."
            )
            known.findings.warn(line, "missing-mark", message)
        lines += parts
    return lines


def _is_a_gather(line: Line, block: Sequence[Line]) -> bool:
    """As in ink. Where speech is set with dashes, there are more of them."""
    dashed = (each for each in block if each.kind == PROSE and each.text.startswith("- "))
    return line.text.startswith("- ") and list(islice(dashed, 2)) == [line]


def _parts_of(line: Line, known: SymbolTable) -> list[Line]:
    if line.kind == PROSE and (advice := other_markup(line.text)):
        known.findings.warn(line, "other-markup", advice)
        return [line]
    if line.word in ("note", "heading", "end") and (advice := other_markup(line.text)):
        known.findings.warn(line, "other-markup", advice)
    text = line.text
    if line.kind == PROSE and _has_lost_its_sign(words := text.removeprefix("*"), known):
        message = f"This line is shown as prose. If it is a directive, write '@{words[:40]}'."
        known.findings.warn(line, "missing-mark", message)
        return [line]
    following = _cut_directives(line, known) if "@" in text and line.word not in BLOCKS else []
    lines = [line, *following]
    for each in lines[::-1]:
        if goto := _cut_arrow(each, known):
            if each.kind == CHOICE:
                each.text = f"{each.text} -> {goto.text}"
            elif each.takes_block:
                each.block = [*each.block, goto]
            elif line.kind == CHOICE:
                line.text = f"{line.text} -> {goto.text}"
            else:
                lines.append(goto)
    if line.kind == CHOICE:
        line.block, lines = [*following, *line.block] if following else line.block, [line]
        if line.text != text:
            line.written, known.findings.reshaped = line.written or text, True
        if advice := other_markup(LINK.split(line.text)[0].strip(), label=True):
            known.findings.warn(line, "other-markup", advice)
    if line.kind in (PROSE, CHOICE) or line.word in ("note", "heading", "end", "needs", "image"):
        for pattern, message in _STRAY:
            if pattern.search(line.text):
                known.findings.warn(line, "stray-mark", message)
    if line.kind == PROSE and not line.text:
        lines[1].gap = line.gap
        return lines[1:]
    return lines


def _has_lost_its_sign(text: str, known: SymbolTable) -> bool:
    if not (found := NAMING.match(text)) or DIRECTIVE_SHAPE.match(text):
        return DIRECTIVE_SHAPE.match(text) is not None
    word, name = found.groups()
    if word in ("if", "elif", "only", "needs", "remember", "recall"):
        name = name.partition(":")[0].removeprefix("not ")
        word, _, subject = name.partition(" ")
        if not subject:
            return known.keys[name] in known.variables
        name = subject
    tables = (known.items, known.scenes, known.foes)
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
    # Wrapped prose may read "take the lamp", so the name must have a name's capital.
    return word in which and name[0].isupper() and known.keys[name] in tables[which[word]]


def _cut_directives(line: Line, known: SymbolTable) -> list[Line]:
    text, depth = line.text if line.kind == PROSE else f" {line.text}", 0
    cuts: list[tuple[re.Match[str], str]] = []
    for found in _DIRECTIVE.finditer(text):
        depth += (found[0] == "{") - (found[0] == "}")
        word = loose_key(found[1] or "")
        if word not in DIRECTIVES:
            continue
        before = text[: found.start()]
        if line.word == "set" and before.count('"') % 2:
            continue
        if line.kind == CHOICE and word == "if":
            word = "only"
        in_a_sentence = line.kind == PROSE and not cuts and not SENTENCE_END.search(before[-20:])
        if depth > 0 or in_a_sentence or word in BLOCKS or word in DECLARATIONS:
            message = f"@{word} is only text here. Give it a line of its own, or for a plain @, write \\@."
            known.findings.warn(line, "stray-mark", message)
        else:
            cuts.append((found, word))
    if not cuts or not known.findings.may_guess(line):
        return []
    ends = [*(found.start() for found, _ in cuts[1:]), len(text)]
    lines = [
        Line(line.file, line.number, DIRECTIVE, word, text[found.end() : end].strip())
        for (found, word), end in zip(cuts, ends, strict=True)
    ]
    line.text = text[: cuts[0][0].start()].strip()
    if line.kind == CHOICE and not line.text and lines[-1].word in ("once", "otherwise"):
        line.text, lines[-1].text = lines[-1].text, ""  # as in "* @once Rob the box"
    known.findings.reshaped = True
    return lines


def _cut_arrow(line: Line, known: SymbolTable) -> Line | None:
    """Takes an arrow that names a scene off the end of the line."""
    text = line.text
    if line.kind == GOTO or not (arrows := list(_ARROW.finditer(text))[-3:]):
        return None
    if line.kind == CHOICE and LINK.fullmatch(arrows[-1][0]):
        _doubt_arrows(line, arrows[:-1], known)
        return None
    for arrow in arrows:
        before, name = text[: arrow.start()].rstrip(), text[arrow.end() :].strip()
        if known.find_scene(name) and line.word not in ("end", "was", "random", "return", "again"):
            if line.word == "call" and not before:
                line.text = name
                return None
            if known.findings.may_guess(line):
                line.text = before
                return Line(line.file, line.number, GOTO, text=name)
            return None
    if line.kind != CHOICE or not LINK.search(text):
        _doubt_arrows(line, arrows, known)
    return None


def _doubt_arrows(line: Line, arrows: list[re.Match[str]], known: SymbolTable) -> None:
    for arrow in arrows:
        rest = line.text[arrow.end() :][:_MAX_NAME_LENGTH].strip()
        name = re.split(r"[|}.,;!?]|\s[=–—-]*>", rest)[0].strip(' *"”')
        if name in ("END", "DONE"):
            fix = f" To finish, write {OUR_WAYS['finish']}."
        elif key := known.find_scene(name):
            fix = f" To go there, end a line with '-> {known.scenes[key]}', outside any braces."
            if line.kind == DIRECTIVE:
                fix = f" @{line.word} cannot also go to a scene."
        elif rest and known.hints < _MAX_HINTS:
            known.hints += 1
            fix = known.scene_like(rest)
        else:
            continue
        if fix:
            message = (
                f"This arrow is shown as text, and goes nowhere.{fix} For a plain arrow, write \\{arrow[0]}."
            )
            known.findings.warn(line, "stray-arrow", message)
            return
