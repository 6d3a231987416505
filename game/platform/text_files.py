"""Text files, however they were saved."""

import codecs
import unicodedata
from pathlib import Path

from game.story.problems import ContentError, Problem

MEGABYTE = 1_000_000


def unreadable(path: Path, error: OSError) -> Problem:
    missing = isinstance(error, FileNotFoundError)
    cause = "There is no such file." if missing else f"It cannot be read: {error.strerror or error}."
    return Problem(str(path), 0, "unreadable", cause)


def read_text(path: Path, limit: int, warnings: list[Problem]) -> str:
    """The file's text with "\\n" for every line end. `limit` is in bytes."""
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise ContentError(unreadable(path, error)) from None
    if len(raw) > limit:
        raise ContentError(
            Problem(str(path), 0, "limit", f"It is larger than the limit, {limit // MEGABYTE} MB.")
        )
    text = _decode(raw, str(path), warnings)
    if "\0" in text:
        cause = "It is not plain text. Save it as plain text, in UTF-8."
        raise ContentError(Problem(str(path), 0, "not-text", cause))
    text = unicodedata.normalize("NFC", text)
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode(raw: bytes, file: str, warnings: list[Problem]) -> str:
    marked = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return raw.decode("utf-16" if marked else "utf-8").lstrip("\ufeff")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
    if not marked and not raw.startswith(codecs.BOM_UTF8):
        try:
            text = raw.decode("cp1252")
        except UnicodeDecodeError:
            pass
        else:
            cause = "This is not UTF-8, so the file was read as Windows-1252. Save it as UTF-8."
            warnings.append(Problem(file, line, "encoding", cause, "warning"))
            return text
    raise ContentError(
        Problem(file, line, "encoding", "This line cannot be read as text. Save the file as UTF-8.")
    )
