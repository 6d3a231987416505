"""Builds a folder that plays with no Python installed, for the system that this runs on.

uv run --group standalone python -m tools.standalone [FOLDER]
"""

import argparse
import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
NAME = "longodds"
# Libraries import these if they can, but the game never uses them. readline is also under the GPL.
_UNUSED = (
    "_hashlib", "ssl", "_ssl", "_bz2", "_lzma", "_uuid", "sqlite3", "readline", "curses", "tkinter",
    "unittest", "pydoc", "setuptools", "pkg_resources", "numpy", "cffi", "yaml",
    "zstandard.backend_cffi", "zstandard._cffi", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk",
)  # fmt: skip
# Every Linux has these, and a newer one's graphics drivers would fail to load beside our older copies.
_SYSTEM_LIBRARIES = ("libstdc++.so.6", "libgcc_s.so.1", "libz.so.1", "libmvec.so.1")
_LICENCE = re.compile(r"licen[cs]e|copying|notice|authors|lgpl", re.I)
_NATIVE = re.compile(r"lib(\w+).*\.so[.\d]*")
# A library's notice is tools/licences/LICENSE.<its name>.txt, unless it is given another name here.
_NOTICES = {
    "brotlicommon": "brotli", "brotlidec": "brotli", "png16": "png", "ffi": "libffi",
    **dict.fromkeys(("ogg", "vorbis", "vorbisenc", "vorbisfile"), "ogg-vorbis"),
    **dict.fromkeys(("sharpyuv", "webpdemux", "webpmux"), "webp"),
}  # fmt: skip
# Pillow's licence, or Python's own, gives the terms of these.
_IN_OTHER_LICENCES = ("avif", "lcms2", "lzma", "openjp2", "xau", "xcb", "python3")
_READ_ME = """\
Long Odds

To play, open {program}, and keep the folder _internal beside it.
To play in a terminal:   {call} --text
To list the commands:    {call} --help

The manual is in docs. Saves and heroes are kept elsewhere, so this folder can be moved or replaced.

LICENSE.md and assets/CREDITS.md give the game's terms and credits. The folder licences gives those of
Python and of the libraries below, whose source is published with each release on PyPI. Those under the LGPL,
pygame-ce and PyTMX, are unchanged, and lie in _internal as ordinary files, which you may replace.

{libraries}
"""


def build(into: Path) -> Path:
    """Build the program's folder inside `into`, replacing an earlier build."""
    import PyInstaller.__main__

    with TemporaryDirectory() as work:
        PyInstaller.__main__.run(
            [
                str(ROOT / "tools" / "standalone_start.py"),
                *("--name", NAME, "--noconfirm", "--noupx", "--log-level", "WARN", "--paths", str(ROOT)),
                *("--distpath", str(into), "--workpath", work, "--specpath", work),
                *("--additional-hooks-dir", str(ROOT / "tools" / "standalone_hooks")),
                # The data goes where a wheel has it, so the game needs no case for PyInstaller.
                *(f"--add-data={ROOT / data}:game/_data/{data}" for data in ("assets", "scenarios")),
                *(f"--exclude-module={module}" for module in _UNUSED),
            ]
        )
    for name in _SYSTEM_LIBRARIES:
        (into / NAME / "_internal" / name).unlink(missing_ok=True)
    # The game never asks for pygame's own font, which comes with no notice.
    (into / NAME / "_internal" / "pygame" / "freesansbold.ttf").unlink(missing_ok=True)
    if bare := without_notice(file.name for file in (into / NAME).rglob("*")):
        print(
            f"Before you pass it on, add a notice to tools/licences for: {', '.join(bare)}", file=sys.stderr
        )
    add_documents(into / NAME)
    return into / NAME


def without_notice(files: Iterable[str]) -> list[str]:
    """Return the file names that are Linux libraries with no licence notice in the folder."""
    notices = {file.name.split(".")[1].casefold() for file in (ROOT / "tools/licences").glob("LICENSE.*")}
    names = {file: found[1].casefold() for file in files if (found := _NATIVE.fullmatch(file))}
    covered = {*notices, *_IN_OTHER_LICENCES}
    return sorted(file for file, name in names.items() if _NOTICES.get(name, name) not in covered)


def add_documents(folder: Path) -> None:
    """Add the docs, licences and README. Our files keep their repository paths, so that their links work."""
    shutil.copytree(ROOT / "docs", folder / "docs")
    for file in (ROOT / "LICENSE.md", ROOT / "assets/CREDITS.md", *ROOT.glob("assets/fonts/*-OFL.txt")):
        _copy(file, folder / file.relative_to(ROOT))
    # The page of the stock shows the program's own copies, which are too large to keep twice.
    page = folder / "docs" / "authors" / "stock.md"
    text = page.read_text(encoding="utf-8").replace("(../../assets/", "(../../_internal/game/_data/assets/")
    page.write_text(text, encoding="utf-8")
    licences = folder / "licences"
    shutil.copytree(ROOT / "tools" / "licences", licences / "native-libraries")
    _copy(_pythons_licence(), licences / "Python" / "LICENSE.txt")
    # PyInstaller's own code starts the program.
    bundled = {
        package.name: package for package in (*_needs(distribution(NAME)), distribution("pyinstaller"))
    }
    for name, library in bundled.items():
        for file in _licences(library):
            _copy(file, licences / name / file.name)
    program = f"{NAME}.exe" if sys.platform == "win32" else NAME
    listed = sorted((f"  {name} {library.version}" for name, library in bundled.items()), key=str.casefold)
    text = _READ_ME.format(program=program, call=f".{os.sep}{NAME}", libraries="\n".join(listed))
    (folder / "README.txt").write_text(text, encoding="utf-8")


def _needs(library: Distribution) -> Iterator[Distribution]:
    for requirement in library.requires or ():
        if "extra ==" not in requirement:
            try:
                needed = distribution(re.split(r"[^\w.-]", requirement)[0])
            except PackageNotFoundError:
                continue  # This requirement is for another system, or another Python.
            yield needed
            yield from _needs(needed)


def _licences(library: Distribution) -> list[Path]:
    files = [
        Path(str(file.locate()))
        for file in library.files or ()
        if _LICENCE.match(file.name) and file.suffix not in (".py", ".pyc")
    ]
    if not files:
        raise SystemExit(f"{library.name} came with no licence, so it cannot be passed on.")
    return files


def _pythons_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in Path(folder).glob("LICENSE*.txt"):
            return file
    raise SystemExit("This Python came with no LICENSE.txt. Build with another: uv run --managed-python …")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Builds FOLDER/{NAME}, which plays with no Python.")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist", metavar="FOLDER")
    into = parser.parse_args().folder.resolve()
    # PyInstaller empties the folder that it builds in, which might be a clone or the player's data.
    if (into / NAME).exists() and not (into / NAME / "_internal").is_dir():
        parser.error(f"{into / NAME} is there already, and is not an earlier build.")
    print(f"Built {build(into)}")


if __name__ == "__main__":
    main()
