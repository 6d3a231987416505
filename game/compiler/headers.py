"""Reading the headers above the first scene, such as `Title:` and `Start:`."""

import re

from game.compiler.diagnostics.other_tools import other_markup
from game.compiler.problem_collector import ProblemCollector, TooManyErrors
from game.compiler.symbols import unquote
from game.compiler.syntax.lines import PROSE, Line
from game.errors import did_you_mean
from game.rules.ruleset import MAX_NARRATOR_POINTS
from game.rules.switches import STYLES
from game.story.names import key_of, loose_key, plain_spaces
from game.story.problems import UnplacedError

FORMAT = 1
_NAMES = ("Title", "Author", "About", "Content", "Emblem", "Start", "Style", "Id", "Series", "Next", "Format")
# A line of an `About` may start like one of these. It is a header there only if its value has this shape.
_SHAPES = {
    "Hero": "none",
    "Points": r"\d+",
    "Part": r"\d+",
    "Cover": r"[\w-]+|.+\.\w{3,4}",
    "Journey": r".+\.\w{3,4}",
    "On death": ".+",
    "Barred abilities": ".+",
}
ALL_HEADERS = (*_NAMES, *_SHAPES)
_NUMBERS = {"Points": range(MAX_NARRATOR_POINTS + 1), "Part": range(1, 1000)}


class Headers:
    def __init__(self, findings: ProblemCollector) -> None:
        self.findings = findings
        self.given: dict[str, tuple[str, Line]] = {}

    def value(self, name: str) -> str:
        return self.given[name][0] if name in self.given else ""

    def written(self, name: str) -> str:
        """Return the header as saves and heroes store it: with any comment, and with plain spaces."""
        line = self.given[name][1] if name in self.given else None
        text = line.written.partition(":")[2].strip() if line and line.written else self.value(name)
        return plain_spaces(text).replace(" \\//", " //")

    def name(self, name: str) -> str:
        return unquote(self.written(name))

    def warn_of_comments(self) -> None:
        for name in ("Id" if self.value("Id") else "Title", "Series", "Next"):
            if key_of(written := self.written(name)) != key_of(self.value(name)):
                fix = (
                    f"add 'Id: {self.value(name)}'" if name == "Title" else "move the comment to its own line"
                )
                message = (
                    f"Saves and heroes know a story by this whole line, '{written}', comment and all. "
                    f"If nobody has played it yet, {fix}. If the slashes are part of the name, write \\//."
                )
                self.findings.warn(self.line(name), "comment-in-name", message)

    def line(self, name: str) -> Line:
        return self.given[name][1]

    def take(self, line: Line, previous: str) -> str:
        """Read a header's line, and return the header's name.

        `previous` is the name of the header on the line above, which this line may continue.
        """
        written, colon, value = (part.strip() for part in line.text.partition(":"))
        name = loose_key(written).capitalize()
        runs_on = line.kind == PROSE and previous in ("About", "Content") and not line.gap
        shaped = name in _SHAPES and (not runs_on or re.fullmatch(_SHAPES[name], value, re.I))
        if line.kind != PROSE or not colon or not (name in _NAMES or shaped):
            hint = did_you_mean(written, _NAMES if runs_on else ALL_HEADERS) if colon else ""
            if runs_on and not hint:
                text, first = self.given[previous]
                self.given[previous] = f"{text} {line.text}".strip(), first
                return previous
            if advice := other_markup(line.text):
                hint = f" {advice}"
            elif not hint and line.kind == PROSE and colon and len(written.split()) < 3:
                hint = f" The headers are {', '.join(ALL_HEADERS)}. For a note, start the line with //."
            elif not hint and line.word == "set":
                hint = " To give a variable its first value, write '@var coins = 3'."
            hint = (
                hint or " If the story begins here, put '# Name' above it; if it is a note, start it with //."
            )
            raise UnplacedError(
                "header", f"Only headers and declarations may stand before the first scene.{hint}"
            )
        if name == "Format" and value != str(FORMAT):
            self.findings.problems.clear()
            self.findings.errors.clear()
            self.findings.add(
                line, "format", f"This version of Long Odds reads format {FORMAT}, not '{value}'."
            )
            raise TooManyErrors
        if name == "Style" and key_of(value) not in STYLES:
            raise UnplacedError("header", f"The style is heroic or deadly, not '{value}'.")
        if name == "Hero" and key_of(value) != "none":
            raise UnplacedError("header", f"The player picks the hero, so this is 'none', not '{value}'.")
        if name in _NUMBERS and not (value.isdecimal() and len(value) < 9 and int(value) in _NUMBERS[name]):
            span = f"{_NUMBERS[name][0]} to {_NUMBERS[name][-1]}"
            raise UnplacedError("header", f"{name} is a number from {span}, not '{value}'.")
        text, first = self.given.setdefault(name, (value, line))
        if text != value:
            raise UnplacedError(
                "header", f"{name} is already given as '{text}', in {first.file}, line {first.number}."
            )
        return name
