"""Stored files are JSON objects that say which version of their format they are in."""

import json
from pathlib import Path
from typing import Any

from game.content.files import MEGABYTE, read_text
from game.saves.atomic import write_atomically
from game.story.problems import Faulty, Problem


class TooNew(Faulty):
    """A later release wrote it."""


def write_document(file: Path, version: int, fields: dict[str, object]) -> None:
    document = {"format": version, **fields}
    write_atomically(file, json.dumps(document, ensure_ascii=False, indent=2).encode() + b"\n")


def read_document(file: Path, kind: str, newest: int) -> dict[str, Any]:
    """`kind` is what it should hold: "hero", "settings"."""

    def problem(cause: str, line: int = 0) -> Problem:
        return Problem(str(file), line, kind, cause)

    try:
        document = json.loads(read_text(file, 20 * MEGABYTE, []))
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "it is not JSON")
        raise Faulty(problem(f"This {kind} file is damaged: {cause}.", getattr(error, "lineno", 0))) from None
    if not isinstance(document, dict) or type(version := document.get("format")) is not int:
        raise Faulty(problem(f"This is not a {kind} file: it has no format number."))
    if version > newest:
        raise TooNew(problem(f"A newer version of Long Odds stored this {kind} file (format {version})."))
    return document
