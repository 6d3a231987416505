"""What the foes' intents will come to, as the fight stands."""

from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from game.engine.combat import areas
from game.engine.combat.board import FIRST_LATE_ROUND, Board
from game.engine.combat.kits import has_status
from game.engine.state import Fighter
from game.grid.grid import Square, distance
from game.rules.fights.entries import BESIDE, Ability
from game.rules.roll_plans import TRICKS, WEAPON_ACTIONS, Plan


class Threat(Struct, frozen=True):
    """One roll, or one effect that needs no roll, that a foe's intent will lead to."""

    foe: Fighter  # whose intent it is
    ability: Ability
    victim: Fighter
    plan: Plan | None


def intended(board: Board, foe: Fighter) -> Ability | None:
    """Return the ability that a foe has committed to, if it means to do more than move."""
    return board.tables.find(foe.intent.ability) if foe.intent and foe.intent.ability else None


def target_of(board: Board, foe: Fighter, ability: Ability | None) -> Fighter:
    """Return the target of an intent. An order passes to another friend if the first cannot obey it."""
    assert foe.intent is not None
    named = board.fight.fighter(foe.intent.target)
    if not (ability and _is_an_order(ability)):
        return named
    friends = (one for one in board.fight.fighters if one.friend == foe.friend and one.id != foe.id)
    return next((one for one in (named, *friends) if _can_obey(board, one, foe, ability)), named)


def _is_an_order(ability: Ability) -> bool:
    return ability.target == "friend" and ability.does("order")


def _can_obey(board: Board, friend: Fighter, foe: Fighter, order: Ability) -> bool:
    is_ready = not (friend.out or friend.id in board.fight.newcomers)
    in_reach = is_ready and areas.reaches(board.grid, order.reach, foe.square, friend.square)
    return in_reach and ordered_strike(board, friend, foe) is not None


def can_carry_out(board: Board, foe: Fighter, ability: Ability) -> bool:
    """Return whether the foe can still use the ability. A marked area need not catch anyone."""
    assert foe.intent is not None
    if "crowding" in ability.broken_by and board.enemies_beside(foe, foe.square):
        return False
    if ability.moves_user and not board.kit(foe).pace:
        return False
    if foe.intent.squares or foe.intent.target == foe.id:
        return True
    target = target_of(board, foe, ability)
    if _is_an_order(ability):
        return _can_obey(board, target, foe, ability)
    if target.out or not areas.reaches(board.grid, ability.reach, foe.square, target.square):
        return False
    return not (ability.moves_user and ability.does("leap")) or landing(board, foe, target.square) is not None


def landing(board: Board, user: Fighter, target: Square) -> Square | None:
    """Return the free square beside the target that a leap from the user's square comes down on."""
    x, y = target
    around = ((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    free = (
        at
        for at in around
        if board.grid.walkable(at) and board.grid.touches(at, target) and board.fighter_at(at) in (None, user)
    )
    here = user.square
    return min(
        free, key=lambda at: (distance(at, here), abs(at[0] - here[0]) + abs(at[1] - here[1])), default=None
    )


def victims(board: Board, foe: Fighter) -> list[Fighter]:
    """Return those on whom the foe's intent will fall."""
    ability, intent = intended(board, foe), foe.intent
    if not (ability and intent and can_carry_out(board, foe, ability)):
        return []
    if intent.squares:
        return board.caught(ability, foe, foe.square, intent.squares)
    return [target_of(board, foe, ability)]


def is_countered(ability: Ability, target: Fighter) -> bool:
    return bool(ability.countered_by) and has_status(target, ability.countered_by)


def threats_of(board: Board, foe: Fighter) -> list[Threat]:
    ability, found, fight = intended(board, foe), list[Threat](), board.fight
    if (
        ability
        and fight.round < FIRST_LATE_ROUND
        and any(one.id == foe.id for one in fight.fighters[: fight.turn])
    ):
        # Its turn comes in the next round, in which a quirk may count differently.
        board = Board(board.world, replace(board.state, fight=replace(fight, round=fight.round + 1)))
    for victim in victims(board, foe) if ability else ():
        assert ability is not None
        if ability.does("order") and ability.target == "friend":
            if strike := ordered_strike(board, victim, foe):
                striker = _as_ordered(ability, victim)
                plan = board.plan(
                    strike[0], striker, victim.square, strike[1], bonus=ability.amount_of("order")
                )
                found.append(Threat(foe, *strike, plan))
        elif ability.target == "foe" and not is_countered(ability, victim):
            met = _as_met(board, ability, foe, victim) if ability.roll in TRICKS else victim
            plan_if_any = board.plan(ability, foe, foe.square, met) if ability.roll else None
            found.append(Threat(foe, ability, victim, plan_if_any))
    return found


def _as_met(board: Board, trick: Ability, foe: Fighter, victim: Fighter) -> Fighter:
    """Return the victim as they will be once the foes who act earlier have tried the same trick."""
    fighters, turn = board.fight.fighters, board.fight.turn
    earlier = takewhile(lambda one: one.id != foe.id, (*fighters[turn:], *fighters[:turn]))
    same = [trick.key for one in earlier if one.intent == foe.intent and can_carry_out(board, one, trick)]
    return replace(victim, tried=(*victim.tried, *same)) if same else victim


def _as_ordered(ability: Ability, fighter: Fighter) -> Fighter:
    """Return the fighter with the statuses that an ability gives before its order to strike."""
    before = takewhile(lambda effect: effect.do != "order", ability.on_target)
    given = [effect.what for effect in before if effect.do == "status"]
    kept = (held for held in fighter.statuses if held[0] not in given)
    return replace(fighter, statuses=(*kept, *((key, 0) for key in given))) if given else fighter


def threats(board: Board) -> list[Threat]:
    return [threat for foe in board.fight.fighters if foe.intent for threat in threats_of(board, foe)]


def threatened_squares(board: Board, foe: Fighter) -> tuple[Square, ...]:
    """Return the marked area, the squares beside a foe who will strike a blow, or its target's square."""
    ability, intent = intended(board, foe), foe.intent
    if not (ability and intent):
        return ()
    if ability.area == "lane":
        return areas.open_part(board.grid, foe.square, intent.squares)
    if ability.target != "foe":
        return tuple(threat.victim.square for threat in threats_of(board, foe))
    if intent.squares:
        return tuple(at for at in intent.squares if at != foe.square)
    if ability.reach == BESIDE:
        return tuple(at for at in areas.within(board.grid, foe.square, BESIDE) if at != foe.square)
    return tuple(victim.square for victim in victims(board, foe))


def marked_squares(board: Board) -> set[Square]:
    """Return the squares in the areas that foes have marked, and those where a thing would harm the hero."""
    marking = (foe for foe in board.fight.fighters if foe.intent and foe.intent.squares)
    marked = {at for foe in marking for at in threatened_squares(board, foe)}
    for thing in board.fight.things:
        terrain = board.tables.terrains.get(thing.kind)
        if terrain and terrain.standing and not (terrain.trap and thing.friend):
            marked.add(thing.square)
    return marked


def ordered_strike(board: Board, fighter: Fighter, by: Fighter) -> tuple[Ability, Fighter] | None:
    """Return the blow or shot that a fighter makes, where they stand, at the nearest enemy of `by`."""
    kit = board.kit(fighter)
    if "helpless" in kit.flags or fighter.role == "protected":
        return None
    strikes = [one for one in kit.harmful if one not in kit.specials and one.roll in WEAPON_ACTIONS]
    others = (enemy for enemy in board.fight.enemies(by) if enemy.id != fighter.id)
    for enemy in sorted(others, key=lambda enemy: distance(enemy.square, fighter.square)):
        for ability in strikes:
            if areas.reaches(board.grid, ability.reach, fighter.square, enemy.square):
                return ability, enemy
    return None
