"""Where the game's own files and the player's files are on disk."""

import os
from pathlib import Path

from game.content.assets import ASSETS

SCENARIOS = ASSETS.parent / "scenarios"


def home() -> Path:
    """Return the folder of the player's data."""
    if moved := os.environ.get("LONGODDS_HOME"):
        return Path(moved).expanduser()
    import platformdirs  # It is slow to import, and some commands never look in this folder.

    return platformdirs.user_data_path("longodds", appauthor=False)


def cache_folder() -> Path:
    """Return the folder of what can be fetched or made again."""
    import platformdirs

    return platformdirs.user_cache_path("longodds", appauthor=False)


def icon_file(name: str) -> Path | None:
    path = ASSETS / "icons" / f"{name}.svg"
    return path if name.replace("-", "").isalnum() and len(name) < 100 and path.is_file() else None
