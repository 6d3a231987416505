"""A fight as it stands: who is where, and the roll that any strike would be. It changes nothing."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.engine.combat.areas import open_part
from game.engine.combat.kits import Kit, Terms, kit_of
from game.engine.state import Fight, Fighter, State, World
from game.grid.grid import COVER, FLOOR, ROUGH, WALL, WATER, Grid, Square
from game.grid.line_of_sight import has_cover
from game.rules.fights.entries import ORDER_FORCE, Ability, Condition, Terrain
from game.rules.fights.tables import FightTables
from game.rules.health import HERO, Health
from game.rules.roll_plans import Action, Plan, Term
from game.rules.ruleset import Actor
from game.story.foes import Tactic
from game.story.grounds import Thing

FOOTINGS = {"floor": FLOOR, "rough": ROUGH, "cover": COVER, "water": WATER, "wall": WALL}
_TERRAIN_KEYS = {mark: key for key, mark in FOOTINGS.items()}
_LAST_EARLY_ROUND, FIRST_LATE_ROUND = 2, 4


class Board:
    """Answers questions about one moment of a fight."""

    def __init__(self, world: World, state: State) -> None:
        assert state.fight is not None
        self.world, self.state = world, state
        self.fight = fight = state.fight
        self.tables = world.fights
        self.grid: Grid = (
            grid_with(self.tables, fight.ground.grid, fight.things) if fight.things else fight.ground.grid
        )

    def kit(self, fighter: Fighter) -> Kit:
        return kit_of(self.tables, fighter)

    def health_of(self, fighter: Fighter) -> Health:
        return self.world.rules.health_of(self.state.party, fighter.id)

    def down_to(self, fighter: Fighter, part: int) -> bool:
        """Return whether the fighter has 1/`part` of their health left, or less."""
        return self.world.rules.health.is_down_to(self.health_of(fighter), fighter.id, part)

    def fighter_at(self, square: Square) -> Fighter | None:
        for fighter in self.fight.fighters:
            if fighter.square == square and not fighter.out:
                return fighter
        return None

    def thing_at(self, square: Square) -> Thing | None:
        for thing in self.fight.things:
            if thing.square == square:
                return thing
        return None

    def terrain_at(self, square: Square) -> Terrain:
        thing, terrains = self.thing_at(square), self.tables.terrains
        return (thing and terrains.get(thing.kind)) or terrains[_TERRAIN_KEYS[self.grid.terrain(square)]]

    def name_at(self, square: Square) -> str:
        """Return what the terrain of a square is called on this ground."""
        terrain = self.terrain_at(square)
        return terrain.names.get(self.fight.ground.style, terrain.name)

    def enemies_beside(self, fighter: Fighter, square: Square) -> list[Fighter]:
        (x, y), side = square, fighter.friend
        return [
            other
            for other in self.fight.fighters
            if other.friend != side and -2 < other.square[0] - x < 2 and -2 < other.square[1] - y < 2
            if not other.out and other.role != "protected" and self.grid.touches(square, other.square)
        ]

    def ready_to_strike(self, fighter: Fighter) -> list[Fighter]:
        """Return the enemies who get a free strike if the fighter leaves their side."""
        beside = self.enemies_beside(fighter, fighter.square) if self.tables.free_strikes else []
        if not beside or "slips" in self.kit(fighter).flags:
            return []
        return [enemy for enemy in beside if "helpless" not in self.kit(enemy).flags]

    def free_strikers(self, fighter: Fighter, square: Square) -> list[Fighter]:
        """Return the enemies who get a free strike if the fighter walks to that square."""
        ready = self.ready_to_strike(fighter) if square != fighter.square else ()
        return [enemy for enemy in ready if not self.grid.touches(square, enemy.square)]

    def caught(
        self, ability: Ability, user: Fighter, start: Square, area: tuple[Square, ...]
    ) -> list[Fighter]:
        """Return those whom an ability catches in its area. A charge stops at the first."""
        others = [one for one in self.fight.fighters if not one.out and one.id != user.id]
        if ability.area == "lane":
            lane = open_part(self.grid, start, area)
            first = min(
                (one for one in others if one.square in lane),
                key=lambda f: lane.index(f.square),
                default=None,
            )
            others = [first] if first else []
        elif ability.target == "self":
            return [user]
        elif ability.target == "friend":
            return [user, *(one for one in others if one.square in area and one.friend == user.friend)]
        return [
            one
            for one in others
            if one.square in area
            and (ability.hits_friends or one.friend != user.friend)
            and affects(ability, one)
        ]

    def plan(
        self,
        ability: Ability,
        striker: Fighter,
        square: Square,
        target: Fighter,
        free: bool = False,
        bonus: int = 0,
    ) -> Plan:
        """Plan the roll of a strike that is made from `square`. `bonus` is that of an order to strike."""
        action, tables = ability.roll, self.tables
        assert action is not None
        strike, theirs = Strike(self, ability, striker, square, target, free), kit_of(tables, target)
        modifiers = _terms(strike, target, theirs.gives[action])
        modifiers += _terms(strike, striker, kit_of(tables, striker).strikes[action])
        if ability.bonuses:
            modifiers += _terms(strike, striker, _own_terms(ability))
        if bonus:
            modifiers += (Term("under orders", bonus),)
        defences = _terms(strike, target, theirs.defences[action])
        actor = (striker.shooter or _empty_handed(striker.actor)) if action is Action.SHOOT else striker.actor
        at_risk = not (free or bonus) and (striker.id == HERO or tables.plain)
        contest = ability.contests[at_risk]
        if bonus:
            contest = replace(contest, force=contest.force + ORDER_FORCE)
        return self.world.rules.plan_action(
            self.state.party, contest, actor, target.actor, modifiers, defences
        )

    def holds(self, when: Condition, ability: Ability, user: Fighter, target: Fighter) -> bool:
        """Return whether a condition is true of using an ability from where its user stands."""
        return bool(CONDITIONS[when](Strike(self, ability, user, user.square, target, False), user))


def affects(ability: Ability, fighter: Fighter) -> bool:
    return not (ability.roll is Action.DAUNT and fighter.foe and fighter.foe.mindless)


@lru_cache(maxsize=512)
def grid_with(tables: FightTables, grid: Grid, things: tuple[Thing, ...]) -> Grid:
    """Return the grid with the footing of each thing on it. Equal grids are one object."""
    footings = (
        (thing.square, tables.terrains[thing.kind].footing)
        for thing in things
        if thing.kind in tables.terrains
    )
    return _changed(
        grid, tuple((square, FOOTINGS[footing]) for square, footing in footings if footing != "floor")
    )


@lru_cache(maxsize=128)
def _changed(grid: Grid, marks: tuple[tuple[Square, str], ...]) -> Grid:
    rows = list(grid.rows)
    for (x, y), mark in marks:
        if grid.walkable((x, y)):
            rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
    return Grid(tuple(rows)) if marks else grid


@lru_cache(maxsize=64)
def _empty_handed(actor: Actor) -> Actor:
    return replace(actor, weapon=None)


@lru_cache(maxsize=512)
def _own_terms(ability: Ability) -> Terms:
    return [(bonus.when, Term(bonus.name or ability.name.lower(), bonus.value)) for bonus in ability.bonuses]


class Strike(Struct, gc=False):
    """What a bonus's condition is asked about."""

    board: Board
    ability: Ability
    striker: Fighter
    square: Square
    target: Fighter
    free: bool


def _terms(strike: Strike, owner: Fighter, terms: Terms) -> tuple[Term, ...]:
    found: tuple[Term, ...] = ()
    for when, term in terms:
        times = 1 if when == "always" else CONDITIONS[when](strike, owner)
        if times:
            found += (term if times == 1 else Term(term.name, term.value * times),)
    return found


def _helpers(strike: Strike) -> list[Square]:
    """Return the squares of the striker's friends beside the target.

    One who has only just come does not count, so a foe's roll is the one that its intent showed.
    """
    fight, striker, (x, y) = strike.board.fight, strike.striker, strike.target.square
    return [
        one.square
        for one in fight.fighters
        if one.friend == striker.friend and -2 < one.square[0] - x < 2 and -2 < one.square[1] - y < 2
        if not (one.out or one.id == striker.id or one.id in fight.newcomers or one.role == "protected")
        if strike.board.grid.touches(one.square, (x, y))
    ]


def _leaning(strike: Strike, way: Square) -> int:
    """Return more than 0 if the strike comes from that side of the target, and less if from the other."""
    (x, y), (at_x, at_y) = strike.square, strike.target.square
    return (x - at_x) * way[0] + (y - at_y) * way[1]


def _opposite(strike: Strike, _: Fighter) -> bool:
    x, y = strike.target.square
    return any(_leaning(strike, (at_x - x, at_y - y)) < 0 for at_x, at_y in _helpers(strike))


def _crowded(strike: Strike, owner: Fighter) -> bool:
    board = strike.board
    if owner is strike.striker:
        return bool(board.enemies_beside(owner, strike.square))
    others = (one for one in board.enemies_beside(owner, owner.square) if one.id != strike.striker.id)
    return board.grid.touches(strike.square, owner.square) or any(others)


def _repeated(strike: Strike, _: Fighter) -> bool:
    last = strike.board.tables.find(strike.target.tried[-1]) if strike.target.tried else None
    return last is not None and last.roll is strike.ability.roll


def _other(strike: Strike, owner: Fighter) -> Fighter:
    return strike.target if owner is strike.striker else strike.striker


def leaders_of(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """Return those on the fighter's side who do not swarm."""
    side = (one for one in fight.fighters if one.friend == fighter.friend)
    return [one for one in side if not one.foe or one.foe.tactic is not Tactic.SWARM]


# Each gives the number of times that a bonus counts. Its second argument is the bonus's owner.
CONDITIONS: dict[Condition, Callable[[Strike, Fighter], int]] = {
    "always": lambda strike, owner: True,
    "hurt": lambda strike, owner: strike.board.down_to(owner, 2),
    "bullying": lambda strike, owner: strike.board.down_to(_other(strike, owner), 2),
    "early": lambda strike, owner: strike.board.fight.round <= _LAST_EARLY_ROUND,
    "late": lambda strike, owner: strike.board.fight.round >= FIRST_LATE_ROUND,
    "bereft": lambda strike, owner: any(
        f.out and f.friend == owner.friend for f in strike.board.fight.fighters
    ),
    "led": lambda strike, owner: any(not one.out for one in leaders_of(strike.board.fight, owner)),
    "flanking": lambda strike, owner: bool(_helpers(strike)),
    "for each friend": lambda strike, owner: len(_helpers(strike)),
    "opposite": _opposite,
    "in cover": lambda strike, owner: has_cover(strike.board.grid, strike.target.square, strike.square),
    "crowded": _crowded,
    "clear": lambda strike, owner: not _crowded(strike, owner),
    "front": lambda strike, owner: _leaning(strike, strike.target.facing) >= 0,
    "behind": lambda strike, owner: _leaning(strike, strike.target.facing) < 0,
    "for each use": lambda strike, owner: strike.target.tried.count(strike.ability.key),
    "repeated": _repeated,
    "free strike": lambda strike, owner: strike.free,
}
