"""Measures how long the first page takes when its choice leads to a fight across a large map.

usage: uv run python -m benchmarks.large_maps

The hero and a soldier start in opposite corners. Times are the CPU time of the whole process.
"""

import base64
import os
import struct
import tempfile
import zlib
from pathlib import Path

from benchmarks.timing import LONGODDS, timed

SIDES = (100, 316, 1000)
_ROOM = 20  # A room has this many squares on each side.
_STORY = "Title: Far\n# A\n* Go\n  @fight soldier on far.tmx\n  @end victory: Won\n"
_MAP = """<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="64" tileheight="64">
<tileset firstgid="1" source="longodds-ink.tsx"/>
<layer><data encoding="base64" compression="zlib">{floor}</data></layer>
<objectgroup><object type="start" x="96" y="96"/><object type="foe" x="{far}" y="{far}"/></objectgroup>
</map>"""


def _open(side: int) -> tuple[str, ...]:
    return ("." * side,) * side


def _rooms(side: int) -> tuple[str, ...]:
    """Return a map of rooms, with one door in each wall."""

    def blocks(along: int, across: int) -> bool:
        door = (across // _ROOM * 7 + along // _ROOM * 5) % (_ROOM - 2) + 1
        return across % _ROOM == 0 and along % _ROOM != door

    return tuple(
        "".join("#" if blocks(x, y) or blocks(y, x) else "." for x in range(side)) for y in range(side)
    )


LAYOUTS = {"open": _open, "rooms": _rooms}


def write(folder: Path, rows: tuple[str, ...]) -> None:
    cells = [int(square == ".") for row in rows for square in row]
    floor = base64.b64encode(zlib.compress(struct.pack(f"<{len(cells)}I", *cells))).decode()
    text = _MAP.format(side=len(rows), floor=floor, far=64 * (len(rows) - 2.5))
    (folder / "far.tmx").write_text(text, encoding="utf-8")
    (folder / "far.story").write_text(_STORY, encoding="utf-8")


def _first_page(folder: Path, front_end: str) -> float:
    began = os.times()
    run = timed(*LONGODDS, "play", folder, "--hero", "Osk", front_end)
    assert "soldier" in run.output, run.output
    ended = os.times()
    return ended.children_user + ended.children_system - began.children_user - began.children_system


def main() -> None:
    print("| map | squares a side | `--json` | `--text` |\n|---|---|---|---|")
    for name, layout in LAYOUTS.items():
        for side in SIDES:
            with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as home:
                os.environ["LONGODDS_HOME"] = home
                write(Path(folder), layout(side))
                times = (
                    f"{_first_page(Path(folder), front_end):.1f} s" for front_end in ("--json", "--text")
                )
                print(f"| {name} | {side:,} | {' | '.join(times)} |", flush=True)


if __name__ == "__main__":
    main()
