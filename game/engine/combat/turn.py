"""What the fighter whose turn it is could do, and at what odds."""

from itertools import repeat

from game.engine.combat import areas
from game.engine.combat.areas import thing_id
from game.engine.combat.board import Board, affects
from game.engine.combat.intents import threats_of
from game.engine.combat.kits import turns_to_recharge, uses_left
from game.engine.combat.positioning import cached_positioning
from game.engine.commands import UseAbility, UseItem
from game.engine.party import inventory
from game.engine.state import Fighter, State, World
from game.grid.grid import Square, distance
from game.grid.pathfinding import connected, is_divided
from game.rules.fights.entries import BESIDE, Ability
from game.rules.fights.tables import FLEE
from game.rules.roll_plans import Action, Plan
from game.story.grounds import Thing


def is_players(state: State, fighter: Fighter) -> bool:
    """Return whether the player chooses this fighter's moves."""
    return fighter.foe is None or (state.orders and fighter.in_party)


class Turn(Board):
    """The options of one fighter at the current point of their turn."""

    def __init__(self, world: World, state: State) -> None:
        super().__init__(world, state)
        fight = self.fight
        self.me = me = fight.fighters[fight.turn]
        self.my_kit = kit = self.kit(me)
        self.is_players = is_players(state, me)
        self.enemies: list[Fighter] = []
        self.friends: list[Fighter] = []
        theirs: list[Square] = []
        ours: list[Square] = []
        for fighter in fight.fighters:
            if not fighter.out and fighter is not me:
                (self.friends if fighter.friend == me.friend else self.enemies).append(fighter)
                (ours if fighter.friend == me.friend else theirs).append(fighter.square)
        self._squares_of_ready_foes: list[Square] | None = None
        self.pace = kit.pace
        self.move_left = max(0, kit.pace - fight.moved)
        dash = 0 if fight.acted else kit.pace
        shunned: tuple[Square, ...] = ()
        if not self.is_players:
            shunned = self._hazards() if fight.things else ()
            if self._stands_fast():
                self.move_left = dash = 0
        self.positioning = cached_positioning(
            self.grid,
            me.square,
            self.move_left,
            dash,
            tuple(theirs),
            tuple(ours),
            fight.ground.start,
            shunned,
        )

    def _hazards(self) -> tuple[Square, ...]:
        terrains = self.tables.terrains
        kinds = ((thing.square, terrains.get(thing.kind)) for thing in self.fight.things)
        return tuple(
            [at for at, kind in kinds if kind and kind.standing and not kind.trap and at != self.me.square]
        )

    def _stands_fast(self) -> bool:
        """Return whether the fighter stays put, to keep a place, obey an order or give no free strike."""
        me, goal = self.me, self.fight.goal
        if me.role == "keeper" and goal and any(distance(me.square, at) <= 1 for at in goal.squares):
            return True
        for friend in self.friends:
            if friend.intent and friend.intent.target == me.id and threats_of(self, friend):
                return True
        if not self.tables.free_strikes or not self.my_kit.flags.isdisjoint(("slips", "backs off")):
            return False
        return bool(self.enemies_beside(me, me.square))

    def gives_free_strike(self, square: Square) -> bool:
        """Return whether an enemy gets a free strike if this fighter walks to that square."""
        if square == self.me.square:
            return False
        if self._squares_of_ready_foes is None:
            self._squares_of_ready_foes = [enemy.square for enemy in self.ready_to_strike(self.me)]
        return not all(map(self.grid.touches, repeat(square), self._squares_of_ready_foes))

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

    def is_ready(self, ability: Ability) -> bool:
        """Return whether the ability can be used now, if it has a target."""
        me, fight = self.me, self.fight
        if fight.quick_used if ability.quick else fight.acted:
            return False
        return self.is_charged(ability) and (self.pace > 0 or not ability.moves_user) and not me.out

    def is_charged(self, ability: Ability) -> bool:
        me = self.me
        return not (me.used and uses_left(me, ability) == 0) and not (
            me.recharging and turns_to_recharge(me, ability)
        )

    def targets(self, ability: Ability) -> list[Fighter]:
        """Return those on whom the ability could be used, wherever they are."""
        if ability.target == "foe":
            return [enemy for enemy in self.enemies if affects(ability, enemy)]
        found = [self.me]
        if ability.target == "friend" and ability.area != "around":
            needs_other = ability.does("swap") or ability.does("order")
            found = self.friends if needs_other else [self.me, *self.friends]
            if ability.effects and ability.effects[0].do == "heal":
                return list(filter(self.is_hurt, found))
        elif ability.target == "self" and ability.effects and ability.effects[0].do == "heal":
            return list(filter(self.is_hurt, found))
        return found

    def is_hurt(self, fighter: Fighter) -> bool:
        health = self.health_of(fighter)
        return health.left < health.full

    def approach(self, ability: Ability, target: Fighter) -> UseAbility | None:
        """Return the use of the ability from the nearest square where it works."""
        here, positioning = self.me.square, self.positioning
        # A shooter would step away from a foe, but not at the price of a free strike.
        stays = ability.roll is Action.SHOOT and self.tables.free_strikes and self.is_players
        if target is self.me or (stays and positioning.works_from(ability, here, target.square)):
            return UseAbility(ability.key, target.id, here)
        square = positioning.approach(ability, target.square)
        return None if square is None else UseAbility(ability.key, target.id, square)

    def uses(self, abilities: tuple[Ability, ...]) -> list[UseAbility]:
        """Return a use of each of these abilities that is ready, on each target in reach."""
        found = []
        for ability in filter(self.is_ready, abilities):
            uses = [use for target in self.targets(ability) if (use := self.approach(ability, target))]
            # An ability that strikes all round is the same whoever it is aimed at.
            found += (
                list({use.square: use for use in reversed(uses)}.values())
                if ability.area == "around"
                else uses
            )
        return found

    def strikes(self) -> list[UseAbility]:
        """Return each use of an ability that rolls to do harm."""
        found = self.uses(self.my_kit.harmful)
        if self.tables.plain and len(self.enemies) > 1:
            # This order decides between equal strikes, and so how a seeded plain fight goes.
            order = [enemy.id for enemy in self.enemies]
            found.sort(key=lambda use: order.index(use.target))
        return found

    def thing_uses(self) -> list[UseAbility]:
        """Return each use of a thing on the ground, from every square beside it that is in reach."""
        found = []
        for thing in self.fight.things:
            if distance(self.me.square, thing.square) <= self.move_left + 1 and (
                ability := self.use_of(thing)
            ):
                squares = self.positioning.squares_to_act_from(BESIDE, thing.square)
                found += [UseAbility(ability.key, thing_id(thing.square), at) for at in squares]
        return found

    def use_of(self, thing: Thing) -> Ability | None:
        """Return the ability with which a thing can be used now."""
        terrain = self.tables.terrains.get(thing.kind)
        ability = self.tables.find(terrain.use) if terrain and terrain.use else None
        if ability is None or not self.is_ready(ability):
            return None
        return ability if self.fighter_at(thing.square) in (None, self.me) else None

    def aimed_at(self, use: UseAbility) -> Square | None:
        """Return the square of the command's target, if the rules allow the command."""
        positioning = self.positioning
        if use.square != self.me.square and use.square not in positioning.moves:
            return None
        for thing in self.fight.things:
            if use.target == thing_id(thing.square) and (ability := self.use_of(thing)):
                beside = self.grid.touches(use.square, thing.square)
                return thing.square if beside and ability.key == use.action else None
        ability = next((one for one in self.my_kit.abilities if one.key == use.action), None)
        if ability is None or not self.is_ready(ability):
            return None
        target = next((one for one in self.targets(ability) if one.id == use.target), None)
        if target is self.me:
            return use.square
        return (
            target.square if target and positioning.works_from(ability, use.square, target.square) else None
        )

    def square_of(self, use: UseAbility) -> Square:
        if areas.is_thing(use.target):
            return next(thing.square for thing in self.fight.things if thing_id(thing.square) == use.target)
        return use.square if use.target == self.me.id else self.fight.fighter(use.target).square

    def area(self, use: UseAbility) -> tuple[Square, ...]:
        return areas.area_of(self.grid, self.tables.ability(use.action), use.square, self.square_of(use))

    def affected(self, use: UseAbility) -> list[Fighter]:
        """Return everyone whom the command would roll against, or have an effect on."""
        ability = self.tables.ability(use.action)
        if ability.area:
            return self.caught(ability, self.me, use.square, self.area(use))
        return [] if ability.target == "thing" else [self.fight.fighter(use.target)]

    def plan_of(self, use: UseAbility) -> Plan | None:
        """Return the command's roll against the fighter at whom it is aimed, if it has one."""
        ability = self.tables.ability(use.action)
        if ability.roll is None or ability.target != "foe":
            return None
        return self.plan(ability, self.me, use.square, self.fight.fighter(use.target))

    def plan_flight(self) -> Plan:
        return self.plan(self.tables.ability(FLEE), self.me, self.me.square, self.nearest)

    def hurt_friends(self) -> list[Fighter]:
        """Return the members of the party who are still in the fight, and whom healing would help."""
        rules, party = self.world.rules, self.state.party
        return [
            f for f in self.fight.fighters if f.in_party and not f.out and rules.needs_healing(party, f.id)
        ]

    def healing_options(self) -> list[UseItem]:
        """Return each use of a healing item on this fighter or a friend beside them.

        Only a fighter whom the player controls may use the pack.
        """
        keys = [key for key in self.state.pack if inventory.item(self.world, self.state, key).heals]
        if not (keys and self.is_players):
            return []
        near = (f for f in self.hurt_friends() if f is self.me or self.grid.touches(self.me.square, f.square))
        return [UseItem(key, friend.id) for friend in near for key in keys]
