"""A web export sends the engine's source to the browser, so that is kept as files too."""

from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]
datas = [(str(file), str(file.parent.relative_to(_ROOT))) for file in (_ROOT / "game").rglob("*.py")]
