"""Narrator points: earning them, spending them, and the uses that change no roll."""

from game.engine import dice_requests, events
from game.engine.draft import Draft
from game.engine.party import members, supplies
from game.rules.switches import Switches

FIRST_POINTS = 3
MAX_POINTS = 5


def first(switches: Switches) -> int:
    """What a story or a chapter begins with."""
    return FIRST_POINTS if switches.narrator_points else 0


def earn(draft: Draft, given: bool) -> None:
    if draft.rules.switches.narrator_points:
        held = draft.state.points
        draft.change(points=min(MAX_POINTS, held + 1))
        draft.aside(events.PointEarned(draft.state.points, held < MAX_POINTS, given))


def spend(draft: Draft, use: str, dealt: int = 0) -> None:
    assert draft.state.points > 0
    draft.change(points=draft.state.points - 1)
    draft.report(events.PointSpent(use, draft.state.points, dealt))


def mend(draft: Draft, who: str) -> None:
    spend(draft, "heal")
    members.heal(draft, who, dice_requests.roll_amount(draft, draft.rules.point_heals, "the healing"))


def produce(draft: Draft, key: str) -> None:
    spend(draft, "item")
    supplies.give(draft, key)
