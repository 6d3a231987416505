"""Writes longodds-ink.png and longodds-ink.tsx.

usage: python -m tools.tileset [FOLDER]
"""

import argparse
from pathlib import Path

import pygame

from game.content.assets import ASSETS
from tools.tileset.sheet import NAME, all_tiles, draw_sheet
from tools.tileset.tsx import write_tsx


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tileset", description="Draws the game's tileset.")
    parser.add_argument("folder", nargs="?", type=Path, default=ASSETS / "tiles")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    tiles = all_tiles()
    pygame.image.save(draw_sheet(tiles), folder / f"{NAME}.png")
    (folder / f"{NAME}.tsx").write_text(write_tsx(tiles), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
