"""The lock that makes two copies of the game take turns to write."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

_LOCK_TIMEOUT = 3  # seconds


@lru_cache(maxsize=2)
def lock_of(home: Path) -> "BaseFileLock":
    from filelock import FileLock  # It is slow to import, and the first frame does not need it.

    return FileLock(home / "lock", timeout=_LOCK_TIMEOUT)
