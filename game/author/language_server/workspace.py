"""The scenarios that the editor has open, and keeping the problems that it shows up to date."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.author.checking.findings import Finding, Report
from game.author.language_server.editor_source import EditorSource
from game.author.language_server.grouping import scenario_of
from game.author.language_server.project import Project

_PAUSE_IN_TYPING = 0.04  # seconds
_LOOK_AT_THE_DISK = 1.0  # seconds between looks, since Tiled and git change files too
_PROOF_STACK = 64 * 1024 * 1024  # bytes; the proof recurses deeper than a thread may on macOS


class Workspace:
    def __init__(
        self,
        source: EditorSource,
        publish: Callable[[Path, list[Finding]], None],
        announce: Callable[[str, bool], None],
    ) -> None:
        """`publish` shows a file's problems. `announce` gives a verdict, and whether it is a good one."""
        self.source, self._publish, self._announce = source, publish, announce
        self._projects: dict[Path, Project] = {}
        self._shown: dict[Path, list[Finding]] = {}
        self._to_answer: set[Path] = set()  # the files that have been opened, changed or saved
        self._at_rest: set[Path] = set()  # the folders in which nothing has been typed since a save
        self._saved: set[Path] = set()  # the files whose saving has had no verdict yet
        self._proving: set[Project] = set()
        self._timer: asyncio.TimerHandle | None = None
        threading.stack_size(_PROOF_STACK)
        self._prover = ThreadPoolExecutor(1)

    def project_of(self, file: Path) -> Project:
        path = scenario_of(file, self.source)
        if path in self._projects and not self._projects[path].is_current():
            self._drop(path)
        if path not in self._projects:
            self._projects[path] = Project(path, self.source)
        return self._projects[path]

    def _drop(self, path: Path) -> None:
        if project := self._projects.pop(path, None):
            project.outdated = True
            self._proving.discard(project)

    def opened(self, file: Path, text: str) -> None:
        self.source.open(file, text)
        self._at_rest.add(file.parent)
        self._answer(file)

    def changed(self, file: Path, text: str) -> None:
        self.source.open(file, text)
        self._at_rest.discard(file.parent)
        self._saved.discard(file)
        self._start_afresh(file)

    def saved(self, file: Path) -> None:
        self._at_rest.add(file.parent)
        self._saved.add(file)
        self._start_afresh(file)  # A picture or a sound may have changed too.

    def closed(self, file: Path) -> None:
        self.source.close(file)
        self._answer(file)

    def close(self) -> None:
        for path in list(self._projects):
            self._drop(path)
        if self._timer:
            self._timer.cancel()

    def _start_afresh(self, file: Path) -> None:
        self._drop(file)
        self._drop(file.parent)
        self._answer(file)

    def _answer(self, file: Path) -> None:
        self._to_answer.add(file)
        self._refresh_in(_PAUSE_IN_TYPING)

    def _refresh_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._refresh)

    def _refresh(self) -> None:
        projects = {file: self.project_of(file) for file in self.source.open_files}
        for path in self._projects.keys() - {project.path for project in projects.values()}:
            self._drop(path)
        # A proof may end at any moment, so each is looked at once.
        proofs = {project: project.proof for project in projects.values()}
        self._show(proofs, projects)
        for file, project in projects.items():
            if file in self._saved and (report := proofs[project] or _unsound(project)):
                self._saved -= {*project.documents, file}
                self._announce(report.verdict(), report.proved)
            if file.parent in self._at_rest and project.scenario and project not in self._proving:
                self._proving.add(project)
                proving = asyncio.get_running_loop().run_in_executor(self._prover, project.prove)
                proving.add_done_callback(self._proved)
        self._refresh_in(_LOOK_AT_THE_DISK)

    def _proved(self, proving: "asyncio.Future[None]") -> None:
        proving.result()  # The event loop reports a crash.
        if not self._to_answer:  # Otherwise a refresh is on its way.
            self._refresh_in(0)

    def _show(self, proofs: dict[Project, Report | None], projects: dict[Path, Project]) -> None:
        shown: dict[Path, list[Finding]] = defaultdict(list)
        for project, proof in proofs.items():
            home = next(file for file, its in projects.items() if its is project)
            findings = (
                (*proof.findings, *proof.points_of_no_return) if proof else self._findings(project, home)
            )
            for finding in findings:
                file = Path(finding.problem.file)
                shown[file if file in project.documents or self.source.is_file(file) else home].append(
                    finding
                )
        for file in sorted({*shown, *self._shown, *self._to_answer}):
            if file in self._to_answer or shown.get(file) != self._shown.get(file):
                self._publish(file, shown.get(file, []))
        self._shown, self._to_answer = shown, set()

    def _findings(self, project: Project, file: Path) -> tuple[Finding, ...]:
        """Further readings seldom clear an error, so they wait for a pause, unless they did last time."""
        codes = {found.problem.code for one in project.documents for found in self._shown.get(one, ())}
        typing = self._to_answer and file.parent not in self._at_rest
        return project.first_findings if typing and "read-as-text" not in codes else project.findings


def _unsound(project: Project) -> Report | None:
    return None if project.scenario else Report(project.findings)
