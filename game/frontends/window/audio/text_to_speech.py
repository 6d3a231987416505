"""The platform's own voice, one utterance after another. The words go to it as input, never as arguments."""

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
    """Its name and its path."""
    names = (*_NATIVE.get(sys.platform, ()), "espeak-ng", "espeak")
    return next(((name, path) for name in names if (path := shutil.which(name))), None)


def command(rate: int) -> list[str]:
    """`rate` is in words a minute."""
    match program():
        case "say", path:
            return [path, "-r", str(rate)]
        case "powershell", path:
            return [path, "-NoProfile", "-Command", _SAPI.format(round((rate - 175) / 25))]
        case _, path:
            return [path, "-s", str(rate), "-b", "1", "--stdin"]
    return []


class Voice:
    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def speaking(self) -> bool:
        return bool(self._waiting) or (self._process is not None and self._process.poll() is None)

    def say(self, text: str) -> None:
        if text and program():
            # Brackets go because both espeak-ng and `say` take orders in them.
            self._waiting.append(text.translate(_SPOKEN).replace(" / ", " of "))

    def carry_on(self, rate: int) -> None:
        if not self._waiting or (self._process and self._process.poll() is None):
            return
        text, self._waiting = "\n".join(self._waiting), []
        hidden, quiet = getattr(subprocess, "CREATE_NO_WINDOW", 0), subprocess.DEVNULL
        with suppress(OSError):
            self._process = subprocess.Popen(
                command(rate), stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, creationflags=hidden
            )
            # A long page does not fit in the pipe, and must not hold up the frame.
            Thread(
                target=self._process.communicate, args=(text.encode(errors="replace"),), daemon=True
            ).start()

    def stop(self) -> None:
        self._waiting = []
        if self._process:
            self._process.kill()
        self._process = None
