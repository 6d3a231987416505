"""Compiling a story file, or a folder of them, into a Scenario."""

import os
import re
from bisect import bisect
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from math import inf
from pathlib import Path
from zlib import crc32

from game import garbage_collector
from game.compiler import cross_references
from game.compiler.death_scene import link_death
from game.compiler.diagnostics.dead_ends import (
    is_plainly_sound,
    last_line_before_the_end,
    lines_never_reached,
    steps_led_to,
)
from game.compiler.directives import journey
from game.compiler.directives.ability_names import barrable, check_lasting
from game.compiler.directives.declarations import DECLARATIONS, declare
from game.compiler.directives.media import picture_file
from game.compiler.headers import Headers
from game.compiler.play_shortcuts import mark_shortcuts
from game.compiler.problem_collector import Place, TooManyErrors
from game.compiler.scenes import SceneCompiler
from game.compiler.story_files import story_texts
from game.compiler.symbols import SymbolTable, split_outside, unquote
from game.compiler.syntax.lines import SCENE, Line
from game.compiler.syntax.markup import read_filled
from game.compiler.syntax.outline import outline
from game.compiler.syntax.run_on_lines import split_run_on_lines
from game.content.source import current_source
from game.story import steps
from game.story.names import key_of
from game.story.problems import ContentError, Problem
from game.story.scenario import Journey, Scenario, Scene

_MISREAD = ("other-markup", "stray-arrow", "stray-mark", "missing-mark")
_REMEMBERED = re.compile(r"@remember[^\S\n]+(.+?)(?:\s//.*)?$", re.I | re.M)


def read_scenario(path: Path, text: str | None = None, for_play: bool = True) -> Scenario:
    """Compile the scenario, or raise ContentError with every problem. Given `text`, no file is read.

    Some lines are read as they were plainly meant, such as prose that ends in an arrow. If that gives
    errors, and taking those lines for plain text gives none, they are taken for plain text, with a warning.

    A scenario that is not `for_play` lacks the landmarks that saves need, and is slower to play.
    """
    first = ScenarioCompiler(path, for_play=for_play)
    return first.read(text) or read_with_fewer_guesses(first, text)


def read_with_fewer_guesses(first: "ScenarioCompiler", text: str | None = None) -> Scenario:
    """Go on from a first attempt that found errors, as `read_scenario` does. Raises ContentError."""
    errors = first.findings.errors_in_order()
    for literal in first.guesses_to_give_up():
        reading = ScenarioCompiler(first.path, literal, for_play=first.for_play)
        for error in errors:
            file, line = min(literal, key=lambda at: (at[0] != error.file, abs(at[1] - error.line)))
            where = "this line" if (file, line) == (error.file, error.line) else f"line {line}"
            message = f"{error.message} Until then, the marks in {where} are taken for plain text."
            reading.findings.warn(Line(error.file, error.line), "read-as-text", message)
        if scenario := reading.read(text):
            return scenario
    raise ContentError(*errors)


def _renamed(scenes: dict[str, Scene]) -> dict[str, str]:
    """Return the scene's key for each old name in a @was. A name that two scenes claim is left out."""
    claims = Counter(was for scene in scenes.values() for was in scene.was)
    return {was: key for key, scene in scenes.items() for was in scene.was if claims[was] == 1 and was != key}


class ScenarioCompiler:
    """One attempt to compile a scenario. The lines in `literal` are taken for plain text."""

    def __init__(
        self,
        path: Path,
        literal: Collection[Place] = (),
        table: type[SymbolTable] = SymbolTable,
        for_play: bool = True,
    ) -> None:
        self.path, self.for_play = path, for_play
        self.is_folder = current_source().is_folder(path)
        self.symbols = table(path if self.is_folder else path.parent, literal, read_filled)
        self.findings = self.symbols.findings
        self.headers = Headers(self.findings)
        self.declarations: list[Line] = []
        self.edition = 0
        self.scenes: dict[str, tuple[Line, list[Line]]] = {}

    def read(self, text: str | None) -> Scenario | None:
        """Return the scenario, or None if `findings` has errors."""
        scenario, path = None, self.path
        with suppress(TooManyErrors), garbage_collector.paused():
            texts = story_texts(path, self.findings.problems) if text is None else {str(path): text}
            for file in list(texts):
                self.take(file, texts.pop(file))
            scenario = self.scenario()
        return None if self.findings.errors else scenario

    def guesses_to_give_up(self) -> Iterator[set[Place]]:
        """Yield ever larger sets of guessed lines: those with errors, those in the same scenes, then all."""
        guessed, faults = self.findings.guessed, {(at.file, at.line) for at in self.findings.errors}
        starts = sorted((line.file, line.number) for line, _ in self.scenes.values())
        scenes = {bisect(starts, place) for place in faults}
        tried = 0
        for places in (
            guessed & faults,
            {place for place in guessed if bisect(starts, place) in scenes},
            guessed,
        ):
            if len(places) > tried:
                tried = len(places)
                yield places

    def take(self, file: str, text: str) -> None:
        self.edition = crc32(text.encode(), self.edition)
        if not text.isascii():
            names = (name for line in _REMEMBERED.findall(text) for name in (line, line.partition(":")[0]))
            self.symbols.marks |= {(key := self.symbols.keys[name]): key for name in names}
        body: list[Line] | None = None
        header = ""
        for line in outline(file, text, self.findings):
            if line.kind == SCENE:
                body, scene = self.open_scene(line), line
                continue
            if line.word in DECLARATIONS:
                self.declarations.append(line)
            if body is not None:
                body.append(line)
                if line.word == "was":
                    self.symbols.former[self.symbols.keys[scene.text]] = self.symbols.keys[line.text]
            elif line.word not in DECLARATIONS:
                with self.findings.on(line):
                    header = self.headers.take(line, header)

    def open_scene(self, line: Line) -> list[Line]:
        name = unquote(line.text)
        body: list[Line] = []
        key = self.symbols.keys[line.text]
        if not name:
            self.findings.add(line, "syntax", "A scene needs a name after its '#'.")
        elif key in self.scenes:
            first = self.scenes[key][0]
            where = (
                f"line {first.number}" if first.file == line.file else f"{first.file}, line {first.number}"
            )
            self.findings.add(
                line, "duplicate-scene", f"There is already a scene called '{name}', at {where}."
            )
        else:
            self.scenes[key] = line, body
            self.symbols.scenes[key], self.symbols.scene_keys[name] = name, key
        return body

    def header(self, name: str) -> str:
        return self.headers.value(name)

    @property
    def title(self) -> str:
        if title := self.header("Title"):
            return title
        return current_source().resolve(self.path).name if self.is_folder else self.path.stem

    @property
    def id(self) -> str:
        """Return the id. A comment on its line is part of it, since saves and heroes may hold that."""
        return self.headers.name("Id") or self.headers.written("Title") or self.title

    def scenario(self) -> Scenario:
        symbols = self.symbols
        if not self.scenes:
            empty = Problem(str(self.path), 1, "no-scene", "There is no scene here. Start one with '# Name'.")
            raise ContentError(*self.findings.errors_in_order(), empty)
        misread = bool(self.findings.errors)
        symbols.heroless = bool(self.header("Hero"))
        fights = declare(self.declarations, symbols)
        self.headers.warn_of_comments()
        self.separate_lines()
        cover = ""
        if road := self.read_journey():
            misread |= self.write_out_journey()
        if self.header("Cover"):
            with self.findings.on(self.headers.line("Cover")):
                cover = picture_file(self.header("Cover"), symbols)
        scenes, unsure = self.compile_scenes()
        check_lasting(fights, symbols)
        cross_references.check_tracking(scenes, symbols)
        start = next(iter(scenes))
        if self.header("Start"):
            with self.findings.on(self.headers.line("Start")):
                start = symbols.scene(self.header("Start"))
        death, barred = self.read_death(scenes), self.read_barred()
        # A line at fault leaves no step, which would make its scene seem to run off its end.
        if not misread:
            self.find_dead_ends(scenes, unsure)
        if self.for_play and not self.findings.errors:
            mark_shortcuts(scenes)
        emblem = (
            symbols.icon(self.headers.line("Emblem"), self.header("Emblem")) if self.header("Emblem") else ""
        )
        return Scenario(
            id=self.id,
            title=self.title,
            start=start,
            scenes=scenes,
            variables=symbols.variables,
            items=symbols.items,
            allies=symbols.allies,
            maps=symbols.maps,
            grounds=symbols.grounds,
            series=self.headers.name("Series") or self.id,
            style=key_of(self.header("Style")) or "heroic",
            author=self.header("Author"),
            about=self.header("About"),
            content=self.header("Content"),
            emblem=emblem,
            next=self.headers.name("Next"),
            folder=str(symbols.folder),
            path=os.path.abspath(self.path),  # noqa: PTH100 (a link is kept as the player gave it)
            # If a guess reshaped a scene, a save made without that guess is treated as from before an edit.
            edition=crc32(b"reshaped", self.edition) if self.findings.reshaped else self.edition,
            facts=frozenset(symbols.facts),
            renamed=_renamed(scenes),
            renamed_declarations=symbols.renamed,
            heroless=symbols.heroless,
            points=0 if symbols.heroless else int(points) if (points := self.header("Points")) else None,
            part=int(self.header("Part") or 0),
            cover=cover,
            endings=cross_references.endings_with_hints(self.declarations, symbols),
            mark_words=cross_references.mark_words(symbols),
            faces=symbols.faces,
            gauges=symbols.gauges,
            labelled=cross_references.choices_asked_about(scenes, symbols),
            figures=symbols.figures,
            journey=road,
            fights=fights,
            summoned=symbols.summoned,
            death=death,
            barred=barred,
            indexes=tuple(symbols.indexes),
            warnings=tuple(self.findings.problems),
        )

    def read_death(self, scenes: dict[str, Scene]) -> str:
        if "On death" in self.headers.given:
            with self.findings.on(self.headers.line("On death")):
                self.symbols.require_hero("'On death'")
                link_death(scenes, death := self.symbols.scene(self.header("On death")), self.findings)
                return death
        return ""

    def read_barred(self) -> frozenset[str]:
        if names := self.header("Barred abilities"):
            with self.findings.on(self.headers.line("Barred abilities")):
                return frozenset(barrable(name, self.symbols) for name in split_outside(names, ","))
        return frozenset()

    def read_journey(self) -> Journey | None:
        places = [line for line in self.declarations if line.word == "place"]
        if "Journey" not in self.headers.given:
            return journey.declared_journey(places, self.symbols) if places else None
        if places:
            self.findings.add(
                places[0], "rule", "A story has either a Journey map or @place lines, not both."
            )
        with self.findings.on(self.headers.line("Journey")):
            return journey.read_journey(self.header("Journey"), self.symbols)
        raise TooManyErrors  # Every line that names a place would be an error too.

    def write_out_journey(self) -> bool:
        """Return whether any line was at fault."""
        faults = len(self.findings.errors)
        journey.write_out(self.scenes, self.symbols)
        return len(self.findings.errors) > faults

    def separate_lines(self) -> None:
        for line, body in self.scenes.values():
            if line.odd:
                body[:] = split_run_on_lines(body, self.symbols)

    def compile_scenes(self) -> tuple[dict[str, Scene], list[str]]:
        """Return the compiled scenes, and the keys of those that had no error but are not plainly sound."""
        symbols, errors = self.symbols, self.findings.errors
        scenes, unsure = {}, []
        for key, (line, body) in self.scenes.items():
            faults = len(errors)
            scenes[key] = scene = SceneCompiler(line, key, symbols, self.for_play).compile(body)
            body.clear()
            if len(errors) == faults and not is_plainly_sound(scene):
                unsure.append(key)
        return scenes, unsure

    def find_dead_ends(
        self, scenes: dict[str, Scene], keys: list[str], returning: Collection[str] = ()
    ) -> None:
        """Report those of the scenes with these keys that can run off their end, or have unreached lines.

        If `scenes` is only part of the story, `returning` holds the keys of all scenes that can @return.
        """
        doubtful = []
        for scene in (scenes[key] for key in keys):
            led_to = steps_led_to(scene)
            if len(scene.steps) - 1 in led_to:
                doubtful.append(scene)
            for unreached in lines_never_reached(scene, led_to):
                self.warn_of_unreached(Line(scene.file, unreached))
        if not doubtful:
            return
        returning = returning or {
            key for key, scene in scenes.items() if steps.Return in map(type, scene.steps)
        }
        for scene in doubtful:
            if number := last_line_before_the_end(scene, returning):
                fix = "Finish with '-> Scene', @again, @return or @end."
                message = f"After this line the scene '{scene.name}' can run off its end. {fix}"
                message += self.likely_cause(scene, number)
                self.findings.add(Line(scene.file, number), "dead-end", message)

    def likely_cause(self, scene: Scene, dead_end: int) -> str:
        """Return a warning that may explain a dead end, since a story with errors shows no warnings."""
        last = max(step.line for step in scene.steps)
        following = (line.number for line, _ in self.scenes.values() if line.file == scene.file)
        end = min((number for number in following if number > last), default=inf)
        for found in sorted(self.findings.problems, key=lambda found: (found.line != dead_end, -found.line)):
            if found.code in _MISREAD and found.file == scene.file and scene.line < found.line < end:
                return f" See also line {found.line}: {found.message}"
        return ""

    def warn_of_unreached(self, line: Line) -> None:
        code = "unreachable-line"
        if (line.file, line.number, code) not in ((p.file, p.line, p.code) for p in self.findings.problems):
            message = (
                "This line is never reached: every way to it leaves first. "
                "Check the indents, or start a new scene above it with '# Name'."
            )
            self.findings.warn(line, code, message)
