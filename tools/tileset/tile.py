"""A tile, and the ways that one drawing becomes several."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

SIDE = 64


class Tile(NamedTuple):
    """One tile.

    `terrain` is empty for plain floor, and `joins` has a bit for each neighbour that it joins.
    """

    name: str
    terrain: str
    svg: str
    joins: int | None = None


def varied(name: str, terrain: str, draw: Callable[[Random], str], count: int = 1) -> list[Tile]:
    # Each variant has its own seed, so that redrawing one does not change the rest.
    return [Tile(name, terrain, draw(Random(f"{name} {n}"))) for n in range(count)]


def upright(svg: str) -> str:
    """Mirror a drawing in the diagonal. Unlike a rotation, this keeps shadows falling to the south-east."""
    return f'<g transform="matrix(0 1 1 0 0 0)">{svg}</g>'


def both_ways(name: str, terrain: str, svg: str) -> list[Tile]:
    return [Tile(f"{name}-across", terrain, svg), Tile(f"{name}-down", terrain, upright(svg))]


def cut_up(name: str, terrain: str, svg: str, squares: int) -> list[Tile]:
    """Cut a drawing two or three squares wide into tiles. The middle one of three can be repeated."""
    pieces = [f'<g transform="translate({-SIDE * n} 0)">{svg}</g>' for n in range(squares)]
    lying, standing = (("w", "e"), ("n", "s")) if squares == 2 else (("w", "we", "e"), ("n", "ns", "s"))
    return [
        *(Tile(f"{name}-{end}", terrain, piece) for end, piece in zip(lying, pieces, strict=True)),
        *(
            Tile(f"{name}-{end}", terrain, upright(piece))
            for end, piece in zip(standing, pieces, strict=True)
        ),
    ]
