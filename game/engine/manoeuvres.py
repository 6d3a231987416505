"""What the fighter whose turn it is could do, and at what odds."""

from collections.abc import Iterator
from functools import cached_property

from game.engine import pack
from game.engine.commands import Strike, UseItem
from game.engine.state import Fighter, State, World
from game.rules.plans import ARMS, TRICKS, Action, Plan, Term
from game.rules.ruleset import Actor, Standing
from game.story.grid import Reach, Square, distance, reach

TRICK_REACH = 6
_GUARD = Term("guard", 2)
_COVER = Term("cover", 2)
_OPENING = Term("outwitted", 2)
_DAUNTED = Term("daunted", -2)
_CROWDED = Term("too close", -2)


class Turn:
    """One fighter's turn, looked over before anything is done."""

    def __init__(self, world: World, state: State) -> None:
        assert state.fight is not None
        self.world = world
        self.state = state
        self.fight = state.fight
        self.grid = state.fight.grid
        self.me = state.fight.acting
        self.enemies = state.fight.enemies(self.me)
        self.move_left = self.me.pace - state.fight.moved

    @property
    def is_players(self) -> bool:
        return self.me.foe is None or (self.me.friend and self.state.orders)

    def standing(self, fighter: Fighter) -> Standing:
        return self.world.rules.standing(self.state.party, fighter.id)

    @property
    def nearest(self) -> Fighter:
        return min(self.enemies, key=lambda enemy: distance(enemy.square, self.me.square))

    def walk(self, budget: int) -> Reach:
        """Friends can be passed, but not enemies."""
        return reach(self.grid, self.me.square, budget, frozenset(enemy.square for enemy in self.enemies))

    def _stops(self, budget: int) -> list[Square]:
        taken = {each.square for each in self.fight.fighters if not each.out and each is not self.me}
        return [square for square in self.walk(budget).costs if square not in taken]

    @cached_property
    def moves(self) -> list[Square]:
        """Where this turn's move can end, nearest first. Staying put is the first."""
        return self._stops(self.move_left)

    @cached_property
    def dashes(self) -> list[Square]:
        return self._stops(self.move_left + self.me.pace)

    def actor(self, fighter: Fighter, ranged: bool = False) -> Actor:
        foe = fighter.foe
        if foe is None:
            return pack.hero_actor(self.world, self.state, ranged)
        weapon = foe.weapon if foe.weapon and foe.weapon.ranged == ranged else None
        return Actor(fighter.id, fighter.name, fighter.sheet, weapon, foe.armour)

    @cached_property
    def _actions(self) -> list[Action]:
        rules = self.world.rules
        actions = [Action.ATTACK]
        dry = self.me.foe is None and pack.out_of_ammunition(self.world, self.state)
        if self.actor(self.me, ranged=True).weapon and not dry:
            actions.append(Action.SHOOT)
        if rules.switches.tricks:
            actions += TRICKS
        if rules.skilled(self.me.sheet, "magic"):
            actions.append(Action.CAST)
        return actions

    def actions_on(self, target: Fighter) -> list[Action]:
        mindless = target.foe is not None and target.foe.mindless
        return [action for action in self._actions if not (mindless and action is Action.DAUNT)]

    def reaches(self, action: Action, square: Square, target: Fighter) -> bool:
        if action is Action.ATTACK:
            return self.grid.touches(square, target.square)
        if action in TRICKS and distance(square, target.square) > TRICK_REACH:
            return False
        return self.grid.sees(square, target.square)

    def crowded(self, square: Square) -> bool:
        return any(self.grid.touches(square, enemy.square) for enemy in self.enemies)

    def approach(self, action: Action, target: Fighter) -> Strike | None:
        """The strike after the shortest walk that allows it. A shooter steps clear of foes if they can."""
        if action is not Action.SHOOT and self.reaches(action, self.me.square, target):
            return Strike(action, target.id, self.me.square)
        squares: Iterator[Square] = (each for each in self.moves if self.reaches(action, each, target))
        square = next(squares, None)
        if square is not None and action is Action.SHOOT and self.crowded(square):
            square = next((each for each in squares if not self.crowded(each)), square)
        return None if square is None else Strike(action, target.id, square)

    def strikes(self) -> list[Strike]:
        found = (self.approach(action, enemy) for enemy in self.enemies for action in self.actions_on(enemy))
        return [strike for strike in found if strike]

    def towards(self, target: Fighter, squares: list[Square]) -> Square:
        """Of these squares, the one with the shortest walk left to the target."""
        costs = reach(self.grid, target.square, 2 * self.grid.width * self.grid.height).costs
        x, y = target.square
        return min(squares, key=lambda at: (costs.get(at, 10**9), abs(at[0] - x) + abs(at[1] - y)))

    def farthest(self, squares: list[Square]) -> Square:
        return max(squares, key=lambda at: min(distance(at, enemy.square) for enemy in self.enemies))

    def plan(self, strike: Strike) -> Plan:
        action, target = strike.action, self.fight.fighter(strike.target)
        shooting = action is Action.SHOOT
        attacking = action in ARMS
        modifiers = _those(
            (_OPENING, attacking and target.outwitted),
            (_DAUNTED, attacking and self.me.daunted),
            (_CROWDED, shooting and self.crowded(strike.square)),
        )
        defences = _those(
            (_GUARD, target.guarding),
            (_COVER, shooting and self.grid.covers(target.square, strike.square)),
        )
        actors = self.actor(self.me, shooting), self.actor(target)
        return self.world.rules.plan_action(self.state.party, action, *actors, modifiers, defences)

    def plan_flight(self) -> Plan:
        actors = self.actor(self.me), self.actor(self.nearest)
        return self.world.rules.plan_action(self.state.party, Action.FLEE, *actors, (), ())

    def hurt_friends(self) -> list[Fighter]:
        """Those of the party who are still standing, and whom healing would help."""
        rules, party = self.world.rules, self.state.party
        return [f for f in self.fight.fighters if f.friend and not f.out and rules.needs_healing(party, f.id)]

    def remedies(self) -> list[UseItem]:
        """Each healing item, on this fighter or a friend beside them. Only the player spends the pack."""
        keys = [key for key in self.state.pack if pack.item(self.world, self.state, key).heals]
        if not (keys and self.is_players):
            return []
        near = (f for f in self.hurt_friends() if f is self.me or self.grid.touches(self.me.square, f.square))
        return [UseItem(key, friend.id) for friend in near for key in keys]


def _those(*terms: tuple[Term, bool]) -> tuple[Term, ...]:
    return tuple(term for term, applies in terms if applies)
