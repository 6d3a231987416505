"""A PyInstaller hook that leaves some of the source as files.

A player may replace the LGPL libraries, and a web export sends the engine's source to the browser.
"""

from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]

module_collection_mode = {"pygame": "py", "pytmx": "py"}
datas = [(str(file), str(file.parent.relative_to(_ROOT))) for file in (_ROOT / "game").rglob("*.py")]
