"""Rolling dice. Every roll is made here, so that a player who uses real dice can be asked for the result."""

from collections.abc import Sequence

from game.engine import events
from game.engine.state import DiceCall, Die
from game.engine.step_draft import Draft
from game.errors import RuleBroken
from game.rules.dice import Amount, Dice, DiceRoller, NoSuchFace
from game.rules.roll_plans import Plan, Roll, Side


class DiceNeeded(Exception):
    """The step cannot go on until the player has rolled these dice."""

    def __init__(self, reason: Plan | str, dice: tuple[Die, ...]) -> None:
        self.reason, self.dice = reason, dice


def _ask_for(draft: Draft, reason: Plan | str, dice: Sequence[Die]) -> None:
    draft.end_paragraph()
    draft.shown = len(draft.events)
    if missing := tuple(dice[len(draft.roller.dice.given) :]):
        raise DiceNeeded(reason, missing)


def ask_for_sides(draft: Draft, reason: Plan | str, sides: Sequence[Side]) -> None:
    """If the player uses real dice, pause the step until they have rolled for all these sides."""
    if draft.roller.dice.ask:
        _ask_for(draft, reason, [Die(side.name, size) for side in sides for size in side.dice])


def roll(draft: Draft, plan: Plan) -> Roll:
    if plan.drawn:
        draft.report(events.OldWoundsDrawn(plan.drawn))
    ask_for_sides(draft, plan, (plan.actor, plan.against))
    party, made = draft.rules.roll(draft.state.party, plan, draft.roller)
    if party is not draft.state.party:
        draft.change(party=party)
    return made


def roll_dice(draft: Draft, amount: Amount, reason: str) -> tuple[int, tuple[int, ...]]:
    """Roll the amount, and return its total and the face of each die."""
    if amount.count and draft.roller.dice.ask:
        _ask_for(draft, reason, [Die("", amount.sides)] * amount.count)
    return amount.roll(draft.roller)


def roll_amount(draft: Draft, amount: Amount, reason: str) -> int:
    """Roll the amount, report the roll, and return its total."""
    total, faces = roll_dice(draft, amount, reason)
    if faces:
        draft.report_after_paragraph(events.AmountRolled(amount, faces, total))
    return total


def faces_for(call: DiceCall, dice: Dice, faces: tuple[int, ...]) -> tuple[int, ...]:
    """Check the faces that the player gave and return them. If they gave none, roll the dice for them.

    `dice` is the state of the dice when the step paused.
    """
    if not faces:
        roller = DiceRoller(Dice(dice.seed, rolled=dice.rolled + len(dice.given)))
        return tuple(roller.roll(die.sides) for die in call.dice)
    if len(faces) > len(call.dice):
        wanted = "one die" if len(call.dice) == 1 else f"{len(call.dice)} dice"
        raise RuleBroken(f"This roll takes {wanted}, not {len(faces)}.")
    for face, die in zip(faces, call.dice, strict=False):
        if not 1 <= face <= die.sides:
            raise RuleBroken(str(NoSuchFace(face, die.sides, 0)))
    return faces
