"""Warnings for lines that can be played, but probably not as the author meant."""

from game.content.stories.directives import CHOICE_WORDS
from game.content.stories.outline import Findings, Kind, Line

# An empty @lost or @fled has a meaning: that the story goes on from there.
_NEED_BLOCKS = ("if", "elif", "else", "first", "success", "failure", "benefit", "complication")
_ANYWHERE = (*CHOICE_WORDS, "was")
_LEAVING = ("end", "return", "again", "explore")


def warn_of_doubts(block: list[Line], findings: Findings) -> None:
    for above, line in zip([None, *block], block, strict=False):
        if above and (above.kind is Kind.GOTO or above.word in _LEAVING) and line.word not in _ANYWHERE:
            message = (
                f"This line is never reached: line {above.number} always leaves first. Check the indents."
            )
            findings.add(line, "unreachable-line", message, "warning")
        if line.word in _NEED_BLOCKS and not line.block:
            message = f"This @{line.word} has nothing indented below it, so it makes no difference."
            findings.add(line, "empty-block", message, "warning")
        if line.word == "if" and above and above.kind is Kind.CHOICE and _hides_choices(line.block):
            message = (
                "Lines follow the choices in this @if, so they are not offered with the choices above it."
            )
            findings.add(line, "split-row", message, "warning")
        warn_of_doubts(line.block, findings)


def _hides_choices(block: list[Line]) -> bool:
    kinds = [line.kind for line in block if line.word not in ("if", "elif", "else")]
    return Kind.CHOICE in kinds and kinds[-1] is not Kind.CHOICE
