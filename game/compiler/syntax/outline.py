"""Parsing a file's lines into a tree, according to their indents."""

import re
from itertools import count

from game.compiler.diagnostics.other_tools import other_markup
from game.compiler.problem_collector import ProblemCollector, TooManyErrors
from game.compiler.syntax.line_cleanup import clean_up_line
from game.compiler.syntax.lines import (
    BLOCKS,
    CHOICE,
    PROSE,
    SCENE,
    SENTENCE_END,
    KindsByMark,
    Line,
    UsualSigns,
    classify_line,
    needs_closer_look,
    signs_of_each_line,
)
from game.story.names import plain_spaces
from game.story.scenario import MAX_DEPTH

_BULLET = re.compile(r"(?:[->]|\d+[.)])\s")
_LONGEST_VERSE = 70
_DESCRIBED = ("item", "foe", "ally", "ability", "status", "place")

# For each open indent, this holds the block that the lines at that indent go into.
Levels = list[tuple[str, list[Line]]]


def outline(file: str, text: str, findings: ProblemCollector) -> list[Line]:
    """Return the lines at the left margin. Each holds the lines that are indented below it in its `block`."""
    if " " not in text:
        text = plain_spaces(text)  # some editors put no-break spaces for every space
    margin: list[Line] = []
    levels: Levels = []
    block, open_indent, gap = margin, None, False
    is_usual, kinds, scene = UsualSigns(), KindsByMark(), None
    every_sign, raw_lines = signs_of_each_line(text), text.split("\n")
    for number, raw, signs in zip(count(1), raw_lines, every_sign):
        # Most lines that have a mark are written in the usual way, and can be cut at their first space.
        mark, _, words = (unindented := raw.lstrip(" ")).partition(" ")
        if (
            is_usual[signs]
            and (known := kinds[mark])
            and words == words.strip()
            and (mark != "*" or ">" not in words or " -> " in words)
        ):
            kind, word = known
            indent = raw.removesuffix(unindented)
            line = Line(file, number, kind, word, words, gap)
        else:
            indent, kind, word, words = classify_line(raw)
            line = Line(file, number, kind, word, words, gap)
            if words and needs_closer_look(kind, words, signs):
                described = bool(levels) and margin[-1].word in _DESCRIBED and len(indent) > len(levels[0][0])
                beside = not gap and any(at == indent and lines[-1].kind == CHOICE for at, lines in levels)
                indent = clean_up_line(line, raw_lines, scene is not None and not described, beside, findings)
                kind, words, line.odd = line.kind, line.text, line.kind != SCENE
                if scene and line.odd:
                    scene.odd = True
            if not kind:
                gap = gap or not words
                continue
        gap = False
        if kind == SCENE:
            scene = line
            open_indent = open_indent if indent else None
        if indent != open_indent:
            if open_indent is None:
                levels = [(indent, margin)]
            elif len(levels) > 1 and levels[-2][0] == indent:
                levels.pop()
            elif not open_indent or indent.startswith(open_indent):
                _indent(levels, indent, line, findings)
            else:
                _dedent(levels, indent, line, findings)
            open_indent, block = levels[-1]
        block.append(line)
    return margin


def _indent(levels: Levels, indent: str, line: Line, findings: ProblemCollector) -> None:
    above = (block := levels[-1][1])[-1]
    # Under a line that has no block, an indent means nothing.
    if above.kind == CHOICE or above.word in BLOCKS or (above.word == "var" and line.word == "was"):
        above.block = block = []
    elif above.kind == PROSE and levels[0][1][-1].word not in _DESCRIBED and _heads_a_block(block, line):
        message = (
            "This line is prose, so the indent below it means nothing. "
            "For a choice, start it with '* '; for a directive, with '@'."
        )
        findings.warn(above, "missing-mark", message)
    levels.append((indent, block))
    if len(levels) > MAX_DEPTH + 1:
        findings.add(line, "limit", f"Blocks may be nested at most {MAX_DEPTH} deep.")
        raise TooManyErrors


def _heads_a_block(block: list[Line], indented: Line) -> bool:
    """Return whether the block's last line of prose was meant as a choice, and is not verse or a list."""
    above = block[-1]
    if above.odd and other_markup(above.text):
        return False  # it has a warning of its own
    if indented.kind == PROSE and indented.text[0].islower():
        return False
    if _BULLET.match(above.text) or (len(block) > 1 and block[-2].kind == CHOICE and block[-2].block):
        return True
    unlike_verse = indented.kind != PROSE or (above.gap and len(indented.text) > _LONGEST_VERSE)
    return unlike_verse and not SENTENCE_END.search(above.text)


def _dedent(levels: Levels, indent: str, line: Line, findings: ProblemCollector) -> None:
    for depth, (open_indent, _) in enumerate(levels):
        if open_indent == indent:
            del levels[depth + 1 :]
            return
    if not levels[-1][0].startswith(indent):
        findings.add(
            line, "tabs-and-spaces", "This block mixes tabs and spaces. Indent it with one or the other."
        )
    elif levels[0][0].startswith(indent):
        levels[:] = [(indent, levels[0][1])]
    else:
        findings.add(line, "indent", "This line's indent matches none of the lines above it.")
