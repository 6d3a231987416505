"""Speaks through the system's speech program, one text after another.

The text goes to the program's standard input, and never into its arguments.
"""

import shutil
import subprocess
import sys
from contextlib import suppress
from functools import cache
from threading import Thread

TO_INSTALL = "No voice was found. Install espeak-ng (on Debian or Ubuntu: sudo apt install espeak-ng)."
_SAPI = (
    "Add-Type -AssemblyName System.Speech; [Console]::InputEncoding = [Text.Encoding]::UTF8; "
    "$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; $voice.Rate = {}; "
    "$voice.Speak([Console]::In.ReadToEnd())"
)
_NATIVE = {"darwin": ("say",), "win32": ("powershell",)}
_SPOKEN = str.maketrans({"−": " minus ", "·": ",", "×": " times ", "\u00a0": " ", "[": "(", "]": ")"})


@cache
def program() -> tuple[str, str] | None:
    """Return the name and path of the speech program, or None if none is installed."""
    names = (*_NATIVE.get(sys.platform, ()), "espeak-ng", "espeak")
    return next(((name, path) for name in names if (path := shutil.which(name))), None)


def command(rate: int) -> list[str]:
    """Return the command line that speaks at `rate` words a minute."""
    match program():
        case "say", path:
            return [path, "-r", str(rate)]
        case "powershell", path:
            return [path, "-NoProfile", "-Command", _SAPI.format(round((rate - 175) / 25))]
        case _, path:
            return [path, "-s", str(rate), "-b", "1", "--stdin"]
    return []


class Voice:
    """A queue of text to speak, and the process that is speaking."""

    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def speaking(self) -> bool:
        return bool(self._waiting) or (self._process is not None and self._process.poll() is None)

    def say(self, text: str) -> None:
        if text and program():
            # Square brackets are replaced, because espeak-ng and `say` read commands in them.
            self._waiting.append(text.translate(_SPOKEN).replace(" / ", " of "))

    def speak_next(self, rate: int) -> None:
        if not self._waiting or (self._process and self._process.poll() is None):
            return
        text, self._waiting = "\n".join(self._waiting), []
        hidden, quiet = getattr(subprocess, "CREATE_NO_WINDOW", 0), subprocess.DEVNULL
        with suppress(OSError):
            self._process = subprocess.Popen(
                command(rate), stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, creationflags=hidden
            )
            # A long page does not fit in the pipe, and writing it must not delay the frame.
            Thread(
                target=self._process.communicate, args=(text.encode(errors="replace"),), daemon=True
            ).start()

    def stop(self) -> None:
        self._waiting = []
        if self._process:
            self._process.kill()
        self._process = None
