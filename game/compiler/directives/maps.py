"""The maps that a story fights on and explores."""

from collections import Counter
from itertools import chain

from game.compiler.symbols import SymbolTable, split_outside, unquote
from game.compiler.syntax.expressions import read_condition
from game.content.source import current_source
from game.errors import RuleBroken, did_you_mean
from game.grid.grid import Grid, Square
from game.grid.pathfinding import connected, region_of, region_sizes, squares_by_nearness
from game.story.grounds import Ground, Place
from game.story.maps import Exit, Map
from game.story.names import key_of, loose_key
from game.story.problems import ContentError, UnplacedError
from game.story.steps import Explore


def read_ground(name: str, known: SymbolTable) -> Ground:
    """Return the ground of a map file. Each map is read once, however many lines use it."""
    file = known.file(name)
    if file not in known.grounds:
        try:
            drawn = current_source().read_map(known.folder / file, known.folder)
        except ContentError as error:
            problem = error.problems[0]
            where = f"{file}, line {problem.line}" if problem.line else file
            raise UnplacedError(problem.code, f"In {where}: {problem.message}") from None
        grid = drawn.grid
        start = _start(drawn)
        if start is None:
            raise UnplacedError("map", f"{file} has no square to stand on. A square with no tile is a wall.")
        posts, names = tuple(post.square for post in drawn.posts), tuple(post.name for post in drawn.posts)
        known.maps[file], known.grounds[file] = drawn, Ground("", "", grid, start, posts, names, file)
    return known.grounds[file]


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


def read_explore(number: int, text: str, known: SymbolTable) -> Explore:
    name, *at = split_outside(text, r"(?:(?<=\.tm[xj])|(?<=\.json)|(?<=[\"”]))\s+at\s", 1)
    ground = read_ground(name, known)
    drawn = known.maps[ground.file]
    if not drawn.exits:
        fix = "In Tiled, give an object a property called 'scene'."
        raise UnplacedError(
            "no-places", f"{ground.file} has no place to go, so there would be no leaving it. {fix}"
        )
    places = tuple(_place(way, ground, known) for way in drawn.exits)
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


def _place(way: Exit, ground: Ground, known: SymbolTable) -> Place:
    try:
        scene, only = known.scene(way.scene), read_condition(way.only, known) if way.only.strip() else None
    except (UnplacedError, RuleBroken) as fault:
        code = fault.code if isinstance(fault, UnplacedError) else "rule"
        raise UnplacedError(code, f"In {ground.file}, at the place '{way.name}': {fault}") from None
    return Place(way.name, scene, way.squares, _approaches(ground.grid, way.squares), only)


def _approaches(grid: Grid, squares: tuple[Square, ...]) -> tuple[Square, ...]:
    """Return a place's walkable squares. If it has none, as with a door in a wall, return those beside it."""
    own = [square for square in squares if grid.walkable(square)]
    steps = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))
    beside = ((x + dx, y + dy) for dx, dy in steps for x, y in squares)
    return tuple(own or dict.fromkeys(square for square in beside if grid.walkable(square)))
