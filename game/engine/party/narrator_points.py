"""Earning and spending narrator points, and the uses of them that do not change a roll."""

from game.engine import dice_requests, events
from game.engine.party import inventory, members
from game.engine.step_draft import Draft
from game.rules.ruleset import MAX_NARRATOR_POINTS
from game.rules.switches import Switches

FIRST_POINTS = 3


def starting_points(switches: Switches, stated: int | None = None) -> int:
    """Return the number of points with which a story or a chapter begins. A story may state its own."""
    if not switches.narrator_points:
        return 0
    return FIRST_POINTS if stated is None else stated


def earn(draft: Draft, given: bool) -> None:
    if draft.rules.switches.narrator_points:
        held = draft.state.points
        draft.change(points=min(MAX_NARRATOR_POINTS, held + 1))
        draft.report_after_paragraph(
            events.PointEarned(draft.state.points, held < MAX_NARRATOR_POINTS, given)
        )


def spend(draft: Draft, use: str, dealt: int = 0) -> None:
    assert draft.state.points > 0
    draft.change(points=draft.state.points - 1)
    draft.report(events.PointSpent(use, draft.state.points, dealt))


def heal(draft: Draft, who: str) -> None:
    spend(draft, "heal")
    members.heal(draft, who, dice_requests.roll_amount(draft, draft.rules.point_heals, "the healing"))


def find_item(draft: Draft, key: str) -> None:
    spend(draft, "item")
    inventory.give(draft, key)
