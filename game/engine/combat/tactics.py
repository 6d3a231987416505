"""How foes choose their moves, and the move that the game advises for the hero."""

from collections.abc import Callable
from functools import lru_cache

from game.engine.combat.positioning import squares_in_reach_of
from game.engine.combat.turn import Turn
from game.engine.commands import CombatAction, Dash, EndTurn, Guard, Strike
from game.engine.state import Fighter
from game.grid.grid import Square, distance
from game.grid.pathfinding import region_of
from game.rules.roll_plans import TRICKS, WEAPON_ACTIONS, Action, Odds
from game.story.items_and_foes import Tactic

_HUNTER_RUNS_AT = 4  # a hunter runs away when it has 1/4 of its health left
_USES = {
    Tactic.SCHEME: WEAPON_ACTIONS + TRICKS,
    Tactic.CAST: (*WEAPON_ACTIONS, Action.CAST),
    Tactic.WEIGH: tuple(Action),
}


def worth(turn: Turn, strike: Strike) -> float:
    """Return roughly the share of the target's health that the strike can be expected to take away."""
    rules = turn.world.rules
    return _share(rules.odds(turn.plan(strike)), rules.health_of(turn.state.party, strike.target).left)


@lru_cache(maxsize=8192)
def _share(odds: Odds, left: int) -> float:
    overkill = sum((bar.value - left) * bar.count for bar in odds.spread if bar.value > left) / odds.throws
    return (odds.mean_harm - overkill) / left


def _best(turn: Turn, targets: list[Fighter], actions: tuple[Action, ...]) -> Strike | None:
    found = [
        turn.approach(action, target)
        for target in targets
        for action in turn.actions_on(target)
        if action in actions
    ]
    strikes = [strike for strike in found if strike]
    return (
        strikes[0]
        if len(strikes) == 1
        else max(strikes, key=lambda strike: worth(turn, strike), default=None)
    )


def square_to_strike_from(turn: Turn) -> tuple[Square, Fighter] | None:
    """For a fighter who is cut off, return a square to walk to and the enemy who can be struck from it."""
    foe, region = turn.me.foe, region_of(turn.grid, turn.me.square)
    used = _USES.get(foe.tactic, WEAPON_ACTIONS) if foe and not turn.is_players else tuple(Action)
    found = (
        (square, enemy)
        for enemy in turn.enemies
        for action in turn.actions_on(enemy)
        if action in used and action is not Action.ATTACK
        for square in squares_in_reach_of(turn.grid, region, action, enemy.square)
        if square not in turn.positioning.friends
    )
    return next(found, None)


def _goal(turn: Turn, target: Fighter) -> tuple[Square, Fighter]:
    return (None if turn.can_walk_to(target) else square_to_strike_from(turn)) or (target.square, target)


def _close_on(turn: Turn, target: Fighter) -> CombatAction:
    goal, target = _goal(turn, target)
    square = turn.positioning.towards(goal, dashing=True)
    return Guard() if square == turn.me.square else Dash(square, target.id)


def _attack(turn: Turn, target: Fighter) -> Strike | None:
    return _best(turn, [target], WEAPON_ACTIONS) or _best(turn, turn.enemies, WEAPON_ACTIONS)


def _charge(turn: Turn) -> CombatAction:
    nearest = turn.nearest
    return _attack(turn, nearest) or _close_on(turn, nearest)


def _swarm(turn: Turn) -> CombatAction:
    """Attack the enemy whom most friends are next to, from the side opposite those friends."""

    def friends_next_to(enemy: Fighter) -> int:
        return sum(distance(friend.square, enemy.square) == 1 for friend in turn.friends)

    target = max(
        turn.reachable_enemies,
        key=lambda enemy: (friends_next_to(enemy), -distance(enemy.square, turn.me.square)),
    )
    strike = _attack(turn, target)
    if strike is None or strike.action is not Action.ATTACK:
        return strike or _close_on(turn, target)
    squares = turn.positioning.squares_to_act_from(Action.ATTACK, turn.fight.fighter(strike.target).square)
    if turn.friends and strike.square == turn.me.square:
        return strike
    others = [friend.square for friend in turn.friends or [turn.me]]
    far_side = max(squares, key=lambda at: min(abs(at[0] - x) + abs(at[1] - y) for x, y in others))
    return Strike(Action.ATTACK, strike.target, far_side)


def _hunt(turn: Turn) -> CombatAction:
    """Run past other enemies to attack the weakest."""
    weakest = min(
        turn.reachable_enemies,
        key=lambda enemy: (turn.health_of(enemy).left, not turn.health_of(enemy).injured),
    )
    if strike := _best(turn, [weakest], WEAPON_ACTIONS):
        return strike
    closing = _close_on(turn, weakest)
    gap = distance(turn.me.square, weakest.square)
    if isinstance(closing, Dash) and distance(closing.square, weakest.square) < gap:
        return closing
    return _best(turn, turn.enemies, WEAPON_ACTIONS) or closing


def _hold(turn: Turn) -> CombatAction:
    """Advance on guard without dashing, and stay beside any friend who is ahead."""
    # It guards only every other round, so that a hurt soldier is still a danger.
    if turn.down_to(turn.me, 2) and turn.fight.round % 2 == 0:
        return Guard()
    nearest = turn.nearest
    if strike := _attack(turn, nearest):
        return strike
    lead = turn.positioning.towards(_goal(turn, nearest)[0], dashing=False)
    if not turn.can_walk_to(nearest) or all(distance(friend.square, lead) > 3 for friend in turn.friends):
        return Guard(lead)
    gap = distance(lead, nearest.square)
    abreast = (
        at
        for at in turn.positioning.moves
        if distance(at, lead) <= 2 and distance(at, nearest.square) <= gap
        if any(distance(at, friend.square) == 1 for friend in turn.friends)
    )
    return Guard(next(abreast, lead))


def _strike_from_afar(turn: Turn, actions: tuple[Action, ...], screened: bool = False) -> CombatAction:
    strike = _best(turn, turn.enemies, actions)
    if strike is None:
        return _charge(turn)
    square = turn.positioning.vantage(strike.action, turn.fight.fighter(strike.target).square, screened)
    return Strike(strike.action, strike.target, square or strike.square)


def _scheme(turn: Turn) -> CombatAction:
    # After outwitting the enemy for its allies, it daunts them to weaken their next attack.
    if turn.nearest.outwitted and not turn.nearest.daunted and _best(turn, turn.enemies, (Action.DAUNT,)):
        return _strike_from_afar(turn, (Action.DAUNT,), screened=True)
    return _strike_from_afar(turn, TRICKS, screened=True)


def advise(turn: Turn) -> CombatAction:
    """Return the best action according to the odds."""
    if turn.fight.acted:
        return EndTurn()
    rules, me = turn.world.rules, turn.me.id
    if turn.state.pack and turn.down_to(turn.me, 3):
        remedy = next((use for use in turn.healing_options() if use.who == me), None)
        # Under some rules, healing does not help in the current fight.
        if (
            remedy
            and rules.health_of(rules.heal(turn.state.party, me, 1), me).left > turn.health_of(turn.me).left
        ):
            return remedy
    worths = {strike: worth(turn, strike) for strike in turn.strikes()}
    nearest = turn.nearest
    if not worths:
        return _close_on(turn, nearest)
    strike = max(worths, key=worths.__getitem__)
    if turn.approach(Action.ATTACK, nearest) is None:
        # A weak strike from here is not worth delaying a strong one in melee.
        at_close_quarters = worth(turn, Strike(Action.ATTACK, nearest.id, turn.me.square))
        if at_close_quarters > worths[strike] + abs(worths[strike]):
            closing = _close_on(turn, nearest)
            if isinstance(closing, Dash) and turn.grid.touches(closing.square, nearest.square):
                return closing
    return strike


_TACTICS: dict[Tactic, Callable[[Turn], CombatAction]] = {
    Tactic.SWARM: _swarm,
    Tactic.HOLD: _hold,
    Tactic.CHARGE: _charge,
    Tactic.SKIRMISH: lambda turn: _strike_from_afar(turn, (Action.SHOOT,)),
    Tactic.HUNT: _hunt,
    Tactic.SCHEME: _scheme,
    Tactic.CAST: lambda turn: _strike_from_afar(turn, (Action.CAST,)),
    Tactic.WEIGH: advise,
}


def decide(turn: Turn, tactic: Tactic) -> CombatAction:
    return _TACTICS[tactic](turn)


def runs_away(turn: Turn) -> bool:
    """Return whether the foe runs away now."""
    foe = turn.me.foe
    assert foe is not None
    part = foe.quirk.runs_at or (_HUNTER_RUNS_AT if foe.tactic is Tactic.HUNT else 0)
    if part and turn.down_to(turn.me, part):
        return True
    if foe.tactic is not Tactic.SWARM:
        return False
    # Anyone on its side who does not swarm is a leader.
    side = (fighter for fighter in turn.fight.fighters if fighter.friend == turn.me.friend)
    leaders = [fighter for fighter in side if not fighter.foe or fighter.foe.tactic is not Tactic.SWARM]
    return bool(leaders) and all(leader.out for leader in leaders)
