"""Warnings for lines that can be played, but probably not as the author meant."""

from collections.abc import Sequence

from game.content.stories.directives import CHOICE_WORDS
from game.content.stories.findings import Findings
from game.content.stories.lines import CHOICE, GOTO, Line

# An empty @lost or @fled has a meaning: that the story goes on from there.
_NEED_BLOCKS = {"if", "elif", "else", "first", "success", "failure", "benefit", "complication"}
_ANYWHERE = (*CHOICE_WORDS, "was")
_LEAVING = {"end", "return", "again", "explore"}


def warn_of_doubts(block: Sequence[Line], findings: Findings) -> None:
    above = None
    for line in block:
        if above and (above.kind == GOTO or above.word in _LEAVING) and line.word not in _ANYWHERE:
            message = (
                f"This line is never reached: line {above.number} always leaves first. Check the indents."
            )
            findings.add(line, "unreachable-line", message, "warning")
        if line.block:
            if line.word == "if" and above and above.kind == CHOICE and _hides_choices(line.block):
                message = (
                    "Lines follow the choices in this @if, so they are not offered with the choices above it."
                )
                findings.add(line, "split-row", message, "warning")
            warn_of_doubts(line.block, findings)
        elif line.word in _NEED_BLOCKS:
            message = f"This @{line.word} has nothing indented below it, so it makes no difference."
            findings.add(line, "empty-block", message, "warning")
        above = line


def _hides_choices(block: Sequence[Line]) -> bool:
    kinds = [line.kind for line in block if line.word not in ("if", "elif", "else")]
    return CHOICE in kinds and kinds[-1] != CHOICE
