"""Every roll passes through here, so that a player with their own dice can be asked for them."""

from collections.abc import Sequence

from game.engine import events
from game.engine.draft import Draft
from game.engine.state import DiceCall, Die
from game.errors import RuleBroken
from game.rules.dice import Amount, Dice, DiceRoller, NoSuchFace
from game.rules.plans import Plan, Roll, Side


class Waiting(Exception):
    """The step cannot go on without these dice."""

    def __init__(self, reason: Plan | str, dice: tuple[Die, ...]) -> None:
        self.reason, self.dice = reason, dice


def _call_for(draft: Draft, reason: Plan | str, dice: Sequence[Die]) -> None:
    draft.end_paragraph()
    draft.shown = len(draft.events)
    if missing := tuple(dice[len(draft.cup.dice.given) :]):
        raise Waiting(reason, missing)


def call_for_sides(draft: Draft, reason: Plan | str, sides: Sequence[Side]) -> None:
    if draft.cup.dice.ask:
        _call_for(draft, reason, [Die(side.name, size) for side in sides for size in side.dice])


def roll(draft: Draft, plan: Plan) -> Roll:
    if plan.drawn:
        draft.report(events.OldWoundsDrawn(plan.drawn))
    call_for_sides(draft, plan, (plan.actor, plan.against))
    party, made = draft.rules.roll(draft.state.party, plan, draft.cup)
    if party is not draft.state.party:
        draft.change(party=party)
    return made


def roll_dice(draft: Draft, amount: Amount, reason: str) -> tuple[int, tuple[int, ...]]:
    if amount.count and draft.cup.dice.ask:
        _call_for(draft, reason, [Die("", amount.sides)] * amount.count)
    return amount.roll(draft.cup)


def roll_amount(draft: Draft, amount: Amount, reason: str) -> int:
    total, faces = roll_dice(draft, amount, reason)
    if faces:
        draft.aside(events.AmountRolled(amount, faces, total))
    return total


def faces_for(call: DiceCall, dice: Dice, faces: tuple[int, ...]) -> tuple[int, ...]:
    """The player's faces if they fit, or with none, the game's own. `dice` is as the step left them."""
    if not faces:
        cup = DiceRoller(Dice(dice.seed, rolled=dice.rolled + len(dice.given)))
        return tuple(cup.roll(die.sides) for die in call.dice)
    if len(faces) > len(call.dice):
        wanted = "one die" if len(call.dice) == 1 else f"{len(call.dice)} dice"
        raise RuleBroken(f"This roll takes {wanted}, not {len(faces)}.")
    for face, die in zip(faces, call.dice, strict=False):
        if not 1 <= face <= die.sides:
            raise RuleBroken(str(NoSuchFace(face, die.sides, 0)))
    return faces
