"""Keeping the advised moves of a fight that is simulated many times, since positions come up again."""

from game.engine.combat.tactics.advice import advise
from game.engine.combat.turn import Turn
from game.engine.commands import CombatAction
from game.engine.state import Fight


class KnownAdvice:
    """The advice given so far in one world. Besides the fight, it depends on health and on the pack."""

    def __init__(self) -> None:
        self._moves: dict[Fight, list[tuple[object, CombatAction]]] = {}

    def move(self, turn: Turn) -> CombatAction:
        known, circumstances = self._moves.setdefault(turn.fight, []), (turn.state.party, turn.state.pack)
        for earlier, move in known:
            if earlier == circumstances:
                return move
        known.append((circumstances, move := advise(turn)))
        return move
