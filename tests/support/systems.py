"""For tests that need something which not every system has."""

import sys
from pathlib import Path

import pytest

# Windows refuses many names, and macOS those that are not Unicode.
any_name = pytest.mark.skipif(sys.platform != "linux", reason="this system would refuse the name")


def link(path: Path, target: Path) -> None:
    """Windows lets few users make one, and Wine only says that it has."""
    try:
        path.symlink_to(target, target.is_dir())
    except OSError:
        pytest.skip("links cannot be made here")
    if not path.is_symlink():
        pytest.skip("links cannot be made here")
