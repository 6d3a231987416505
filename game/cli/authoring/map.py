"""`longodds map` draws a Tiled map as a PNG."""

import argparse
from pathlib import Path

from game.cli.streams import complain


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "map", help="draw a Tiled map", description="Draws a Tiled map at its own size, as the game does."
    )
    parser.add_argument("file", metavar="FILE", type=Path, help="a .tmx or .tmj file")
    parser.add_argument("--png", metavar="OUT", type=Path, required=True, help="the picture to write")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from game.story.problems import ContentError

    try:
        _draw(arguments.file, arguments.png)
    except ContentError as error:
        return complain(error)
    return 0


def _draw(file: Path, out: Path) -> None:
    from game.story.problems import ContentError, Problem
    from game.tiled import read_map

    picture = read_map(file).picture

    from game.frontends.window.map.png_export import MAX_SIDE, write_png

    width, height = picture.size
    if width * height > MAX_SIDE**2:
        limit = f"{MAX_SIDE:,} × {MAX_SIDE:,}"
        cause = f"Its picture would be {width:,} × {height:,} pixels, and the limit is {limit}."
        raise ContentError(Problem(str(file), 0, "limit", cause))
    sources = {str(file), *(tile.sheet.path for tile in picture.tiles if tile)}
    try:
        if out.exists() and any(map(out.samefile, sources)):
            raise ContentError(
                Problem(str(out), 0, "unwritable", "The map is drawn from it. Choose another name.")
            )
        with out.open("wb") as opened:
            write_png(picture, opened)
    except OSError as error:
        why = "its folder does not exist" if isinstance(error, FileNotFoundError) else error.strerror or error
        raise ContentError(Problem(str(out), 0, "unwritable", f"It cannot be written: {why}.")) from None
