"""A map: its ground, who stands where, the ways out, and what to draw."""

from msgspec import Struct

from game.grid.grid import Grid, Square

Colour = tuple[int, int, int, int]
Box = tuple[float, float, float, float]  # left, top, width, height

UNTINTED: Colour = (255, 255, 255, 255)


class Sheet(Struct, frozen=True):
    """An image file."""

    path: str
    saved: int  # when, so that a map read again after its image was repainted is not equal to the old one
    clear: Colour | None = None  # the colour that stands for transparency


class Tile(Struct, frozen=True):
    sheet: Sheet
    area: tuple[int, int, int, int]  # of the sheet
    box: Box  # where a tile layer draws it, from the top left of its square
    # The flips are made in this order.
    diagonal: bool = False
    horizontal: bool = False
    vertical: bool = False


class TileLayer(Struct, frozen=True, tag="tiles"):
    cells: bytes  # row by row, each square's place in Picture.tiles, as array("H") holds it
    offset: tuple[int, int]
    spread: Box  # holds the box of every tile in the layer
    tint: Colour  # its alpha includes the layer's opacity


class Stamp(Struct, frozen=True):
    """A tile placed freely, or the image of an image layer."""

    tile: int
    box: Box  # before it is turned about its centre
    turn: float  # in degrees, clockwise
    bounds: Box  # after
    tint: Colour


class StampLayer(Struct, frozen=True, tag="stamps"):
    stamps: tuple[Stamp, ...]
    repeat: tuple[bool, bool] = (False, False)  # across, and down


class Picture(Struct, frozen=True, cache_hash=True):
    """What to draw. All but `squares` is in the map's own pixels."""

    squares: tuple[int, int]
    tile_size: tuple[int, int]
    tiles: tuple[Tile | None, ...] = (None,)  # the first stands for an empty square
    layers: tuple[TileLayer | StampLayer, ...] = ()  # those that show, lowest first
    background: Colour | None = None
    leftwards: bool = False  # the order in which a layer's tiles overlap
    upwards: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return self.squares[0] * self.tile_size[0], self.squares[1] * self.tile_size[1]


class Post(Struct, frozen=True):
    """Where a foe stands."""

    name: str
    square: Square


class Exit(Struct, frozen=True):
    """A place to go. `scene` and `only` are as the author wrote them."""

    name: str
    scene: str
    squares: tuple[Square, ...]  # at least one, and the nearest to its centre first
    only: str = ""


class Map(Struct, frozen=True):
    file: str
    grid: Grid
    start: Square | None
    posts: tuple[Post, ...]
    exits: tuple[Exit, ...]
    picture: Picture
    sources: tuple[str, ...] = ()  # the tilesets, templates and images that it names
