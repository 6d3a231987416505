"""Finding the pictures that a story shows. They come from its own file or folder, and never the web."""

import base64
import binascii
import io
import re
import warnings
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes

from game.author.importing.tree import CannotImport, Picture
from game.author.importing.writing.prose import Names
from game.content.source import MEGABYTE

FOLDER = "pictures"
_MAX_BYTES, _MAX_TOTAL = 20 * MEGABYTE, 200 * MEGABYTE
_SUFFIXES = {"PNG": "png", "JPEG": "jpg", "MPO": "jpg", "GIF": "gif", "BMP": "bmp", "WEBP": "webp"}
_DEVICES = ("con", "prn", "aux", "nul", *(f"{port}{digit}" for port in ("com", "lpt") for digit in range(10)))


class Pictures:
    def __init__(self, folder: Path, embedded: Mapping[str, str]) -> None:
        self.folder, self.embedded = folder.resolve(), embedded
        self.files: dict[str, bytes] = {}  # by their paths in the scenario's folder
        self.known: dict[str, str] = {}
        self.names = Names(_DEVICES)

    def file_for(self, picture: Picture) -> str:
        """Return the picture's path in the scenario's folder, or raise `CannotImport`."""
        address = picture.address.strip()
        if address not in self.known:
            content = self.read(self.embedded.get(address, address).strip())
            suffix = _suffix(content)
            if sum(map(len, self.files.values())) + len(content) > _MAX_TOTAL:
                raise CannotImport(f"The pictures are past the limit of {_MAX_TOTAL // MEGABYTE} MB.")
            stem = (
                ""
                if address.startswith("data:")
                else re.split(r"[\\/]", unquote(address))[-1].rsplit(".", 1)[0]
            )
            name = self.names.unique("-".join(re.findall(r"[^\W_]+", stem))[:50] or "picture", "{}-{}")
            self.known[address] = f"{FOLDER}/{name}.{suffix}"
            self.files[self.known[address]] = content
        return self.known[address]

    def read(self, address: str) -> bytes:
        if address.startswith("data:"):
            kind, _, data = address.partition(",")
            try:
                return (
                    base64.b64decode(unquote(data) + "==")
                    if kind.endswith(";base64")
                    else unquote_to_bytes(data)
                )
            except (binascii.Error, ValueError):
                raise CannotImport("The picture's data is damaged.") from None
        if not address or address.startswith("$"):
            raise CannotImport("Which picture it shows cannot be told without running the story.")
        if re.match(r"https?:|ftp:|//", address, re.I):
            raise CannotImport("Nothing is fetched from the web. Save the picture, and show it with @image.")
        try:
            path = (self.folder / unquote(re.split("[?#]", address)[0]).replace("\\", "/")).resolve()
            if not path.is_relative_to(self.folder):
                raise CannotImport("The picture is outside the story's folder, so it is not read.")
            if not path.is_file():
                raise CannotImport("There is no such picture beside the story.")
            if path.stat().st_size > _MAX_BYTES:
                raise CannotImport(f"The picture is past the limit of {_MAX_BYTES // MEGABYTE} MB.")
            return path.read_bytes()
        except (OSError, ValueError, RuntimeError):
            raise CannotImport("The picture cannot be read.") from None


def _suffix(content: bytes) -> str:
    """Go by the content and not the name, so that a story cannot have any other file copied."""
    from PIL import Image

    if re.match(rb"(?:\xef\xbb\xbf)?\s*(?:<[?!][^>]*>\s*)*<svg\b", content[:4000]):
        return "svg"
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=[name for name in _SUFFIXES if name != "MPO"]) as image,
        ):
            return _SUFFIXES[image.format or ""]
    except (OSError, ValueError, Image.DecompressionBombError):
        raise CannotImport("It is not a PNG, JPEG, GIF, BMP, WebP or SVG picture that can be read.") from None
