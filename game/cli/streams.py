"""Making standard input and output behave alike on every system."""

import errno
import io
import os
import sys

from game.views.export.control_codes import printable


def prepare() -> None:
    sys.stdin = sys.stdin or io.StringIO()  # Closed input is treated as input that has ended.
    # Windows gives files and pipes its old code page, which has no minus sign, and few alphabets.
    narrow = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if narrow else None, errors="replace")


def is_closed_pipe(error: Exception) -> bool:
    """Return whether the error came from writing to a closed pipe.

    Windows reports that as an invalid argument. Unlike the error for a bad path, it names no file.
    """
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (invalid and sys.platform == "win32")


def discard_output() -> None:
    """Discard further output, or Python would report the closed pipe again as it flushes on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def say(*lines: object) -> None:
    for line in lines:
        print(printable(str(line)))


def complain(*messages: object) -> int:
    """Print to standard error, and return the exit code for an input that has errors."""
    for message in messages:
        print(printable(str(message)), file=sys.stderr)
    return 1
