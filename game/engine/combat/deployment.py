"""Placing both sides on the ground at the start of a fight."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from msgspec.structs import replace

from game.engine.combat.areas import direction
from game.engine.combat.board import Board, grid_with
from game.engine.party import inventory, members
from game.engine.party.hero import Hero
from game.engine.party.techniques import spells, techniques
from game.engine.state import Fighter, State, World
from game.grid.grid import Square, distance, reach
from game.grid.line_of_sight import sees
from game.grid.pathfinding import connected, region_of, squares_by_nearness
from game.rules.fights.entries import Ability, Grant
from game.rules.fights.tables import UPGRADED, FightTables
from game.rules.health import HERO
from game.rules.roll_plans import TRICKS, Action
from game.rules.ruleset import Actor, Rules
from game.story.foes import MAX_COMPANIONS, MAX_FOES, FightGoal, Foe
from game.story.grounds import Ground
from game.story.names import key_of

_APART = 8  # squares between the two sides, if the ground has no posts
_MAX_FIGHTERS = 1 + MAX_COMPANIONS + MAX_FOES
_MAX_NEWCOMERS = 24  # in the whole of a fight


def deploy(
    world: World, state: State, foes: Sequence[Foe], ground: Ground, goal: FightGoal | None = None
) -> tuple[Fighter, ...]:
    """Return the fighters: the hero, the companions, then the foes. A companion with no room is left out."""
    # A companion who is among the foes does not also fight for the hero.
    ward = goal.who if goal and goal.kind == "protect" else None
    allies = {key: ally for key in state.companions if (ally := world.scenario.allies[key]) not in foes}
    if ward:
        allies = {key: ally for key, ally in allies.items() if ally != ward}
    if ground.things and not world.fights.plain:
        ground = replace(ground, grid=grid_with(world.fights, ground.grid, ground.things))
    posts, beside = starting_squares(ground, tuple(foe.name for foe in foes), len(allies) + bool(ward))
    fighters = [_hero(world, state, ground.start)]
    for (key, ally), square in zip(allies.items(), beside[bool(ward) :], strict=False):
        fighters.append(
            _from_foe(world.rules, world.fights, members.id_of(key), ally.called, ally, True, square)
        )
    if goal and ward and beside:
        free = (
            at
            for at in goal.squares
            if at not in (ground.start, *posts, *beside) and ground.grid.walkable(at)
        )
        guarded = _from_foe(
            world.rules, world.fights, "protected", ward.called, ward, True, next(free, beside[0])
        )
        fighters.append(replace(guarded, role="protected"))
    totals, numbers = Counter(foe.name for foe in foes), Counter[str]()
    for index, (foe, square) in enumerate(zip(foes, posts, strict=False), 1):
        numbers[foe.name] += 1
        name = _numbered(foe, numbers[foe.name]) if totals[foe.name] > 1 else foe.called
        fighters.append(
            _from_foe(world.rules, world.fights, f"foe {index}", name, foe, False, square, ground.start)
        )
    return tuple(_with_roles(fighters, goal) if goal else fighters)


def _numbered(foe: Foe, number: int) -> str:
    """Return the name of one of several foes who are alike, such as "minion 2"."""
    return f"{foe.called.removeprefix('the ')} {number}"


def _with_roles(fighters: list[Fighter], goal: FightGoal) -> list[Fighter]:
    """Mark the leader, or the foe who starts nearest to the place that the hero must reach."""
    foes = [fighter for fighter in fighters if not fighter.friend]
    if goal.kind == "leader":
        chosen = next((fighter for fighter in foes if fighter.foe == goal.who), foes[0])
        return [replace(one, role="leader") if one is chosen else one for one in fighters]
    if goal.kind == "reach":
        chosen = min(foes, key=lambda fighter: distance(fighter.square, goal.squares[0]))
        return [replace(one, role="keeper") if one is chosen else one for one in fighters]
    return fighters


def newcomer(board: Board, foe: Foe, friend: bool, near: Square) -> Fighter | None:
    """Return a fighter who joins a fight on the free square nearest to `near`, if there is room for one."""
    fighters, grid = board.fight.fighters, board.grid
    free = (at for at in reach(grid, near, _APART).costs if grid.walkable(at) and not board.fighter_at(at))
    if (square := next(free, None)) is None or sum(not fighter.out for fighter in fighters) >= _MAX_FIGHTERS:
        return None
    if sum(fighter.id.startswith("joined ") for fighter in fighters) >= _MAX_NEWCOMERS:
        return None
    same = sum(fighter.foe is not None and fighter.foe.name == foe.name for fighter in fighters)
    name = _numbered(foe, same + 1) if same else foe.called
    who, hero = f"joined {len(fighters)}", board.fight.hero.square
    joined = _from_foe(board.world.rules, board.tables, who, name, foe, friend, square, hero)
    return replace(joined, role="summoned") if friend else joined


def transformed(board: Board, fighter: Fighter, foe: Foe, square: Square) -> Fighter:
    """Return a fresh foe who has the fighter's id, side and role."""
    same = sum(
        one.foe is not None and one.foe.name == foe.name and one is not fighter
        for one in board.fight.fighters
    )
    name = _numbered(foe, same + 1) if same else foe.called
    rules, hero = board.world.rules, board.fight.hero.square
    fresh = _from_foe(rules, board.tables, fighter.id, name, foe, fighter.friend, square, hero)
    return replace(fresh, role=fighter.role)


def _hero(world: World, state: State, square: Square) -> Fighter:
    actor = inventory.hero_actor(world, state)
    shooter = None if inventory.out_of_ammunition(world, state) else inventory.hero_actor(world, state, True)
    choices = state.hero.fighting_part()
    fighter = _equipped(
        world.rules, world.fights, choices, actor, shooter if shooter and shooter.weapon else None, square
    )
    if barred := world.scenario.barred:
        kept = (key for key in fighter.actions if key.partition(UPGRADED)[0] not in barred)
        fighter = replace(fighter, actions=tuple(kept))
    return (
        _with_story_abilities(world, state, fighter)
        if state.pack or state.learned or state.traits
        else fighter
    )


def _with_story_abilities(world: World, state: State, hero: Fighter) -> Fighter:
    """Add what the hero has been taught, and what their items give."""
    items = [item for item, _ in inventory.carried(world, state) if item.abilities or item.statuses]
    if not (items or state.learned or state.traits):
        return hero
    # What the story gives comes before the hero's own techniques, so that it gets the first keys.
    lasting = (
        *(key for key in hero.actions if key in world.fights.book_actions),
        *state.learned,
        *(key for one in items if not one.consumable for key in one.abilities),
        *hero.actions,
    )
    used_up = tuple(dict.fromkeys(key for one in items for key in one.abilities if key not in lasting))
    actions = tuple(filter(world.fights.find, dict.fromkeys((*lasting, *used_up))))
    statuses = dict.fromkeys((*hero.traits, *state.traits, *(key for one in items for key in one.statuses)))
    traits = tuple(key for key in statuses if key in world.fights.statuses)
    return replace(hero, actions=actions, from_pack=used_up, traits=traits)


@lru_cache(maxsize=64)
def _equipped(
    rules: Rules, tables: FightTables, hero: Hero, actor: Actor, shooter: Actor | None, square: Square
) -> Fighter:
    """Return the hero as a fighter, with the abilities of their gear, techniques and spells."""
    held = (actor.weapon, "weapon"), (shooter and shooter.weapon, "weapon"), (actor.armour, "armour")
    grants = [tables.gear.get(f"{gear.kind} {slot}", Grant()) for gear, slot in held if gear]
    own = (
        *(key for grant in grants for key in grant.abilities),
        *techniques(rules, hero),
        *spells(rules, hero),
    )
    traits = tuple(dict.fromkeys(key for grant in grants for key in grant.traits))
    actions = _actions(rules, tables, actor, shooter, own)
    return Fighter(HERO, actor.name, True, square, actor, shooter, actions, traits=traits)


@lru_cache(maxsize=256)
def _from_foe(
    rules: Rules,
    tables: FightTables,
    who: str,
    name: str,
    foe: Foe,
    friend: bool,
    square: Square,
    faced: Square | None = None,
) -> Fighter:
    """Return the fighter for a foe or a companion.

    A companion has its archetype's traits, but not the abilities that foes give warning of.
    """
    sheet, ranged = rules.foe_sheet(foe.profile), foe.weapon is not None and foe.weapon.ranged
    actor = Actor(who, name, sheet, None if ranged else foe.weapon, foe.armour)
    shooter = Actor(who, name, sheet, foe.weapon, foe.armour) if ranged else None
    grant = tables.archetypes.get(foe.tactic, Grant())
    own = [
        key for key in grant.abilities if not friend and _can_use(rules, tables.ability(key), actor, shooter)
    ]
    actions = _actions(rules, tables, actor, shooter, (*foe.abilities, *own))
    facing = direction(square, faced or (square[0] + 1, square[1]))
    traits = tuple(key for key in dict.fromkeys((*grant.traits, *foe.traits)) if key in tables.statuses)
    faces = any("faces" in tables.statuses[key].flags for key in traits)
    return Fighter(
        who,
        name,
        friend,
        square,
        actor,
        shooter,
        actions,
        foe,
        traits=traits,
        facing=facing if faces else (0, 0),
    )


def _can_use(rules: Rules, ability: Ability, actor: Actor, shooter: Actor | None) -> bool:
    if ability.roll is Action.SHOOT:
        return shooter is not None
    return ability.roll is not Action.CAST or rules.has_skill(actor.sheet, "magic")


def _actions(
    rules: Rules, tables: FightTables, actor: Actor, shooter: Actor | None, own: tuple[str, ...]
) -> tuple[str, ...]:
    book = (
        key
        for key in (Action.SHOOT, *TRICKS, Action.CAST)
        if _can_use(rules, tables.ability(key), actor, shooter)
    )
    first, *shared = tables.everyone.abilities
    abilities = filter(None, map(tables.find, dict.fromkeys((first, *book, *shared, *own))))
    return tuple(str(one.key) for one in abilities if rules.switches.tricks or one.roll not in TRICKS)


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
