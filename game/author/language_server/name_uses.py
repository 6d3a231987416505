"""Finding where a name is used, by asking the compiler.

The word "coins" may be a variable, or prose. To tell which, it is swapped for an alias of the variable, and
its scene is compiled again. It is a use if the compiler looks up the alias, and does all else as before.
So nothing here knows the format.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.author.language_server.documents import Document, Edit, Span, fold
from game.author.language_server.editor_source import as_read
from game.author.language_server.listening import Listener, Name, listening_compiler
from game.author.language_server.name_index import NameIndex
from game.compiler.directives.declarations import declare
from game.compiler.problem_collector import TooManyErrors
from game.compiler.syntax.expressions import label_key
from game.story.names import loose_key
from game.story.problems import ContentError


class Use(NamedTuple):
    span: Span
    singular: bool = False  # as in "@costs 1 coin", which is paid from `coins`


def uses_in_story(index: NameIndex, name: Name) -> Iterator[Use]:
    """Yield each use in the story files, apart from where the name is declared."""
    for file, document in index.documents.items():
        for part in index.parts(file):
            yield from uses_in(index, name, document, part)


def uses_in(index: NameIndex, name: Name, document: Document, part: Span) -> list[Use]:
    candidates = _candidates(index, name, document, part)
    if not candidates or name not in (before := _compiled(index, document, part).uses):
        return []
    return _confirmed(index, name, document, part, before, candidates)


def name_at(index: NameIndex, document: Document, offset: int) -> tuple[Name, Span] | None:
    """Return the name that is used or declared at the cursor, and where it stands."""
    number = document.line_at(offset)
    near = document.lines(number - 1, number + 1)  # A name in braces may be wrapped.
    folded = " ".join(fold(document[near])[0].split())
    here = [
        one for found in index.definitions.values() for one in found if _covers(one.span, document, offset)
    ]
    if declared := next((one for one in here if one.name[0] != "choice"), None):
        return declared.name, declared.span
    spelt = [
        (name, use)
        for name in list(index.definitions)
        if fold(name[1])[0].removesuffix("s") in folded
        for use in _candidates(index, name, document, near)
        if _covers(use.span, document, offset)
    ]
    spelt.sort(key=lambda found: found[1].span.start - found[1].span.end)
    part = next((one for one in index.parts(document.file) if _covers(one, document, offset)), None)
    if spelt and part:
        reading = _compiled(index, document, part)
        for name, use in spelt:
            whole = part.start <= use.span.start and use.span.end <= part.end
            if whole and _confirmed(index, name, document, part, reading.uses, [use]):
                return name, use.span
        # The compiler gives up a line at its first error, so the rest of that line goes by its spelling.
        if any(one.line + document.line_at(part.start) - 1 == number for one in reading.findings.errors):
            return next(((name, use.span) for name, use in spelt if name[0] != "choice"), None)
    return next(((one.name, one.span) for one in here), None)


def _covers(span: Span, document: Document, offset: int) -> bool:
    return span.start <= offset <= span.end and span.file == document.file


def _candidates(index: NameIndex, name: Name, document: Document, within: Span) -> list[Use]:
    kind, key = name
    spelling = label_key if kind == "choice" else loose_key
    found = [Use(span) for span in document.find(key, within) if spelling(document[span]) == spelling(key)]
    symbols, one = index.symbols, key.removesuffix("s")
    if kind == "variable" and one not in symbols.variables and one not in symbols.items:
        found += [Use(span, singular=True) for span in document.find(one, within)]
    declared = {definition.span for definition in index.definitions.get(name, ())}
    return [use for use in found if use.span not in declared]


def _confirmed(
    index: NameIndex,
    name: Name,
    document: Document,
    part: Span,
    before: list[Name],
    candidates: Sequence[Use],
) -> list[Use]:
    """Return the candidates that are uses. They are tried together, and if that fails, by halves."""
    edits = [Edit(use.span, f"Zq{number}x") for number, use in enumerate(candidates)]
    aliases = {
        edit.text.lower() + "s" * use.singular: use for edit, use in zip(edits, candidates, strict=True)
    }
    after = _compiled(index, document, part, edits, dict.fromkeys(aliases, name[1])).uses
    if [(kind, name[1] if key in aliases else key) for kind, key in after] == before:
        return sorted({aliases[key] for kind, key in after if kind == name[0] and key in aliases})
    if len(candidates) == 1:
        return []
    halves = candidates[: len(candidates) // 2], candidates[len(candidates) // 2 :]
    return sorted(use for half in halves for use in _confirmed(index, name, document, part, before, half))


def _compiled(
    index: NameIndex,
    document: Document,
    part: Span,
    edits: Sequence[Edit] = (),
    aliases: dict[str, str] | None = None,
) -> Listener:
    compiler, symbols = listening_compiler(index.path)
    symbols.take_names_of(index.symbols)
    for alias, key in (aliases or {}).items():
        symbols.add_alias(alias, key)
    with suppress(TooManyErrors, ContentError):
        compiler.take(str(document.file), as_read(document.edited(edits, part), document.file))
    declare(compiler.declarations, symbols)
    compiler.separate_lines()
    with suppress(TooManyErrors):
        compiler.read_journey()
    compiler.compile_scenes()
    for header in ("Start", "On death"):
        if scene := symbols.find_scene(compiler.header(header)):
            symbols.used("scene", scene)
    compiler.read_barred()
    return symbols
