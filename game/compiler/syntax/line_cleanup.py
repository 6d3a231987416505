"""Cleaning up unusual lines: comments at the end, invisible characters, and choices such as `*Leave`."""

import re
from functools import lru_cache

from game.compiler.diagnostics.other_tools import CHOICESCRIPT
from game.compiler.problem_collector import ProblemCollector
from game.compiler.syntax.lines import (
    CHOICE,
    DIRECTIVE,
    DIRECTIVE_SHAPE,
    LINK,
    NAMING,
    PROSE,
    SCENE,
    Line,
    classify_line,
)
from game.story.names import INVISIBLE, plain_spaces

_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_BEFORE_THE_WORDS = re.compile(rf"[\s{INVISIBLE}]*(?:[@*#>•→–—/-][\s{INVISIBLE}]*)*")
_UNQUOTED_MARK = re.compile(rf'("[^"]*")|(?<!\w)[{INVISIBLE}]+|[{INVISIBLE}]+(?!\w)|[\u200b\u200e\u200f]')
# An address with no scheme, and Twine's //italics//, are not comments.
_SLASHES = r"(?<=\s)//(?![\w-]+\.\w+/|[^\s/][^/]*(?<![\s:])//)"
_COMMENT = re.compile(_SLASHES)
_COMMENT_OR_TEXT = re.compile(rf'["“][^"”]*["”]|({_SLASHES})')
_ITALIC_COMMENT = re.compile(r"//[^\s/][^/]*(?<![\s:])//")
_STARS = re.compile(r"(?<!\\)\*+")
_CLOSING_STAR = re.compile(r"\*(?<=\S\*)")
_TIGHT_STAR = re.compile(r"\*[^\s*]")
_FOOTNOTE = re.compile(r"[^*]*\S\*[^*]*")
_NEARBY = 60  # lines in which to look for the other end of an emphasis
_classified = lru_cache(maxsize=_NEARBY)(classify_line)
# The text of these is shown or stored, so it stays as it was typed. Other directives only name things.
_WORDED = frozenset(("note", "heading", "end", "image", "needs", "item", "foe", "ally", "remember", "was"))
_WITH_TEXT_VALUES = frozenset(("var", "set", "if", "elif", "only"))


def clean_up_line(
    line: Line, raw_lines: list[str], in_scene: bool, beside_a_choice: bool, findings: ProblemCollector
) -> str:
    """Clean up the line in place, and return its indent.

    `in_scene` is True if the line is part of a scene, and False in a header or a declaration.
    """
    raw = written = raw_lines[line.number - 1]
    if _INVISIBLE.search(raw):
        raw = _without_invisible_marks(raw)
    indent, kind, word, text = classify_line(raw)
    if kind == PROSE and indent and not in_scene:
        text = re.sub(rf"[{INVISIBLE}]+$", "", text).strip()  # a foe's line may end in a bracket or a number
    if not kind and _ITALIC_COMMENT.match(text):
        message = "A line that starts with // is a comment, and is not shown. For italics, write *so*."
        findings.warn(line, "other-markup", message)
    if kind and "//" in text:
        text = _without_comment(f" {text}", kind).strip()
        if kind == CHOICE and text.split() == ["*", "*"]:
            _, kind, word, text = classify_line("* * *")
    starred = kind == PROSE and in_scene and _TIGHT_STAR.match(text)
    if starred and _is_a_choice(line, indent, text, raw_lines, beside_a_choice, findings):
        kind, text = CHOICE, text[1:]
    if kind == DIRECTIVE and word not in _WORDED and word not in _WITH_TEXT_VALUES:
        text = plain_spaces(text)

    as_written = classify_line(written)
    if (indent, kind, word, text) != as_written:
        if not findings.may_guess(line):
            indent, kind, word, text = classify_line(plain_spaces(written))
        elif kind != as_written[1] or indent != as_written[0] or kind in (CHOICE, SCENE):
            findings.reshaped = True
        if kind == as_written[1]:
            line.written = line.text
    line.kind, line.word, line.text = kind, word, text
    return indent


def _without_invisible_marks(raw: str) -> str:
    start = _BEFORE_THE_WORDS.match(raw)
    assert start is not None
    cleaned = _INVISIBLE.sub("", start[0]) + raw[start.end() :]
    cleaned = re.sub(rf"(?<=\\)[{INVISIBLE}]+\s*$", "", cleaned)
    indent, kind, word, text = classify_line(cleaned)
    if kind == PROSE and (
        direction := re.search("[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2068]+", start[0])
    ):
        # These characters tell a terminal the direction of the writing.
        return f"{indent}{direction[0]}{text}" if text[0].isalpha() else cleaned
    if kind == DIRECTIVE and word not in _WORDED:
        name, equals, rest = cleaned.partition("=") if word == "var" else ("", "", cleaned)
        return name + equals + _UNQUOTED_MARK.sub(lambda found: found[1] or "", rest)
    return cleaned


def _without_comment(text: str, kind: str) -> str:
    if kind == DIRECTIVE:
        found = next((match for match in _COMMENT_OR_TEXT.finditer(text) if match[1]), None)
    else:
        found = _COMMENT.search(text)
    text = text[: found.start()] if found else text
    return text.replace(" \\//", " //")


def _is_a_choice(
    line: Line, indent: str, text: str, raw_lines: list[str], beside: bool, findings: ProblemCollector
) -> bool:
    """Return whether a line that starts with an asterisk and no space was meant as a choice."""
    below = list(map(_classified, raw_lines[line.number : line.number + _NEARBY]))
    paragraph = [text]
    for _, kind, _, words in below:
        if kind == PROSE:
            paragraph.append(words)
        elif kind or not words:
            break
    if _is_emphasis(" ".join(paragraph)):
        return False
    if LINK.search(text):
        return True
    if CHOICESCRIPT.match(text) or DIRECTIVE_SHAPE.match(text, 1):
        return False
    if NAMING.match(text, 1):
        message = f"This line is shown as prose. If it is a directive, write '@{text[1:41]}'."
        findings.warn(line, "missing-mark", message)
        return False
    deeper, kind, _, words = next((later for later in below if later[1]), ("", "", "", ""))
    another = kind == CHOICE or (kind == PROSE and _TIGHT_STAR.match(words) and not _is_emphasis(words))
    if len(deeper) > len(indent) and kind != SCENE:
        return True
    if any(
        _FOOTNOTE.fullmatch(raw.lstrip("* \t"))
        for raw in raw_lines[max(0, line.number - 12) : line.number - 1]
    ):
        return False
    if beside or (another and deeper == indent):
        return True
    message = (
        "This * is shown as it is. For a choice, put a space after it; for italics, put another * "
        "after the last word; for a plain one, write \\*."
    )
    findings.warn(line, "stray-mark", message)
    return False


def _is_emphasis(text: str) -> bool:
    """Return whether the text's first asterisk is closed by a later one."""
    if not _CLOSING_STAR.search(text):
        return False
    depth = 0
    for stars in _STARS.finditer(text):
        before, after = text[stars.start() - 1 : stars.start()], text[stars.end() : stars.end() + 1]
        if before.strip() and depth:
            if (depth := depth - len(stars[0])) <= 0:
                return True
        elif after.strip():
            depth += len(stars[0])
    return False
