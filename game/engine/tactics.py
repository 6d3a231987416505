"""How foes choose their moves, and the move that the game advises for the hero."""

from collections.abc import Callable

from game.engine.commands import Dash, Guard, Manoeuvre, Strike
from game.engine.manoeuvres import Turn
from game.engine.state import Fighter
from game.rules.plans import ARMS, TRICKS, Action
from game.story.things import Tactic


def worth(turn: Turn, strike: Strike) -> float:
    """Roughly, the share of its target that a strike can be expected to take away."""
    odds = turn.world.rules.odds(turn.plan(strike))
    left = turn.standing(turn.fight.fighter(strike.target)).left
    overkill = sum((bar.value - left) * bar.count for bar in odds.spread if bar.value > left) / odds.throws
    return (odds.mean_harm - overkill) / left


def _best(turn: Turn, targets: list[Fighter], actions: tuple[Action, ...]) -> Strike | None:
    found = (
        turn.approach(action, target)
        for target in targets
        for action in turn.actions_on(target)
        if action in actions
    )
    return max(filter(None, found), key=lambda strike: worth(turn, strike), default=None)


def _close_on(turn: Turn, target: Fighter) -> Manoeuvre:
    square = turn.towards(target, turn.dashes)
    return Guard() if square == turn.me.square else Dash(square, target.id)


def _attack(turn: Turn, target: Fighter) -> Manoeuvre:
    return _best(turn, [target], ARMS) or _best(turn, turn.enemies, ARMS) or _close_on(turn, target)


def _charge(turn: Turn) -> Manoeuvre:
    return _attack(turn, turn.nearest)


def _hunt(turn: Turn) -> Manoeuvre:
    return _attack(turn, min(turn.enemies, key=lambda enemy: turn.standing(enemy).left))


def _hold(turn: Turn) -> Manoeuvre:
    standing = turn.standing(turn.me)
    # Every other round, so that a hurt soldier is still a danger.
    if standing.left * 2 <= standing.full and turn.fight.round % 2 == 0:
        return Guard()
    return _charge(turn)


def _from_afar(turn: Turn, actions: tuple[Action, ...]) -> Manoeuvre:
    strike = _best(turn, turn.enemies, actions)
    if strike is None:
        return _charge(turn)
    target = turn.fight.fighter(strike.target)
    squares = [square for square in turn.moves if turn.reaches(strike.action, square, target)]
    covered = [square for square in squares if turn.grid.covers(square, target.square)]
    return Strike(strike.action, strike.target, turn.farthest(covered or squares))


def _scheme(turn: Turn) -> Manoeuvre:
    # Once it has made an opening for its allies, it turns to blunting the reply.
    if turn.nearest.outwitted and not turn.nearest.daunted and _best(turn, turn.enemies, (Action.DAUNT,)):
        return _from_afar(turn, (Action.DAUNT,))
    return _from_afar(turn, TRICKS)


def advise(turn: Turn) -> Manoeuvre:
    """The best action by the odds."""
    standing, rules, me = turn.standing(turn.me), turn.world.rules, turn.me.id
    if standing.left * 3 <= standing.full:
        remedy = next((each for each in turn.remedies() if each.who == me), None)
        # Under some rules healing does nothing for the fight in hand.
        if remedy and rules.standing(rules.heal(turn.state.party, me, 1), me).left > standing.left:
            return remedy
    strike = max(turn.strikes(), key=lambda each: worth(turn, each), default=None)
    nearest = turn.nearest
    if strike is None:
        return _close_on(turn, nearest)
    if turn.approach(Action.ATTACK, nearest) is None:
        # A feeble strike from here is not worth putting off a strong one at close quarters.
        at_close_quarters = worth(turn, Strike(Action.ATTACK, nearest.id, turn.me.square))
        closing, now = _close_on(turn, nearest), worth(turn, strike)
        if at_close_quarters > now + abs(now) and isinstance(closing, Dash):
            return closing
    return strike


_TACTICS: dict[Tactic, Callable[[Turn], Manoeuvre]] = {
    Tactic.SWARM: _charge,
    Tactic.HOLD: _hold,
    Tactic.CHARGE: _charge,
    Tactic.SKIRMISH: lambda turn: _from_afar(turn, (Action.SHOOT,)),
    Tactic.HUNT: _hunt,
    Tactic.SCHEME: _scheme,
    Tactic.CAST: lambda turn: _from_afar(turn, (Action.CAST,)),
    Tactic.WEIGH: advise,
}


def decide(turn: Turn, tactic: Tactic) -> Manoeuvre:
    return _TACTICS[tactic](turn)


def loses_heart(turn: Turn, tactic: Tactic) -> bool:
    if tactic is Tactic.HUNT:
        standing = turn.standing(turn.me)
        return standing.left * 4 <= standing.full
    if tactic is Tactic.SWARM:
        # Anyone on its side who does not swarm is a leader.
        side = (each for each in turn.fight.fighters if each.friend == turn.me.friend)
        leaders = [each for each in side if not each.foe or each.foe.tactic is not Tactic.SWARM]
        return bool(leaders) and all(leader.out for leader in leaders)
    return False
