"""Standard input and output, made to behave alike on every system."""

import errno
import io
import os
import sys

from game.views.export.control_codes import printable


def prepare() -> None:
    sys.stdin = sys.stdin or io.StringIO()  # closed input is input that has ended
    # Windows gives files and pipes its old code page, which has no minus sign, and few alphabets.
    narrow = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if narrow else None, errors="replace")


def reader_has_gone(error: Exception) -> bool:
    """Windows calls a write to a closed pipe an invalid argument. Unlike a bad path, that names no file."""
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (invalid and sys.platform == "win32")


def fall_silent() -> None:
    """Or Python complains of the closed pipe again, as it flushes on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def say(*lines: object) -> None:
    for line in lines:
        print(printable(str(line)))


def complain(*messages: object) -> int:
    """Gives the exit code for an input that has errors."""
    for message in messages:
        print(printable(str(message)), file=sys.stderr)
    return 1
