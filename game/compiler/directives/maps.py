"""The maps that a story fights on and explores."""

from collections import Counter
from itertools import chain

from msgspec.structs import replace

from game.compiler.directives.media import face_file
from game.compiler.symbols import SymbolTable, icon_name, split_outside, unquote
from game.compiler.syntax.expressions import read_condition
from game.content.assets import icon_names
from game.content.source import current_source
from game.errors import RuleBroken, did_you_mean
from game.grid.grid import COVER, WATER, Grid, Square
from game.grid.pathfinding import connected, region_of, region_sizes, squares_by_nearness
from game.story.grounds import Ground, Place, Thing
from game.story.maps import LARGEST_PLACE, Exit, Map, Marker
from game.story.names import key_of, loose_key
from game.story.problems import ContentError, UnplacedError
from game.story.scenario import Figure
from game.story.steps import Explore

_DRAWN_AS = {"brazier": COVER, "stack": COVER, "drop": WATER}
_FIGURE_ICONS = {"person": "hood", "thing": "knapsack"}


def read_map(name: str, symbols: SymbolTable) -> tuple[str, Map]:
    """Return a map's path in the folder, and the map. Each is read once, however many lines use it."""
    file = symbols.file(name)
    if file not in symbols.maps:
        try:
            symbols.maps[file] = current_source().read_map(symbols.folder / file, symbols.folder)
        except ContentError as error:
            problem = error.problems[0]
            where = f"{file}, line {problem.line}" if problem.line else file
            raise UnplacedError(problem.code, f"In {where}: {problem.message}") from None
    return file, symbols.maps[file]


def read_ground(name: str, symbols: SymbolTable) -> Ground:
    file, drawn = read_map(name, symbols)
    if file not in symbols.grounds:
        grid = drawn.grid
        start = _start(drawn)
        if start is None:
            raise UnplacedError("map", f"{file} has no square to stand on. A square with no tile is a wall.")
        posts, names = tuple(post.square for post in drawn.posts), tuple(post.name for post in drawn.posts)
        symbols.grounds[file] = Ground(
            "", "", grid, start, posts, names, file, _things(file, drawn, start, symbols)
        )
    return symbols.grounds[file]


def _things(file: str, drawn: Map, start: Square, symbols: SymbolTable) -> tuple[Thing, ...]:
    """Return the things that have somewhere to stand, and warn of the first that has not."""
    found, misplaced = [], []
    taken = {start, *(post.square for post in drawn.posts)}
    for kind, square in drawn.things:
        if not (drawn.grid.walkable(square) or drawn.grid.terrain(square) == _DRAWN_AS.get(kind)):
            misplaced.append(
                (kind, square, "on a square that nobody can stand on. Give it the terrain floor")
            )
        elif square in taken and kind != "door":
            misplaced.append((kind, square, "where a fighter starts. Move one of them"))
        else:
            found.append(Thing(kind, square))
    for kind, (x, y), why in misplaced[:1]:
        symbols.add_warning("map-thing", f"In {file}, the {kind} at {x}, {y} is left out, since it is {why}.")
    return tuple(found)


def _start(drawn: Map) -> Square | None:
    """Return the hero's first square. If the map has none, or a wall there, avoid any sealed-off corner."""
    grid, sizes = drawn.grid, region_sizes(drawn.grid)
    if drawn.start and grid.walkable(drawn.start):
        return drawn.start
    if not sizes:
        return None
    wanted = drawn.start or (grid.width // 4, grid.height // 2)
    places = Counter(
        region
        for way in drawn.exits
        for region in {region_of(grid, at) for at in _approaches(grid, way.squares)}
    )
    beside = {region_of(grid, at) for at in _approaches(grid, (wanted,))} if drawn.start else set()
    nearest = region_of(grid, next(squares_by_nearness(grid, wanted)))
    best = max(sizes, key=lambda region: (places[region], region in beside, sizes[region], region == nearest))
    return next(squares_by_nearness(grid, wanted, best))


def read_explore(number: int, text: str, symbols: SymbolTable) -> Explore:
    name, *at = split_outside(text, r"(?:(?<=\.tm[xj])|(?<=\.json)|(?<=[\"”]))\s+at\s", 1)
    ground = read_ground(name, symbols)
    drawn = symbols.maps[ground.file]
    if not drawn.exits:
        fix = "In Tiled, give an object a property called 'scene'."
        raise UnplacedError(
            "no-places", f"{ground.file} has no place to go, so there would be no leaving it. {fix}"
        )
    places = tuple(_place(way, ground, symbols) for way in drawn.exits)
    if ground.file not in symbols.figures:
        standing = (marker for marker in drawn.markers if marker.kind in _FIGURE_ICONS)
        symbols.figures[ground.file] = tuple(_figure(marker, ground.file, symbols) for marker in standing)
    if not at:
        return Explore(number, ground.file, places)
    wanted = unquote(at[0])
    for place in sorted(places, key=lambda other: key_of(other.name) != key_of(wanted)):
        if loose_key(place.name) == loose_key(wanted):
            # A door in a wall has two sides, and the map's start tells which is meant.
            inside = (at for at in place.approaches if connected(ground.grid, ground.start, at))
            return Explore(number, ground.file, places, next(chain(inside, place.approaches), ground.start))
    names = [place.name for place in places]
    hint = did_you_mean(wanted, names) or f" Its places are {', '.join(names[:20])}."
    raise UnplacedError("unknown-place", f"{ground.file} has no place called '{wanted}'.{hint}")


def squares_of_place(name: str, file: str, symbols: SymbolTable) -> tuple[Square, ...]:
    """Return the squares of a named object on a fight's map that the hero can walk to."""
    name = unquote(name)
    if file not in symbols.maps:
        fix = "Add a map to the fight's line, as in '@fight Ogre on cave.tmx'."
        raise UnplacedError("unknown-place", f"This fight has no map, so it has no place '{name}'. {fix}")
    drawn, ground = symbols.maps[file], symbols.grounds[file]
    places = {one.name: one.squares or (one.square,) for one in drawn.markers}
    places |= {way.name: way.squares for way in drawn.exits}
    if not (squares := next((at for one, at in places.items() if loose_key(one) == loose_key(name)), None)):
        hint = did_you_mean(name, places) or " In Tiled, give an object that name and the class 'place'."
        raise UnplacedError("unknown-place", f"{file} has no place called '{name}'.{hint}")
    if len(squares) > LARGEST_PLACE:
        raise UnplacedError("limit", f"A place in a fight covers at most {LARGEST_PLACE} squares.")
    grid, blocked = ground.grid, {thing.square for thing in ground.things if thing.kind in _DRAWN_AS}
    found = (at for at in _approaches(grid, squares) if at not in blocked)
    if not (open_squares := tuple(at for at in found if connected(grid, ground.start, at))):
        raise UnplacedError("map", f"In {file}, there is no way from the start to '{name}'.")
    return open_squares


def _place(way: Exit, ground: Ground, symbols: SymbolTable) -> Place:
    try:
        scene, only = (
            symbols.scene(way.scene),
            read_condition(way.only, symbols) if way.only.strip() else None,
        )
    except (UnplacedError, RuleBroken) as fault:
        code = fault.code if isinstance(fault, UnplacedError) else "rule"
        raise UnplacedError(code, f"In {ground.file}, at the place '{way.name}': {fault}") from None
    approaches = _approaches(ground.grid, way.squares)
    markers = symbols.maps[ground.file].markers
    if any(one.kind == "person" and one.name == way.name and one.square in approaches for one in markers):
        # The hero stops beside a person, and does not stand on them.
        beside = _beside(ground.grid, way.squares)
        near = (at for at in beside if at not in way.squares and connected(ground.grid, approaches[0], at))
        approaches = tuple(near) or approaches
    return Place(way.name, scene, way.squares, approaches, only)


def _figure(marker: Marker, file: str, symbols: SymbolTable) -> Figure:
    """Return a person or a thing. Play depends on none of this, so a fault in it is only a warning."""
    figure = Figure(marker.name, marker.kind, marker.square, _FIGURE_ICONS[marker.kind])
    try:
        if marker.only:
            figure = replace(figure, only=read_condition(marker.only, symbols))
        face = face_file(marker.face, symbols) if marker.face else ""
        figure = replace(figure, face=face or symbols.faces.get(key_of(marker.name), ""))
        if marker.icon and (icon := icon_name(marker.icon)) not in icon_names():
            raise RuleBroken(
                f"The game has no icon called '{marker.icon}'.{did_you_mean(icon, icon_names())}"
            )
        return replace(figure, icon=icon) if marker.icon else figure
    except (UnplacedError, RuleBroken) as fault:
        symbols.add_warning("map-figure", f"In {file}, at the {marker.kind} '{marker.name}': {fault}")
        return figure


def _approaches(grid: Grid, squares: tuple[Square, ...]) -> tuple[Square, ...]:
    """Return a place's walkable squares. If it has none, as with a door in a wall, return those beside it."""
    own = [square for square in squares if grid.walkable(square)]
    return tuple(own) or _beside(grid, squares)


def _beside(grid: Grid, squares: tuple[Square, ...]) -> tuple[Square, ...]:
    steps = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))
    beside = ((x + dx, y + dy) for dx, dy in steps for x, y in squares)
    return tuple(dict.fromkeys(square for square in beside if grid.walkable(square)))
