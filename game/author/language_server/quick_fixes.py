"""Finding the words that a problem is about, and the edit that its "Did you mean" suggests."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from game.author.language_server.documents import Document, Edit, Span
from game.author.language_server.project import Project
from game.story.names import key_of
from game.story.problems import Problem

_SUGGESTION = re.compile(r" Did you mean '(.+?)'\?")
_OPENS = re.compile(r"""(?<!\S)['"]""")
_CLOSES = re.compile(r"""['"](?=[\s.,;:]|$)""")
_WORD = re.compile(r"@?\w[\w'’-]*")
_ALIKE = 0.5
_MAX_WORDS = 200  # in a line that is searched for a misspelling
_MAX_PLACES = 6  # each costs a reading of the story


def _quoted_in_line(problem: Problem, document: Document) -> list[list[Span]]:
    """Return the places in the problem's line of each thing that it quotes. A name may hold quotes itself."""
    said, line = _SUGGESTION.split(problem.message)[0][:500], document.line(problem.line)
    quoted = (
        said[opening.end() : closing.start()]
        for opening in _OPENS.finditer(said)
        for closing in reversed(list(_CLOSES.finditer(said, opening.end())))
    )
    return [found for words in quoted if (found := document.find(words, line))]


def span_of(problem: Problem, document: Document) -> Span:
    """Return the name that the problem is about, if there is no doubt where it is, or else the line."""
    named = problem.code.startswith("unknown-") or problem.code == "missing-file"
    places = _quoted_in_line(problem, document) if named else []
    return places[0][0] if places and len(places[0]) == 1 else document.words_of(problem.line)


def quick_fix(project: Project, problem: Problem, document: Document) -> tuple[str, list[Edit]] | None:
    """Return the suggested name and the edits, if the story is then free of that problem."""
    suggestion = _SUGGESTION.search(problem.message)
    if not suggestion or problem.message.startswith("In "):  # That fault is in a map.
        return None
    meant = suggestion[1]
    edits = [Edit(span, meant) for span in _misspelt(problem, document, meant)[-_MAX_PLACES:]]

    def mends(edits: Sequence[Edit]) -> bool:
        with project.source.trying(edits):
            edited = Project(project.path, project.source)
            findings = edited.first_findings if problem.level == "error" else edited.findings
            return all(found.problem != problem for found in findings)

    if not edits or not mends(edits):
        return None
    for edit in list(edits):  # The same word may stand in the line as prose.
        if (fewer := [other for other in edits if other != edit]) and mends(fewer):
            edits = fewer
    return meant, edits


def _misspelt(problem: Problem, document: Document, meant: str) -> list[Span]:
    def likeness(span: Span) -> float:
        written = key_of(document[span])
        return 0 if written == key_of(meant) else SequenceMatcher(None, written, key_of(meant)).ratio()

    quoted = max(_quoted_in_line(problem, document), key=lambda places: likeness(places[0]), default=[])
    if quoted and likeness(quoted[0]) >= _ALIKE:
        return quoted
    line = document.line(problem.line)
    words = list(_WORD.finditer(document.text, line.start, line.end))[:_MAX_WORDS]
    runs = [
        Span(line.file, first.start(), last.end())
        for at, first in enumerate(words)
        for last in words[at : at + len(meant.split()) + 1]
    ]
    best = max(runs, key=likeness, default=None)
    return document.find(document[best], line) if best and likeness(best) >= _ALIKE else []
