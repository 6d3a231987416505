"""The moves that are listed for the player. Any other square can still be walked to."""

from msgspec.structs import replace

from game.engine.combat import areas, intents, tactics
from game.engine.combat.tactics.advice import worth
from game.engine.combat.turn import Turn
from game.engine.commands import CombatAction, Dash, Flee, Guard, Move, UseAbility
from game.grid.grid import Square, distance
from game.rules.fights.entries import BESIDE
from game.rules.health import HERO
from game.rules.roll_plans import Action

_MAX_FLANKS = 2


def listed_moves(turn: Turn) -> list[CombatAction]:
    """Return the moves, with the advised one first."""
    kit, fight = turn.my_kit, turn.fight
    others = tuple(ability for ability in kit.abilities if not ability.deals_harm)
    found: list[CombatAction] = [
        tactics.advise(turn),
        *sorted(turn.strikes(), key=lambda strike: -worth(turn, strike)),
        *turn.uses(others),
        *_thing_uses(turn),
    ]
    if not fight.acted:
        found += [*turn.healing_options(), *_dashes(turn), Guard()]
    found += [move for move in _moves(turn) if move.square != turn.me.square]
    if fight.can_flee and turn.me.id == HERO and not fight.acted:
        found.append(Flee())
    if isinstance(advised := found[0], UseAbility | Move):
        # The same move to another square would be a second option with the same label.
        twins = [
            move for move in found if move != advised and _but_for_square(move) == _but_for_square(advised)
        ]
        found = [move for move in found if move not in twins or _is_on_a_thing(move)]
    return list(dict.fromkeys(found))


def _but_for_square(move: CombatAction) -> CombatAction:
    return replace(move, square=(0, 0)) if isinstance(move, UseAbility | Move) else move


def _is_on_a_thing(move: CombatAction) -> bool:
    """Return whether the move uses a thing on the ground.

    A thing catches different foes from each side, so each of its uses is a different move.
    """
    return isinstance(move, UseAbility) and areas.is_thing(move.target)


def _thing_uses(turn: Turn) -> list[UseAbility]:
    """Return one use of each thing for each set of foes that it can catch, and the uses from here."""
    found: dict[object, UseAbility] = {}
    for use in turn.thing_uses():
        caught = tuple(fighter.id for fighter in turn.affected(use) if not fighter.friend)
        if caught or use.square == turn.me.square or not turn.tables.ability(use.action).area:
            found.setdefault((use.target, caught), use)
    return list(found.values())


def _dashes(turn: Turn) -> list[Dash]:
    positioning, attack, found = turn.positioning, turn.tables.ability(Action.ATTACK), []
    for enemy in turn.enemies:
        if positioning.approach(attack, enemy.square) is None:
            square = (
                positioning.towards(enemy.square, True)
                if enemy is turn.nearest
                else positioning.dash_along(enemy.square)
            )
            found.append(Dash(square, enemy.id))
    goal = turn.fight.goal
    if goal and goal.kind != "protect" and goal.squares and set(goal.squares).isdisjoint(positioning.moves):
        found.append(Dash(positioning.towards(goal.squares[len(goal.squares) // 2], dashing=True)))
    return [dash for dash in found if dash.square != turn.me.square]


def _moves(turn: Turn) -> list[Move]:
    positioning, here, goal = turn.positioning, turn.me.square, turn.fight.goal
    shooters = [enemy.square for enemy in turn.enemies if enemy.shooter]
    cover = positioning.hiding(shooters) if shooters else None
    found = [Move(positioning.retreats[0]), Move(cover or here, to_cover=True)]
    found += [Move(square, purpose="clear") for square in _clear_squares(turn)]
    shielded = (enemy for enemy in turn.enemies if "faces" in turn.kit(enemy).flags)
    for enemy in sorted(shielded, key=lambda enemy: distance(enemy.square, here))[:_MAX_FLANKS]:
        (x, y), (dx, dy) = enemy.square, enemy.facing
        behind = (
            at
            for at in positioning.squares_to_act_from(BESIDE, (x, y))
            if (at[0] - x) * dx + (at[1] - y) * dy < 0
        )
        found.append(Move(next(behind, here), purpose="flank", towards=enemy.id))
    if goal and goal.kind in ("hold", "reach"):
        found.append(Move(next((at for at in positioning.moves if at in goal.squares), here), purpose="goal"))
    return found


def _clear_squares(turn: Turn) -> list[Square]:
    """Return the nearest square that is out of the marked areas, and of any strike from afar."""
    me, grid = turn.me, turn.grid
    marked = intents.marked_squares(turn)
    aimed = [
        (ability.reach, foe.square)
        for foe in turn.enemies
        if foe.intent and foe.intent.target == me.id and not foe.intent.squares
        if (ability := intents.intended(turn, foe)) and ability.reach != BESIDE
    ]
    if not aimed and me.square not in marked:
        return []
    unmarked = [at for at in turn.positioning.moves if at not in marked]
    safest = (
        sorted(unmarked, key=lambda at: len(turn.free_strikers(me, at)))
        if turn.positioning.crowded(me.square)
        else unmarked
    )
    unseen = (
        at for at in safest if not any(areas.reaches(grid, reach, square, at) for reach, square in aimed)
    )
    return [at for at in (next(unseen, None) or next(iter(safest), None),) if at]
