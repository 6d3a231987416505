"""Creates a new scenario from one of the templates."""

import os
import re
import secrets
import unicodedata
from contextlib import suppress
from pathlib import Path

from game.content.assets import ASSETS
from game.story.problems import ContentError, Problem

STORY = "adventure.story"
_COPIED = {"adventure": ("template/yard.tmx", "tiles/longodds-ink.tsx", "tiles/longodds-ink.png")}


def title_for(name: str) -> str:
    """Make a title from a folder's name: `the-salt-road` gives The Salt Road. Existing capitals are kept."""
    kept = "".join(" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in name)
    words = re.sub("_" if " " in name else "[-_]", " ", kept).split()
    if name.islower():
        words = [word.capitalize() for word in words]
    title = " ".join(words)
    return title if title.strip('"“”„ ') else "Untitled"


def new_id(title: str) -> str:
    """Return a new id. Its random part distinguishes it from other authors' stories with the same title."""
    return "-".join([*re.findall(r"\w+", title.casefold()[:40]), secrets.token_hex(4)])


def start_scenario(folder: Path, template: str = "adventure") -> None:
    """Copy a template into a new folder, or into one that has no story.

    A failure raises `ContentError`, and leaves no file behind.
    """
    title = title_for(Path(os.path.abspath(folder)).name)  # noqa: PTH100 (a link keeps its own name)
    story = (ASSETS / "template" / f"{template}.story").read_text(encoding="utf-8")
    story = story.replace("Id: untitled", f"Id: {new_id(title)}", 1).replace("Untitled", title, 1)
    files = {Path(name).name: (ASSETS / name).read_bytes() for name in _COPIED.get(template, ())}
    write_new_files(folder, files | {STORY: story.encode()})


def write_new_files(folder: Path, files: dict[str, bytes]) -> None:
    """Write a scenario's files, by their paths in its folder, and write over nothing.

    A failure raises `ContentError`, and leaves no file behind.
    """
    written: list[Path] = []
    try:
        _make_room(folder, {name.partition("/")[0] for name in files})
        for name, content in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            with (folder / name).open("xb") as file:
                written.append(folder / name)
                file.write(content)
    except OSError as error:
        for path in written:
            with suppress(OSError):
                path.unlink()
        cause = f"It cannot be written: {error.strerror or error}."
        raise ContentError(Problem(str(folder), 0, "unwritable", cause)) from None


def _make_room(folder: Path, names: set[str]) -> None:
    if folder.is_file():
        raise ContentError(
            Problem(str(folder), 0, "exists", "This is a file. Choose another name for the folder.")
        )
    folder.mkdir(parents=True, exist_ok=True)
    for path in sorted(folder.iterdir(), key=lambda path: path.suffix != ".story"):
        # Another story would be read together with the new one.
        if path.name.casefold() in names or path.suffix.casefold() == ".story":
            cause = f"It already holds {path.name}, so nothing was written. Choose another folder."
            raise ContentError(Problem(str(folder), 0, "exists", cause))
