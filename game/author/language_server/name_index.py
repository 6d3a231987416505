"""Where each name of a scenario is declared. It is there even while the story has errors."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.author.language_server.documents import Document, Span
from game.author.language_server.editor_source import as_read
from game.author.language_server.listening import Name, listening_compiler
from game.compiler.choice_rows import label_and_link
from game.compiler.directives.declarations import DECLARATIONS, KINDS, declare, name_and_rest
from game.compiler.problem_collector import TooManyErrors
from game.compiler.symbols import unquote
from game.compiler.syntax.expressions import label_key
from game.compiler.syntax.lines import CHOICE, Line, classify_line
from game.story.names import key_of
from game.story.problems import ContentError


class Definition(NamedTuple):
    name: Name
    written: str
    line: Line
    span: Span  # of the name itself
    children: tuple["Definition", ...] = ()  # the choices in a scene, or under a choice


class NameIndex:
    def __init__(self, path: Path, documents: Mapping[Path, Document]) -> None:
        self.path, self.documents = path, documents
        compiler, self.symbols = listening_compiler(path)
        for file, document in documents.items():
            with suppress(TooManyErrors, ContentError):
                compiler.take(str(file), as_read(document.text, file))
        self.symbols.heroless = bool(compiler.header("Hero"))
        declare(compiler.declarations, self.symbols)
        compiler.separate_lines()
        with suppress(TooManyErrors):
            compiler.read_journey()
        self._by_name = {str(file): document for file, document in documents.items()}
        self.outline: dict[Path, list[Definition]] = {file: [] for file in documents}
        self.definitions: dict[Name, list[Definition]] = defaultdict(list)
        for key, (line, body) in compiler.scenes.items():
            scene = self._define(("scene", key), unquote(line.text), line, body)
            self.outline[scene.span.file].append(scene)
        for line in compiler.declarations:
            if line.word in KINDS and (written := name_and_rest(line)[0]):
                declared = self._define((KINDS[line.word], key_of(written)), written, line, ())
                self.outline[declared.span.file].append(declared)
        for definitions in self.outline.values():
            definitions.sort(key=lambda definition: definition.span)

    def _define(self, name: Name, written: str, line: Line, block: Sequence[Line]) -> Definition:
        document = self._by_name[line.file]
        words = document.words_of(line.number)
        after_the_mark = words._replace(start=words.end - len(classify_line(document[words])[3]))
        span = after_the_mark._replace(end=after_the_mark.start + len(written))
        if document[span] != written:  # Searching is slower, and is seldom needed.
            span = next(iter(document.find(written, after_the_mark)), after_the_mark)
        definition = Definition(name, written, line, span, tuple(self._choices(block)))
        self.definitions[name].append(definition)
        return definition

    def _choices(self, block: Sequence[Line]) -> Iterator[Definition]:
        for line in block:
            if line.kind == CHOICE and (label := label_and_link(line.text)[0]):
                yield self._define(("choice", label_key(label)), label, line, line.block)
            elif line.word == "random":  # Its branches are written like choices.
                for branch in line.block:
                    yield from self._choices(branch.block)
            elif line.block and line.word not in DECLARATIONS:
                yield from self._choices(line.block)

    def scenes_in(self, file: Path) -> list[Definition]:
        return [definition for definition in self.outline[file] if definition.name[0] == "scene"]

    def scene_at(self, file: Path, number: int) -> Definition | None:
        return next((one for one in reversed(self.scenes_in(file)) if one.line.number <= number), None)

    def parts(self, file: Path) -> list[Span]:
        """Return the parts of a file that can be compiled alone: its headers, and each scene."""
        document = self.documents[file]
        firsts = sorted({1, *(scene.line.number for scene in self.scenes_in(file))})
        lasts = [*(first - 1 for first in firsts[1:]), document.last_line]
        return [document.lines(first, last) for first, last in zip(firsts, lasts, strict=True)]
