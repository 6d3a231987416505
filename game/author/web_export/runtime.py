"""Gets Pyodide and the engine's libraries through npm and pip, and keeps them in the user's cache."""

import base64
import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from game.platform.atomic_writes import scratch_folder
from game.platform.paths import cache_folder
from game.story.problems import ContentError, Problem

PYODIDE = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
_PYODIDE_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_PLATFORM, _PYTHON = "pyemscripten_2026_0_wasm32", "3.14"
_TIMEOUT = 600  # seconds


class Library(NamedTuple):
    name: str
    version: str
    sha256: str  # of its wheel


LIBRARIES = (
    Library("msgspec", "0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"),
    Library("tomli-w", "1.2.0", "188306098d013b691fcadc011abd66727d3c414c571bb01b1a174ba8c983cf90"),
    Library(
        "charset-normalizer", "3.5.3", "2e7fbd98443f28a5ed8004f0b058edcc4720a3d344adf007c0b7f1adbff2f59f"
    ),
)


def runtime_folder() -> Path:
    pins = hashlib.sha256(repr(LIBRARIES).encode()).hexdigest()[:8]
    return cache_folder() / "web" / f"pyodide-{PYODIDE}-{pins}"


def can_copy_runtime() -> bool:
    return bool(shutil.which("npm") or (shutil.which("node") and _is_whole(runtime_folder())))


def _is_whole(folder: Path) -> bool:
    return all((folder / name).is_file() for name in _PYODIDE_FILES) and len(wheels_in(folder)) == len(
        LIBRARIES
    )


def wheels_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.whl"))


def fetch_runtime(tell: Callable[[str], object]) -> Path:
    """Return the folder that has Pyodide's files and the wheels. Raises ContentError, or OSError."""
    if _is_whole(folder := runtime_folder()):
        return folder
    tell(f"Getting Pyodide {PYODIDE} through npm, and its libraries through pip. This is done once.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with scratch_folder(folder.parent, ".fetching-") as scratch:
        (fetched := scratch / "runtime").mkdir()
        _fetch_pyodide(scratch, fetched)
        _fetch_wheels(scratch, fetched)
        if not _is_whole(folder):  # Another export may have got there first.
            shutil.rmtree(folder, ignore_errors=True)
            with suppress(OSError):
                fetched.rename(folder)
    return folder


def _fetch_pyodide(scratch: Path, into: Path) -> None:
    run(["npm", "pack", "--loglevel=error", "--ignore-scripts", f"pyodide@{PYODIDE}"], scratch)
    packed = scratch / f"pyodide-{PYODIDE}.tgz"
    if base64.b64encode(hashlib.sha512(packed.read_bytes()).digest()).decode() != _PYODIDE_SHA512:
        raise _refusal("npm", f"What it gave is not the published Pyodide {PYODIDE}.")
    with tarfile.open(packed) as archive:
        for name in _PYODIDE_FILES:
            file = archive.extractfile(f"package/{name}")
            assert file is not None
            (into / name).write_bytes(file.read())


def _fetch_wheels(scratch: Path, into: Path) -> None:
    pins = (f"{one.name}=={one.version} --hash=sha256:{one.sha256}\n" for one in LIBRARIES)
    (scratch / "requirements.txt").write_text("".join(pins), encoding="utf-8")
    if (pip := next(_pips(), None)) is None:
        raise _refusal("pip", "Neither pip nor uv is installed.")
    wanted = ["--no-deps", "--only-binary=:all:", "--platform", _PLATFORM, "--python-version", _PYTHON]
    run([*pip, "download", "--quiet", *wanted, "--dest", str(into), "-r", "requirements.txt"], scratch)


def _pips() -> Iterator[list[str]]:
    if not getattr(sys, "frozen", False) and find_spec("pip"):
        yield [sys.executable, "-m", "pip"]
    yield from ([name] for name in ("pip3", "pip") if shutil.which(name))
    if shutil.which("uv"):
        yield ["uv", "tool", "run", "--quiet", "pip"]


def run(command: list[str], folder: Path) -> None:
    """Run a program in a folder. Raises ContentError, with the end of what it said."""
    name = "pip" if "pip" in command else command[0]
    if (program := shutil.which(command[0])) is None:
        raise _refusal(name, "It is not installed.")
    environment = {
        key: value
        for key, value in os.environ.items()
        if key != "LD_LIBRARY_PATH" or not getattr(sys, "frozen", False)
    }
    try:
        done = subprocess.run(
            [program, *command[1:]],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_TIMEOUT,
        )
    except subprocess.TimeoutExpired:
        raise _refusal(name, f"It had not finished after {_TIMEOUT // 60} minutes.") from None
    if done.returncode:
        said = " ".join(done.stderr.decode(errors="replace").split())[-400:]
        raise _refusal(name, f"It failed, with exit code {done.returncode}. {said}".strip())


def _refusal(program: str, cause: str) -> ContentError:
    way_out = "To export without copying the runtime in, add --runtime cdn."
    return ContentError(Problem(program, 0, "runtime", f"{cause} {way_out}"))
