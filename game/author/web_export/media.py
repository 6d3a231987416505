"""Prepares the pictures, sounds and maps that a site loads as it needs them."""

import hashlib
import io
from collections.abc import Callable
from contextlib import suppress
from itertools import product
from pathlib import Path

from PIL import Image

from game.author.packaging.local_paths import clean_media_file
from game.content.assets import ASSETS
from game.content.stock_art import is_stock, media_path, stock
from game.content.tileset.ink_tileset import read_tileset
from game.platform.pictures import UnreadablePicture, as_image, open_plate, read_picture
from game.story.maps import ASSETS_MARK, Picture
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario
from game.story.steps import Music, Sound

DrawSquares = Callable[[Picture, tuple[int, int, int, int], int], Image.Image]
FOLDER = "longodds/media"
_LARGEST_PICTURE = 1600  # pixels across or down
_PATCH, _LARGEST_MAP = 2048, 16_384
_SHARPEST = 64  # pixels to a square


class Media:
    """`files` has the content by its address in the site. The rest is as in `WebIndex`."""

    def __init__(self, draw_squares: DrawSquares) -> None:
        self.files: dict[str, bytes] = {}
        self.addresses: dict[str, str] = {}
        self.maps: dict[str, list[tuple[str, tuple[int, int, int, int]]]] = {}
        self.warnings: list[Problem] = []
        self._draw_squares = draw_squares

    def add_story(self, scenario: Scenario, prefix: str) -> None:
        """`prefix` comes before the name of each of the story's own files."""
        steps = (step for scene in scenario.scenes.values() for step in scene.steps)
        sounds = {step.file for step in steps if isinstance(step, Music | Sound)} - {""}
        files = scenario.media()
        if not scenario.heroless:
            # A hero may have any face, and so may a generated foe.
            files |= {face.file for face in stock("faces").values()}
            self._add_tileset()
        if any(map(is_stock, sounds)):
            sounds.add(stock("music")["fight"].file)
        sounds |= {f"{ASSETS_MARK}sounds/{file.name}" for file in (ASSETS / "sounds").glob("*.wav")}
        for file in sorted(files | sounds):
            name, path = file if is_stock(file) else prefix + file, media_path(scenario.folder, file)
            if not (is_stock(file) and name in self.addresses):
                self._add_file(name, path, Path(scenario.folder).resolve(), file in sounds)
        for file, drawn in scenario.maps.items():
            self._add_map(prefix + file, drawn.picture)

    def _add_file(self, name: str, path: Path, folder: Path, is_sound: bool) -> None:
        if is_sound:
            ending = path.suffix.casefold()
            self._add(
                name,
                clean_media_file(path, folder),
                ending if ending[1:].isalnum() and ending.isascii() else "",
            )
        elif open_plate(path):
            # The page tints a file with this ending.
            self._add(name, clean_media_file(path, folder), ".plate.png")
        else:
            # One format serves every browser, and leaves behind whatever a camera wrote in the file.
            try:
                self._add(name, _as_webp(as_image(read_picture(path, _room_for(path)))), ".webp")
            except UnreadablePicture as cause:
                message = f"This picture is left out, since it cannot be shown: {cause}."
                self.warnings.append(Problem(str(path), 0, "bad-image", message, "warning"))

    def _add_tileset(self) -> None:
        sheet = read_tileset().image
        if (name := ASSETS_MARK + sheet.relative_to(ASSETS).as_posix()) not in self.addresses:
            with Image.open(sheet) as image:
                self._add(name, _as_webp(image), ".webp")

    def _add_map(self, name: str, picture: Picture) -> None:
        """Draw the map as the window does, in patches, so that a large one loads a part at a time."""
        columns, rows = picture.squares
        side = min(_SHARPEST, max(32, *picture.tile_size), max(4, _LARGEST_MAP // max(columns, rows)))
        step = _PATCH // side
        self.maps[name] = []
        for left, top in product(range(0, columns, step), range(0, rows, step)):
            part, patch = (
                (left, top, min(step, columns - left), min(step, rows - top)),
                f"{name} {left} {top}",
            )
            self._add(patch, _as_webp(self._draw_squares(picture, part, side)), ".webp")
            self.maps[name].append((patch, part))

    def _add(self, name: str, content: bytes, ending: str) -> None:
        # A name made from the content gives no spoiler, suits any host, and is never stale in a cache.
        address = f"{FOLDER}/{hashlib.sha256(content).hexdigest()[:16]}{ending}"
        if self.addresses.setdefault(name, address) != address:
            cause = "Two of the stories have different files of this name. Give each story a folder."
            raise ContentError(Problem(name, 0, "export", cause))
        self.files[address] = content


def _room_for(path: Path) -> tuple[int, int]:
    side = _LARGEST_PICTURE
    with suppress(Exception), Image.open(path, formats=("PNG", "JPEG", "GIF", "WEBP")) as image:
        side = min(side, max(image.size))
    return side, side


def _as_webp(image: Image.Image) -> bytes:
    image.save(out := io.BytesIO(), "WEBP", quality=85, method=2)
    return out.getvalue()
