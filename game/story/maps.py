"""A map as the game uses it: its terrain, where everyone stands, its exits, and what to draw."""

from msgspec import Struct

from game.grid.grid import Grid, Square

Colour = tuple[int, int, int, int]
Box = tuple[float, float, float, float]  # left, top, width, height

ASSETS_MARK = ":assets/"  # begins the path of one of the game's own files, such as its tileset
LARGEST_PLACE = 400  # squares, in a place to fight over
UNTINTED: Colour = (255, 255, 255, 255)


class Sheet(Struct, frozen=True):
    """An image file."""

    path: str
    # The time of the file's last change makes a map with a repainted image unequal to the old one.
    saved: int
    clear: Colour | None = None  # This colour stands for transparency.


class Tile(Struct, frozen=True):
    sheet: Sheet
    area: tuple[int, int, int, int]  # This is the part of the sheet that holds the tile.
    box: Box  # A tile layer draws it here, measured from the top left of its square.
    # The flips are made in this order.
    diagonal: bool = False
    horizontal: bool = False
    vertical: bool = False


class TileLayer(Struct, frozen=True, tag="tiles"):
    cells: bytes  # It is an array("H") of each square's index in Picture.tiles, row by row.
    offset: tuple[int, int]
    spread: Box  # This box contains the box of every tile in the layer.
    tint: Colour  # Its alpha includes the layer's opacity.


class Stamp(Struct, frozen=True):
    """A tile placed freely, or the image of an image layer."""

    tile: int
    box: Box  # This is its place before it is rotated about its centre.
    turn: float  # The rotation is in degrees, clockwise.
    bounds: Box  # This box contains it after it is rotated.
    tint: Colour


class StampLayer(Struct, frozen=True, tag="stamps"):
    stamps: tuple[Stamp, ...]
    repeat: tuple[bool, bool] = (False, False)  # They say whether it repeats across, and down.


class Picture(Struct, frozen=True, cache_hash=True):
    """What to draw for a map. Every measure except `squares` is in the map's own pixels."""

    squares: tuple[int, int]
    tile_size: tuple[int, int]
    tiles: tuple[Tile | None, ...] = (None,)  # The first stands for an empty square.
    layers: tuple[TileLayer | StampLayer, ...] = ()  # Only visible layers are listed, the lowest first.
    background: Colour | None = None
    leftwards: bool = False  # This and `upwards` give the order in which a layer's tiles are drawn.
    upwards: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return self.squares[0] * self.tile_size[0], self.squares[1] * self.tile_size[1]


class Post(Struct, frozen=True):
    """The square where a foe stands."""

    name: str
    square: Square


class Exit(Struct, frozen=True):
    """A place that the hero can go to. `scene` and `only` are as the author wrote them."""

    name: str
    scene: str
    squares: tuple[Square, ...]  # There is at least one, and the nearest to its centre comes first.
    only: str = ""


class Marker(Struct, frozen=True):
    """An object of the class `person`, `thing` or `place`. Its properties are as the author wrote them."""

    kind: str
    name: str
    square: Square
    scene: str = ""
    only: str = ""
    icon: str = ""
    face: str = ""
    squares: tuple[Square, ...] = ()  # all that a place covers, unless they are too many to fight over
    roads: tuple[str, ...] = ()  # for a `@place`, the keys of the places that it leads to
    region: str = ""  # for a `@place`, the name of the map that it is on, if there are several


class Map(Struct, frozen=True):
    file: str
    grid: Grid
    start: Square | None
    posts: tuple[Post, ...]
    exits: tuple[Exit, ...]
    picture: Picture
    sources: tuple[str, ...] = ()  # These are the tilesets, templates and images that it names.
    markers: tuple[Marker, ...] = ()
    things: tuple[tuple[str, Square], ...] = ()  # the kind and square of each thing to use in a fight
