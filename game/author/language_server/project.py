"""A scenario as it stands in the editor. Each thing about it is worked out when first asked for."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from game.author.checking.check import check
from game.author.checking.findings import Finding, Report
from game.author.checking.lint import plain_mistakes
from game.author.language_server.documents import Document, Span
from game.author.language_server.editor_source import EditorSource, Stamps, as_read, stamp, unchanged
from game.author.language_server.listening import Name, listening_compiler
from game.author.language_server.map_uses import uses_in_maps
from game.author.language_server.name_index import NameIndex
from game.author.language_server.name_uses import uses_in_story
from game.author.proof.budget import Budget, budget_for
from game.compiler.problem_collector import TooManyErrors
from game.compiler.read_scenario import ScenarioCompiler, read_with_fewer_guesses
from game.compiler.story_files import story_files
from game.rules.switches import Switches
from game.story.maps import Map
from game.story.problems import ContentError
from game.story.scenario import Scenario


class _Outdated(Exception):
    """The story has changed, so the proof stops."""


class LenientReading(NamedTuple):
    scenario: Scenario | None  # without the lines that are at fault
    uses: list[Name]  # in the order that the compiler met them
    maps: dict[str, Map]


class Project:
    """It never changes. After an edit it is marked `outdated`, and another takes its place."""

    def __init__(self, path: Path, source: EditorSource) -> None:
        self.path, self.source = path, source
        self.documents = self._documents()
        self.outdated = False
        self.proof: Report | None = None
        self._stamps: Stamps = {}

    def _documents(self) -> dict[Path, Document]:
        documents = {}
        with suppress(ContentError):
            for file in story_files(self.path):
                with suppress(ContentError):  # `findings` tells of it.
                    documents[file] = self.source.document(file)
        return documents

    def is_current(self) -> bool:
        then, now = (
            {file: one.text for file, one in found.items()} for found in (self.documents, self._documents())
        )
        return then == now and unchanged(self._stamps)

    @cached_property
    def _first_attempt(self) -> Scenario | ScenarioCompiler | ContentError:
        try:
            return (compiler := ScenarioCompiler(self.path)).read(None) or compiler
        except ContentError as error:
            return error
        finally:
            folder = self.path if self.source.is_folder(self.path) else self.path.parent
            files = [
                *self.documents,
                *(one for one in list(self.source.looked_at) if one.is_relative_to(folder)),
            ]
            self._stamps = {file: stamp(file) for file in files}

    @cached_property
    def _reading(self) -> Scenario | ContentError:
        if not isinstance(first := self._first_attempt, ScenarioCompiler):
            return first
        try:
            return read_with_fewer_guesses(first)
        except ContentError as error:
            return error

    @property
    def first_findings(self) -> tuple[Finding, ...]:
        """The findings after one reading. A faulty story is read up to three more times for `findings`."""
        if isinstance(first := self._first_attempt, ScenarioCompiler):
            return tuple(map(Finding, first.findings.errors_in_order()))
        return self.findings

    @property
    def scenario(self) -> Scenario | None:
        """The scenario, if it has no errors."""
        return None if isinstance(self._reading, ContentError) else self._reading

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        """What `check` finds before it rolls any dice, opens any picture or starts the proof."""
        if isinstance(reading := self._reading, ContentError):
            return tuple(map(Finding, reading.problems))
        mistakes = plain_mistakes(reading, Switches().for_story(reading.style))
        return tuple(map(Finding, (*reading.warnings, *mistakes)))

    def prove(self) -> None:
        """Do all that `check` does, unless the project is outdated first. This may run on another thread."""

        def stop_if_outdated(task: str = "", spent: float = 0) -> None:
            if self.outdated:
                raise _Outdated

        with suppress(_Outdated):
            stop_if_outdated()
            if scenario := self.scenario:
                budget = Budget(budget_for(len(scenario.scenes)), stop_if_outdated)
                self.proof = check(scenario, Switches(), quick=False, budget=budget)

    @cached_property
    def index(self) -> NameIndex:
        return NameIndex(self.path, self.documents)

    @cached_property
    def lenient_reading(self) -> LenientReading:
        """The story as far as it can be read, whatever its errors."""
        compiler, symbols = listening_compiler(self.path)
        scenario = None
        with suppress(TooManyErrors, ContentError):
            for file, document in self.documents.items():
                compiler.take(str(file), as_read(document.text, file))
            scenario = compiler.scenario()
        return LenientReading(scenario, symbols.uses, symbols.maps)

    def uses_of(self, name: Name) -> list[Span]:
        maps = self.scenario.maps if self.scenario else self.lenient_reading.maps
        in_maps = uses_in_maps(self.index, name, maps, self.source)
        return [*(use.span for use in uses_in_story(self.index, name)), *(use.span for use in in_maps)]
