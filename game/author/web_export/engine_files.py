"""Packs the engine for the page, as source or as bytecode that the page's own Python has compiled."""

import gzip
import hashlib
import io
import json
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from game.author.web_export import runtime
from game.content.assets import ASSETS
from game.platform.atomic_writes import scratch_folder

_PACKAGE = Path(__file__).resolve().parents[2]
_FOLDERS = (
    "session", "views", "saves", "library", "compiler", "content", "generation", "engine", "story", "grid",
    "rules", "expeditions", "frontends/shared", "frontends/web",
)  # fmt: skip
_MODULES = (
    "__init__", "errors", "garbage_collector", "frontends/__init__", "platform/__init__", "platform/browser",
    "platform/text_files",
)  # fmt: skip
_SCRIPTS = (ASSETS / "web" / "build" / "precompile.mjs", Path(__file__).with_name("precompile.py"))
_ZIPS = ("stdlib", "libraries", "engine")
_KEPT = 3  # compiled versions of the engine, in the cache


def packed(content: bytes) -> bytes:
    """Compress a file, which the page unpacks itself, so that it is small from any host."""
    return gzip.compress(content, 6, mtime=0)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Return a zip that has no dates, and is left for `packed` to compress as a whole."""
    with ZipFile(out := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return out.getvalue()


def engine_source() -> bytes:
    files = [file for folder in _FOLDERS for file in (_PACKAGE / folder).rglob("*.py")]
    files += [_PACKAGE / f"{name}.py" for name in _MODULES]
    return zipped(
        {f"game/{file.relative_to(_PACKAGE).as_posix()}": file.read_bytes() for file in sorted(files)}
    )


def compiled_runtime(folder: Path, tell: Callable[[str], object]) -> dict[str, bytes]:
    """Return the packed files of Python, its libraries and the engine.

    Compiling them in the reader's browser would take most of the wait. Raises ContentError, or OSError.
    """
    source = engine_source()
    version = hashlib.sha256(source + b"".join(script.read_bytes() for script in _SCRIPTS)).hexdigest()[:16]
    if not (built := folder / f"engine-{version}").is_dir():
        tell("Compiling the engine for the browser. This is done once for each version of Long Odds.")
        with scratch_folder(folder, ".compiling-") as scratch:
            _compile(folder, source, scratch)
            with suppress(OSError):  # Another export may have got there first.
                (scratch / "packed").rename(built)
        for old in sorted(folder.glob("engine-*"), key=lambda one: -one.stat().st_mtime)[_KEPT:]:
            shutil.rmtree(old, ignore_errors=True)
    return {name: (built / name).read_bytes() for name in ("loader", "core", "wasm", *_ZIPS)}


def lock_file(folder: Path) -> dict[str, object]:
    """Return Pyodide's list of packages with none in it, since the page loads its own."""
    return {"info": json.loads((folder / "pyodide-lock.json").read_bytes())["info"], "packages": {}}


def _compile(folder: Path, source: bytes, scratch: Path) -> None:
    libraries: dict[str, bytes] = {}
    for wheel in runtime.wheels_in(folder):
        with ZipFile(wheel) as archive:
            libraries |= {
                name: archive.read(name) for name in archive.namelist() if ".dist-info/" not in name
            }
    (scratch / "libraries.zip").write_bytes(zipped(libraries))
    (scratch / "engine.zip").write_bytes(source)
    for script in _SCRIPTS:
        shutil.copyfile(script, scratch / script.name)
    runtime.run(["node", _SCRIPTS[0].name, str(folder)], scratch)
    (out := scratch / "packed").mkdir()
    for name, file in (("loader", "pyodide.mjs"), ("core", "pyodide.asm.mjs"), ("wasm", "pyodide.asm.wasm")):
        (out / name).write_bytes(packed((folder / file).read_bytes()))
    for name in _ZIPS:
        (out / name).write_bytes(packed((scratch / f"{name}.zip").read_bytes()))
