"""Handling a crash: the games are saved first, and then a log is written."""

import os
import platform
import re
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from game.saves.store import current_store, file_name
from game.session.history import close_all
from game.views.export.control_codes import printable


def report(error: BaseException) -> str:
    """Save the open games, write the log, and return what to tell the player."""
    told = ["Long Odds has gone wrong."]
    with suppress(Exception):
        told += ["Your game is saved, up to its last step."] * bool(close_all())
    log = f"Python {platform.python_version()} on {platform.platform()}\n"
    log += printable(_without_home("".join(traceback.format_exception(error))))
    name = f"{file_name(time.strftime('crash-%Y-%m-%d'))}.log"
    for folder in (current_store().home / "logs", Path(tempfile.gettempdir())):
        with suppress(OSError):
            current_store().write(folder / name, log.encode(errors="replace"))
            return " ".join([*told, f"What happened is written in {folder / name}"])
    return " ".join([*told, f"No log could be written. The cause was {error!r}."])


def _without_home(text: str) -> str:
    """Replace the home folder with "~", since it holds the user's name and a log is sent to others.

    A separator may be repeated, because `repr` doubles each backslash.
    """
    home = os.path.expanduser("~").rstrip("\\/")  # noqa: PTH111 (never raises)
    spelt = r"[\\/]+".join(map(re.escape, re.split(r"[\\/]", home)))
    return re.sub(rf"{spelt}(?!\w)", "~", text, flags=re.IGNORECASE) if home else text
