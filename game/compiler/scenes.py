"""Compiling a scene's lines into steps. Its blocks become jumps, and its choices become menus."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from operator import attrgetter

from msgspec.structs import force_setattr

from game.compiler.choice_rows import (
    BRANCHING,
    Piece,
    choices_in,
    label_and_link,
    offers,
    pieces_of,
    split_row,
)
from game.compiler.choices import compile_choice
from game.compiler.diagnostics.warnings import warn_of_layout
from game.compiler.directives import fight_blocks
from game.compiler.directives.declarations import DECLARATIONS
from game.compiler.directives.effects import CHOICE_WORDS, OF_A_HERO, WITH_DICE, read_directive, refuse_words
from game.compiler.landmarks import Landmarks
from game.compiler.problem_collector import FAULTS
from game.compiler.scene_builder import SceneBuilder
from game.compiler.symbols import SymbolTable
from game.compiler.syntax.lines import CHOICE, DIRECTIVE, DIVIDER, GOTO, PROSE, Line
from game.story import steps
from game.story.expressions import Constant, Fact, Operation
from game.story.names import key_of
from game.story.problems import UnplacedError
from game.story.scenario import Scene

_OUTCOMES: dict[str, type[steps.Check | steps.StartFight]] = {
    **dict.fromkeys(("success", "failure", "benefit", "complication"), steps.Check),
    **dict.fromkeys(("won", "lost", "fled"), steps.StartFight),
}
# The directives that do not become just one step.
_SHAPING = frozenset(
    (
        *DECLARATIONS,
        *BRANCHING,
        *_OUTCOMES,
        *CHOICE_WORDS,
        "when",
        "win",
        "random",
        "again",
        "pause",
        "elif",
        "else",
    )
)
_ROLLS: dict[str, type] = {"check": steps.Check, "fight": steps.StartFight}
_LANDMARKS = frozenset((*_ROLLS, "scout", "explore", "call", "ask"))
_WORD = attrgetter("word")
_FIRST_VISIT = Operation("=", Fact("visits"), Constant(1))

# The step numbers of the nearest check and the nearest fight above, in this block or one around it.
Rolls = dict[type, int]


class SceneCompiler(SceneBuilder):
    def __init__(self, header: Line, key: str, symbols: SymbolTable, with_landmarks: bool) -> None:
        super().__init__(key, symbols)
        self.header = header
        self.landmarks, self.with_landmarks = Landmarks(symbols), with_landmarks
        self.labels = symbols.labels[key] = {}
        self.rows_open = 0
        self.again: int | None = None  # the step that offers the latest outermost choices once more
        self.early_agains: list[tuple[int, Line]] = []
        self.in_fight: int | None = None  # the step of the fight whose @when block is being compiled
        self.scripted: dict[int, int] = {}  # for each fight that has such blocks, the step after the last

    def compile(self, body: list[Line]) -> Scene:
        if body:
            body[0].gap = False  # a blank line under the name would break the paragraph of a caller
        lines = body
        if not DECLARATIONS.isdisjoint(map(_WORD, body)):
            lines = [line for line in body if line.word not in DECLARATIONS]
            for line, following in pairwise(body):
                following.gap |= line.gap and line.word in DECLARATIONS
        warn_of_layout(lines, self.findings)
        if self.header.written:
            self.landmarks.add_former_name(self.place, self.header.written)
        self.run(lines, {})
        for _, line in self.early_agains:
            self.findings.add(
                line, "stray-again", "@again goes back to the scene's choices, but it has none."
            )
        for at in self.scripted:
            fight_blocks.check_fight(self.steps, self.fight_at(at), self.header.file, self.symbols)
        self.emit(steps.EndOfScene(self.steps[-1].line if self.steps else self.header.number))
        name, was = self.symbols.scenes[self.place], self.landmarks.former_names(self.place)
        return Scene(name, self.header.file, self.header.number, tuple(self.steps), self.landmarks.all(), was)

    def run(self, block: Sequence[Line], rolls: Rolls) -> None:
        """Compile one block."""
        if len(block) == 1 and (line := block[0]).kind == GOTO and not line.gap:
            self.goto(line, line.text)  # Half of all blocks are only this.
            return
        rolls, row = rolls.copy(), []
        for piece in pieces_of(block):
            line = piece[0]
            if (kind := line.kind) == CHOICE or (line.word in BRANCHING and offers(piece)):
                row.append(piece)
                continue
            if row:
                self.row(row, rolls)
                row = []
            if line.gap:
                self.emit(steps.Break(line.number))
            try:
                if kind == DIRECTIVE:
                    if line.word in _SHAPING:
                        self.shaping_directive(piece, rolls)
                    else:
                        self.one_step(line, rolls)
                elif kind == PROSE:
                    self.paragraph(piece)
                elif kind == GOTO:
                    self.goto(line, line.text)
                elif kind == DIVIDER:
                    self.emit(steps.Break(line.number, divider=True))
                else:
                    fix = "If it is meant as a choice, write '* Label'."
                    raise UnplacedError(
                        "indent", f"A scene's name belongs at the left margin, not in a block. {fix}"
                    )
            except FAULTS as fault:
                self.findings.add_fault(line, fault)
            if self.symbols.pending_warnings:
                self.symbols.report_warnings(line)
        if row:
            self.row(row, rolls)

    def goto(self, line: Line, name: str) -> None:
        try:
            key = self.symbols.scene_keys.get(name) or self.symbols.scene(name)
            self.steps.append(steps.Goto(line.number, key))
        except UnplacedError as mistake:
            self.findings.add_fault(line, mistake)

    def shaping_directive(self, piece: Piece, rolls: Rolls) -> None:
        line = piece[0]
        word = line.word
        if word in _OUTCOMES:
            self.outcome(line, rolls)
        elif word == "win" and not line.text:
            self.one_step(line, rolls)
        elif word in DECLARATIONS:
            fix = {
                "var": " To change a variable here, write @set.",
                "item": " To hand one over, write @give.",
            }
            raise UnplacedError(
                "indent", f"@{word} belongs at the left margin, not in a block.{fix.get(word, '')}"
            )
        elif word in BRANCHING:
            self.branch(piece, lambda arm: self.run(arm.block, rolls))
        elif word in ("when", "win"):
            self.after_fight_line(line, rolls)
        elif word == "random":
            self.random_block(line, rolls)
        elif word == "again":
            refuse_words(line)
            jump = self.emit(steps.Again(line.number, self.again or 0))
            if self.again is None:
                self.early_agains.append((jump, line))
        elif word == "pause":
            refuse_words(line)
            at = self.emit(steps.Pause(line.number, key := self.key("@pause")))
            self.landmarks.add("pause", key, self.place, at)
        elif word in ("elif", "else"):
            raise UnplacedError("stray-else", f"This @{word} has no @if just above it, at the same indent.")
        else:
            other = "@first" if word == "once" else "@else" if word == "otherwise" else "@if"
            message = f"@{word} belongs directly under a choice, indented one step. For prose, write {other}."
            if word == "costs":
                message = "@costs belongs directly under a choice, indented one step. Here, write @set."
            raise UnplacedError("syntax", message)

    def one_step(self, line: Line, rolls: Rolls) -> None:
        """Add a directive's step, after a step to roll each of the dice in its sums."""
        symbols, word = self.symbols, line.word
        if word in _ROLLS:
            rolls[_ROLLS[word]] = len(self.steps)
        elif word == "was":
            self.landmarks.add_former_name(self.place, line.text)
        if symbols.heroless and word in OF_A_HERO:
            symbols.require_hero(f"@{word}")
        symbols.dice = [] if word in WITH_DICE else None
        try:
            step: steps.Step | None
            if self.in_fight is not None and word in fight_blocks.IN_A_FIGHT:
                step = fight_blocks.read_fight_effect(line, self.fight_at(self.in_fight), symbols)
                self.patch(self.in_fight, "swayed", True)
            else:
                step = read_directive(line, symbols, self.prose)
        finally:
            rolled, symbols.dice = symbols.dice, None
        for key in rolled or ():
            dice = symbols.variables[key].rolled
            assert dice is not None
            self.emit(steps.RollDice(line.number, key, dice))
            if word == "check":
                rolls[steps.Check] = len(self.steps)
        if step:
            self.steps.append(step)
            if self.with_landmarks and word in _LANDMARKS:
                name = step.scene if type(step) is steps.Call else key_of(line.text)
                self.landmarks.add(word, self.key(f"@{word}"), self.place, len(self.steps) - 1, name)

    def branch(self, arms: Piece, inside: Callable[[Line], None], again: bool = False) -> None:
        """Compile an @if or a @first with its other branches. `inside` compiles the block of each."""
        exits = []
        for arm in arms:
            test = None
            if arm.word in ("first", "else"):
                with self.findings.on(arm):
                    refuse_words(arm)
            if arm.word == "first":
                number = arm.number
                first = (
                    steps.If(number, _FIRST_VISIT, 0)
                    if again
                    else steps.IfFirstVisit(number, self.key("@first"), 0)
                )
                test = self.emit(first)
                if isinstance(first, steps.IfFirstVisit):
                    self.landmarks.add("first", first.key, self.place, test, block=arm.block)
            elif arm.word != "else":
                test = self.emit(steps.If(arm.number, self.condition(arm, arm.text.removesuffix(":")), 0))
            if arm.gap and arm is not arms[0]:
                self.emit(steps.Break(arm.number))
            inside(arm)
            if arm is not arms[-1]:
                exits.append(self.emit(steps.Jump(self.steps[-1].line, 0)))
            if test is not None:
                self.patch(test, "otherwise", len(self.steps))
        self.point_jumps_here(exits)

    def outcome(self, line: Line, rolls: Rolls) -> None:
        """Compile a block such as @success or @won."""
        refuse_words(line)
        kind = _OUTCOMES[line.word]
        if kind not in rolls:
            needs = "@check" if kind is steps.Check else "@fight"
            raise UnplacedError(
                "stray-outcome", f"@{line.word} needs a {needs} above it, in this block or one around it."
            )
        self.steps.append(test := steps.IfOutcome(line.number, rolls[kind], line.word, 0))
        # If the roll's own line had an error, there is no step for it.
        if isinstance(roll := self.steps[rolls[kind]], (steps.Check, steps.StartFight)):
            force_setattr(roll, "written", _with_outcome(roll.written, line.word))
        self.run(line.block, rolls)
        force_setattr(test, "otherwise", len(self.steps))

    def fight_at(self, at: int) -> steps.StartFight:
        fight = self.steps[at]
        assert isinstance(fight, steps.StartFight)
        return fight

    def after_fight_line(self, line: Line, rolls: Rolls) -> None:
        """Compile a @win or a @when. Only others of their kind may stand between it and its @fight."""
        at = rolls.get(steps.StartFight)
        if at is not None and not any(type(step) is steps.StartFight for step in self.steps[at : at + 1]):
            return  # The fight's own line had an error.
        between = () if at is None else self.steps[self.scripted.get(at, at + 1) :]
        if at is None or any(type(step) is not steps.Break for step in between):
            fix = " For a condition, write @if." if at is None and line.word == "when" else ""
            message = f"@{line.word} goes just below its @fight, at the same indent, and above any @won.{fix}"
            raise UnplacedError("stray-outcome", message)
        fight = self.fight_at(at)
        if line.word == "win":
            self.patch(at, "goal", fight_blocks.read_goal(line, fight, self.symbols))
            return
        earlier = [step for step in self.steps[at:] if isinstance(step, steps.When)]
        start = self.emit(fight_blocks.read_when(line, earlier, self.symbols))
        self.patch(at, "blocks", (*fight.blocks, start))
        self.in_fight = at
        self.run(line.block, {})
        self.in_fight, self.scripted[at] = None, len(self.steps)
        self.patch(start, "otherwise", len(self.steps))
        fight_blocks.check_block(self.steps[start + 1 :], line.file, self.symbols)

    def random_block(self, line: Line, rolls: Rolls) -> None:
        """Compile a @random block."""
        refuse_words(line)
        if not line.block or any(branch.kind != CHOICE for branch in line.block):
            raise UnplacedError(
                "syntax", "Under @random go only lines that start with '* ', each with its block."
            )
        at = self.emit(steps.RandomBranch(line.number, ()))
        branches, exits = [], []
        for branch in line.block:
            branches.append(len(self.steps))
            exits.append(self.body(branch, branch.block, label_and_link(branch.text)[1], rolls))
        self.patch(at, "branches", tuple(branches))
        self.point_jumps_here(exits)

    def body(self, choice: Line, lines: Sequence[Line], link: str | None, rolls: Rolls) -> int:
        """Compile a choice's block and link. Return the final jump, which the caller must point somewhere."""
        emitted = self.steps
        if lines:
            self.run(lines, rolls)
        if link is not None:
            self.goto(choice, link)
        emitted.append(
            steps.Jump(last if lines and (last := emitted[-1].line) > choice.number else choice.number, 0)
        )
        return len(emitted) - 1

    def row(self, row: list[Piece], rolls: Rolls) -> None:
        """Compile a row of choices into a menu, followed by the steps of each choice."""
        first, place, labels = row[0][0], self.place, self.labels
        lines: list[Line] = []
        gated: set[Line] = set()
        for piece in row:
            if piece[0].kind == CHOICE:
                lines.append(piece[0])
            else:
                gated.update(inside := [*choices_in([piece])])
                lines += inside
        parts = []
        for line in lines:
            label, link = label_and_link(line.text)
            name = key_of(label)
            labels[key := self.key(name)] = name
            parts.append((line, label, link, name, key))
        if first.gap:
            self.emit(steps.Break(first.number))
        if gated:
            keys = {line: key for line, *_, key in parts}
            self.compile_offers(row, keys, rolls, again=False)
        menu = again = len(self.steps)
        self.steps.append(step := steps.Menu(first.number, (), 0))
        if gated:
            # After @again or a change to the pack, the conditions are tested again without the prose and
            # effects under them.
            again = len(self.steps)
            force_setattr(step, "retest", again)
            self.compile_offers(row, keys, rolls, again=True)
            self.emit(steps.Jump(first.number, menu))
        if not self.rows_open:
            self.again = again
            force_setattr(step, "again", again)
            for jump, _ in self.early_agains:
                self.patch(jump, "to", again)
            self.early_agains.clear()

        choices, exits = [], []
        self.rows_open += 1
        if self.with_landmarks:
            self.landmarks.add("row", row_key := self.key("@row"), place, menu)
        for line, label, link, name, key in parts:
            is_gated = line in gated
            if self.with_landmarks:
                self.landmarks.add(
                    "choice", key, place, menu, name, line.block, link or "", row_key, is_gated
                )
            if line.written and (was := label_and_link(line.written)[0]) != label:
                self.landmarks.add_former_name(key, was)
            self.place = key
            choice, rest = compile_choice(self, line, label, is_gated)
            choices.append(choice)
            exits.append(self.body(line, rest, link, rolls))
        self.rows_open -= 1
        self.place = place
        self.point_jumps_here(exits)
        force_setattr(step, "choices", tuple(choices))
        force_setattr(step, "after", len(self.steps))

    def compile_offers(self, row: list[Piece], keys: dict[Line, str], rolls: Rolls, again: bool) -> None:
        """Compile the @ifs of a row, with an `Offer` step for each choice inside them."""

        def inside(arm: Line) -> None:
            before, choices = split_row(arm.block)
            if not again:
                self.run([line for piece in before for line in piece], rolls)
            for piece in choices:
                if piece[0].word in BRANCHING:
                    self.branch(piece, inside, again)
                else:
                    self.emit(steps.Offer(piece[0].number, keys[piece[0]]))

        for piece in row:
            if piece[0].word in BRANCHING:
                self.branch(piece, inside, again)


@cache
def _with_outcome(outcomes: frozenset[str], outcome: str) -> frozenset[str]:
    """Return the set with one more outcome. Rolls share these few sets, since each takes 200 bytes."""
    return outcomes | {outcome}
