"""Reading a text file from disk, however it was saved."""

import math
import re
import unicodedata
from pathlib import Path

from game.content.source import too_large, unreadable
from game.story.problems import ContentError, Problem

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # in order of preference
_MISREAD_MARK = "ï»¿"  # It begins a damaged UTF-8 file that was read as Windows-1252.


def read_text(path: Path, limit: int, warnings: list[Problem]) -> str:
    """Return the file's text, with "\\n" for every line end. `limit` is in bytes. Raises ContentError."""
    return tidy_text(read_as_written(path, limit, warnings), path)


def read_as_written(path: Path, limit: int, warnings: list[Problem]) -> str:
    """Return the file's text as an editor holds it: with its own line ends and accents, and no BOM."""
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise ContentError(unreadable(path, error)) from None
    if len(raw) > limit:
        raise ContentError(too_large(path, limit))
    return _decode(raw, str(path), warnings)


def tidy_text(text: str, path: Path) -> str:
    """Return a file's text with its accents composed, and "\\n" for every line end. Raises ContentError."""
    if "\0" in text:
        cause = "It is not plain text. Save it as plain text, in UTF-8."
        raise ContentError(Problem(str(path), 0, "not-text", cause))
    text = unicodedata.normalize("NFC", text)
    return re.sub(r"(?<!\r)\r++\n|\r", "\n", text) if "\r" in text else text


def _decode(raw: bytes, file: str, warnings: list[Problem]) -> str:
    from charset_normalizer import from_bytes  # It is slow to import, and some commands read no text.

    # The library's own ranking goes by how much the text looks like prose. It takes a short UTF-8 file with
    # signs such as − for Windows-1252. So every encoding that fits is kept, and our order chooses.
    # The ranking is not used, so it is given a tiny sample, which makes the call ten times as fast.
    matches = from_bytes(
        raw, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False, steps=1, chunk_size=16
    )
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or str(match).startswith(_MISREAD_MARK):
        cause = "This line cannot be read as text. Save the file as UTF-8."
        raise ContentError(Problem(file, _first_line_not_in_utf8(raw), "encoding", cause))
    if match.encoding == "cp1252":
        cause = "This is not UTF-8, so the file was read as Windows-1252. Save it as UTF-8."
        warnings.append(Problem(file, _first_line_not_in_utf8(raw), "encoding", cause, "warning"))
    return str(match).lstrip("\ufeff")


def _first_line_not_in_utf8(raw: bytes) -> int:
    return raw.decode(errors="replace").partition("\N{REPLACEMENT CHARACTER}")[0].count("\n") + 1
