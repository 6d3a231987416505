"""Copies icons out of the npm package @iconify-json/game-icons into assets/icons.

usage: python tools/add_icons.py NAME...

It needs npm, and fetches the package each time, unless --from names an unpacked copy's icons.json.
"""

import argparse
import json
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

PACKAGE = "@iconify-json/game-icons@1.2.4"
ICONS = Path(__file__).resolve().parent.parent / "assets" / "icons"


def fetch() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        npm = shutil.which("npm") or "npm"  # On Windows it is npm.cmd.
        subprocess.run([npm, "pack", "--silent", PACKAGE], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            member = archive.extractfile("package/icons.json")
            assert member is not None
            return member.read()


def main() -> None:
    parser = argparse.ArgumentParser(description="Copies game-icons into assets/icons.")
    parser.add_argument("names", nargs="+")
    parser.add_argument("--from", dest="source", type=Path)
    arguments = parser.parse_args()
    icons = json.loads(arguments.source.read_bytes() if arguments.source else fetch())["icons"]
    if unknown := [name for name in arguments.names if name not in icons]:
        parser.error(f"the package has no icon called {', '.join(unknown)}")
    for name in arguments.names:
        body = icons[name]["body"].replace("currentColor", "#fff")
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{body}</svg>\n'
        (ICONS / f"{name}.svg").write_text(svg, encoding="utf-8", newline="\n")
    print("Add each to its artist's row in assets/CREDITS.md.")


if __name__ == "__main__":
    main()
