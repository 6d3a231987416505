"""A fight's ground or an explored map, in characters and in words."""

from collections.abc import Callable, Mapping, Sequence
from string import ascii_lowercase

from game.grid.fog_of_war import SIGHT
from game.grid.grid import Grid, Square, distance
from game.views.board.fight import FighterView, FightView
from game.views.exploring import ExploredMap
from game.views.narration.combat.goals import word_clock
from game.views.narration.ground import COMPASS, TERRAINS, word_offset, word_sight
from game.views.narration.words import capital, listing

_MAX_ROWS = 21
_LETTERS = ascii_lowercase.replace("o", "")  # which is cover
_THINGS = {
    "door": "/", "shut door": "+", "brazier": "&", "stack": "=", "fire": "^", "drop": ":", "rubble": "%",
    "snare": '"',
}  # fmt: skip
_OTHER_THING, _MARKED, _FLAGGED = "?", "!", "*"
_MAX_SQUARES = 4  # of one kind of thing, that are each said
_ROLES = {"leader": "the leader", "protected": "to be protected"}


def _marks(fight: FightView) -> dict[str, str]:
    """Give each fighter a character: the hero is @, companions are capitals, and foes are small letters."""
    marks = {fight.hero.id: "@"}
    for friend, letters in ((True, _LETTERS.upper()), (False, _LETTERS)):
        side = [fighter for fighter in fight.fighters if fighter.friend == friend and not fighter.is_hero]
        marks |= {fighter.id: letters[n % len(letters)] for n, fighter in enumerate(side)}
    return marks


def _marked(fighter: FighterView) -> tuple[Square, ...]:
    """Return the squares that a foe will strike whoever is on them."""
    intent = fighter.intent
    return intent.squares if intent and intent.shape in ("area", "lane") else ()


def _signs(fight: FightView) -> dict[Square, str]:
    """Return the character that follows a square's own, for each square that has one."""
    flagged = dict.fromkeys(fight.goal.squares if fight.goal else (), _FLAGGED)
    return flagged | {square: _MARKED for fighter in fight.fighters for square in _marked(fighter)}


def drawing(scene: FightView | ExploredMap, width: int) -> list[str]:
    if isinstance(scene, FightView):
        marks = _marks(scene)
        on_it = {thing.square: _THINGS.get(thing.kind, _OTHER_THING) for thing in scene.things}
        on_it |= {fighter.square: marks[fighter.id] for fighter in scene.fighters if not fighter.out}
        for at, sign in _signs(scene).items():
            on_it[at] = on_it.get(at, scene.ground.grid.terrain(at)) + sign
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
        others = [
            f"{marks[one.id]} {one.name}{f', facing {COMPASS[one.facing]}' if one.facing else ''}"
            for one in scene.fighters
            if not (one.is_hero or one.out)
        ]
        things = dict.fromkeys(
            f"{_THINGS.get(thing.kind, _OTHER_THING)} {thing.name}" for thing in scene.things
        )
        meanings = {_MARKED: "a foe will strike it", _FLAGGED: "it is flagged for your goal"}
        signs = [f"{sign} after a square: {meanings[sign]}" for sign in sorted(set(_signs(scene).values()))]
        return f"Key: {'; '.join(['@ you', *others, *things, *terrains, *signs])}."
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
        "".join(f"{marks.get((x, y)) or (grid.terrain((x, y)) if seen((x, y)) else ' '):<2}" for x in across)
        for y in down
    )
    return [
        f"    {ruler}".rstrip(),
        *(f"{y:>3} {row}".rstrip() for y, row in zip(down, rows, strict=True) if row.strip()),
    ]


def fighters(fight: FightView, in_full: bool = False) -> list[str]:
    """Say how the fight stands. `in_full` adds what each status and each thing does."""
    acting, hero = fight.acting, fight.hero
    turn = "" if acting.is_hero else f" It is {acting.name}'s turn."
    states = f" You are {listing(_statuses(hero, in_full))}." if hero.statuses else ""
    lines = [
        f"Round {fight.round}.{turn} You have {hero.health.summary}, and are at {_at(hero.square)}.{states}"
    ]
    if goal := fight.goal:
        where = f" Flagged: {_span(goal.squares)}." if goal.squares else ""
        lines.append(f"Goal: {goal.text} {goal.progress}".rstrip() + where)
    lines += filter(None, [word_clock(fight.round)])
    for other in fight.fighters:
        if not (other.is_hero or other.out):
            facts = [_ROLES[other.role]] if other.role in _ROLES else []
            facts += [] if other.health.shared else [other.health.summary]
            facts += [
                f"at {_at(other.square)}" if other is acting else word_offset(acting.square, other.square)
            ]
            facts += [] if other.friend else [word_sight(fight.grid, acting.square, other.square)]
            facts += [f"facing {COMPASS[other.facing]}"] if other.facing else []
            facts += _statuses(other, in_full)
            intent = f" {other.intent.text}" if other.intent else ""
            marked = f" Marked: {_span(_marked(other))}." if _marked(other) else ""
            lines.append(f"{capital(other.name)}: {'; '.join(facts)}.{intent}{marked}")
    return [*lines, *_things(fight, in_full)]


def _statuses(fighter: FighterView, in_full: bool) -> list[str]:
    return [one.state + (f" ({one.meaning})" if in_full and one.meaning else "") for one in fighter.statuses]


def _things(fight: FightView, in_full: bool) -> list[str]:
    kinds: dict[tuple[str, str], list[Square]] = {}
    for thing in fight.things:
        kinds.setdefault((thing.name, thing.text), []).append(thing.square)
    places = {kind: _span(squares) for kind, squares in kinds.items()}
    if in_full:
        return [f"{capital(name)}: at {where}. {text}".rstrip() for (name, text), where in places.items()]
    said = "; ".join(f"{name} at {where}" for (name, _), where in places.items())
    return [f"On the ground: {said}."] if said else []


def _at(square: Square) -> str:
    return f"{square[0]} {square[1]}"


def _span(squares: Sequence[Square]) -> str:
    """Name a few squares, or else the ends of the line or the corners of the box that holds them."""
    if len(squares) <= _MAX_SQUARES:
        return listing([_at(square) for square in squares])
    xs, ys = [x for x, _ in squares], [y for _, y in squares]
    first, last = (min(xs), min(ys)), (max(xs), max(ys))
    if len(squares) == (last[0] - first[0] + 1) * (last[1] - first[1] + 1):
        return f"every square from {_at(first)} to {_at(last)}"
    if len(squares) == distance(squares[0], squares[-1]) + 1:
        return f"the line from {_at(squares[0])} to {_at(squares[-1])}"
    return f"{len(squares)} of the squares from {_at(first)} to {_at(last)}"


def surroundings(explored: ExploredMap) -> str:
    """Say how far the hero can walk each way, and what is there."""
    grid, (x, y) = explored.ground.grid, explored.trail.square
    ways = []
    for (dx, dy), name in list(COMPASS.items())[::2]:
        steps = next((n for n in range(1, SIGHT + 1) if not grid.walkable((x + dx * n, y + dy * n))), 0)
        met = TERRAINS[grid.terrain((x + dx * steps, y + dy * steps))]
        ways.append(f"{name}, {f'{met} {steps} away' if steps else 'open as far as you see'}")
    return f"You are at {x} {y}. To the {'; '.join(ways)}."
