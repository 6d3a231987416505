"""What the fighter whose turn it is could do, and at what odds."""

from game.engine.combat.positioning import cached_positioning
from game.engine.commands import Strike, UseItem
from game.engine.party import inventory
from game.engine.state import Fighter, State, World
from game.grid.grid import Square, distance
from game.grid.line_of_sight import has_cover
from game.grid.pathfinding import connected, is_divided
from game.rules.health import Health
from game.rules.roll_plans import WEAPON_ACTIONS, Action, Plan, Term
from game.story.items_and_foes import QuirkBonus

GUARD_BONUS = Term("guard", 2)
COVER_BONUS = Term("cover", 2)
_OPENING = Term("outwitted", 2)
_DAUNTED = Term("daunted", -2)
_CROWDED = Term("too close", -2)
_LAST_EARLY_ROUND, _FIRST_LATE_ROUND = 2, 4


class Turn:
    """The options of one fighter at the current point of their turn. It changes nothing."""

    def __init__(self, world: World, state: State) -> None:
        assert state.fight is not None
        self.world = world
        self.state = state
        self.fight = fight = state.fight
        self.grid = fight.ground.grid
        self.me = me = fight.fighters[fight.turn]
        self.enemies: list[Fighter] = []
        self.friends: list[Fighter] = []
        theirs: list[Square] = []
        ours: list[Square] = []
        for fighter in fight.fighters:
            if not fighter.out and fighter is not me:
                (self.friends if fighter.friend == me.friend else self.enemies).append(fighter)
                (ours if fighter.friend == me.friend else theirs).append(fighter.square)
        self.move_left = (pace := me.pace) - fight.moved
        self.positioning = cached_positioning(
            self.grid, me.square, self.move_left, pace, tuple(theirs), tuple(ours), fight.ground.start
        )

    @property
    def is_players(self) -> bool:
        """Whether the player chooses this fighter's move."""
        return self.me.foe is None or (self.me.friend and self.state.orders)

    def health_of(self, fighter: Fighter) -> Health:
        return self.world.rules.health_of(self.state.party, fighter.id)

    def down_to(self, fighter: Fighter, part: int) -> bool:
        """Return whether the fighter has 1/`part` of their health left, or less."""
        return self.world.rules.health.is_down_to(self.health_of(fighter), fighter.id, part)

    def can_walk_to(self, other: Fighter) -> bool:
        return not is_divided(self.grid) or connected(self.grid, self.me.square, other.square)

    @property
    def reachable_enemies(self) -> list[Fighter]:
        """The enemies that this fighter can walk to, or all of them if there are none."""
        if not is_divided(self.grid):
            return self.enemies
        return list(filter(self.can_walk_to, self.enemies)) or self.enemies

    @property
    def nearest(self) -> Fighter:
        if len(self.enemies) == 1:
            return self.enemies[0]
        return min(self.reachable_enemies, key=lambda enemy: distance(enemy.square, self.me.square))

    def actions_on(self, target: Fighter) -> tuple[Action, ...]:
        if target.foe and target.foe.mindless:
            return tuple(action for action in self.me.actions if action is not Action.DAUNT)
        return self.me.actions

    def approach(self, action: Action, target: Fighter) -> Strike | None:
        square = self.positioning.approach(action, target.square)
        return None if square is None else Strike(action, target.id, square)

    def strikes(self) -> list[Strike]:
        found = [self.approach(action, enemy) for enemy in self.enemies for action in self.actions_on(enemy)]
        return [strike for strike in found if strike]

    def plan(self, strike: Strike) -> Plan:
        action, me, target = strike.action, self.me, self.fight.fighter(strike.target)
        modifiers: tuple[Term, ...] = ()
        defences: tuple[Term, ...] = (GUARD_BONUS,) if target.guarding else ()
        if target.outwitted and action in WEAPON_ACTIONS:
            modifiers += (_OPENING,)
        if me.daunted and action in WEAPON_ACTIONS:
            modifiers += (_DAUNTED,)
        shoots = action is Action.SHOOT
        if shoots and self.positioning.crowded(strike.square):
            modifiers += (_CROWDED,)
        if shoots and has_cover(self.grid, target.square, strike.square):
            defences += (COVER_BONUS,)
        if me.foe and me.foe.quirk.edges:
            modifiers += self._quirk_bonuses(me, target, strike)
        if target.foe and target.foe.quirk.edges:
            defences += self._quirk_bonuses(target, me, strike)
        actor = me.shooter if shoots and me.shooter else me.actor
        return self.world.rules.plan_action(
            self.state.party, action, actor, target.actor, modifiers, defences
        )

    def _quirk_bonuses(self, owner: Fighter, other: Fighter, strike: Strike) -> tuple[Term, ...]:
        assert owner.foe is not None
        quirk = owner.foe.quirk
        return tuple(
            Term(quirk.name, edge.value)
            for edge in quirk.edges
            if (not edge.against if owner is self.me else strike.action in edge.against)
            and self._bonus_applies(edge, owner, other)
        )

    def _bonus_applies(self, edge: QuirkBonus, owner: Fighter, other: Fighter) -> bool:
        match edge.when:
            case "hurt":
                return self.down_to(owner, 2)
            case "bullying":
                return self.down_to(other, 2)
            case "early":
                return self.fight.round <= _LAST_EARLY_ROUND
            case "late":
                return self.fight.round >= _FIRST_LATE_ROUND
            case "bereft":
                return any(fighter.out and fighter.friend == owner.friend for fighter in self.fight.fighters)
            case "flanking":
                return any(self.grid.touches(friend.square, other.square) for friend in self.friends)
        return True

    def plan_flight(self) -> Plan:
        actors = self.me.actor, self.nearest.actor
        return self.world.rules.plan_action(self.state.party, Action.FLEE, *actors, (), ())

    def hurt_friends(self) -> list[Fighter]:
        """Return the members of the party who are still in the fight, and whom healing would help."""
        rules, party = self.world.rules, self.state.party
        return [f for f in self.fight.fighters if f.friend and not f.out and rules.needs_healing(party, f.id)]

    def healing_options(self) -> list[UseItem]:
        """Return each use of a healing item on this fighter or a friend beside them.

        Only a fighter whom the player controls may use the pack.
        """
        keys = [key for key in self.state.pack if inventory.item(self.world, self.state, key).heals]
        if not (keys and self.is_players):
            return []
        near = (f for f in self.hurt_friends() if f is self.me or self.grid.touches(self.me.square, f.square))
        return [UseItem(key, friend.id) for friend in near for key in keys]
