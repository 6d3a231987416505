"""The lines above the first scene: `Title:`, `Start:` and the rest."""

from game.content.stories.findings import Enough, Findings
from game.content.stories.lines import PROSE, Line
from game.rules.errors import did_you_mean
from game.rules.switches import STYLES
from game.story.names import key_of
from game.story.problems import Mistake

FORMAT = 1
_NAMES = ("Title", "Author", "About", "Content", "Emblem", "Start", "Style", "Id", "Series", "Next", "Format")


class Headers:
    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.given: dict[str, tuple[str, Line]] = {}

    def value(self, name: str) -> str:
        return self.given[name][0] if name in self.given else ""

    def line(self, name: str) -> Line:
        return self.given[name][1]

    def take(self, line: Line, previous: str) -> str:
        """Gives the header's name. `previous` is that of the line above, which this one may carry on."""
        written, colon, value = (part.strip() for part in line.text.partition(":"))
        name = written.title()
        if line.kind != PROSE or not colon or name not in _NAMES:
            hint = did_you_mean(written, _NAMES) if colon else ""
            if line.kind == PROSE and previous in ("About", "Content") and not (line.gap or hint):
                text, first = self.given[previous]
                self.given[previous] = f"{text} {line.text}".strip(), first
                return previous
            hint = hint or " Start a scene above this line, with '# Name'."
            raise Mistake("header", f"Only headers and declarations may stand before the first scene.{hint}")
        if name == "Format" and value != str(FORMAT):
            self.findings.problems.clear()
            self.findings.errors.clear()
            self.findings.add(
                line, "format", f"This version of Long Odds reads format {FORMAT}, not '{value}'."
            )
            raise Enough
        if name == "Style" and key_of(value) not in STYLES:
            raise Mistake("header", f"The style is heroic or deadly, not '{value}'.")
        text, first = self.given.setdefault(name, (value, line))
        if text != value:
            raise Mistake(
                "header", f"{name} is already given as '{text}', in {first.file}, line {first.number}."
            )
        return name
