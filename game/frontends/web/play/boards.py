"""Makes the boards of a map that is being explored and of a journey, and the parts that a fight's shares."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from game.content.tileset.ink_tileset import read_tileset, tiles_for_grid
from game.frontends.web.blocks import Act, Board, Box, Patch, Piece, Shape, Tag, Tiles
from game.frontends.web.site_index import Site
from game.grid.grid import Grid, Square
from game.session.session import Session
from game.story.maps import Picture
from game.views.exploring import ExploredMap
from game.views.tracking import JourneyView

_REGION = 24  # A large map is sent three of these across and down at a time, in squares.


def box_round(grid: Grid, square: Square) -> Box:
    def span(at: int, whole: int) -> tuple[int, int]:
        length = min(whole, 3 * _REGION)
        return max(0, min((at // _REGION - 1) * _REGION, whole - length)), length

    (left, width), (top, height) = span(square[0], grid.width), span(square[1], grid.height)
    return left, top, width, height


def patches_in(site: Site, picture: Picture, box: Box) -> list[Patch]:
    def overlaps(other: Box) -> bool:
        return all(other[n] < box[n] + box[n + 2] and box[n] < other[n] + other[n + 2] for n in (0, 1))

    return [patch for patch in site.patches_of(picture) if overlaps(patch.box)]


@lru_cache(maxsize=2)
def tiles_of(grid: Grid, style: str) -> Tiles:
    tileset = read_tileset()
    return Tiles(tileset.image, tileset.side, tileset.columns, tiles_for_grid(grid, style))


def filled(style: str, squares: Iterable[Square]) -> Shape:
    return Shape(style, "".join(f"M{x} {y}h1v1h-1z" for x, y in sorted(squares)))


def outlined(style: str, squares: Collection[Square]) -> Shape:
    edges = (
        edge
        for x, y in sorted(squares)
        for beside, edge in (
            ((x, y - 1), f"M{x} {y}h1"),
            ((x, y + 1), f"M{x} {y + 1}h1"),
            ((x - 1, y), f"M{x} {y}v1"),
            ((x + 1, y), f"M{x + 1} {y}v1"),
        )
        if beside not in squares
    )
    return Shape(f"{style} edge", "".join(edges))


def line_through(style: str, squares: Sequence[Square]) -> Shape:
    return Shape(
        f"{style} line", "".join(f"{'L' if n else 'M'}{x}.5 {y}.5" for n, (x, y) in enumerate(squares))
    )


def _fog(explored: ExploredMap, box: Box) -> Shape:
    """Cover each run of squares that the hero has not seen."""
    left, top, width, height = box
    runs = []
    for y in range(top, top + height):
        x = left
        for unseen in f"{explored.trail.seen[y] >> left & (1 << width) - 1:0{width}b}"[::-1].split("1"):
            if unseen:
                runs.append(f"M{x} {y}h{len(unseen)}v1h-{len(unseen)}z")
            x += len(unseen) + 1
    return Shape("fog", "".join(runs))


def explored_board(
    site: Site, session: Session, explored: ExploredMap, tap: Act | None, arrow: Act | None
) -> Board:
    trail, hero = explored.trail, session.view().hero
    box = box_round(explored.ground.grid, trail.square)
    shapes, tags = [_fog(explored, box)], []
    for number, place in enumerate(explored.places, 1):
        if seen := [square for square in place.squares if trail.has_seen(square)]:
            shapes.append(filled("place", seen))
            tags.append(Tag(seen[0], f"{number} {place.name}", "place"))
    pieces = [
        Piece(f"figure {n}", one.square, one.kind, one.icon, session.path_of(one.face))
        for n, one in enumerate(explored.figures)
        if trail.has_seen(one.square)
    ]
    pieces.append(Piece("hero", trail.square, "friend", hero.icon, session.path_of(hero.face)))
    label = "The map. The arrow keys walk, and the places on it are listed after it."
    patches, key = patches_in(site, explored.picture, box), f"{explored.ground.file} {box}"
    return Board(key, label, box, patches, None, shapes, pieces, tags, [trail.square], "explored", tap, arrow)


def journey_board(site: Site, session: Session, journey: JourneyView, tap: Act | None = None) -> Board:
    hero, pieces, tags = session.view().hero, [], []
    for stop in journey.places:
        if stop.name == journey.here:
            pieces.append(Piece("hero", stop.square, "friend", "footsteps", session.path_of(hero.face)))
        else:
            pieces.append(Piece(f"stop {stop.name}", stop.square, "stop visited" if stop.visited else "stop"))
        if stop.option is not None:
            tags.append(Tag(stop.square, f"{stop.option + 1} {stop.name}", "place"))
        elif stop.visited:
            tags.append(Tag(stop.square, stop.name, "passed"))
    box = (0, 0, *journey.picture.squares)
    in_view = [*(stop.square for stop in journey.places if stop.option is not None), *journey.way[-1:]]
    label = "The map of your journey." + (f" You are at {journey.here}." if journey.here else "")
    shapes = [line_through("road", journey.way)]
    return Board(
        "journey",
        label,
        box,
        site.patches_of(journey.picture),
        None,
        shapes,
        pieces,
        tags,
        in_view,
        "journey",
        tap,
    )
