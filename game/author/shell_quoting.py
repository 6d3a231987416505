"""Commands for the author to copy, quoted for their own shell."""

import re
import shlex
import sys


def command_line(*words: str) -> str:
    if sys.platform != "win32":
        return shlex.join(words)
    return " ".join(map(_for_windows, words))


def next_command(command: str, target: object) -> str:
    """Return an indented line that runs a command on a folder or a name, even one that starts with a dash."""
    name = str(target)
    return "  " + command_line("longodds", command, *(["--"] if name.startswith("-") else []), name)


def _for_windows(word: str) -> str:
    """cmd knows only double quotes. A backslash before one would escape it, and so is doubled."""
    if re.fullmatch(r"[\w.:=/\\-]+", word):
        return word
    return '"' + re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""') + '"'
