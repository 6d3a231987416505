"""Heroes and settings are JSON objects that say which version of their format they are in."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from game.content.files import MEGABYTE, read_text
from game.rules.errors import RuleBroken
from game.saves.atomic import replace_damaged, spare_of, write_atomically
from game.story.problems import Faulty, Problem

_T = TypeVar("_T")


class TooNew(Faulty):
    """A later release wrote it."""


def write_document(file: Path, version: int, fields: dict[str, object]) -> None:
    document = {"format": version, **fields}
    content = json.dumps(document, ensure_ascii=False, indent=2).encode() + b"\n"
    write_atomically(file, content)
    # The document is stored by now. To report a failure would have its change made twice.
    with suppress(OSError):
        write_atomically(spare_of(file), content)


def read_document(file: Path, kind: str, newest: int, read: Callable[[dict[str, Any]], _T]) -> _T:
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
    try:
        return read(document)
    except RuleBroken as broken:
        raise Faulty(problem(str(broken))) from None


def or_last_good(file: Path, load: Callable[[Path], _T], warnings: list[Problem]) -> _T:
    """If the file is damaged and its spare is not, sets it aside and puts the spare in its place."""
    try:
        return load(file)
    except Faulty as faulty:
        problem = faulty.problems[0]
        if isinstance(faulty, TooNew) or problem.code == "unreadable":
            raise
        try:
            spare = load(spare_of(file))
        except Faulty:
            raise faulty from None
    kept = replace_damaged(file, spare_of(file).read_bytes)
    message = f"{problem.message} {kept}, and the last good copy is used."
    warnings.append(Problem(problem.file, problem.line, problem.code, message, "warning"))
    return spare
