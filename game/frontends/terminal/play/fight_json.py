"""A fight, as `play --json` gives it."""

from game.session.session import Session
from game.views.board.fight import FighterView, FightView


def fight_fields(session: Session, fight: FightView) -> dict[str, object]:
    goal = fight.goal
    return {
        "round": fight.round,
        "fighters": [_fighter(session, fighter) for fighter in fight.fighters],
        "goal": goal and {"text": goal.text, "progress": goal.progress, "squares": goal.squares},
        "things": [
            {"kind": thing.kind, "name": thing.name, "square": thing.square, "text": thing.text}
            for thing in fight.things
        ],
    }


def _fighter(session: Session, one: FighterView) -> dict[str, object]:
    return {
        "name": one.name,
        "friend": one.friend,
        "square": one.square,
        "out": one.out,
        **session.health_fields(one.id),
        "intent": one.intent and {"text": one.intent.text, "squares": one.intent.squares},
        "statuses": [{"name": status.name, "text": status.meaning} for status in one.statuses],
        "facing": one.facing,
    }
