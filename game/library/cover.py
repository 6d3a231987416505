"""What the library shows of a scenario. The story is not compiled, since there may be hundreds."""

import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from game.compiler.problem_collector import TooManyErrors
from game.compiler.read_scenario import ScenarioCompiler
from game.compiler.story_files import story_texts
from game.compiler.symbols import icon_name
from game.compiler.syntax.lines import CHOICE, PROSE, classify_line
from game.story.names import key_of
from game.story.problems import ContentError
from game.story.word_count import words_in

_FIRST_SCENE = re.compile(r"^#+(?![#\d])", re.MULTILINE)
# A declaration with its block, or a comment. A cover needs neither.
_NOT_A_HEADER = re.compile(r"^@.*\n(?:[ \t].*\n)*|^//.*\n", re.MULTILINE)
_CONDITION = re.compile(r"\{if [^:}]*:")


class Cover:
    """A scenario's headers. If the scenario cannot be read, the cover has only its name."""

    def __init__(self, path: Path) -> None:
        self._path, reading = path, ScenarioCompiler(path)
        with suppress(TooManyErrors):
            for text in self._texts():
                if head := _NOT_A_HEADER.sub("", _FIRST_SCENE.split(text, 1)[0]).rstrip():
                    reading.take("", head)
        self.title, self.id = reading.title, reading.id
        self.author, self.about, self.content = map(reading.header, ("Author", "About", "Content"))
        self.series, self.next = map(reading.headers.name, ("Series", "Next"))
        self.emblem = icon_name(reading.header("Emblem")) or "open-book"
        self.style = key_of(reading.header("Style"))

    def _texts(self) -> list[str]:
        try:
            return list(story_texts(self._path, []).values())
        except ContentError:
            return []

    @cached_property
    def extent(self) -> tuple[int, int]:
        """Return roughly how many words the scenario has, and how many endings."""
        count, endings = 0, set[tuple[str, str]]()
        for text in self._texts():
            scenes = text[found.start() :] if (found := _FIRST_SCENE.search(text)) else text
            for written in filter(None, map(str.strip, scenes.split("\n"))):
                _, sort, word, words = classify_line(written)
                if word == "end":
                    kind, _, title = words.partition(":")
                    endings.add((key_of(kind), title.strip()))
                elif sort in (PROSE, CHOICE):
                    count += words_in(_CONDITION.sub("", words))
        return count, len(endings)
