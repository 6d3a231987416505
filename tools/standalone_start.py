"""What the stand-alone program runs. `tools/standalone.py` builds it."""

import multiprocessing
import os

from game.cli import main


def keep_libraries_to_ourselves() -> None:
    """PyInstaller points LD_LIBRARY_PATH at the folder, which espeak-ng and fc-list would then load from."""
    if theirs := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = theirs
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)
    # A playtest's worker does need that path, and this makes it set its own.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    multiprocessing.freeze_support()
    keep_libraries_to_ourselves()
    raise SystemExit(main())
