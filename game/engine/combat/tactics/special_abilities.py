"""When and how a foe or a companion uses an ability that is not one of the book's actions."""

from game.engine.combat import areas
from game.engine.combat.intents import is_countered, ordered_strike
from game.engine.combat.kits import has_status
from game.engine.combat.turn import Turn
from game.engine.commands import UseAbility
from game.engine.state import Fighter
from game.grid.grid import distance
from game.rules.fights.entries import BESIDE, Ability
from game.rules.roll_plans import Action

_NEAR_FRIEND = 2  # squares; it stays so near that the friend is still in reach after moving


def choose(turn: Turn, quarry: Fighter, keeps_away: bool) -> UseAbility | None:
    """Return a use of the fighter's first special ability that is ready and worth using."""
    for ability in turn.my_kit.specials:
        if (
            ability.key == Action.SHOVE
            or not turn.is_charged(ability)
            or (ability.moves_user and not turn.pace)
        ):
            continue
        if ability.quick and turn.fight.quick_used:
            continue
        aim = _at_enemy if ability.target == "foe" else _at_friend
        if use := aim(turn, ability, quarry, keeps_away):
            return use
    return None


def _at_enemy(turn: Turn, ability: Ability, quarry: Fighter, keeps_away: bool) -> UseAbility | None:
    positioning, me = turn.positioning, turn.me
    for target in sorted(turn.targets(ability), key=lambda enemy: enemy is not quarry):
        if is_countered(ability, target) or not turn.holds(ability.when, ability, me, target):
            continue
        square = positioning.approach(ability, target.square)
        if square and keeps_away and ability.reach != BESIDE:
            far = positioning.vantage(ability.reach, target.square, screened=False)
            square = far if far and positioning.works_from(ability, far, target.square) else square
        if square is None or ("crowding" in ability.broken_by and positioning.crowded(square)):
            continue
        if ability.hits_friends:
            area = areas.area_of(turn.grid, ability, square, target.square)
            if any(one.friend == me.friend for one in turn.caught(ability, me, square, area)):
                continue
        return UseAbility(ability.key, target.id, square)
    return None


def _at_friend(turn: Turn, ability: Ability, quarry: Fighter, keeps_away: bool) -> UseAbility | None:
    me, positioning, near = turn.me, turn.positioning, min(ability.reach or _NEAR_FRIEND, _NEAR_FRIEND)
    if not turn.holds(ability.when, ability, me, quarry):
        return None
    for friend in sorted(turn.targets(ability), key=lambda friend: distance(friend.square, quarry.square)):
        if _is_of_use(turn, ability, friend):
            square = (
                positioning.vantage(near, friend.square, False) if keeps_away and friend is not me else None
            )
            if (
                use := UseAbility(ability.key, friend.id, square)
                if square
                else turn.approach(ability, friend)
            ):
                return use
    return None


def _is_of_use(turn: Turn, ability: Ability, friend: Fighter) -> bool:
    if ability.does("order"):
        return ordered_strike(turn, friend, turn.me) is not None
    if ability.does("swap"):
        return not turn.enemies_beside(friend, friend.square)
    if ability.does("heal"):
        return turn.down_to(friend, 2)
    if given := [effect.what for effect in ability.effects if effect.do == "status"]:
        return not any(has_status(friend, key) for key in given)
    # Anything else would be used on every turn, so it needs a limit.
    return bool(ability.uses or ability.recharge > 1)
