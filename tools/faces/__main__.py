"""Draws faces, and writes the faces.toml beside them.

usage: python -m tools.faces [GROUP ...] [--only NAME ...] [--sheet FILE]
"""

import argparse
from pathlib import Path

import tomli_w
from PIL import Image, ImageDraw

from tools.faces.catalogue import faces_of, folder_of, groups, index_of
from tools.faces.portrait import portrait

JOURNAL, TOKEN, CAPTION, COLUMNS = 120, 40, 16, 9


def write_sheet(files: list[Path], path: Path) -> None:
    """Shows each face at its size in the journal, and as a token."""
    width, height = JOURNAL + TOKEN + 6, JOURNAL + CAPTION
    sheet = Image.new("RGB", (COLUMNS * width, -(-len(files) // COLUMNS) * height))
    disc = Image.new("L", (TOKEN, TOKEN))
    ImageDraw.Draw(disc).ellipse((0, 0, TOKEN - 1, TOKEN - 1), 255)
    for number, file in enumerate(files):
        x, y = number % COLUMNS * width, number // COLUMNS * height
        with Image.open(file) as stored:
            picture = stored.convert("RGB")
        sheet.paste(picture.resize((JOURNAL, JOURNAL), Image.Resampling.HAMMING), (x, y))
        sheet.paste(picture.resize((TOKEN, TOKEN), Image.Resampling.HAMMING), (x + JOURNAL + 2, y + 40), disc)
        ImageDraw.Draw(sheet).text((x + 2, y + JOURNAL), file.stem, font_size=12)
    sheet.save(path)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.faces", description="Draws the game's faces.")
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(groups())}; all if none is given")
    parser.add_argument("--only", nargs="+", help="draw only the faces with these names")
    parser.add_argument("--sheet", type=Path, help="also write a contact sheet to this PNG file")
    options = parser.parse_args()
    if unknown := set(options.groups) - set(groups()):
        parser.error(f"there is no cast named {' or '.join(sorted(unknown))}")
    files = []
    for group in options.groups or groups():
        faces, folder = faces_of(group), folder_of(group)
        folder.mkdir(exist_ok=True)
        (folder / "faces.toml").write_text(tomli_w.dumps(index_of(faces)), encoding="utf-8", newline="\n")
        for each in faces:
            if not options.only or each.name in options.only:
                files.append(folder / f"{each.name}.png")
                portrait(each.recipe).save(files[-1], compress_level=8)
    if not files:
        parser.error("no face has any of those names")
    if options.sheet:
        write_sheet(files, options.sheet)


if __name__ == "__main__":
    main()
