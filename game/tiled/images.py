"""Measures and checks a map's images with Pillow. The sizes that Tiled notes may be out of date."""

import os
import warnings
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import BinaryIO

from msgspec import Struct
from PIL import Image, ImageFile

from game.content.assets import ASSETS
from game.story.maps import Sheet
from game.story.problems import ContentError
from game.tiled.files import MapFiles
from game.tiled.limits import MAX_IMAGE_SIDE, PIXELS
from game.tiled.nodes import Node, quoted

_FORMATS = ("Png", "Jpeg", "Gif", "Bmp", "WebP")  # They are spelt as in the names of Pillow's plugins.
_LIMIT = f"the limit is {MAX_IMAGE_SIDE:,} a side and {PIXELS.most:,} in all"


class MapImage(Struct, frozen=True):
    sheet: Sheet
    width: int
    height: int
    node: Node


class Images:
    """The images that a map names. Only those that it uses are ever unpacked."""

    def __init__(self, files: MapFiles) -> None:
        self._files = files
        self._used: dict[str, MapImage] = {}
        self._measured: dict[Path, tuple[int, int, int]] = {}

    def find(self, node: Node) -> MapImage:
        """Return the image that an <image> element names, reading only its header."""
        if not node.get("source") and node.first("data"):
            raise node.error("An image is stored inside the file. Save it as a PNG of its own.", "bad-image")
        path = self._files.find(node.get("source"), "image", node)
        if path not in self._measured:
            self._measured[path] = _measure(path, node)
        width, height, saved = self._measured[path]
        return MapImage(Sheet(str(path), saved, node.colour("trans")), width, height, node)

    def use(self, image: MapImage) -> None:
        """Record that the map uses an image. One that is too large is refused here, before it is unpacked."""
        if image.sheet.path in self._used:
            return
        if image.width * image.height > PIXELS.most or max(image.width, image.height) > MAX_IMAGE_SIDE:
            raise _too_large(image.node, f"{image.width:,} × {image.height:,} pixels")
        self._files.budget.spend(PIXELS, image.width * image.height, image.node)
        self._used[image.sheet.path] = image

    def check_for_damage(self) -> None:
        for path, image in self._used.items():
            if Path(path).is_relative_to(ASSETS):
                continue  # The game's own tileset is sound, and is slow to unpack.
            try:
                status = Path(path).stat()
                _check(path, status.st_size, status.st_mtime_ns)
            except (RuntimeError, OSError, ValueError, ImportError):  # pygame.error is a RuntimeError.
                raise _unreadable(image.node, "it is damaged") from None


def _unreadable(node: Node, why: str) -> ContentError:
    return node.error(f"The image {quoted(node.get('source'))} cannot be read: {why}.", "bad-image")


def _too_large(node: Node, size: str) -> ContentError:
    return node.error(f"The image {quoted(node.get('source'))} is {size}, and {_LIMIT}.", "limit")


def _open(file: BinaryIO) -> ImageFile.ImageFile | None:
    """Read an image's header, or return None if it has another format.

    `Image.open` is not used, because it refuses a huge image without giving its width and height.
    """
    start = file.read(16)
    file.seek(0)
    for name in _FORMATS:
        import_module(f"PIL.{name}ImagePlugin")
        open_image, accepts = Image.OPEN[name.upper()]
        if accepts and accepts(start):
            return open_image(file, "")
    return None


def _measure(path: Path, node: Node) -> tuple[int, int, int]:
    """Return an image's width, its height and the time when it was saved."""
    try:
        status = path.stat()
        size = _size_in_header(path, status.st_size, status.st_mtime_ns)
    except Image.DecompressionBombError:
        raise _too_large(node, "too large to open") from None
    except Exception as error:  # Each of Pillow's plugins fails in its own way.
        raise _unreadable(node, getattr(error, "strerror", None) or "it is damaged") from None
    if size is None or min(size) < 1:
        raise _unreadable(node, "it is not a PNG, JPEG, GIF, BMP or WebP picture")
    return *size, status.st_mtime_ns


@lru_cache(maxsize=8192)
def _size_in_header(path: Path, _size: int, _saved: int) -> tuple[int, int] | None:
    """Return an image's size. Maps share images, so the answer is cached until the file changes."""
    # This setting makes Pillow pass over a PNG's broken or very long metadata, as the game does in drawing.
    before, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, True
    try:
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            image = _open(file)
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = before
    if image is None:
        return None
    # The game draws the first frame of a GIF, which may be smaller than the whole.
    left, top, right, bottom = getattr(image, "dispose_extent", (0, 0, *image.size))
    return right - left, bottom - top


@lru_cache(maxsize=8192)
def _check(path: str, _size: int, _saved: int) -> None:
    """Raise an error if an image is damaged. A sound one is not tried again until it changes."""
    try:
        _unpack_with_pillow(path)
    except OSError:
        # pygame draws the map, and it forgives some damage that Pillow does not, so it has the last word.
        from pytmx.util_pygame import pygame_image_loader

        # This needs no display. As bytes, the path need not be UTF-8.
        pygame_image_loader(os.fsencode(path), None)


def read_pixels(path: str) -> tuple[bytes, tuple[int, int]]:
    """Return an image's RGBA pixels and its size. Raise OSError if Pillow cannot unpack it."""
    image = _unpack_with_pillow(path)
    return image.convert("RGBA").tobytes(), image.size


def _unpack_with_pillow(path: str) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            with Image.open(path, formats=_FORMATS) as image:
                image.verify()  # This tests a PNG's checksums, which `load` does not.
            with Image.open(path, formats=_FORMATS) as image:
                if image.width * image.height > PIXELS.most:  # A GIF may be larger than its first frame.
                    raise Image.DecompressionBombError
                image.load()
                return image
    except Exception as error:  # Each of Pillow's decoders fails in its own way.
        raise OSError(error) from None
