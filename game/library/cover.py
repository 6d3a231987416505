"""What the library shows of a scenario. The story is not compiled, since there may be hundreds."""

import re
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from game.compiler.directives.media import picture_file
from game.compiler.problem_collector import TooManyErrors
from game.compiler.read_scenario import ScenarioCompiler
from game.compiler.story_files import FIRST_SCENE, story_heads, story_texts
from game.compiler.symbols import icon_name, unquote
from game.compiler.syntax.lines import CHOICE, PROSE, classify_line
from game.content.stock_art import media_path
from game.story.names import key_of
from game.story.problems import ContentError, UnplacedError
from game.story.scenario import KnownEnding
from game.story.word_count import words_in

# A declaration with its block, or a comment. A cover needs neither.
_NOT_A_HEADER = re.compile(r"^@.*\n(?:[ \t].*\n)*|^//.*\n", re.MULTILINE)
_HINT = re.compile(r"^@hint\b.*", re.MULTILINE | re.IGNORECASE)
_CONDITION = re.compile(r"\{if [^:}]*:")


class Cover:
    """A scenario's headers. If the scenario cannot be read, the cover has only its name."""

    def __init__(self, path: Path) -> None:
        self._path, reading = path, ScenarioCompiler(path)
        with suppress(TooManyErrors, ContentError):
            for text in story_heads(path).values():
                if head := _NOT_A_HEADER.sub("", text).rstrip():
                    reading.take("", head)
        self.title, self.id = reading.title, reading.id
        self.author, self.about, self.content = map(reading.header, ("Author", "About", "Content"))
        self.series, self.next = map(reading.headers.name, ("Series", "Next"))
        self.emblem = icon_name(reading.header("Emblem")) or "open-book"
        self.part, self.heroless = int(reading.header("Part") or 0), bool(reading.header("Hero"))
        self._picture_name = reading.header("Cover")
        self.style = key_of(reading.header("Style"))

    def _texts(self) -> list[str]:
        try:
            return list(story_texts(self._path, []).values())
        except ContentError:
            return []

    @cached_property
    def picture(self) -> Path | None:
        if not self._picture_name:
            return None
        symbols = ScenarioCompiler(self._path).symbols
        try:
            file = picture_file(self._picture_name, symbols)
        except UnplacedError:
            return None
        return media_path(str(symbols.folder), file) if file else None

    @cached_property
    def extent(self) -> tuple[int, list[KnownEnding]]:
        """Return roughly how many words the scenario has, and its endings."""
        count, endings, hints = 0, dict[tuple[str, str], KnownEnding](), list[str]()
        for text in self._texts():
            scenes = text[found.start() :] if (found := FIRST_SCENE.search(text)) else text
            hints += (classify_line(line)[3] for line in _HINT.findall(text))
            for written in filter(None, map(str.strip, scenes.split("\n"))):
                _, sort, word, words = classify_line(written)
                if word == "end":
                    kind, title = (part.strip() for part in words.partition(":")[::2])
                    title = title or ("The End" if key_of(kind) == "other" else kind)
                    endings.setdefault((key_of(kind), key_of(title)), KnownEnding(key_of(kind), title))
                elif sort in (PROSE, CHOICE):
                    count += words_in(_CONDITION.sub("", words))
        # A title may have a colon of its own, so each colon is tried.
        hinted = {
            key_of(title): hint[colon.end() :].strip()
            for hint in hints
            for colon in islice(re.finditer(":", hint), 8)
            for title in (unquote(hint[: colon.start()].strip()), hint[: colon.start()])
        }
        return count, [replace(one, hint=hinted.get(key, "")) for (_, key), one in endings.items()]
