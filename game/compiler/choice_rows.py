"""Grouping a block's lines into the pieces that are compiled together, and finding its rows of choices."""

from collections.abc import Iterator, Sequence

from game.compiler.syntax.lines import CHOICE, LINK, PROSE, Line

BRANCHING = frozenset(("if", "first"))
_LATER_ARMS = frozenset(("elif", "else"))

Piece = list[Line]  # a paragraph's lines, an @if with its @elif and @else, or one line


def pieces_of(block: Sequence[Line]) -> list[Piece]:
    """Group the block's lines into pieces."""
    if len(block) == 1:
        return [[block[0]]]
    pieces: list[Piece] = []
    for line in block:
        if (line.kind == PROSE or line.word in _LATER_ARMS) and pieces and _carries_on(pieces[-1][-1], line):
            pieces[-1].append(line)
        else:
            pieces.append([line])
    return pieces


def _carries_on(above: Line, line: Line) -> bool:
    if line.kind == PROSE:
        return above.kind == PROSE and not line.gap
    return above.word in ("if", "elif", "first")


def offers(piece: Piece) -> bool:
    """Return whether the piece belongs to a row of choices.

    A choice does, and so does an @if that has a branch which ends in choices.
    """
    if piece[0].word in BRANCHING:
        return any(arm.block and offers(pieces_of(arm.block)[-1]) for arm in piece)
    return piece[0].kind == CHOICE


def split_row(block: Sequence[Line]) -> tuple[list[Piece], list[Piece]]:
    """Return the pieces before the choices that end a block, and the pieces of those choices."""
    pieces = pieces_of(block)
    cut = len(pieces)
    while cut and offers(pieces[cut - 1]):
        cut -= 1
    return pieces[:cut], pieces[cut:]


def choices_in(row: list[Piece]) -> Iterator[Line]:
    """Yield every choice in the row, including those inside its @ifs."""
    for piece in row:
        if piece[0].word in BRANCHING:
            for arm in piece:
                yield from choices_in(split_row(arm.block)[1])
        else:
            yield piece[0]


def label_and_link(text: str) -> tuple[str, str | None]:
    """Split the text of a choice into its label and the name after its arrow, which may be None."""
    if text.isascii() and "\\" not in text:
        if ">" not in text:
            return text, None
        label, arrow, link = text.rpartition("->")
        return (label.strip(), link.lstrip()) if arrow else (text, None)
    *before, link = LINK.split(text)
    if not before:
        return text, None
    label = text[: len(text) - len(link)]
    return label[: -1 if label[-1] == "→" else -2].strip(), link
