"""A story's `@check`: planning it, rolling it, and letting the player change it with a narrator point."""

from collections.abc import Set
from functools import partial

from msgspec.structs import replace

from game.engine import dice_requests, events
from game.engine.open_table.bookkeeping import clocks_to_tick
from game.engine.party import inventory, members, narrator_points
from game.engine.state import PointOffer, State, World
from game.engine.step_draft import Draft
from game.engine.story import choices
from game.rules.health import HERO
from game.rules.roll_plans import Plan, Roll, Term, outcome
from game.rules.ruleset import Actor, Rival
from game.story.expressions import Fact
from game.story.steps import Check, Modifier

FORCED = {
    "success": {"success"},
    "benefit": {"success", "benefit"},
    "failure": {"failure"},
    "complication": {"failure", "complication"},
}


def plan(world: World, state: State, check: Check) -> Plan:
    if check.difficulty is not None or (check.modifiers and check.sums):
        check = _worked_out(world, state, check)
    modifiers = _modifiers(world, state, check) if check.modifiers else ()
    against: int | Rival
    if isinstance(check.against, int):
        against = check.against
    else:
        sheet = world.rules.foe_sheet(check.against.profile)
        against = Rival(Actor("rival", check.against.called, sheet), check.foe_ways)
    actor = members.actor(world, state, members.id_of(_companion(state, check)) if check.by else HERO)
    return world.rules.plan_check(state.party, actor, check.ways, against, modifiers)


def _worked_out(world: World, state: State, check: Check) -> Check:
    """Return the check with its sums as they stand. One that comes to nothing is left out of the account."""
    value = partial(choices.value_at, world, state, check.line)
    counted = tuple(
        one
        for one in check.modifiers
        if (one.condition is None or value(one.condition)) and (one.amount is None or value(one.amount))
    )
    check = replace(check, modifiers=counted)
    return check.with_values({total: int(value(total)) for total in check.sums})


def _modifiers(world: World, state: State, check: Check) -> tuple[Term, ...]:
    return tuple(
        Term(modifier.name or _name_modifier(world, state, modifier), modifier.value)
        for modifier in check.modifiers
        if modifier.condition is None or choices.value_at(world, state, check.line, modifier.condition)
    )


def _companion(state: State, check: Check) -> str:
    """Return the companion who makes the check, or "" for the hero, who replaces an absent companion."""
    return check.by if check.by in state.companions else ""


def _name_modifier(world: World, state: State, modifier: Modifier) -> str:
    match modifier.condition:
        case Fact("has", key):
            return inventory.item(world, state, key).name
        case Fact("with", key):
            return world.scenario.allies[key].name
    return "advantage" if modifier.value > 0 else "handicap"


def make(draft: Draft, check: Check) -> None:
    """Roll the check, unless the author has forced its outcome."""
    if draft.state.forced and (outcome := draft.use_forced("check")):
        draft.report(events.DebugChange(f"The roll is forced: {outcome}."))
        _settle(draft, FORCED[outcome])
        return
    planned = plan(draft.world, draft.state, check)
    by = planned.actor.name if _companion(draft.state, check) else ""
    roll(draft, planned, check.written, "benefit" in check.written, by, check.takes_points)


def roll(
    draft: Draft,
    planned: Plan,
    shown: frozenset[str],
    can_buy_benefit: bool,
    by: str = "",
    takes_points: bool = True,
) -> None:
    """Roll a planned check, and offer a narrator point if one could improve the result.

    `shown` holds the outcomes that are worth reporting. With `can_buy_benefit`, a point can buy a benefit.
    """
    made = dice_requests.roll(draft, planned)
    rewarded = (made.benefit and "benefit" in shown) or (made.complication and "complication" in shown)
    draft.report(events.CheckRolled(made, rewarded, by))
    if planned.drawn:
        members.set_health(draft, draft.state.party)
    could_gain = can_buy_benefit and not made.benefit and not planned.automatic
    if takes_points and draft.state.points and (not made.success or could_gain):
        draft.change(request=PointOffer(made))
    else:
        _settle(draft, _outcomes(made))


def answer(draft: Draft, roll: Roll, use_point: bool) -> None:
    """Finish the check after the player has accepted the roll or, with `use_point`, changed it."""
    draft.change(request=None)
    outcomes = _outcomes(roll)
    if use_point:
        narrator_points.spend(draft, "benefit" if roll.success else "success")
        outcomes = outcomes | {"benefit"} if roll.success else frozenset(["success"])
    _settle(draft, outcomes)


def _outcomes(roll: Roll) -> frozenset[str]:
    return outcome(roll.success, roll.benefit, roll.complication)


def _settle(draft: Draft, outcomes: Set[str]) -> None:
    if "complication" in outcomes:
        narrator_points.earn(draft, given=False)
    if not draft.state.notebook:
        draft.settle(outcomes)
    elif "complication" in outcomes and clocks_to_tick(draft.state.notebook):
        draft.change(notebook=replace(draft.state.notebook, offers_tick=True))
        draft.report(events.TickOffered())
