"""Heroes and settings are JSON objects that say which version of their format they are in."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from game.content.source import MEGABYTE
from game.errors import RuleBroken
from game.saves.backups import backup_of, replace_damaged
from game.saves.store import current_store, read_bytes
from game.story.problems import ContentError, Problem

_T = TypeVar("_T")


class TooNew(ContentError):
    """The file was written by a later release of the game."""


def write_document(file: Path, version: int, fields: dict[str, object]) -> None:
    document = {"format": version, **fields}
    content = json.dumps(document, ensure_ascii=False, indent=2).encode() + b"\n"
    current_store().write(file, content)
    # The document is stored by now. If a failed backup were reported, the change would be made twice.
    with suppress(OSError):
        current_store().write(backup_of(file), content)


def read_document(file: Path, kind: str, newest: int, read: Callable[[dict[str, Any]], _T]) -> _T:
    """Return what `read` makes of the file. `kind` is "hero" or "settings". Raises ContentError."""

    def problem(cause: str, line: int = 0) -> Problem:
        return Problem(str(file), line, kind, cause)

    try:
        document = json.loads(current_store().read_text(file, 20 * MEGABYTE))
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "it is not JSON")
        raise ContentError(
            problem(f"This {kind} file is damaged: {cause}.", getattr(error, "lineno", 0))
        ) from None
    if not isinstance(document, dict) or type(version := document.get("format")) is not int:
        raise ContentError(problem(f"This is not a {kind} file: it has no format number."))
    if version > newest:
        raise TooNew(problem(f"A newer version of Long Odds stored this {kind} file (format {version})."))
    try:
        return read(document)
    except RuleBroken as broken:
        raise ContentError(problem(str(broken))) from None


def load_or_backup(file: Path, load: Callable[[Path], _T], warnings: list[Problem]) -> _T:
    """Load the file. If it is damaged and its backup is not, set it aside and use the backup instead."""
    try:
        return load(file)
    except ContentError as error:
        problem = error.problems[0]
        if isinstance(error, TooNew) or problem.code == "unreadable":
            raise
        try:
            backup = load(backup_of(file))
        except ContentError:
            raise error from None
    kept = replace_damaged(file, lambda: read_bytes(backup_of(file)))
    message = f"{problem.message} {kept}, and the last good copy is used."
    warnings.append(Problem(problem.file, problem.line, problem.code, message, "warning"))
    return backup
