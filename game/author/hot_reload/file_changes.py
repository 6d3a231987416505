"""Notes the sizes and times of a scenario's files, to tell when one has been saved."""

import os
from contextlib import suppress
from pathlib import Path

Stamps = dict[str, tuple[int, ...]]

_MAPS = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg")
_MAX_ENTRIES = 2000  # a lone story may lie in a folder that has a whole disk under it


def file_stamps(path: Path) -> Stamps:
    """Return the size and time of each file in a folder, or of a lone story and the files round it."""
    is_folder = os.path.isdir(path)  # noqa: PTH112 (never raises)
    suffixes = (*_MAPS, *_PICTURES, *[".story"] * is_folder)
    files = [] if is_folder else [str(path)]
    folders, met = [str(path if is_folder else path.parent)], 0
    for folder in folders:
        if met > _MAX_ENTRIES:
            break
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                met += 1
                if entry.name.startswith("."):
                    continue  # editors keep their locks and drafts there
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
                elif entry.name.casefold().endswith(suffixes):
                    files.append(entry.path)
    stamps: Stamps = {}
    for file in files:
        with suppress(OSError):
            found = os.stat(file)  # noqa: PTH116 (a Path for each file would double the cost of a poll)
            stamps[file] = found.st_size, found.st_mtime_ns, found.st_ctime_ns, found.st_ino
    return stamps
