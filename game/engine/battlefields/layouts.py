"""The layouts of generated ground. In each, the hero enters from the west and faces a different problem."""

from game.engine.battlefields.builder import GroundBuilder, block
from game.grid.grid import COVER, FLOOR, ROUGH, WALL, WATER


def hall(builder: GroundBuilder) -> None:
    """Lay out a hall: an open middle to shoot along, and aisles behind the pillars."""
    right, bottom = builder.right, builder.bottom
    porch, apse = builder.between(1, 2), builder.between(2, 3)
    for top, foot in ((1, 3), (bottom - 2, bottom)):
        builder.lay(WALL, block(1, top, porch, foot) + block(right - apse + 1, top, right, foot))
    for x in range(porch + 3, right - apse, builder.between(2, 3)):
        for y in (3, bottom - 2):
            if builder.between(1, 8) > 1:
                builder.lay(WALL, [(x, y)])
            else:
                builder.lay(ROUGH, [(x, y), (x, y + builder.pick((-1, 1)))])
    builder.place_obstacles(COVER, 1, block(9, 5, right - 3, bottom - 4), (2, 1))
    builder.place_obstacles(COVER, 2, block(5, 5, right - 1, bottom - 4))
    builder.scatter(COVER, 4, [(x, y) for x, y in builder.inside if y in (1, bottom) or x == right])
    builder.scatter(ROUGH, 3, builder.inside, 4)


def rooms(builder: GroundBuilder) -> None:
    """Lay out two rooms with two doorways, so that holding one doorway is not enough."""
    right, bottom, divider = builder.right, builder.bottom, builder.between(7, 8)
    builder.lay(WALL, block(divider, 1, divider, bottom))
    builder.lay(
        WALL, block(1, 1, divider, builder.between(0, 2)) + block(1, bottom, builder.between(0, 3), bottom)
    )
    builder.lay(WALL, block(right - builder.between(2, 3), bottom - builder.between(1, 3), right, bottom))
    for y in (builder.between(4, 5), builder.between(bottom - 3, bottom - 1)):
        builder.lay(FLOOR, [(divider, y)])
        builder.keep_clear(block(divider - 1, y - 1, divider + 1, y + 1))
    far = block(divider + 2, 2, right - 1, bottom - 1)
    builder.place_obstacles(COVER, 2, far, builder.pick(((2, 1), (1, 2))))
    builder.place_obstacles(COVER, 2, far)
    builder.place_obstacles(COVER, 2, block(2, 3, divider - 2, bottom - 1))
    builder.scatter(COVER, 4, builder.beside(WALL))
    builder.scatter(ROUGH, 3, builder.inside, 3)


def street(builder: GroundBuilder) -> None:
    """Lay out a street: a long line of fire, carts to hide behind, and a back lane around a house."""
    right, bottom = builder.right, builder.bottom
    builder.start = 3, builder.between(6, 7)
    lane, house = builder.between(3, 5), builder.between(3, 5)
    builder.lay(WALL, block(1, 1, right, 4) + block(1, bottom - 1, right, bottom))
    builder.lay(FLOOR, block(0, 5, right + 1, bottom - 2))
    builder.lay(FLOOR, block(lane, 1, lane + house + 2, 4))
    builder.lay(WALL, block(lane + 1, 3, lane + house, 4))
    builder.keep_clear(block(lane, 2, lane, 5))
    yard = builder.between(6, right - 5)
    builder.lay(FLOOR, block(yard, bottom - 1, yard + builder.between(2, 4), bottom))
    road = block(5, 5, right - 1, bottom - 2)
    builder.place_obstacles(COVER, 3, road, (2, 1))
    builder.scatter(COVER, 5, builder.beside(WALL))
    builder.scatter(ROUGH, 4, builder.inside, 3)


def clearing(builder: GroundBuilder) -> None:
    """Lay out a clearing: room to be surrounded in, and trees that block sight."""
    builder.roughen_edges(2)
    builder.place_obstacles(
        WALL, 1, block(6, 3, 10, builder.bottom - 3), builder.pick(((2, 2), (1, 2), (2, 1)))
    )
    builder.place_obstacles(COVER, 1, builder.inside, builder.pick(((2, 1), (1, 2))))
    builder.place_obstacles(WALL, 3, builder.inside)
    builder.place_obstacles(COVER, 4, builder.inside)
    builder.scatter(ROUGH, 4, builder.beside(WALL), 5)


def _stream(builder: GroundBuilder, *crossings: tuple[str, int, int]) -> None:
    """Lay out a stream. Each crossing is given as its terrain, its first row and its last row."""
    builder.roughen_edges(1)
    x, width = builder.between(6, 7), builder.between(2, 3)
    for y in range(builder.bottom + 2):
        # The stream runs straight past a crossing, so that there is water on both sides of it.
        if y % 2 and not any(top <= y <= foot + 1 for _, top, foot in crossings):
            x = max(6, min(8, x + builder.pick((-1, 1))))
        terrain = next((kind for kind, top, foot in crossings if top <= y <= foot), WATER)
        builder.lay(terrain, block(x, y, x + width - 1, y))
        if terrain != WATER:
            builder.lay(FLOOR, [(x - 1, y), (x + width, y)])
            builder.keep_clear(block(x - 1, y, x + width, y))
    builder.place_obstacles(WALL, 3, builder.inside)
    builder.place_obstacles(COVER, 3, block(10, 2, builder.right, builder.bottom))
    builder.place_obstacles(COVER, 2, block(2, 2, 6, builder.bottom))
    builder.scatter(COVER, 2, builder.beside(WATER))
    builder.scatter(ROUGH, 3, builder.beside(WALL), 4)


def ford(builder: GroundBuilder) -> None:
    """Lay out a ford, where whoever crosses is slow and has no cover."""
    top = builder.between(4, 6)
    _stream(builder, (ROUGH, top, top + 2))


def bridge(builder: GroundBuilder) -> None:
    """Lay out a stream with a quick, narrow bridge, and a slow crossing further along."""
    top = builder.between(4, 5)
    _stream(
        builder, (FLOOR, top, top + builder.between(0, 1)), (ROUGH, builder.bottom - 2, builder.bottom - 2)
    )


def cave(builder: GroundBuilder) -> None:
    """Lay out a cave: short lines of sight, and two ways around a mass of rock."""
    builder.roughen_edges(2)
    x, y = builder.between(6, 8), builder.between(5, builder.bottom - 5)
    builder.lay(WALL, block(x, y, x + 1, y + 1))
    builder.scatter(WALL, 1, block(x, y - 1, x + 2, y + 2), 3)
    builder.scatter(WALL, 4, builder.beside(WALL), 4)
    builder.scatter(WATER, 1, block(10, 2, builder.right - 1, builder.bottom - 1), 6)
    builder.place_obstacles(WALL, 2, builder.inside, builder.pick(((1, 1), (1, 2))))
    builder.place_obstacles(COVER, 5, builder.inside)
    builder.scatter(COVER, 2, builder.beside(WALL))
    builder.scatter(ROUGH, 4, builder.beside(WALL), 4)


def hold(builder: GroundBuilder) -> None:
    """Lay out a cargo hold: lanes between stacks, with much cover and many corners."""
    right, bottom, taper = builder.right, builder.bottom, builder.between(1, 2)
    for top, foot in ((1, taper), (bottom - taper + 1, bottom)):
        builder.lay(WALL, block(1, top, 2, foot) + block(right - 1, top, right, foot))
    for x in (6, 11):
        builder.lay(
            WALL, block(x, 1, x, builder.between(1, 3)) + block(x, bottom - builder.between(0, 2), x, bottom)
        )
    builder.place_obstacles(WALL, 1, block(6, 4, 9, bottom - 4), (2, 2))
    builder.place_obstacles(COVER, 3, builder.inside, (2, 1))
    builder.place_obstacles(COVER, 2, builder.inside, (1, 2))
    builder.place_obstacles(WALL, 1, builder.inside)
    builder.scatter(COVER, 4, builder.beside(WALL), 3)
    builder.scatter(ROUGH, 3, builder.inside, 3)


def quay(builder: GroundBuilder) -> None:
    """Lay out a quay: water protects one side, and a shooter on a jetty is hard to reach."""
    right, bottom = builder.right, builder.bottom
    edge, basin = bottom - 3, builder.between(6, 7)
    builder.start = 3, builder.between(4, edge - 2)
    builder.lay(FLOOR, block(0, 3, right + 1, edge))
    builder.lay(WATER, block(0, edge + 1, right + 1, bottom + 1))
    builder.lay(WATER, block(basin, edge - 1, basin + 2, edge))
    for x, width in ((builder.between(2, 3), 1), (basin + builder.between(4, 5), builder.between(1, 2))):
        builder.lay(FLOOR, block(x, edge + 1, x + width - 1, bottom))
        builder.keep_clear(block(x, edge, x + width - 1, bottom))
    shed = builder.between(5, 9)
    builder.lay(WALL, block(shed, 1, shed + builder.between(2, 4), builder.between(2, 3)))
    builder.lay(WALL, block(right - 1, 1, right, 2) + block(1, 1, builder.between(2, 3), 2))
    builder.place_obstacles(COVER, 2, builder.inside, (2, 1))
    builder.place_obstacles(COVER, 2, builder.inside)
    builder.scatter(COVER, 3, builder.beside(WALL), 3)
    builder.scatter(COVER, 2, builder.beside(WATER))
    builder.scatter(ROUGH, 3, builder.inside, 3)
