"""Tools for developers. They read and write real files, as the desktop game does."""

from game.platform.desktop import use_files

use_files()
