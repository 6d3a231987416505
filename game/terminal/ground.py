"""A fight's ground or an explored map, in characters and in words."""

from collections.abc import Callable, Mapping
from string import ascii_lowercase

from game.engine import exploring
from game.engine.hero import HERO
from game.engine.state import Fight, Fighter, State, World
from game.narration.ground import COMPASS, TERRAINS, word_offset, word_sight
from game.narration.health import word_standing
from game.narration.words import capital
from game.story.grid import Grid, Square

_MOST_ROWS = 21
_LETTERS = ascii_lowercase.replace("o", "")  # which is cover


def _marks(fight: Fight) -> dict[str, str]:
    """The hero is @, companions are capitals, and foes small letters."""
    marks = {HERO: "@"}
    for friend, letters in ((True, _LETTERS.upper()), (False, _LETTERS)):
        side = [each for each in fight.fighters if each.friend == friend and each.foe]
        marks |= {each.id: letters[n % len(letters)] for n, each in enumerate(side)}
    return marks


def drawing(world: World, state: State, width: int) -> list[str]:
    if fight := state.fight:
        marks = _marks(fight)
        on_it = {each.square: marks[each.id] for each in fight.fighters if not each.out}
        return _draw(fight.ground.grid, fight.acting.square, on_it, lambda _: True, width)
    if not state.exploring:
        return []
    trail, places = state.trails[state.exploring], exploring.places(world, state).values()
    on_it = {
        square: str(n) if n < 10 else "*"
        for n, (place, _) in enumerate(places, 1)
        if (square := next(filter(trail.has_seen, place.squares), None))
    }
    grid = exploring.ground_of(world, state).grid
    return _draw(grid, trail.square, on_it | {trail.square: "@"}, trail.has_seen, width)


def key(world: World, state: State) -> str:
    """To the marks of the drawing."""
    fight = state.fight
    grid = (fight.ground if fight else exploring.ground_of(world, state)).grid
    others = [each for each in fight.fighters if each.foe and not each.out] if fight else []
    marks = [f"{_marks(fight)[each.id]} {each.name}" for each in others if fight]
    marks += [f"{mark} {name}" for mark, name in TERRAINS.items() if any(mark in row for row in grid.rows)]
    return f"Key: {'; '.join(['@ you', *marks, *['a number is an option'] * (not fight)])}."


def _draw(
    grid: Grid, centre: Square, marks: Mapping[Square, str], seen: Callable[[Square], bool], width: int
) -> list[str]:
    def window(middle: int, size: int, most: int) -> range:
        first = max(0, min(middle - most // 2, size - most))
        return range(first, min(size, first + most))

    across, down = window(centre[0], grid.width, (width - 4) // 2), window(centre[1], grid.height, _MOST_ROWS)
    ruler = "".join(f"{x:<10}" if x % 5 == 0 else "  " * (x < -(-across[0] // 5) * 5) for x in across)
    rows = (
        "".join(f"{marks.get((x, y)) or (grid.terrain((x, y)) if seen((x, y)) else ' ')} " for x in across)
        for y in down
    )
    return [
        f"    {ruler}".rstrip(),
        *(f"{y:>3} {row}".rstrip() for y, row in zip(down, rows, strict=True) if row.strip()),
    ]


def fighters(world: World, state: State) -> list[str]:
    fight = state.fight
    assert fight is not None
    me = fight.acting
    turn = "" if me.id == HERO else f" It is {me.name}'s turn."
    mine = word_standing(world.rules.standing(state.party, HERO))
    lines = [f"Round {fight.round}.{turn} You have {mine}, and are at {_at(fight.hero)}."]
    for other in fight.fighters:
        if other.id != HERO and not other.out:
            standing = world.rules.standing(state.party, other.id)
            facts = [] if standing.pool_holds else [word_standing(standing)]
            facts += [f"at {_at(other)}" if other is me else word_offset(me.square, other.square)]
            facts += [] if other.friend else [word_sight(fight.ground.grid, me.square, other)]
            lines.append(f"{capital(other.name)}: {'; '.join(facts)}.")
    return lines


def _at(fighter: Fighter) -> str:
    return f"{fighter.square[0]} {fighter.square[1]}"


def surroundings(world: World, state: State) -> str:
    """How far one can walk each way, and what is there."""
    grid, (x, y) = exploring.ground_of(world, state).grid, state.trails[state.exploring].square
    ways = []
    for (dx, dy), name in list(COMPASS.items())[::2]:
        steps = next(
            (n for n in range(1, exploring.SIGHT + 1) if not grid.walkable((x + dx * n, y + dy * n))), 0
        )
        met = TERRAINS[grid.terrain((x + dx * steps, y + dy * steps))]
        ways.append(f"{name}, {f'{met} {steps} away' if steps else 'open as far as you see'}")
    return f"You are at {x} {y}. To the {'; '.join(ways)}."
