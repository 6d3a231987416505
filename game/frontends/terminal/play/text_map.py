"""A fight's ground or an explored map, in characters and in words."""

from collections.abc import Callable, Mapping
from string import ascii_lowercase

from game.grid.fog_of_war import SIGHT
from game.grid.grid import Grid, Square
from game.views.exploring import ExploredMap
from game.views.fight import FighterView, FightView
from game.views.narration.ground import COMPASS, TERRAINS, word_offset, word_sight
from game.views.narration.words import capital

_MAX_ROWS = 21
_LETTERS = ascii_lowercase.replace("o", "")  # which is cover


def _marks(fight: FightView) -> dict[str, str]:
    """Give each fighter a character: the hero is @, companions are capitals, and foes are small letters."""
    marks = {fight.hero.id: "@"}
    for friend, letters in ((True, _LETTERS.upper()), (False, _LETTERS)):
        side = [fighter for fighter in fight.fighters if fighter.friend == friend and not fighter.is_hero]
        marks |= {fighter.id: letters[n % len(letters)] for n, fighter in enumerate(side)}
    return marks


def drawing(scene: FightView | ExploredMap, width: int) -> list[str]:
    if isinstance(scene, FightView):
        marks = _marks(scene)
        on_it = {fighter.square: marks[fighter.id] for fighter in scene.fighters if not fighter.out}
        return _draw(scene.ground.grid, scene.acting.square, on_it, lambda _: True, width)
    trail = scene.trail
    on_it = {
        square: str(n) if n < 10 else "*"
        for n, place in enumerate(scene.places, 1)
        if (square := next(filter(trail.has_seen, place.squares), None))
    }
    return _draw(scene.ground.grid, trail.square, on_it | {trail.square: "@"}, trail.has_seen, width)


def key(scene: FightView | ExploredMap) -> str:
    """Say what the characters of the drawing stand for."""
    rows = scene.ground.grid.rows
    terrains = [f"{mark} {name}" for mark, name in TERRAINS.items() if any(mark in row for row in rows)]
    if isinstance(scene, FightView):
        marks = _marks(scene)
        others = [f"{marks[one.id]} {one.name}" for one in scene.fighters if not (one.is_hero or one.out)]
        return f"Key: {'; '.join(['@ you', *others, *terrains])}."
    return f"Key: {'; '.join(['@ you', *terrains, 'a number is an option'])}."


def _draw(
    grid: Grid, centre: Square, marks: Mapping[Square, str], seen: Callable[[Square], bool], width: int
) -> list[str]:
    def window(middle: int, size: int, most: int) -> range:
        first = max(0, min(middle - most // 2, size - most))
        return range(first, min(size, first + most))

    across, down = window(centre[0], grid.width, (width - 4) // 2), window(centre[1], grid.height, _MAX_ROWS)
    ruler = "".join(f"{x:<10}" if x % 5 == 0 else "  " * (x < -(-across[0] // 5) * 5) for x in across)
    rows = (
        "".join(f"{marks.get((x, y)) or (grid.terrain((x, y)) if seen((x, y)) else ' ')} " for x in across)
        for y in down
    )
    return [
        f"    {ruler}".rstrip(),
        *(f"{y:>3} {row}".rstrip() for y, row in zip(down, rows, strict=True) if row.strip()),
    ]


def fighters(fight: FightView) -> list[str]:
    acting, hero = fight.acting, fight.hero
    turn = "" if acting.is_hero else f" It is {acting.name}'s turn."
    lines = [f"Round {fight.round}.{turn} You have {hero.health.summary}, and are at {_at(hero)}."]
    for other in fight.fighters:
        if not (other.is_hero or other.out):
            facts = [] if other.health.shared else [other.health.summary]
            facts += [f"at {_at(other)}" if other is acting else word_offset(acting.square, other.square)]
            facts += [] if other.friend else [word_sight(fight.ground.grid, acting.square, other.square)]
            lines.append(f"{capital(other.name)}: {'; '.join(facts)}.")
    return lines


def _at(fighter: FighterView) -> str:
    return f"{fighter.square[0]} {fighter.square[1]}"


def surroundings(explored: ExploredMap) -> str:
    """Say how far the hero can walk each way, and what is there."""
    grid, (x, y) = explored.ground.grid, explored.trail.square
    ways = []
    for (dx, dy), name in list(COMPASS.items())[::2]:
        steps = next((n for n in range(1, SIGHT + 1) if not grid.walkable((x + dx * n, y + dy * n))), 0)
        met = TERRAINS[grid.terrain((x + dx * steps, y + dy * steps))]
        ways.append(f"{name}, {f'{met} {steps} away' if steps else 'open as far as you see'}")
    return f"You are at {x} {y}. To the {'; '.join(ways)}."
