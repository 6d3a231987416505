"""Where the game's own files and the player's files are."""

import os
from pathlib import Path

import platformdirs


def _shipped() -> Path:
    package = Path(__file__).resolve().parent.parent
    # A wheel carries assets/ and scenarios/ inside the package; a checkout has them beside it.
    return package / "_data" if (package / "_data").is_dir() else package.parent


ASSETS = _shipped() / "assets"
SCENARIOS = _shipped() / "scenarios"


def home() -> Path:
    moved = os.environ.get("LONGODDS_HOME")
    return Path(moved).expanduser() if moved else platformdirs.user_data_path("longodds", appauthor=False)


def icon_file(name: str) -> Path | None:
    path = ASSETS / "icons" / f"{name}.svg"
    return path if name.replace("-", "").isalnum() and len(name) < 100 and path.is_file() else None


def icon_names() -> list[str]:
    return sorted(path.stem for path in (ASSETS / "icons").glob("*.svg"))
