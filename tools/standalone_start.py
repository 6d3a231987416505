"""The entry point of the stand-alone program, which `tools/standalone.py` builds."""

import multiprocessing
import os

from game.cli import main


def restore_library_path() -> None:
    """Restore LD_LIBRARY_PATH, so that espeak-ng and fc-list do not load the libraries that PyInstaller
    bundled.
    """
    if theirs := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = theirs
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)
    # A playtest's worker does need the bundled libraries, and this makes it set the path again.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    multiprocessing.freeze_support()
    restore_library_path()
    raise SystemExit(main())
