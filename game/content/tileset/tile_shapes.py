"""Chooses the shape that a named tile must take to fit its neighbours."""

from collections.abc import Collection, Mapping

from game.grid.grid import Square

# The neighbours go clockwise from north, as in Tiled's Wang ids.
_AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_CROSSINGS = ("bridge", "jetty", "gantry")
_WET = ("water", "dock", "shallows")
_BUILT = ("wall", "bulkhead", "roof")
_WALLS = (*_BUILT, "cave")
_HATCHED = ("wall", "cave")
# These would be cut off by the map's edge, so they are given an outline there.
_OUTLINED = ("wood", "roof")

Layer = Mapping[Square, str]


def joined_neighbours(fixtures: Layer, square: Square, size: Square) -> int:
    """Return a bit for each neighbour that a wall or water continues into.

    Most kinds also continue over the map's edge.
    """
    name = fixtures[square]
    joinable = (*_WET, *_BUILT) if name in _WET else _HATCHED if name in _HATCHED else (name,)
    joined = []
    for dx, dy in _AROUND:
        x, y = square[0] + dx, square[1] + dy
        there = (x, y) if name in _OUTLINED else (min(max(x, 0), size[0] - 1), min(max(y, 0), size[1] - 1))
        other = fixtures.get(there, "")
        joined.append(other in joinable or (name in _WET and other.startswith(_CROSSINGS)))
    # A corner counts only between two sides.
    return sum(
        1 << n for n in range(8) if joined[n] and (n % 2 == 0 or (joined[n - 1] and joined[(n + 1) % 8]))
    )


def _run(layer: Layer, square: Square, dx: int, dy: int) -> tuple[int, int]:
    """Return how many tiles of the same name lie in a line before a square, and how many after it."""

    def count(way: int) -> int:
        n = 1
        while layer.get((square[0] + dx * n * way, square[1] + dy * n * way)) == layer[square]:
            n += 1
        return n - 1

    return count(-1), count(1)


def full_name(layer: Layer, fixtures: Layer, square: Square, known: Collection[str]) -> str:
    """Return a tile's full name, such as `cart-w` for a cart's west end, or `door-down` for a door."""
    name, (x, y) = layer[square], square
    if name in known:
        return name
    (west, east), (north, south) = _run(layer, square, 1, 0), _run(layer, square, 0, 1)
    if name in _CROSSINGS:
        flanks = (((x, y - north - 1), (x, y + south + 1)), ((x - west - 1, y), (x + east + 1, y)))
        wet_across, wet_down = (sum(fixtures.get(end) in _WET for end in ends) for ends in flanks)
        if (wet_across, west + east) >= (wet_down, north + south):
            return f"{name}-across{_suffix(north, south, ('', '-n', '-middle', '-s'))}"
        return f"{name}-down{_suffix(west, east, ('', '-w', '-middle', '-e'))}"
    if f"{name}-across" in known:
        flat = sum(fixtures.get((x + n, y)) in _WALLS for n in (-1, 1))
        tall = sum(fixtures.get((x, y + n)) in _WALLS for n in (-1, 1))
        # A door stands in a wall, but a bench stands against one.
        walled = flat - tall if layer is fixtures else tall - flat
        return f"{name}-across" if (walled, west + east) >= (0, north + south) else f"{name}-down"
    if f"{name}-we" in known:
        if west + east >= north + south:
            return name + _suffix(west, east, ("", "-w", "-we", "-e"))
        return name + _suffix(north, south, ("", "-n", "-ns", "-s"))
    if (west + east) % 2:
        return name + ("-w", "-e")[west % 2]
    return name + ("-n", "-s")[north % 2] if (north + south) % 2 else name


def _suffix(before: int, after: int, endings: tuple[str, str, str, str]) -> str:
    only, first, middle, last = endings
    return (middle if after else last) if before else (first if after else only)
