"""Draws plates, and writes the plates.toml beside them.

usage: python -m tools.plates GROUP [NAME ...] [--sheet FILE] [--no-draw] [--unnamed]
"""

import argparse
import time
from pathlib import Path

import tomli_w
from PIL import Image, ImageDraw

from tools.plates.block import HEIGHT, WIDTH
from tools.plates.catalogue import Plate, groups, index_of, plates_of

COLUMNS, ROWS = 2, 2
CAPTION = 18


def write_sheets(plates: list[Plate], path: Path, named: bool) -> None:
    """Lays the stored plates out at the size shown, four to a sheet."""
    count = COLUMNS * ROWS
    for first in range(0, len(plates), count):
        page = plates[first : first + count]
        rows = -(-len(page) // COLUMNS)
        sheet = Image.new("RGB", (min(COLUMNS, len(page)) * (WIDTH + 6), rows * (HEIGHT + CAPTION)))
        for number, each in enumerate(page):
            x, y = number % COLUMNS * (WIDTH + 6), number // COLUMNS * (HEIGHT + CAPTION)
            with Image.open(each.path) as picture:
                sheet.paste(picture.convert("RGB").resize((WIDTH, HEIGHT), Image.Resampling.HAMMING), (x, y))
            caption = each.name if named else str(first + number + 1)
            ImageDraw.Draw(sheet).text((x + 4, y + HEIGHT), caption, font_size=14)
        target = path.with_stem(f"{path.stem}-{first // count + 1}") if len(plates) > count else path
        sheet.save(target, compress_level=1)
        print(target)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.plates", description="Draws the game's plates.")
    parser.add_argument("group", choices=groups(), help="the stock, or an adventure")
    parser.add_argument("names", nargs="*", help="plates or modules to draw; all if none is given")
    parser.add_argument("--sheet", type=Path, help="also write a contact sheet to this PNG file")
    parser.add_argument("--no-draw", action="store_true", help="make the sheet from the stored files")
    parser.add_argument("--unnamed", action="store_true", help="number the plates on the sheet")
    options = parser.parse_args()
    every = plates_of(options.group)
    chosen = [] if options.names else every
    for name in options.names:
        matches = [each for each in every if each.name == name]
        matches = matches or [each for each in every if each.drawing.__module__.endswith(f".{name}")]
        if not matches:
            parser.error(f"{options.group} has no plate or module named {name}")
        chosen += matches
    if chosen and not options.no_draw:
        folder = chosen[0].path.parent
        folder.mkdir(exist_ok=True)
        (folder / "plates.toml").write_text(tomli_w.dumps(index_of(every)), encoding="utf-8", newline="\n")
        for each in chosen:
            start = time.process_time()
            each.render().save(each.path, compress_level=8)
            print(f"{each.name}: {each.path.stat().st_size // 1000} kB, {time.process_time() - start:.1f} s")
    if options.sheet:
        write_sheets(chosen, options.sheet, not options.unnamed)


if __name__ == "__main__":
    main()
