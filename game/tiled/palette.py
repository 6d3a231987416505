"""The tiles that a map uses, by the numbers that they have in its plain form."""

from bisect import bisect_right
from pathlib import Path

from game.story.problems import ContentError
from game.tiled.documents import Documents
from game.tiled.images import Images
from game.tiled.limits import TILES
from game.tiled.nodes import Node
from game.tiled.tilesets import HIGHEST_ID, Cutting, Tileset

FLIPS = 0b111 << 29
# Left on a tile by a map that was once hexagonal. It means nothing here, and pytmx takes it for a digit.
_HEX_TURN = 1 << 28

Numbering = list[tuple[int, Tileset]]  # each with its first number, lowest first


class Palette:
    def __init__(self, documents: Documents) -> None:
        self.cuttings: dict[int, Cutting] = {}
        self.admitted: set[int] = set()  # flips and all
        self.images = Images(documents)
        self._documents = documents
        self._tilesets: dict[Path, Tileset] = {}
        self._borrowed: dict[tuple[Tileset, int], int] = {}
        self._own = self.numbering(documents.map)

    def numbering(self, root: Node) -> Numbering:
        """That of a map, or of a template."""
        firsts = [
            (node.whole("firstgid", 1, 1, HIGHEST_ID), self._open(node)) for node in root.all("tileset")
        ]
        return sorted(firsts, key=lambda entry: entry[0])

    def admit(self, gid: int, user: Node) -> int:
        """A tile by the map's own number, which it keeps."""
        if gid and gid not in self.admitted:
            self.admitted.add(gid)
            self._documents.allowance.spend(TILES, 1, user)
            self._keep(gid & ~FLIPS, _cut(*_look_up(gid, self._own, user), gid, user))
        return gid

    def borrow(self, gid: int, numbering: Numbering, user: Node) -> int:
        """A tile by a template's number. The map need not list its tileset."""
        place = _look_up(gid, numbering, user)
        if place not in self._borrowed:
            self._borrowed[place] = self.add(_cut(*place, gid, user))
        return self._borrowed[place] | (gid & FLIPS)

    def add(self, cutting: Cutting) -> int:
        """Gives it a number that no tileset can reach."""
        number = 2 * HIGHEST_ID + 1 + len(self.cuttings)
        self._documents.allowance.spend(TILES, 1, cutting.image.node)
        self._keep(number, cutting)
        return number

    def _keep(self, number: int, cutting: Cutting) -> None:
        self.images.use(cutting.image)
        self.cuttings[number] = cutting

    def _open(self, node: Node) -> Tileset:
        if not node.get("source"):
            return Tileset(node, self.images)
        path = self._documents.find(node.get("source"), "tileset", node)
        if path not in self._tilesets:
            self._tilesets[path] = Tileset(self._documents.read(path, "tileset"), self.images)
        return self._tilesets[path]


def _look_up(gid: int, numbering: Numbering, user: Node) -> tuple[Tileset, int]:
    number = gid & ~(FLIPS | _HEX_TURN)
    after = bisect_right(numbering, number, key=lambda entry: entry[0])
    if not after or number > 2 * HIGHEST_ID:
        raise _unknown(gid, user)
    first, tileset = numbering[after - 1]
    return tileset, number - first


def _cut(tileset: Tileset, number: int, gid: int, user: Node) -> Cutting:
    cutting = tileset.cut(number)
    if cutting is None:
        raise _unknown(gid, user)
    return cutting


def _unknown(gid: int, user: Node) -> ContentError:
    cause = f"Tile number {gid & ~(FLIPS | _HEX_TURN)}, in {user.title}, is in none of the map's tilesets."
    return user.fault(cause, "unknown-tile")
