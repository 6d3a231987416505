"""Warnings for lines that can be played, but probably not as the author meant."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from game.compiler.choice_rows import BRANCHING, label_and_link, offers, pieces_of
from game.compiler.directives.effects import CHOICE_WORDS
from game.compiler.problem_collector import ProblemCollector
from game.compiler.syntax.lines import CHOICE, GOTO, PROSE, SENTENCE_END, Line
from game.story.names import key_of

# An empty @lost or @fled is not listed, since it means that the story goes on from there.
_NEED_BLOCKS = {"if", "elif", "else", "first", "success", "failure", "benefit", "complication"}
_ANYWHERE = (*CHOICE_WORDS, "was")
_ARMS = ("if", "elif", "else", "first")
_PAUSES = {"continue", "go on", "next", "more", "...", "on"}
_LEAVING = {"end", "return", "again", "explore"}


def warn_of_layout(block: Sequence[Line], findings: ProblemCollector) -> None:
    """Warn of likely mistakes in how the block's lines are indented and ordered."""
    above, flat, gated = None, False, False
    for line in block:
        if above is None:
            pass
        elif above.block:
            if line.kind == PROSE and not line.gap:
                _warn_of_a_split_sentence(block, line, findings)
        elif above.kind == CHOICE:
            flat = flat or (line.kind != CHOICE and not line.gap)
        elif (above.kind == GOTO or above.word in _LEAVING) and line.word not in _ANYWHERE:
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
            gated = gated or (line.word in _ARMS and line.block[-1].kind == CHOICE)
            if len(line.block) > 1 or line.block[0].kind != GOTO:
                warn_of_layout(line.block, findings)
        elif line.word in _NEED_BLOCKS:
            message = f"This @{line.word} has nothing indented below it, so it makes no difference."
            findings.add(line, "empty-block", message, "warning")
        above = line
    if flat:
        _warn_of_flat_bodies(block, findings)
    if gated:
        _warn_of_lone_choices(block, findings)


def _last_prose(line: Line) -> str:
    """Return the line's text if it is prose, or else the last prose in its block."""
    if line.kind == PROSE:
        return line.text
    return next(filter(None, map(_last_prose, reversed(line.block))), "")


def _warn_of_a_split_sentence(block: Sequence[Line], line: Line, findings: ProblemCollector) -> None:
    """Warn if the line ends a sentence that starts inside the block above it.

    That is taken as meant if the block before is also unfinished, or if the sentence starts before the block.
    """
    if line.text[0].swapcase() == line.text[0]:
        return
    at = block.index(line)
    last = block[at - 1]
    while last.block:
        last = list(last.block)[-1]
    if last.kind != PROSE or SENTENCE_END.search(last.text):
        return
    other = next(filter(None, map(_last_prose, reversed(block[max(0, at - 6) : at - 1]))), "")
    first = next((child.text for child in block[at - 1].block if child.kind == PROSE), "a")
    if (not other or SENTENCE_END.search(other)) and not first[0].islower() and first[0] not in ",;":
        message = (
            f"This line ends a sentence that is begun in the block above, on line {last.number}, "
            "but it is told whether that block runs or not. Indent it as far as that line."
        )
        findings.warn(line, "body-not-indented", message)


def _is_bare(line: Line) -> bool:
    return line.kind == CHOICE and not line.block and label_and_link(line.text)[1] is None


def _warn_of_flat_bodies(block: Sequence[Line], findings: ProblemCollector) -> None:
    """Warn of lines that were probably meant to be indented under a choice.

    One empty choice with prose below it is a pause. Two of them, or one at the end of a row, is a mistake.
    """
    flat = [
        at
        for at, line in enumerate(block[:-1])
        if _is_bare(line)
        and not block[at + 1].gap
        and not offers([block[at + 1]])
        and block[at + 1].word not in _ARMS
    ]
    labels = {key_of(block[at].text) for at in flat} - _PAUSES
    for at in flat:
        row = list(takewhile(lambda line: line.kind == CHOICE, reversed(block[:at])))
        rest = list(takewhile(lambda line: not line.gap, block[at + 1 :]))
        more = any(line.kind == CHOICE for line in rest) and rest[-1].kind == CHOICE
        shared = any(line.block and not _leaves(line) for line in row)
        if (len(labels) > 1 and key_of(block[at].text) in labels) or shared or (row and more):
            message = (
                f"This line is not indented, so it is not part of the choice on line {block[at].number}: "
                "it ends the row, and runs whatever is chosen. Indent it, or if that is meant, put a blank "
                "line above it."
            )
            findings.warn(block[at + 1], "body-not-indented", message)


def _leaves(choice: Line) -> bool:
    last = list(choice.block)[-1]
    return label_and_link(choice.text)[1] is not None or last.kind == GOTO or last.word in _LEAVING


def _warn_of_lone_choices(block: Sequence[Line], findings: ProblemCollector) -> None:
    for piece, following in pairwise(pieces_of(block)):
        if piece[0].word in BRANCHING and offers(following):
            for arm in (arm for arm in piece if len(arm.block) > 1):
                *_, before, last = list(arm.block)
                if (
                    _is_bare(last)
                    and not offers([before])
                    and any(child.kind == PROSE for child in arm.block)
                ):
                    message = (
                        f"This choice does nothing, and is offered together with those from line "
                        f"{following[0].number} on. To make it a pause, put a line of prose before those."
                    )
                    findings.warn(last, "joined-row", message)


def _hides_choices(block: Sequence[Line]) -> bool:
    kinds = [line.kind for line in block if line.word not in ("if", "elif", "else")]
    return CHOICE in kinds and kinds[-1] != CHOICE
