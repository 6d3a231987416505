"""Says what a foe has committed to do."""

from game.engine.combat import intents
from game.engine.combat.board import Board
from game.engine.state import Fighter
from game.views.narration.fights import name_of
from game.views.narration.words import listing, percent


def word_intent(board: Board, foe: Fighter, hide_odds: bool) -> str:
    """Return a sentence with no subject, such as "Will attack you (58%)."."""
    assert foe.intent is not None
    ability, target = intents.intended(board, foe), board.fight.fighter(foe.intent.target)
    if ability is None:
        return "Will keep its place." if foe.role == "keeper" else f"Will close on {name_of(target)}."
    chances = [
        name_of(threat.victim)
        + (
            f" ({percent(board.world.rules.odds(threat.plan).chance)})"
            if threat.plan and not hide_odds
            else ""
        )
        for threat in intents.threats_of(board, foe)
    ]
    if not chances and not (ability.target != "foe" and intents.victims(board, foe)):
        return f"Will use {ability.name}, which will come to nothing as things stand."
    if ability.key == ability.roll:
        return f"Will {ability.name.lower()} {listing(chances)}."
    if ability.target != "foe":
        then = f", who will strike {listing(chances)}" if chances else ""
        return f"Will use {ability.name} on {name_of(target)}{then}."
    return f"Will use {ability.name} on {listing(chances)}."
