"""The kinds of ground. In each the hero comes from the west, and has a different problem."""

from game.engine.battlefields.builder import GroundBuilder, block
from game.grid.grid import COVER, FLOOR, ROUGH, WALL, WATER


def hall(plot: GroundBuilder) -> None:
    """An open nave for shooting down, and aisles to creep along behind the pillars."""
    right, bottom = plot.right, plot.bottom
    porch, apse = plot.between(1, 2), plot.between(2, 3)
    for top, foot in ((1, 3), (bottom - 2, bottom)):
        plot.lay(WALL, block(1, top, porch, foot) + block(right - apse + 1, top, right, foot))
    for x in range(porch + 3, right - apse, plot.between(2, 3)):
        for y in (3, bottom - 2):
            if plot.between(1, 8) > 1:
                plot.lay(WALL, [(x, y)])
            else:
                plot.lay(ROUGH, [(x, y), (x, y + plot.pick((-1, 1)))])
    plot.stand(COVER, 1, block(9, 5, right - 3, bottom - 4), (2, 1))
    plot.stand(COVER, 2, block(5, 5, right - 1, bottom - 4))
    plot.strew(COVER, 4, [(x, y) for x, y in plot.inside if y in (1, bottom) or x == right])
    plot.strew(ROUGH, 3, plot.inside, 4)


def rooms(plot: GroundBuilder) -> None:
    """A doorway can be held, but there is always another."""
    right, bottom, party = plot.right, plot.bottom, plot.between(7, 8)
    plot.lay(WALL, block(party, 1, party, bottom))
    plot.lay(WALL, block(1, 1, party, plot.between(0, 2)) + block(1, bottom, plot.between(0, 3), bottom))
    plot.lay(WALL, block(right - plot.between(2, 3), bottom - plot.between(1, 3), right, bottom))
    for y in (plot.between(4, 5), plot.between(bottom - 3, bottom - 1)):
        plot.lay(FLOOR, [(party, y)])
        plot.keep_clear(block(party - 1, y - 1, party + 1, y + 1))
    far = block(party + 2, 2, right - 1, bottom - 1)
    plot.stand(COVER, 2, far, plot.pick(((2, 1), (1, 2))))
    plot.stand(COVER, 2, far)
    plot.stand(COVER, 2, block(2, 3, party - 2, bottom - 1))
    plot.strew(COVER, 4, plot.beside(WALL))
    plot.strew(ROUGH, 3, plot.inside, 3)


def street(plot: GroundBuilder) -> None:
    """A long line of fire, with carts to hide behind and a back lane round a house."""
    right, bottom = plot.right, plot.bottom
    plot.start = 3, plot.between(6, 7)
    lane, house = plot.between(3, 5), plot.between(3, 5)
    plot.lay(WALL, block(1, 1, right, 4) + block(1, bottom - 1, right, bottom))
    plot.lay(FLOOR, block(0, 5, right + 1, bottom - 2))
    plot.lay(FLOOR, block(lane, 1, lane + house + 2, 4))
    plot.lay(WALL, block(lane + 1, 3, lane + house, 4))
    plot.keep_clear(block(lane, 2, lane, 5))
    yard = plot.between(6, right - 5)
    plot.lay(FLOOR, block(yard, bottom - 1, yard + plot.between(2, 4), bottom))
    road = block(5, 5, right - 1, bottom - 2)
    plot.stand(COVER, 3, road, (2, 1))
    plot.strew(COVER, 5, plot.beside(WALL))
    plot.strew(ROUGH, 4, plot.inside, 3)


def clearing(plot: GroundBuilder) -> None:
    """Room to be surrounded in, with trees to break the line of sight."""
    plot.fray(2)
    plot.stand(WALL, 1, block(6, 3, 10, plot.bottom - 3), plot.pick(((2, 2), (1, 2), (2, 1))))
    plot.stand(COVER, 1, plot.inside, plot.pick(((2, 1), (1, 2))))
    plot.stand(WALL, 3, plot.inside)
    plot.stand(COVER, 4, plot.inside)
    plot.strew(ROUGH, 4, plot.beside(WALL), 5)


def _stream(plot: GroundBuilder, *crossings: tuple[str, int, int]) -> None:
    """Each crossing is its terrain, its first row and its last."""
    plot.fray(1)
    x, width = plot.between(6, 7), plot.between(2, 3)
    for y in range(plot.bottom + 2):
        # It runs straight past a crossing, so that there is water on both sides.
        if y % 2 and not any(top <= y <= foot + 1 for _, top, foot in crossings):
            x = max(6, min(8, x + plot.pick((-1, 1))))
        terrain = next((kind for kind, top, foot in crossings if top <= y <= foot), WATER)
        plot.lay(terrain, block(x, y, x + width - 1, y))
        if terrain != WATER:
            plot.lay(FLOOR, [(x - 1, y), (x + width, y)])
            plot.keep_clear(block(x - 1, y, x + width, y))
    plot.stand(WALL, 3, plot.inside)
    plot.stand(COVER, 3, block(10, 2, plot.right, plot.bottom))
    plot.stand(COVER, 2, block(2, 2, 6, plot.bottom))
    plot.strew(COVER, 2, plot.beside(WATER))
    plot.strew(ROUGH, 3, plot.beside(WALL), 4)


def ford(plot: GroundBuilder) -> None:
    """Whoever crosses is slow and in the open."""
    top = plot.between(4, 6)
    _stream(plot, (ROUGH, top, top + 2))


def bridge(plot: GroundBuilder) -> None:
    """A quick narrow way over, and a slow one further along."""
    top = plot.between(4, 5)
    _stream(plot, (FLOOR, top, top + plot.between(0, 1)), (ROUGH, plot.bottom - 2, plot.bottom - 2))


def cave(plot: GroundBuilder) -> None:
    """Short sight, and two ways round a mass of rock."""
    plot.fray(2)
    x, y = plot.between(6, 8), plot.between(5, plot.bottom - 5)
    plot.lay(WALL, block(x, y, x + 1, y + 1))
    plot.strew(WALL, 1, block(x, y - 1, x + 2, y + 2), 3)
    plot.strew(WALL, 4, plot.beside(WALL), 4)
    plot.strew(WATER, 1, block(10, 2, plot.right - 1, plot.bottom - 1), 6)
    plot.stand(WALL, 2, plot.inside, plot.pick(((1, 1), (1, 2))))
    plot.stand(COVER, 5, plot.inside)
    plot.strew(COVER, 2, plot.beside(WALL))
    plot.strew(ROUGH, 4, plot.beside(WALL), 4)


def hold(plot: GroundBuilder) -> None:
    """Lanes between stacks: cover everywhere, and corners to be met at."""
    right, bottom, taper = plot.right, plot.bottom, plot.between(1, 2)
    for top, foot in ((1, taper), (bottom - taper + 1, bottom)):
        plot.lay(WALL, block(1, top, 2, foot) + block(right - 1, top, right, foot))
    for x in (6, 11):
        plot.lay(WALL, block(x, 1, x, plot.between(1, 3)) + block(x, bottom - plot.between(0, 2), x, bottom))
    plot.stand(WALL, 1, block(6, 4, 9, bottom - 4), (2, 2))
    plot.stand(COVER, 3, plot.inside, (2, 1))
    plot.stand(COVER, 2, plot.inside, (1, 2))
    plot.stand(WALL, 1, plot.inside)
    plot.strew(COVER, 4, plot.beside(WALL), 3)
    plot.strew(ROUGH, 3, plot.inside, 3)


def quay(plot: GroundBuilder) -> None:
    """Water guards one flank, and a marksman on a jetty is hard to get at."""
    right, bottom = plot.right, plot.bottom
    edge, basin = bottom - 3, plot.between(6, 7)
    plot.start = 3, plot.between(4, edge - 2)
    plot.lay(FLOOR, block(0, 3, right + 1, edge))
    plot.lay(WATER, block(0, edge + 1, right + 1, bottom + 1))
    plot.lay(WATER, block(basin, edge - 1, basin + 2, edge))
    for x, width in ((plot.between(2, 3), 1), (basin + plot.between(4, 5), plot.between(1, 2))):
        plot.lay(FLOOR, block(x, edge + 1, x + width - 1, bottom))
        plot.keep_clear(block(x, edge, x + width - 1, bottom))
    shed = plot.between(5, 9)
    plot.lay(WALL, block(shed, 1, shed + plot.between(2, 4), plot.between(2, 3)))
    plot.lay(WALL, block(right - 1, 1, right, 2) + block(1, 1, plot.between(2, 3), 2))
    plot.stand(COVER, 2, plot.inside, (2, 1))
    plot.stand(COVER, 2, plot.inside)
    plot.strew(COVER, 3, plot.beside(WALL), 3)
    plot.strew(COVER, 2, plot.beside(WATER))
    plot.strew(ROUGH, 3, plot.inside, 3)
