"""The advised move. It keeps off marked squares, goes by the odds of one roll, and plans nothing."""

from functools import lru_cache

from game.engine.combat.areas import area_of, thing_id
from game.engine.combat.board import affects
from game.engine.combat.intents import marked_squares
from game.engine.combat.positioning import squares_in_reach_of
from game.engine.combat.turn import Turn
from game.engine.commands import CombatAction, Dash, EndTurn, Guard, Move, UseAbility
from game.engine.state import Fighter
from game.grid.grid import Square, distance
from game.grid.pathfinding import region_of
from game.rules.fights.entries import BESIDE, Ability
from game.rules.health import HERO
from game.rules.roll_plans import TRICKS, WEAPON_ACTIONS, Action, Odds
from game.story.foes import FightGoal, Tactic

_LEADER_WORTH = 3  # when felling it wins the fight
_TO_HAND = 6  # a thing within so many squares is considered
_USES = {
    Tactic.SCHEME: WEAPON_ACTIONS + TRICKS,
    Tactic.CAST: (*WEAPON_ACTIONS, Action.CAST),
    Tactic.WEIGH: tuple(Action),
}


def worth(turn: Turn, use: UseAbility) -> float:
    """Return roughly the share of its targets' health that a strike can be expected to take away."""
    ability = turn.tables.ability(use.action)
    if ability.target == "thing" or ability.roll is None:
        return sum(_worth_of_harm(turn, ability.amount_of("harm"), target) for target in turn.affected(use))
    if not ability.area:
        return worth_against(turn, ability, use.square, turn.fight.fighter(use.target))
    return sum(worth_against(turn, ability, use.square, target) for target in turn.affected(use))


def _worth_of_harm(turn: Turn, hits: int, target: Fighter) -> float:
    _, wound = turn.world.rules.harm_in_fight(turn.state.party, target.actor, hits)
    return _weighed(turn, target, min(1.0, wound.amount / max(1, turn.health_of(target).left)))


def _weighed(turn: Turn, target: Fighter, share: float) -> float:
    if target.friend == turn.me.friend:
        return -share
    return share * _LEADER_WORTH if target.role == "leader" else share


def _things_to_hand(turn: Turn) -> list[UseAbility]:
    """Return the uses of things that harm a foe, from squares that give no free strike."""
    me, found = turn.me, []
    for thing in turn.fight.things:
        if distance(me.square, thing.square) <= _TO_HAND and (ability := turn.use_of(thing)) and ability.area:
            near = {foe.square for foe in turn.enemies if distance(foe.square, thing.square) <= ability.size}
            for at in turn.positioning.squares_to_act_from(BESIDE, thing.square) if near else ():
                catches = not near.isdisjoint(area_of(turn.grid, ability, at, thing.square))
                if catches and not turn.gives_free_strike(at):
                    found.append(UseAbility(ability.key, thing_id(thing.square), at))
    return found


def _sure_strikes(turn: Turn) -> list[UseAbility]:
    """Return the uses of abilities that harm a foe with no roll, such as a story may declare."""
    unrolled = (one for one in turn.my_kit.specials if one.roll is None and one.target == "foe")
    return turn.uses(tuple(one for one in unrolled if one.does("harm")))


def worth_against(turn: Turn, ability: Ability, square: Square, target: Fighter) -> float:
    rules = turn.world.rules
    odds = rules.odds(turn.plan(ability, turn.me, square, target))
    share = expected_share(odds, rules.health_of(turn.state.party, target.id).left)
    return _weighed(turn, target, share)


@lru_cache(maxsize=8192)
def expected_share(odds: Odds, left: int) -> float:
    overkill = sum((bar.value - left) * bar.count for bar in odds.spread if bar.value > left) / odds.throws
    return (odds.mean_harm - overkill) / max(1, left)


def is_worn_out(turn: Turn, ability: Ability, target: Fighter) -> bool:
    """Return whether a trick has been tried on the target so often that it can no longer succeed."""
    if ability.roll not in TRICKS or ability.key not in target.tried:
        return False
    return not turn.world.rules.odds(turn.plan(ability, turn.me, turn.me.square, target)).successes


def square_to_strike_from(turn: Turn) -> tuple[Square, Fighter] | None:
    """For a fighter who is cut off, return a square to walk to and the enemy who can be struck from it."""
    foe, region, kit = turn.me.foe, region_of(turn.grid, turn.me.square), turn.my_kit
    used = _USES.get(foe.tactic, WEAPON_ACTIONS) if foe and not turn.is_players else tuple(Action)
    found = (
        (square, enemy)
        for enemy in turn.enemies
        for ability in kit.harmful
        if ability.roll in used and ability.reach != BESIDE and ability not in kit.specials
        if affects(ability, enemy) and not is_worn_out(turn, ability, enemy)
        for square in squares_in_reach_of(turn.grid, region, ability.reach, enemy.square)
        if square not in turn.positioning.friends
    )
    return next(found, None)


def way_to(turn: Turn, target: Fighter) -> tuple[Square, Fighter]:
    """Return the square to head for, and the enemy there. That is another if the target is cut off."""
    return (None if turn.can_walk_to(target) else square_to_strike_from(turn)) or (target.square, target)


def close_on(turn: Turn, target: Fighter) -> Guard | Dash:
    """Return a dash towards the target, or a guard if the fighter can get no nearer."""
    goal, target = way_to(turn, target)
    square = turn.positioning.towards(goal, dashing=True)
    return Guard() if square == turn.me.square else Dash(square, target.id)


def advise(turn: Turn) -> CombatAction:
    """Return the advised move for the fighter whose turn it is."""
    if turn.fight.acted:
        return EndTurn()
    rules, me, goal = turn.world.rules, turn.me, turn.fight.goal
    if turn.state.pack and turn.down_to(me, 3):
        remedy = next((use for use in turn.healing_options() if use.who == me.id), None)
        # Under some rules, healing does not help in the current fight.
        if (
            remedy
            and rules.health_of(rules.heal(turn.state.party, me.id, 1), me.id).left > turn.health_of(me).left
        ):
            return remedy
    if goal and goal.squares and me.id == HERO and (move := _towards_goal(turn, goal)):
        return move
    marked = marked_squares(turn)
    if me.square in marked:
        clear = (at for at in turn.positioning.moves if at not in marked and not turn.gives_free_strike(at))
        if square := next(clear, None):
            return Move(square, purpose="clear")
    if use := _preparation(turn):
        return use
    strikes = _sure_strikes(turn) + turn.strikes() + _things_to_hand(turn)
    if marked or turn.positioning.crowded(me.square):
        safe = (use for use in strikes if use.square not in marked and not turn.gives_free_strike(use.square))
        strikes = list(safe) or strikes
    return best_by_odds(turn, strikes)


def _preparation(turn: Turn) -> UseAbility | None:
    """Return the first ability that is plainly of use where the fighter stands, and is not a strike."""
    me = turn.me
    for ability in turn.my_kit.preparations:
        if not turn.is_ready(ability):
            continue
        target = turn.nearest if ability.target == "foe" else me
        health = turn.health_of(me)
        if ability.effects[0].do == "heal" and health.left * (2 if ability.quick else 3) > health.full:
            continue
        if target not in turn.targets(ability) or (
            ability.does("summon") and turn.positioning.crowded(me.square)
        ):
            continue
        if target is me or turn.positioning.works_from(ability, me.square, target.square):
            return UseAbility(ability.key, target.id, me.square)
    return None


def _towards_goal(turn: Turn, goal: FightGoal) -> CombatAction | None:
    positioning, here = turn.positioning, turn.me.square
    if goal.kind == "reach":
        clear = (at for at in positioning.dashes if at in goal.squares and not positioning.crowded(at))
        if square := next(clear, None):
            return Guard() if square == here else Dash(square)
        if positioning.crowded(here) or any(at in goal.squares for at in positioning.dashes):
            return None
        square = positioning.towards(goal.squares[len(goal.squares) // 2], dashing=True)
        return None if square == here or positioning.crowded(square) else Dash(square)
    if goal.kind != "hold":
        return None
    if here in goal.squares:
        strikes = [use for use in turn.strikes() if use.square in goal.squares]
        sure = (use for use in _sure_strikes(turn) if use.square in goal.squares)
        strikes += [use for use in sure if not turn.tables.ability(use.action).moves_user]
        return max(strikes, key=lambda use: worth(turn, use), default=Guard())
    if square := next((at for at in positioning.moves if at in goal.squares), None):
        return Move(square, purpose="goal")
    square = positioning.towards(goal.squares[len(goal.squares) // 2], dashing=True)
    return (
        Dash(square) if square in goal.squares or (not positioning.crowded(here) and square != here) else None
    )


def best_by_odds(turn: Turn, strikes: list[UseAbility]) -> CombatAction:
    nearest = turn.nearest
    if not strikes:
        return close_on(turn, nearest)
    worths = [worth(turn, strike) for strike in strikes]
    best = max(worths)
    attack = turn.tables.ability(Action.ATTACK)
    is_far = turn.positioning.approach(attack, nearest.square) is None
    # A weak strike from here is not worth delaying a strong one in melee.
    if is_far and worth_against(turn, attack, turn.me.square, nearest) > best + abs(best):
        closing = close_on(turn, nearest)
        if isinstance(closing, Dash) and turn.grid.touches(closing.square, nearest.square):
            return closing
    return strikes[worths.index(best)]
