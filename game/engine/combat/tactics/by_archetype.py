"""How each archetype moves, and which of the book's actions it takes."""

from collections.abc import Callable

from game.engine.combat.board import affects, leaders_of
from game.engine.combat.kits import has_status
from game.engine.combat.tactics import special_abilities
from game.engine.combat.tactics.advice import best_by_odds, close_on, way_to, worth
from game.engine.combat.tactics.advice import square_to_strike_from as square_to_strike_from
from game.engine.combat.turn import Turn
from game.engine.commands import CombatAction, Dash, Guard, UseAbility
from game.engine.state import Fighter, State, World
from game.grid.grid import distance
from game.rules.fights.entries import BESIDE
from game.rules.roll_plans import TRICKS, WEAPON_ACTIONS, Action
from game.story.foes import Foe, Tactic

_HUNTER_RUNS_AT = 4  # a hunter runs away when it has 1/4 of its health left
_AMONG_FRIENDS = 3  # squares from its target, for a schemer who has orders to give
_KEEP_AWAY = (Tactic.SKIRMISH, Tactic.SCHEME, Tactic.CAST)


def _strikes(turn: Turn, targets: list[Fighter], actions: tuple[Action, ...]) -> list[UseAbility]:
    abilities = [ability for ability in turn.my_kit.harmful if ability.key in actions]
    return [
        strike
        for target in targets
        for ability in abilities
        if affects(ability, target) and (strike := turn.approach(ability, target))
    ]


def _best(turn: Turn, targets: list[Fighter], actions: tuple[Action, ...]) -> UseAbility | None:
    strikes = _strikes(turn, targets, actions)
    return strikes[0] if len(strikes) == 1 else max(strikes, key=lambda use: worth(turn, use), default=None)


def _attack(turn: Turn, target: Fighter) -> UseAbility | None:
    return _best(turn, [target], WEAPON_ACTIONS) or _best(turn, turn.enemies, WEAPON_ACTIONS)


def _quarry(turn: Turn) -> Fighter:
    """Return the nearest enemy or, for every other foe, the one whom the hero has to protect."""
    if turn.fight.goal and not turn.me.friend and turn.me.id[-1] in "13579":
        for enemy in turn.reachable_enemies:
            if enemy.role == "protected":
                return enemy
    return turn.nearest


def _charge(turn: Turn) -> CombatAction:
    quarry = _quarry(turn)
    return _attack(turn, quarry) or close_on(turn, quarry)


def _swarm(turn: Turn) -> CombatAction:
    """Attack the enemy whom most friends are next to, from the side opposite those friends."""

    def friends_next_to(enemy: Fighter) -> int:
        return sum(distance(friend.square, enemy.square) == 1 for friend in turn.friends)

    target = turn.enemies[0]
    if len(turn.enemies) > 1:
        target = max(
            turn.reachable_enemies,
            key=lambda enemy: (friends_next_to(enemy), -distance(enemy.square, turn.me.square)),
        )
    strike = _attack(turn, target)
    if strike is None or strike.action != Action.ATTACK:
        return strike or close_on(turn, target)
    if turn.friends and strike.square == turn.me.square:
        return strike
    squares = turn.positioning.squares_to_act_from(BESIDE, turn.fight.fighter(strike.target).square)
    others = [friend.square for friend in turn.friends or [turn.me]]
    far_side = max(squares, key=lambda at: min(abs(at[0] - x) + abs(at[1] - y) for x, y in others))
    return UseAbility(strike.action, strike.target, far_side)


def _weakest(turn: Turn) -> Fighter:
    return min(
        turn.reachable_enemies,
        key=lambda enemy: (turn.health_of(enemy).left, not turn.health_of(enemy).injured),
    )


def _hunt(turn: Turn) -> CombatAction:
    """Run past other enemies to attack the weakest."""
    weakest = _weakest(turn)
    if strike := _best(turn, [weakest], WEAPON_ACTIONS):
        return strike
    closing = close_on(turn, weakest)
    gap = distance(turn.me.square, weakest.square)
    if isinstance(closing, Dash) and distance(closing.square, weakest.square) < gap:
        return closing
    return _best(turn, turn.enemies, WEAPON_ACTIONS) or closing


def _hold(turn: Turn) -> CombatAction:
    """Advance on guard without dashing, and stay beside any friend who is ahead."""
    # It guards only every other round, so that a hurt soldier is still a danger. One with a shield need not.
    if "faces" not in turn.my_kit.flags and turn.down_to(turn.me, 2) and turn.fight.round % 2 == 0:
        return Guard()
    quarry = _quarry(turn)
    if strike := _attack(turn, quarry):
        return strike
    lead = turn.positioning.towards(way_to(turn, quarry)[0], dashing=False)
    if not turn.can_walk_to(quarry) or all(distance(friend.square, lead) > 3 for friend in turn.friends):
        return Guard(lead)
    gap = distance(lead, quarry.square)
    abreast = (
        at
        for at in turn.positioning.moves
        if distance(at, lead) <= 2 and distance(at, quarry.square) <= gap
        if any(distance(at, friend.square) == 1 for friend in turn.friends)
    )
    return Guard(next(abreast, lead))


def _strike_from_afar(turn: Turn, actions: tuple[Action, ...], screened: bool = False) -> CombatAction:
    strike = _best(turn, turn.enemies, actions)
    if strike is None:
        return _charge(turn)
    reach, target = turn.tables.ability(strike.action).reach, turn.fight.fighter(strike.target)
    if screened and turn.tables.intents and turn.friends:
        reach = _AMONG_FRIENDS
    square = turn.positioning.vantage(reach, target.square, screened)
    return UseAbility(strike.action, strike.target, square or strike.square)


def _scheme(turn: Turn) -> CombatAction:
    if turn.tables.intents and turn.positioning.crowded(turn.me.square):
        return _charge(turn)  # it is cut off, and has only its knife
    # After outwitting the enemy for its allies, it daunts them to weaken their next attack.
    nearest = turn.nearest
    softened = has_status(nearest, "outwitted") and not has_status(nearest, "daunted")
    if softened and _best(turn, turn.enemies, (Action.DAUNT,)):
        return _strike_from_afar(turn, (Action.DAUNT,), screened=True)
    return _strike_from_afar(turn, TRICKS, screened=True)


_MANNERS: dict[Tactic, Callable[[Turn], CombatAction]] = {
    Tactic.SWARM: _swarm,
    Tactic.HOLD: _hold,
    Tactic.CHARGE: _charge,
    Tactic.SKIRMISH: lambda turn: _strike_from_afar(turn, (Action.SHOOT,)),
    Tactic.HUNT: _hunt,
    Tactic.SCHEME: _scheme,
    Tactic.CAST: lambda turn: _strike_from_afar(turn, (Action.CAST,)),
    Tactic.WEIGH: lambda turn: best_by_odds(turn, _strikes(turn, turn.enemies, tuple(Action))),
}


def decide(turn: Turn) -> CombatAction:
    """Return what a foe or a companion wants to do, and from where. It takes no notice of having acted."""
    foe, goal = turn.me.foe, turn.fight.goal
    assert foe is not None
    if turn.me.role == "keeper" and goal and turn.move_left:
        square = turn.positioning.towards(goal.squares[0], dashing=True)
        if square != turn.me.square:
            return Dash(square)
    if turn.my_kit.specials:
        quarry = _weakest(turn) if foe.tactic is Tactic.HUNT else _quarry(turn)
        if use := special_abilities.choose(turn, quarry, foe.tactic in _KEEP_AWAY):
            return use
    return _MANNERS[foe.tactic](turn)


def runs_at(foe: Foe) -> int:
    """Return N if the foe runs away with 1/N of its health left, or 0 if it does not."""
    if foe.never_yields:
        return 0
    return foe.quirk.runs_at or (_HUNTER_RUNS_AT if foe.tactic is Tactic.HUNT else 0)


def runs_away(world: World, state: State, fighter: Fighter) -> bool:
    """Return whether a foe or a companion runs away now."""
    foe, fight, rules = fighter.foe, state.fight, world.rules
    assert foe is not None and fight is not None
    part = runs_at(foe)
    if part and rules.health.is_down_to(rules.health_of(state.party, fighter.id), fighter.id, part):
        return True
    if foe.tactic is not Tactic.SWARM or foe.never_yields:
        return False
    leaders = leaders_of(fight, fighter)
    return bool(leaders) and all(leader.out for leader in leaders)
