"""How foes and companions choose their moves, and the move that the game advises for the hero."""

from game.engine.combat.tactics.advice import advise
from game.engine.combat.tactics.by_archetype import decide, runs_away

__all__ = ["advise", "decide", "runs_away"]
