"""A scene's steps while they are being written, and the prose and conditions that go into them."""

from itertools import accumulate

from msgspec.structs import force_setattr

from game.content.stories.conditions import read_condition
from game.content.stories.findings import FAULTS
from game.content.stories.known import Known
from game.content.stories.lines import Line
from game.content.stories.markup import is_plain, read_text
from game.story import steps
from game.story.expressions import Constant, Expression
from game.story.names import key_of
from game.story.problems import Mistake
from game.story.text import Text


class SceneDraft:
    def __init__(self, key: str, known: Known) -> None:
        self.known = known
        self.findings = known.findings
        self.steps: list[steps.Step] = []
        self.place = key  # the scene and the labels that lead here; keys are made from it
        self.keys: dict[str, int] = {}

    def emit(self, step: steps.Step) -> int:
        self.steps.append(step)
        return len(self.steps) - 1

    def patch(self, at: int, field: str, value: object) -> None:
        """Steps are frozen for everyone else, but nobody else has this one yet."""
        force_setattr(self.steps[at], field, value)

    def land(self, jumps: list[int]) -> None:
        """Points them at the step that comes next."""
        for jump in jumps:
            force_setattr(self.steps[jump], "to", len(self.steps))

    def key(self, name: str) -> str:
        """A key that nothing else in the scene has. `name` has been through `key_of`."""
        key = f"{self.place} > {name}"
        self.keys[key] = count = self.keys.get(key, 0) + 1
        return key if count == 1 else f"{key} #{count}"

    def cycle_key(self, written: str) -> str:
        return self.key(key_of(written))

    def prose(self, text: str) -> Text:
        return read_text(text, self.known, self.cycle_key)

    def paragraph(self, lines: list[Line]) -> None:
        if len(lines) == 1 and is_plain(lines[0].text):
            self.emit(steps.Say(lines[0].number, (lines[0].text,)))
            return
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
        try:
            return read_condition(text, self.known)
        except FAULTS as fault:
            self.findings.blame(line, fault)
        return Constant(True)
