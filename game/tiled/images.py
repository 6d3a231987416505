"""The images that a map names. Their true sizes count, since Tiled's note of them goes stale."""

from pathlib import Path

from msgspec import Struct

from game.story.maps import Sheet
from game.story.problems import ContentError
from game.tiled.documents import Documents
from game.tiled.image_sizes import FORMATS, image_size
from game.tiled.limits import IMAGE_SIDE, PIXELS
from game.tiled.nodes import Node, quoted


class Image(Struct, frozen=True):
    sheet: Sheet
    width: int
    height: int
    node: Node


def unreadable_image(node: Node, why: str) -> ContentError:
    return node.fault(f"The image {quoted(node.get('source'))} cannot be read: {why}.", "bad-image")


class Images:
    def __init__(self, documents: Documents) -> None:
        self.used: dict[str, Image] = {}
        self._documents = documents
        self._measured: dict[Path, tuple[int, int, int]] = {}

    def find(self, node: Node) -> Image:
        if not node.get("source") and node.first("data"):
            raise node.fault("An image is stored inside the file. Save it as a PNG of its own.", "bad-image")
        path = self._documents.find(node.get("source"), "image", node)
        if path not in self._measured:
            self._measured[path] = _measure(path, node)
        width, height, saved = self._measured[path]
        return Image(Sheet(str(path), saved, node.colour("trans")), width, height, node)

    def use(self, image: Image) -> None:
        """Only an image that is used is ever unpacked."""
        if image.sheet.path in self.used:
            return
        if image.width * image.height > PIXELS.most or max(image.width, image.height) > IMAGE_SIDE:
            raise image.node.fault(
                f"The image {quoted(image.node.get('source'))} is {image.width:,} × {image.height:,} pixels, "
                f"and the limit is {IMAGE_SIDE:,} a side and {PIXELS.most:,} in all.",
                "limit",
            )
        self._documents.allowance.spend(PIXELS, image.width * image.height, image.node)
        self.used[image.sheet.path] = image


def _measure(path: Path, node: Node) -> tuple[int, int, int]:
    try:
        with path.open("rb") as file:
            size = image_size(file)
        saved = path.stat().st_mtime_ns
    except OSError as error:
        raise unreadable_image(node, error.strerror or str(error)) from None
    if size is None or min(size) < 1:
        raise unreadable_image(node, f"it is not a {FORMATS} picture")
    return *size, saved
