"""Compiling a scene's outline into steps."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate, groupby, pairwise
from typing import Any

from msgspec.structs import replace

from game.content.stories.conditions import read_condition
from game.content.stories.declarations import DECLARATIONS
from game.content.stories.directives import CHOICE_WORDS, read_directive, refuse_words
from game.content.stories.doubts import warn_of_doubts
from game.content.stories.known import Known
from game.content.stories.landmarks import Landmarks
from game.content.stories.markup import before_colon, read_text
from game.content.stories.outline import ARROW, Kind, Line
from game.story import steps
from game.story.expressions import Constant, Expression, Fact, Operation
from game.story.names import key_of
from game.story.problems import Mistake
from game.story.scenario import Scene
from game.story.text import Text

_OUTCOMES: dict[str, type[steps.Check | steps.Battle]] = {
    **dict.fromkeys(("success", "failure", "benefit", "complication"), steps.Check),
    **dict.fromkeys(("won", "lost", "fled"), steps.Battle),
}
_LINK = re.compile(rf"(?<!\\){ARROW}")
_FIRST_VISIT = Operation("=", Fact("visits"), Constant(1))

# Lines that are compiled together: a paragraph's lines, an @if with its @elif and @else, or one line.
Piece = list[Line]
# The step of the nearest check and of the nearest fight above, in this block or one that holds it.
Rolls = dict[type, int]


def _pieces(block: list[Line]) -> list[Piece]:
    pieces: list[Piece] = []
    for line in block:
        last = pieces[-1][-1] if pieces else None
        prose = last and last.kind is line.kind is Kind.PROSE and not line.gap
        arm = last and last.word in ("if", "elif", "first") and line.word in ("elif", "else")
        if prose or arm:
            pieces[-1].append(line)
        else:
            pieces.append([line])
    return pieces


def _is_branch(piece: Piece) -> bool:
    return piece[0].word in ("if", "first")


def _offers(piece: Piece) -> bool:
    """A choice, or an @if with an arm that ends in choices: these join the row that they stand in."""
    if _is_branch(piece):
        return any(arm.block and _offers(_pieces(arm.block)[-1]) for arm in piece)
    return piece[0].kind is Kind.CHOICE


def _split_row(block: list[Line]) -> tuple[list[Piece], list[Piece]]:
    """What comes before the choices that end a block, and those choices."""
    pieces = _pieces(block)
    cut = len(pieces)
    while cut and _offers(pieces[cut - 1]):
        cut -= 1
    return pieces[:cut], pieces[cut:]


class SceneCompiler:
    def __init__(self, header: Line, name: str, known: Known) -> None:
        self.header = header
        self.name = name
        self.known = known
        self.marks = Landmarks(known.former)
        self.findings = known.findings
        self.steps: list[steps.Step] = []
        self.place = key_of(name)  # the scene and the labels that lead here; keys are made from it
        self.keys = Counter[str]()
        self.rows_open = 0
        self.again: int | None = None  # the step that offers the latest outermost choices once more
        self.early_agains: list[tuple[int, Line]] = []

    def compile(self, body: list[Line]) -> Scene:
        if body:
            body[0].gap = False  # a blank line under the name would break the paragraph of a caller
        for line, following in pairwise(body):
            following.gap |= line.gap and line.word in DECLARATIONS
        body = [line for line in body if line.word not in DECLARATIONS]
        warn_of_doubts(body, self.findings)
        self.run(_pieces(body), {})
        for _, line in self.early_agains:
            self.findings.add(
                line, "stray-again", "@again goes back to the scene's choices, but it has none."
            )
        self.emit(steps.RunOff(self.steps[-1].line if self.steps else self.header.number))
        was = self.marks.former_names(key_of(self.name))
        return Scene(
            self.name, self.header.file, self.header.number, tuple(self.steps), self.marks.all(), was
        )

    def emit(self, step: steps.Step) -> int:
        self.steps.append(step)
        return len(self.steps) - 1

    def patch(self, at: int, **fields: Any) -> None:
        self.steps[at] = replace(self.steps[at], **fields)

    def land(self, jumps: list[int]) -> None:
        for jump in jumps:
            self.patch(jump, to=len(self.steps))

    def key(self, name: str) -> str:
        key = f"{self.place} > {key_of(name)}"
        self.keys[key] += 1
        return key if self.keys[key] == 1 else f"{key} #{self.keys[key]}"

    def prose(self, text: str) -> Text:
        return read_text(text, self.known, self.key)

    def run(self, pieces: list[Piece], rolls: Rolls) -> None:
        rolls = dict(rolls)
        for is_row, run in groupby(pieces, key=_offers):
            if is_row:
                self.row(list(run), rolls)
                continue
            for piece in run:
                if piece[0].gap:
                    self.emit(steps.Break(piece[0].number))
                with self.findings.on(piece[0]):
                    self.piece(piece, rolls)

    def piece(self, piece: Piece, rolls: Rolls) -> None:
        line = piece[0]
        if line.kind is Kind.PROSE:
            self.paragraph(piece)
        elif line.kind is Kind.DIVIDER:
            self.emit(steps.Break(line.number, divider=True))
        elif line.kind is Kind.GOTO:
            self.emit(steps.Goto(line.number, self.known.scene(line.text)))
        elif line.kind is Kind.SCENE or line.word in DECLARATIONS:
            what = f"@{line.word}" if line.word else "A scene's name"
            raise Mistake("indent", f"{what} belongs at the left margin, not in a block.")
        elif _is_branch(piece):
            self.branch(piece, lambda arm: self.run(_pieces(arm.block), rolls))
        elif line.word in _OUTCOMES:
            self.outcome(line, rolls)
        elif line.word == "random":
            self.lot(line, rolls)
        elif line.word == "again":
            refuse_words(line)
            jump = self.emit(steps.Again(line.number, self.again or 0))
            if self.again is None:
                self.early_agains.append((jump, line))
        elif line.word in ("elif", "else"):
            raise Mistake("stray-else", f"This @{line.word} has no @if just above it, at the same indent.")
        elif line.word in CHOICE_WORDS:
            raise Mistake("syntax", f"@{line.word} belongs directly under a choice, indented one step.")
        else:
            if line.word in ("check", "fight"):
                rolls[steps.Check if line.word == "check" else steps.Battle] = len(self.steps)
            if line.word == "was":
                self.marks.add_former_name(self.place, line.text)
            if step := read_directive(line, self.known, self.prose):
                at = self.emit(step)
                if line.word in ("check", "fight", "explore", "call"):
                    name = step.scene if isinstance(step, steps.Call) else key_of(line.text)
                    self.marks.add(line.word, self.key(f"@{line.word}"), self.place, at, name)

    def paragraph(self, lines: list[Line]) -> None:
        texts = []
        for line in lines:
            breaks = (len(line.text) - len(line.text.rstrip("\\"))) % 2
            texts.append(line.text[:-1].rstrip() + "\n" if breaks else line.text + " ")
        try:
            self.emit(steps.Say(lines[0].number, self.prose("".join(texts).rstrip(" "))))
        except Mistake as mistake:
            ends = zip(lines, accumulate(map(len, texts)), strict=True)
            line = next((line for line, end in ends if mistake.offset < end), lines[-1])
            self.findings.add(line, mistake.code, str(mistake))

    def condition(self, line: Line, text: str) -> Expression:
        with self.findings.on(line):
            return read_condition(text, self.known)
        return Constant(True)

    def branch(self, arms: Piece, inside: Callable[[Line], None], again: bool = False) -> None:
        exits = []
        for arm in arms:
            test = None
            if arm.word in ("first", "else"):
                with self.findings.on(arm):
                    refuse_words(arm)
            if arm.word == "first":
                number = arm.number
                first = (
                    steps.If(number, _FIRST_VISIT, 0) if again else steps.First(number, self.key("@first"), 0)
                )
                test = self.emit(first)
                if isinstance(first, steps.First):
                    self.marks.add("first", first.key, self.place, test, block=arm.block)
            elif arm.word != "else":
                test = self.emit(steps.If(arm.number, self.condition(arm, arm.text.removesuffix(":")), 0))
            if arm.gap and arm is not arms[0]:
                self.emit(steps.Break(arm.number))
            inside(arm)
            if arm is not arms[-1]:
                exits.append(self.emit(steps.Jump(self.steps[-1].line, 0)))
            if test is not None:
                self.patch(test, otherwise=len(self.steps))
        self.land(exits)

    def outcome(self, line: Line, rolls: Rolls) -> None:
        refuse_words(line)
        kind = _OUTCOMES[line.word]
        if kind not in rolls:
            needs = "@check" if kind is steps.Check else "@fight"
            raise Mistake(
                "stray-outcome", f"@{line.word} needs a {needs} above it, in this block or one around it."
            )
        test = self.emit(steps.When(line.number, rolls[kind], line.word, 0))
        # A roll whose own line was at fault left no step.
        if isinstance(roll := self.steps[rolls[kind]], steps.Check | steps.Battle):
            self.patch(rolls[kind], written=roll.written | {line.word})
        self.run(_pieces(line.block), rolls)
        self.patch(test, otherwise=len(self.steps))

    def lot(self, line: Line, rolls: Rolls) -> None:
        refuse_words(line)
        if not line.block or any(each.kind is not Kind.CHOICE for each in line.block):
            raise Mistake("syntax", "Under @random go only lines that start with '* ', each with its block.")
        lot = self.emit(steps.Lot(line.number, ()))
        branches, exits = [], []
        for each in line.block:
            branches.append(len(self.steps))
            exits.append(self.body(each, each.block, rolls))
        self.patch(lot, branches=tuple(branches))
        self.land(exits)

    def body(self, choice: Line, lines: list[Line], rolls: Rolls) -> int:
        """A choice's block and link, ending in a jump that the caller lands."""
        self.run(_pieces(lines), rolls)
        link = _LINK.split(choice.text)
        if len(link) > 1:
            with self.findings.on(choice):
                self.emit(steps.Goto(choice.number, self.known.scene(link[-1])))
        return self.emit(steps.Jump(max(choice.number, self.steps[-1].line) if lines else choice.number, 0))

    def row(self, row: list[Piece], rolls: Rolls) -> None:
        lines = list(_choices_in(row))
        keys = {line: self.key(_label(line)) for line in lines}
        certain = {piece[0] for piece in row}
        if row[0][0].gap:
            self.emit(steps.Break(row[0][0].number))
        self.gather(row, keys, rolls, again=False)
        menu = again = self.emit(steps.Menu(row[0][0].number, (), 0))
        outermost = not self.rows_open
        if not certain.issuperset(lines):
            # @again and the pack test the row's conditions afresh, without the prose and effects under them.
            again = len(self.steps)
            self.patch(menu, retest=again)
            self.gather(row, keys, rolls, again=True)
            self.emit(steps.Jump(row[0][0].number, menu))
        if outermost:
            self.again = again
            self.patch(menu, again=again)
            for jump, _ in self.early_agains:
                self.patch(jump, to=again)
            self.early_agains.clear()

        choices, exits, place = [], [], self.place
        self.rows_open += 1
        self.marks.add("row", row_key := self.key("@row"), place, menu)
        for line in lines:
            link = "".join(_LINK.split(line.text)[1:][-1:])
            label, gated = key_of(_label(line)), line not in certain
            self.marks.add("choice", keys[line], place, menu, label, line.block, link, row_key, gated)
            self.place = keys[line]
            choices.append(self.choice(line, conditional=line not in certain))
            exits.append(
                self.body(line, [each for each in line.block if each.word not in CHOICE_WORDS], rolls)
            )
        self.rows_open -= 1
        self.place = place
        self.land(exits)
        self.patch(menu, choices=tuple(choices), after=len(self.steps))

    def gather(self, row: list[Piece], keys: dict[Line, str], rolls: Rolls, again: bool) -> None:
        def inside(arm: Line) -> None:
            before, choices = _split_row(arm.block)
            if not again:
                self.run(before, rolls)
            for piece in choices:
                if _is_branch(piece):
                    self.branch(piece, inside, again)
                else:
                    self.emit(steps.Offer(piece[0].number, keys[piece[0]]))

        for piece in filter(_is_branch, row):
            self.branch(piece, inside, again)

    def choice(self, line: Line, conditional: bool) -> steps.Choice:
        label: Text = ()
        with self.findings.on(line):
            if not (label := self.prose(_label(line))):
                raise Mistake("syntax", "A choice needs a label after its '*'.")
        needs, only = [], []
        for each in line.block:
            with self.findings.on(each):
                if each.word == "needs":
                    condition, reason = before_colon(each.text)
                    needs.append(steps.Need(self.condition(each, condition), self.prose(reason)))
                elif each.word == "only":
                    only.append(self.condition(each, each.text))
                elif each.word in CHOICE_WORDS:
                    refuse_words(each)
        words = {each.word for each in line.block}
        flags = "once" in words, "otherwise" in words, conditional
        return steps.Choice(
            line.number, self.place, label, len(self.steps), tuple(needs), tuple(only), *flags
        )


def _label(choice: Line) -> str:
    links = list(_LINK.finditer(choice.text))
    return (choice.text[: links[-1].start()] if links else choice.text).strip()


def _choices_in(row: list[Piece]) -> Iterator[Line]:
    for piece in row:
        if _is_branch(piece):
            for arm in piece:
                yield from _choices_in(_split_row(arm.block)[1])
        else:
            yield piece[0]
