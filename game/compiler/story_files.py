"""A scenario's story files and their text, within the limits."""

import re
from itertools import islice
from pathlib import Path

from game.content.source import MEGABYTE, current_source, read_text, unreadable
from game.story.names import key_of
from game.story.problems import ContentError, Problem

LARGEST = 10 * MEGABYTE
MAX_LINES, MAX_SCENES, MAX_MARKS = 200_000, 20_000, 200_000
MAX_LOGIC = 2_000_000  # characters
FIRST_SCENE = re.compile(r"^#+(?![#\d])", re.MULTILINE)
_LOGIC = re.compile(r"@.*")
# The time that reading takes depends on these, so they are counted first. Each has its limit, its name, the
# characters of which each match holds one, and its pattern.
_COUNTED = (
    (MAX_LINES, "lines", "\n", re.compile(r"(?m)^(?!\Z)")),
    (MAX_SCENES, "scenes", "#", re.compile(r"(?m)^[^\S\n]*+#++(?!\d)")),
    (MAX_MARKS, "of the marks @, *, {, | and \\", "@*{|\\", re.compile(r"[@*{|\\]")),
)
_NOT_COUNTED = bytes(set(range(256)) - {ord(sign) for _, _, signs, _ in _COUNTED for sign in signs})


def story_texts(path: Path, warnings: list[Problem]) -> dict[str, str]:
    """Return the text of each story file, in reading order. Raises ContentError."""
    return _counted({str(file): read_text(file, LARGEST, warnings) for file in story_files(path)})


def story_heads(path: Path) -> dict[str, str]:
    """Return what stands above the first scene of each file, as `story_texts` would."""
    texts = ((str(file), read_text(file, LARGEST, [])) for file in story_files(path))
    return _counted(
        {file: text[: found.start()] if (found := FIRST_SCENE.search(text)) else text for file, text in texts}
    )


def _counted(texts: dict[str, str]) -> dict[str, str]:
    _check_counts(texts)
    _check_logic(texts)
    return texts


def lines_of(file: str) -> list[str]:
    """Return a file's lines, to show beside a problem. Return none if it cannot be read."""
    try:
        return read_text(Path(file), LARGEST, []).split("\n")
    except ContentError:
        return []


def story_files(path: Path) -> list[Path]:
    """Return the story files of a folder in reading order, or else the one file. Raises ContentError."""
    source = current_source()
    if not source.is_folder(path):
        return [path]
    try:
        visible = (file for file in source.list_folder(path) if file.name[0] != ".")
        files = [file for file in visible if file.suffix.casefold() == ".story"]
        size = sum(map(source.size, files))
    except OSError as error:
        raise ContentError(unreadable(Path(error.filename or path), error)) from None
    if not files:
        raise ContentError(Problem(str(path), 0, "no-story", "This folder has no .story file in it."))
    if size > LARGEST:
        message = f"Together its stories are larger than the limit, {LARGEST // MEGABYTE} MB."
        raise ContentError(Problem(str(path), 0, "limit", message))
    for file in filter(source.is_link, files):
        if not source.resolve(file).is_relative_to(source.resolve(path)):
            raise ContentError(
                Problem(str(file), 0, "outside", "This is a link to a file outside the scenario.")
            )
    return sorted(files, key=_reading_order)


def _reading_order(file: Path) -> tuple[str, str]:
    """Return a key that sorts by name. Numbers are padded, so that 2 comes before 10."""
    key = key_of(file.name)
    return re.sub(r"\d+", lambda digits: f"{int(digits[0]):030}", key), key


def _check_counts(texts: dict[str, str]) -> None:
    """Refuse a scenario that has too much of something, before any time is spent on compiling it."""
    marks = b"".join(text.encode().translate(None, _NOT_COUNTED) for text in texts.values())
    for limit, name, signs, pattern in _COUNTED:
        if sum(map(marks.count, signs.encode())) + len(texts) <= limit:
            continue  # Counting characters is many times quicker than matching.
        found = ((file, match) for file, text in texts.items() for match in pattern.finditer(text))
        for file, match in islice(found, limit, None):
            raise _too_much(f"{limit:,} {name}", file, match)


def _check_logic(texts: dict[str, str]) -> None:
    """Refuse a scenario whose directives are too long in all. They take far longer to read than prose."""
    left = MAX_LOGIC
    if sum(sum(map(len, _LOGIC.findall(text))) for text in texts.values()) <= left:
        return
    for file, text in texts.items():
        for match in _LOGIC.finditer(text):
            if (left := left - len(match[0])) < 0:
                raise _too_much(f"{MAX_LOGIC:,} characters in its directives", file, match)


def _too_much(limit: str, file: str, past_it: re.Match[str]) -> ContentError:
    line = past_it.string.count("\n", 0, past_it.start()) + 1
    message = f"A scenario may have at most {limit}. Make it a series of several."
    return ContentError(Problem(file, line, "limit", message))
