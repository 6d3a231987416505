"""A tile, and the ways that one drawing becomes several."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

SIDE = 64


class Tile(NamedTuple):
    """`terrain` is empty for plain floor. `joins` has a bit for each neighbour that it runs on into."""

    name: str
    terrain: str
    svg: str
    joins: int | None = None


def varied(name: str, terrain: str, draw: Callable[[Random], str], count: int = 1) -> list[Tile]:
    # Each has its own seed, so that redrawing one leaves the rest alone.
    return [Tile(name, terrain, draw(Random(f"{name} {n}"))) for n in range(count)]


def upright(svg: str) -> str:
    """Mirrored in the diagonal rather than turned, so that shadows still fall to the south-east."""
    return f'<g transform="matrix(0 1 1 0 0 0)">{svg}</g>'


def both_ways(name: str, terrain: str, svg: str) -> list[Tile]:
    return [Tile(f"{name}-across", terrain, svg), Tile(f"{name}-down", terrain, upright(svg))]


def cut_up(name: str, terrain: str, svg: str, squares: int) -> list[Tile]:
    """A drawing two or three squares wide, in pieces. The middle of three can be repeated."""
    pieces = [f'<g transform="translate({-SIDE * n} 0)">{svg}</g>' for n in range(squares)]
    lying, standing = (("w", "e"), ("n", "s")) if squares == 2 else (("w", "we", "e"), ("n", "ns", "s"))
    return [
        *(Tile(f"{name}-{end}", terrain, piece) for end, piece in zip(lying, pieces, strict=True)),
        *(
            Tile(f"{name}-{end}", terrain, upright(piece))
            for end, piece in zip(standing, pieces, strict=True)
        ),
    ]
