"""Says what a fight's goal is, how far along it is, and what decided the fight."""

from game.engine.events import FightEnded
from game.engine.state import Fight, Fighter
from game.grid.grid import distance
from game.story.foes import LAST_ROUND
from game.views.narration.ground import word_offset
from game.views.narration.words import count

_WARNING_ROUNDS = 10  # the clock is told of when so few rounds are left
_DECIDED = {
    ("won", "hold"): "You have held out long enough.",
    ("won", "reach"): "You have got through.",
    ("won", "protect"): "You have kept them safe for long enough.",
    ("won", "leader"): "With their leader out of it, the rest give up.",
    ("lost", "protect"): "The one whom you had to protect is down.",
    ("lost", "time"): f"After {LAST_ROUND} rounds you are worn out.",
    ("fled", "time"): f"After {LAST_ROUND} rounds you are worn out, and break off.",
}


def _with_role(fight: Fight, role: str) -> Fighter | None:
    return next((fighter for fighter in fight.fighters if fighter.role == role), None)


def word_goal(fight: Fight) -> str:
    """Return the goal as an order, or "" if the only way to win is to beat every foe."""
    if (goal := fight.goal) is None:
        return ""
    rounds = f" for {count(goal.rounds, 'round')}" if goal.rounds else ""
    leader, ward = _with_role(fight, "leader"), _with_role(fight, "protected")
    return {
        "hold": f"Hold the flagged squares{rounds}." if goal.squares else f"Hold out{rounds}.",
        "reach": "End a turn on a flagged square, with no foe beside you.",
        "protect": f"Keep {ward.name if ward else 'your side'} standing{rounds}.",
        "leader": f"Beat {leader.name if leader else 'the leader'}, and the rest will give up.",
    }[goal.kind]


def word_progress(fight: Fight) -> str:
    """Say how near the goal is."""
    goal, here, sentences = fight.goal, fight.hero.square, []
    if goal and goal.rounds:
        sentences.append(f"{fight.held} of {count(goal.rounds, 'round')} so far.")
    if goal and goal.squares and goal.kind in ("hold", "reach"):
        nearest = min(goal.squares, key=lambda square: distance(here, square))
        away = f"The nearest is {word_offset(here, nearest)}"
        off = (
            f"{away}; a round counts only if your turn starts on one." if goal.kind == "hold" else f"{away}."
        )
        sentences.append("You are on one." if nearest == here else off)
    return " ".join(sentences)


def word_clock(round_now: int) -> str:
    """Give warning once the last round is near."""
    left = LAST_ROUND - round_now + 1
    return f"{count(left, 'round')} left to win in." if left <= _WARNING_ROUNDS else ""


def word_end(ended: FightEnded) -> str:
    why = (
        "Your foes have had enough, and withdraw."
        if ended.withdrew
        else _DECIDED.get((ended.outcome, ended.by), "")
    )
    return f"{why} You have {ended.outcome} the fight.".strip()
