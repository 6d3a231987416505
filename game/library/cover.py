"""What the library shows of a scenario. The story is not compiled, since there may be hundreds."""

import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from game.compiler.problem_collector import TooManyErrors
from game.compiler.read_scenario import ScenarioCompiler
from game.compiler.story_files import story_texts
from game.compiler.symbols import icon_name
from game.compiler.syntax.lines import CHOICE, PROSE, classify_line
from game.engine.party.hero import Ending
from game.story.names import key_of
from game.story.problems import ContentError
from game.story.scenario import Scenario
from game.story.steps import End
from game.story.text import Text
from game.story.word_count import words_in

_FIRST_SCENE = re.compile(r"^#+(?![#\d])", re.MULTILINE)
# A declaration with its block, or a comment. A cover needs neither.
_NOT_A_HEADER = re.compile(r"^@.*\n(?:[ \t].*\n)*|^//.*\n", re.MULTILINE)
_FILLED = re.compile(r"\{.*\}")
_CONDITION = re.compile(r"\{if [^:}]*:")


class WrittenEnding(Struct, frozen=True):
    """An ending as the story has it."""

    kind: str
    pieces: tuple[str, ...]  # of its title. Between each two, something is filled in.
    hint: str = ""

    def fits(self, ending: Ending) -> bool:
        """Return whether a game that came to this ending could have been given that title."""
        first, *rest = map(_letters, self.pieces)
        title = _letters(ending.title)
        if self.kind != ending.kind or not title.startswith(first):
            return False
        title = title.removeprefix(first)
        for piece in rest[:-1]:
            if piece not in title:
                return False
            title = title[title.index(piece) + len(piece) :]
        return title.endswith(rest[-1]) if rest else not title


def _letters(text: str) -> str:
    """Return the text without what may differ between a title as it is written and as it is shown."""
    return re.sub(r"[\s*\\]", "", key_of(text))


def written_endings(scenario: Scenario) -> list[WrittenEnding]:
    steps = (step for scene in scenario.scenes.values() for step in scene.steps if isinstance(step, End))
    titles = dict.fromkeys((step.kind, step.title) for step in steps)
    return [WrittenEnding(kind, _pieces(title)) for kind, title in titles]


def _pieces(title: Text) -> tuple[str, ...]:
    pieces = [""]
    for part in title:
        if isinstance(part, str):
            pieces[-1] += part
        else:
            pieces.append("")
    return tuple(pieces)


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
        self.part = 0
        self.style = key_of(reading.header("Style"))

    def _texts(self) -> list[str]:
        try:
            return list(story_texts(self._path, []).values())
        except ContentError:
            return []

    @cached_property
    def extent(self) -> tuple[int, list[WrittenEnding]]:
        """Return roughly how many words the scenario has, and its endings."""
        count, endings = 0, dict[tuple[str, str], WrittenEnding]()
        for text in self._texts():
            scenes = text[found.start() :] if (found := _FIRST_SCENE.search(text)) else text
            for written in filter(None, map(str.strip, scenes.split("\n"))):
                _, sort, word, words = classify_line(written)
                if word == "end":
                    kind, title = (part.strip() for part in words.partition(":")[::2])
                    title = title or ("The End" if key_of(kind) == "other" else kind)
                    endings[key_of(kind), title] = WrittenEnding(key_of(kind), tuple(_FILLED.split(title)))
                elif sort in (PROSE, CHOICE):
                    count += words_in(_CONDITION.sub("", words))
        return count, list(endings.values())
