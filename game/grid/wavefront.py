"""Finding which of several goals is cheapest to walk to, by expanding a whole ring of squares at a time.

Part of the grid is packed row by row into the bits of one number, so one shift takes a step from every
square.
"""

from collections.abc import Sequence

from game.grid.grid import Grid, Square


def cheapest_to_reach(grid: Grid, start: Square, goals: Sequence[Square], budget: int) -> list[Square]:
    """Return the goals that tie for the cheapest walk within `budget`, in their given order.

    Costs are counted as `reachable_squares` counts them.
    """
    left, top = max(0, start[0] - budget), max(0, start[1] - budget)
    width, bottom = min(grid.width, start[0] + budget + 1) - left, min(grid.height, start[1] + budget + 1)
    stride = width + 1  # one column of wall is added, so that no step wraps into the next row

    def patch(rows: tuple[int, ...]) -> int:
        bits, mask = 0, (1 << width) - 1
        for row in reversed(rows[top:bottom]):
            bits = bits << stride | row >> left & mask
        return bits

    clear, floor, rough = patch(grid.open_bits), patch(grid.floor_bits), patch(grid.rough_bits)
    east, west, south, north = clear >> 1, clear << 1, clear >> stride, clear << stride
    # A diagonal step needs both of the squares that it passes between to be clear of wall.
    south_east, south_west, north_east, north_west = south & east, south & west, north & east, north & west
    places = {
        (x, y): (y - top) * stride + x - left
        for x, y in (start, *goals)
        if 0 <= x - left < width and top <= y < bottom
    }
    marks = bytearray(stride * (bottom - top) // 8 + 1)  # a shift for each goal would copy the whole patch
    for goal in places.keys() & goals:
        marks[places[goal] >> 3] |= 1 << (places[goal] & 7)
    wanted = int.from_bytes(marks, "little")
    ring, slow = 1 << places[start], 0  # `slow` is rough ground, which is reached a ring later
    floor, rough = floor & ~ring, rough & ~ring
    for _ in range(budget + 1):
        if ring & wanted:
            found = (ring & wanted).to_bytes(len(marks), "little")
            return [at for at in goals if at in places and found[places[at] >> 3] >> (places[at] & 7) & 1]
        if not (ring or slow):
            break
        down = ring << stride | (ring & south_east) << stride + 1 | (ring & south_west) << stride - 1
        up = ring >> stride | (ring & north_east) >> stride - 1 | (ring & north_west) >> stride + 1
        beside = ring << 1 | ring >> 1 | down | up
        stepped, waded = beside & floor, beside & rough
        floor, rough = floor ^ stepped, rough ^ waded
        ring, slow = stepped | slow, waded
    return []
