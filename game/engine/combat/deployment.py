"""Placing both sides on the ground at the start of a fight."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from game.engine.party import inventory, members
from game.engine.party.hero import HERO
from game.engine.state import Fighter, State, World
from game.grid.grid import Square, distance, reach
from game.grid.line_of_sight import sees
from game.grid.pathfinding import connected, region_of, squares_by_nearness
from game.rules.roll_plans import TRICKS, Action
from game.rules.ruleset import Actor, Rules
from game.story.grounds import Ground
from game.story.items_and_foes import Foe
from game.story.names import key_of

_APART = 8  # squares between the two sides, if the ground has no posts


def deploy(world: World, state: State, foes: Sequence[Foe], ground: Ground) -> tuple[Fighter, ...]:
    """Return the fighters: the hero, the companions, then the foes. A companion with no room is left out."""
    rules = world.rules
    # A companion who is among the foes does not also fight for the hero.
    allies = {key: ally for key in state.companions if (ally := world.scenario.allies[key]) not in foes}
    posts, beside = starting_squares(ground, tuple(foe.name for foe in foes), len(allies))
    dry = inventory.out_of_ammunition(world, state)
    shooter = None if dry else inventory.hero_actor(world, state, ranged=True)
    fighters = [_fighter(rules, inventory.hero_actor(world, state), shooter, True, ground.start, None)]
    for (key, ally), square in zip(allies.items(), beside, strict=False):
        fighters.append(_from_foe(rules, members.id_of(key), ally.called, ally, True, square))
    totals, numbers = Counter(foe.name for foe in foes), Counter[str]()
    for index, (foe, square) in enumerate(zip(foes, posts, strict=False), 1):
        numbers[foe.name] += 1
        name = (
            f"{foe.called.removeprefix('the ')} {numbers[foe.name]}" if totals[foe.name] > 1 else foe.called
        )
        fighters.append(_from_foe(rules, f"foe {index}", name, foe, False, square))
    assert fighters[0].id == HERO
    return tuple(fighters)


@lru_cache(maxsize=256)
def _from_foe(rules: Rules, who: str, name: str, foe: Foe, friend: bool, square: Square) -> Fighter:
    sheet, ranged = rules.foe_sheet(foe.profile), foe.weapon is not None and foe.weapon.ranged
    actor = Actor(who, name, sheet, None if ranged else foe.weapon, foe.armour)
    return _fighter(
        rules, actor, Actor(who, name, sheet, foe.weapon, foe.armour) if ranged else None, friend, square, foe
    )


def _fighter(
    rules: Rules, actor: Actor, shooter: Actor | None, friend: bool, square: Square, foe: Foe | None
) -> Fighter:
    shooter = shooter if shooter and shooter.weapon else None
    actions: tuple[Action, ...] = (Action.ATTACK, Action.SHOOT) if shooter else (Action.ATTACK,)
    if rules.switches.tricks:
        actions += TRICKS
    if rules.has_skill(actor.sheet, "magic"):
        actions += (Action.CAST,)
    return Fighter(actor.id, actor.name, friend, square, actor, shooter, actions, foe)


@lru_cache(maxsize=64)
def starting_squares(
    ground: Ground, foes: tuple[str, ...], companions: int
) -> tuple[list[Square], list[Square]]:
    """Return the foes' squares and the companions' squares.

    A foe is put where the hero cannot walk only if the map itself has a post there.
    """
    grid, taken = ground.grid, {ground.start}

    def claim(squares: Iterator[Square]) -> list[Square]:
        square = next((at for at in squares if at not in taken), None)
        taken.update([square] if square else [])
        return [square] if square else []

    posts: list[Square] = []
    for post in _posts(ground, foes):
        around = post or (posts[0] if posts else None)
        spare = reach(grid, around, 3).costs if around and grid.walkable(around) else {}
        # A foe with no post stands near the first foe, but no nearer to the hero.
        behind = (
            at
            for at in spare
            if around and distance(at, ground.start) >= distance(around, ground.start)
            if connected(grid, ground.start, at)
        )
        posts += claim(_squares_near(ground, post) if post else chain(behind, _squares_opposite(ground)))
    near = sorted(
        reach(grid, ground.start, 4).costs.items(),
        key=lambda entry: (entry[1], entry[0][0] != ground.start[0], entry[0][0]),
    )
    beside = [square for _ in range(companions) for square in claim(at for at, _ in near)]
    return posts, beside


def _posts(ground: Ground, foes: tuple[str, ...]) -> list[Square | None]:
    """Return a post for each foe, or None.

    A foe takes the post with its name. The rest take the unnamed posts in order, and then any that are left.
    """
    names = ground.post_names or ("",) * len(ground.posts)
    free = dict(enumerate(_name_key(name) for name in names))
    chosen: list[int | None] = []
    for foe in foes:
        chosen.append(next((n for n, name in free.items() if name == _name_key(foe)), None))
        free.pop(-1 if chosen[-1] is None else chosen[-1], None)
    left = iter(sorted(free, key=lambda n: bool(free[n])))
    places = (next(left, None) if n is None else n for n in chosen)
    return [None if n is None else ground.posts[n] for n in places]


def _name_key(name: str) -> str:
    return key_of(name).removeprefix("the ")


def _squares_opposite(ground: Ground) -> Iterator[Square]:
    """Yield squares for a foe: first those in sight about 8 squares from the hero, and last any square."""
    grid, start = ground.grid, ground.start
    costs = reach(grid, start, 2 * _APART).costs
    yield from sorted(costs, key=lambda at: (abs(costs[at] - _APART), not sees(grid, start, at)))
    yield from _squares_near(ground, start)


def _squares_near(ground: Ground, square: Square) -> Iterator[Square]:
    """Yield the square itself, then the nearest that the hero can walk to, and then any square."""
    if ground.grid.walkable(square):
        yield square
    yield from squares_by_nearness(ground.grid, square, region_of(ground.grid, ground.start))
    yield from squares_by_nearness(ground.grid, square)
