"""Makes common typing mistakes in each line of a story, and counts those that nothing reports.

usage: python -m tools.slips [--show KIND] [--every N] [STORY ...]

A slip is "harmless" if the story plays the same, "told" if the compiler gives an error or a warning or a
scene is cut off, and otherwise "silent". `check --quick` reports all of those and more, so it misses no more
than are counted here. Only the scene with the slip is compiled, unless a name changes.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import count, pairwise
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from game.compiler.directives.declarations import declare
from game.compiler.problem_collector import ProblemCollector, TooManyErrors
from game.compiler.read_scenario import ScenarioCompiler
from game.compiler.story_files import story_texts
from game.compiler.syntax.lines import CHOICE, DIRECTIVE, GOTO, PROSE, SCENE, classify_line
from game.engine.story.prose import label
from game.story.expressions import Constant
from game.story.links import linked
from game.story.names import INVISIBLE
from game.story.problems import ContentError
from game.story.text import Conditional, Cycle, Emphasis, HeroSlot, Part, Text, ValueSlot

SHIPPED = Path(__file__).parent.parent / "scenarios"
HARMLESS, TOLD, SILENT = "harmless", "told", "silent"
# Each edit is made wherever its pattern matches in a line, one place at a time.
_EDITS = {
    "space lost after a mark": [(r"^(\*|->|#|@\w+) ", r"\1"), (r" -> ", "->")],
    "space lost beside braces": [(r"(?<=\S) \{", "{"), (r"\} (?=\S)", "}"), (r"([:|]) (?=[^{]*\})", r"\1")],
    "space gained in a mark": [(r"^@", "@ "), (r"->", "- >"), (r"^//", "/ /"), (r"([+-])=", r"\1 =")],
    "space gained beside braces": [(r"(?<=\S)\{", " {"), (r"\{", "{ "), (r"\}", " }")],
    "space gained in emphasis": [(r"(?<!\S)(\*+)(?=[^\s*])", r"\1 "), (r"(?<=[^\s*])(\*+)(?!\w)", r" \1")],
    "mark left out": [(r"^(?:\* |-> |# |@)", "")],
    "comment at the end": [(r"$", " // mend this")],
    "invisible mark": [(r"^", "\u200b"), (r"(?<=.)$", "\u200e")],
    "ink's habit": [
        (r"^\* ", "+ "), (r"^\* ([^>]*?)( -> .*)?$", r"* [\1]\2"), (r"^# (.*)", r"=== \1 ==="),
        (r"^@set", "~"), (r"^@var", "VAR"), (r"\{if ", "{"), (r"\{cycle: ", "{&"),
        (r"^@end .*", "-> END"), (r"^@else$", "- else:"),
    ],
    "Twine's habit": [
        (r"^\* (.*) -> (.*)", r"[[\1->\2]]"), (r"^-> (.*)", r"[[\1]]"), (r"^# ", ":: "),
        (r"^@(set|if) (.*)", r"<<\1 $\2>>"), (r"^@(set|if) (.*)", r"(\1: $\2)"), (r"\{(\w+)\}", r"$\1"),
        (r"^-> (.*)", r'(go-to: "\1")'), (r"\*(\w[^*]*)\*", r"//\1//"),
    ],
    "ChoiceScript's habit": [(r"^@", "*"), (r"^-> ", "*goto "), (r"^\* ", "#"), (r"\{(?=\w+\})", "${")],
    "Markdown's habit": [
        (r"^\* (?!\*)", "- "), (r"^\* (?!\*)", "1. "), (r"\*(\w[^*]*)\*", r"_\1_"), (r"^\* \* \*$", "---"),
        (r"->", "-->"), (r"->", "=>"),
    ],
}  # fmt: skip
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_PATTERNS = [(kind, re.compile(old), new) for kind, edits in _EDITS.items() for old, new in edits]


def slips_of(lines: list[str], at: int) -> Iterator[tuple[str, list[str]]]:
    """Yield each slip that can be made in line `at`: its kind, and all the lines with that slip made."""
    words = lines[at].strip()
    indent, sort = lines[at][: -len(words)], classify_line(words)[1]

    def with_line(line: str) -> list[str]:
        return [*lines[:at], line, *lines[at + 1 :]]

    for kind, pattern, new in _PATTERNS:
        for found in pattern.finditer(words):
            yield kind, with_line(indent + words[: found.start()] + found.expand(new) + words[found.end() :])
    if not sort:
        return
    what = {PROSE: "prose", CHOICE: "a choice", GOTO: "an arrow", DIRECTIVE: "a directive"}.get(
        sort, "another line"
    )
    yield f"indent gained by {what}", with_line(f"  {lines[at]}")
    yield "indent out by one space", with_line(f" {lines[at]}")
    if indent:
        yield f"indent lost by {what}", with_line(lines[at][2:])
        yield "indent out by one space", with_line(lines[at][1:])
    before = next((n for n in range(at - 1, -1, -1) if lines[n].strip()), None)
    if sort != PROSE and before is not None:
        yield "mark moved to the line before", [*lines[:before], f"{lines[before]} {words}", *lines[at + 1 :]]


def as_played(thing: Any) -> object:
    """Return a compiled value in a form for comparing: without line numbers or keys, and with prose filled
    in.
    """
    if isinstance(thing, tuple):
        return (
            _as_told(thing)
            if thing and all(isinstance(part, Part) for part in thing)
            else tuple(map(as_played, thing))
        )
    if isinstance(thing, dict):
        return as_played(tuple(thing.items()))
    if isinstance(thing, Struct):
        fields = zip(thing.__struct_fields__, structs.astuple(thing), strict=True)
        return type(thing), *(
            as_played(value)
            for name, value in fields
            if name not in ("line", "key", "may_roll", "surely_open", "is_plain")
        )
    return _seen(thing) if isinstance(thing, str) else thing


def _seen(text: str) -> str:
    return _INVISIBLE.sub("", text)


@lru_cache(maxsize=4096)
def _as_told(text: Text) -> object:
    """Return the text as it reads with every condition true, every one false, and true and false in turn."""
    asked: list[object] = []

    def settled(text: Text, truth: Callable[[], bool]) -> Text:
        parts: list[Part] = []
        for part in text:
            if isinstance(part, Conditional | Cycle):
                halves = (
                    (part.then, part.otherwise)
                    if isinstance(part, Conditional)
                    else (part.turns[0], part.turns[-1])
                )
                asked.append(part.condition if isinstance(part, Conditional) else len(part.turns))
                parts.append(
                    Conditional(Constant(truth()), settled(halves[0], truth), settled(halves[1], truth))
                )
            elif isinstance(part, ValueSlot | HeroSlot):
                asked.append(part)
                parts.append(ValueSlot(Constant("Value")))
            elif isinstance(part, Emphasis):
                parts.append(Emphasis(settled(part.text, truth), part.bold))
            else:
                parts.append(_seen(part))
        return tuple(parts)

    turns = count()
    nothing: Any = None  # Constants need no world and no state.
    truths = (lambda: True, lambda: False, lambda: next(turns) % 2 == 0)
    return [label(nothing, nothing, settled(text, truth)) for truth in truths], asked


class Story:
    def __init__(self, path: Path) -> None:
        self.path, self.texts = path, story_texts(path, [])
        self.whole = ScenarioCompiler(path)
        self.played = self._whole(self.whole, self.texts)
        if self.whole.findings.problems:
            raise ContentError(*self.whole.findings.problems)

    def _whole(self, reading: ScenarioCompiler, texts: dict[str, str]) -> object:
        reading.symbols.maps, reading.symbols.grounds = self.whole.symbols.maps, self.whole.symbols.grounds
        with suppress(TooManyErrors, ContentError):
            for file, text in texts.items():
                reading.take(file, text)
            story = reading.scenario()
            if not reading.findings.problems and len(linked(story)) == len(story.scenes):
                scenes = {key: scene.steps for key, scene in story.scenes.items()}
                return as_played(
                    (
                        story.title,
                        story.about,
                        story.start,
                        story.variables,
                        story.items,
                        story.allies,
                        scenes,
                    )
                )
        return None

    def _part(self, file: str, lines: list[str]) -> tuple[object, object]:
        """Return the names that these lines declare, and their meaning, which is None if the compiler
        objects.
        """
        reading = ScenarioCompiler(self.path)
        own, names = reading.symbols, None
        with suppress(TooManyErrors):
            reading.take(file, "\n".join(lines))
            declare(reading.declarations, own)
            names = [*own.scenes], [*own.variables], [*own.items], [*own.foes]
            headers = {name: _seen(value) for name, (value, _) in reading.headers.given.items()}
            if reading.findings.problems:
                return names, None
            if own.scenes.keys() - self.whole.symbols.scenes.keys():
                return names, ()
            reading.symbols = symbols = self.whole.symbols
            reading.findings = symbols.findings = ProblemCollector()
            reading.headers.findings = symbols.findings
            reading.headers.warn_of_comments()
            reading.separate_lines()
            scenes, unsure = reading.compile_scenes()
            reading.find_dead_ends(scenes, unsure, returning=symbols.scenes)
            if not symbols.findings.problems:
                played = [as_played(scene.steps) for scene in scenes.values()]
                return names, (
                    headers,
                    as_played((*own.variables.values(), *own.items.values(), *own.foes.values())),
                    played,
                )
        return names, None

    def verdicts(self, every: int = 1) -> Iterator[tuple[str, str, str]]:
        """Yield the kind, the verdict and the place of each slip."""
        for file, text in self.texts.items():
            lines = text.split("\n")
            starts = sorted(
                {0, len(lines), *(n for n, line in enumerate(lines) if classify_line(line)[1] == SCENE)}
            )
            above, clean = 0, {}
            for start, end in pairwise(starts):
                for at in range(start, end):
                    if not lines[at].strip() or at % every:
                        continue
                    # A slip in a heading may join the scene to the one above.
                    first = above if at == start else start
                    part = lines[first:end]
                    if (first, end) not in clean:
                        clean[first, end] = self._part(file, part)
                    names, meaning = clean[first, end]
                    assert meaning is not None, f"{file}:{first + 1} does not read on its own."
                    for kind, slipped in slips_of(part, at - first):
                        new_names, new = self._part(file, slipped)
                        old = meaning
                        if new is not None and new_names != names:
                            texts = {**self.texts, file: "\n".join([*lines[:first], *slipped, *lines[end:]])}
                            new, old = self._whole(ScenarioCompiler(self.path), texts), self.played
                        changed = next((b for a, b in zip(part, slipped, strict=False) if a != b), "")
                        yield (
                            kind,
                            TOLD if new is None else HARMLESS if new == old else SILENT,
                            f"{file}:{at + 1}: {changed}",
                        )
                above = start


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Counts the slips that change a story with no word from the reader."
    )
    parser.add_argument("stories", nargs="*", type=Path, default=sorted(SHIPPED.glob("*/")))
    parser.add_argument("--show", help="list the silent slips whose kind has these words in it")
    parser.add_argument("--every", type=int, default=1, help="try only one line in so many")
    given = parser.parse_args()
    tally: dict[str, Counter[str]] = defaultdict(Counter)
    for path in given.stories:
        for kind, verdict, where in Story(path).verdicts(given.every):
            tally[kind][verdict] += 1
            if verdict == SILENT and given.show is not None and given.show in kind:
                print(f"{kind}: {where}")
    print(f"{'':32}{'tried':>9}{HARMLESS:>9}{TOLD:>9}{SILENT:>9}")
    for kind, counts in [*sorted(tally.items()), ("all", sum(tally.values(), Counter[str]()))]:
        print(f"{kind:32}{counts.total():9}{counts[HARMLESS]:9}{counts[TOLD]:9}{counts[SILENT]:9}")


if __name__ == "__main__":
    main()
