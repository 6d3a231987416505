"""Each archetype's answer as the bestiary gives it, and the player who does not know its rule."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from benchmarks.tactics.careful import Moves
from benchmarks.tactics.players import Player
from game.content.tables import archetypes
from game.engine.combat import areas, intents, tactics
from game.engine.combat.tactics.advice import worth
from game.engine.combat.tactics.listed_moves import listed_moves
from game.engine.combat.turn import Turn
from game.engine.commands import ActFirst, EndTurn, Guard, Move, UseAbility
from game.engine.state import Fighter
from game.grid.grid import Square
from game.rules.fights.entries import BESIDE
from game.story.foes import Foe, Tactic


def unaware(turn: Turn, _: Random) -> Moves:
    """Take the move that would be advised if the foes had no intents and no rules of their own."""
    fighters = tuple(
        one if one.friend else replace(one, traits=(), intent=None) for one in turn.fight.fighters
    )
    return (
        tactics.advise(Turn(turn.world, replace(turn.state, fight=replace(turn.fight, fighters=fighters)))),
    )


def _best(turn: Turn, strikes: list[UseAbility]) -> Moves:
    return (max(strikes, key=lambda use: worth(turn, use)),) if strikes else ()


def _like(turn: Turn, tactic: Tactic) -> list[Fighter]:
    return [foe for foe in turn.enemies if foe.foe and foe.foe.tactic is tactic]


def _intending(turn: Turn, key: str) -> list[Fighter]:
    return [foe for foe in turn.enemies if foe.intent and foe.intent.ability == key]


def _listed(turn: Turn, purpose: str) -> Moves:
    return tuple(move for move in listed_moves(turn) if isinstance(move, Move) and move.purpose == purpose)[
        :1
    ]


def _from(turn: Turn, square: Square | None) -> Moves:
    """Go to the square, and once there make the best strike that needs no further step."""
    if square is None:
        return ()
    if square != turn.me.square:
        return (Move(square),)
    return _best(turn, [use for use in turn.strikes() if use.square == square]) or (Guard(),)


def _beside(turn: Turn, foes: list[Fighter]) -> Square | None:
    squares = (at for foe in foes for at in turn.positioning.squares_to_act_from(BESIDE, foe.square))
    return min(squares, key=turn.positioning.walk().costs.__getitem__, default=None)


def _fell_the_leader_from_a_corner(turn: Turn) -> Moves:
    me, footing = turn.me, turn.positioning
    leaders = [foe for foe in turn.enemies if foe not in _like(turn, Tactic.SWARM)]
    if not (turn.fight.moved or footing.crowded(me.square)):
        corner = min(footing.moves, key=lambda at: len(areas.within(turn.grid, at, BESIDE)))
        if corner != me.square:
            return (Move(corner),)
    if not _is_a_strike(turn, tactics.advise(turn)):
        return ()
    near = [use for use in turn.strikes() + turn.thing_uses() if use.square == me.square]
    many = [use for use in near if len(turn.affected(use)) > 1]
    at_leader = [use for use in near if any(foe in leaders for foe in turn.affected(use))]
    return _best(turn, many) or _best(turn, at_leader) or _best(turn, near) or (Guard(),)


def _is_a_strike(turn: Turn, move: object) -> bool:
    ability = turn.tables.ability(move.action) if isinstance(move, UseAbility) else None
    return ability is None or ability.deals_harm or ability.target == "thing"


def _get_behind_or_outwit(turn: Turn) -> Moves:
    usual = tactics.advise(turn)
    if _is_a_strike(turn, usual) and not turn.fight.moved:
        flanks = [move for move in listed_moves(turn) if isinstance(move, Move) and move.purpose == "flank"]
        after = (
            _best_worth_from(turn, move.square)
            for move in flanks
            if not turn.free_strikers(turn.me, move.square)
        )
        gain, square = max(after, default=(0.0, turn.me.square))
        if gain > max(0, worth(turn, usual) if isinstance(usual, UseAbility) else 0):
            return (Move(square),)
    return (usual,)


def _best_worth_from(turn: Turn, square: Square) -> tuple[float, Square]:
    uses = (replace(use, square=square) for use in turn.strikes())
    return max((worth(turn, use) for use in uses if turn.aimed_at(use)), default=0.0), square


def _step_aside(turn: Turn) -> Moves:
    return (tactics.advise(turn),) if intents.marked_squares(turn) else ()


def _break_sight_or_close_in(turn: Turn) -> Moves:
    aiming = _intending(turn, "aimed shot")
    if turn.fight.acted:
        return _listed(turn, "clear") or (EndTurn(),)
    if not aiming:
        return ()
    hidden = (
        at
        for at in turn.positioning.moves
        if not any(areas.reaches(turn.grid, 0, at, foe.square) for foe in aiming)
    )
    strike = _best(turn, [use for use in turn.strikes() if use.square == turn.me.square])
    if strike and any(hidden) and not turn.positioning.crowded(turn.me.square):
        return (ActFirst(), *strike)
    return _from(turn, _beside(turn, aiming))


def _guard_against_a_pounce(turn: Turn) -> Moves:
    return (Guard(),) if _intending(turn, "pounce") else ()


def _cut_it_off(turn: Turn) -> Moves:
    schemers, me = _like(turn, Tactic.SCHEME), turn.me
    squares = [at for foe in schemers for at in turn.positioning.squares_to_act_from(BESIDE, foe.square)]
    if me.square in squares:
        usual = tactics.advise(turn)
        stays = getattr(usual, "square", me.square) in squares
        return (usual,) if stays else _best(turn, [use for use in turn.strikes() if use.square in squares])
    if not squares:
        return ()
    square = min(squares, key=lambda at: len(turn.free_strikers(me, at)))
    is_ordered = any(threat.foe in schemers for threat in intents.threats(turn))
    return (Move(square),) if is_ordered or not turn.free_strikers(me, square) else ()


def _interrupt_or_leave(turn: Turn) -> Moves:
    marking = _intending(turn, "doom")
    if marking and turn.me.square in intents.marked_squares(turn) and (clear := _listed(turn, "clear")):
        return clear
    return _step_aside(turn)


def _vary(turn: Turn) -> Moves:
    return (tactics.advise(turn),)


_ANSWERS: dict[str, tuple[str, Callable[[Turn], Moves]]] = {
    "minion": ("take a corner, sweep, fell the leader", _fell_the_leader_from_a_corner),
    "soldier": ("get behind it, or Outwit", _get_behind_or_outwit),
    "brute": ("step aside", _step_aside),
    "skirmisher": ("break its sight, or close in", _break_sight_or_close_in),
    "beast": ("Guard against a pounce", _guard_against_a_pounce),
    "schemer": ("cut it off", _cut_it_off),
    "mystic": ("leave the marked squares", _interrupt_or_leave),
    "nemesis": ("vary actions, and move at half", _vary),
}


def answer_to(archetype: str) -> tuple[str, Player]:
    """Return the answer in words, and the player who gives it and is otherwise unaware."""
    words, answer = _ANSWERS[archetype]
    return words, lambda turn, lots: answer(turn) or unaware(turn, lots)


def bands_of(archetype: str) -> list[tuple[Foe, ...]]:
    """Return bands of many strengths that show the archetype's rule. Minions and schemers need company."""
    foe, soldier, minion = (archetypes()[key] for key in (archetype, "soldier", "minion"))

    def sturdier(one: Foe, times: float) -> Foe:
        return replace(one, profile=replace(one.profile, hits=round(one.profile.hits * times)))

    scales = (0.6, 1, 1.5, 2)
    if archetype == "minion":
        return [(sturdier(soldier, times), *[minion] * count) for count in (3, 4, 5, 6) for times in (0.6, 1)]
    if archetype == "schemer":
        return [(sturdier(foe, times), *[minion] * count) for count in (2, 3, 4) for times in (1, 2, 3, 4)]
    return [(sturdier(foe, times),) * count for count in (1, 2, 3) for times in scales]
