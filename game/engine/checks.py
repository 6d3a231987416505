"""A story's `@check`: planned, rolled, and accepted or changed with a narrator point."""

from game.engine import asking, company, events, menus, pack, points
from game.engine.conditions import holds
from game.engine.draft import Draft
from game.engine.state import PointOffer, State, World
from game.rules.plans import Plan, Roll, Term, outcome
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
    with menus.at_line(world, state, check.line):
        modifiers = tuple(
            Term(modifier.name or _name_modifier(world, state, modifier), modifier.value)
            for modifier in check.modifiers
            if modifier.condition is None or holds(world, state, modifier.condition)
        )
    against: int | Rival
    if isinstance(check.against, int):
        against = check.against
    else:
        sheet = world.rules.foe_sheet(check.against.profile)
        against = Rival(Actor("rival", check.against.called, sheet), check.foe_ways)
    actor = company.actor(world, state, company.id_of(_companion(state, check)))
    return world.rules.plan_check(state.party, actor, check.ways, against, modifiers)


def _companion(state: State, check: Check) -> str:
    """The hero stands in for one who is not there."""
    return check.by if check.by in state.companions else ""


def _name_modifier(world: World, state: State, modifier: Modifier) -> str:
    match modifier.condition:
        case Fact("has", key):
            return pack.item(world, state, key).name
        case Fact("with", key):
            return world.scenario.allies[key].name
    return "advantage" if modifier.value > 0 else "handicap"


def make(draft: Draft, check: Check) -> None:
    if draft.state.forced and (outcome := draft.use_forced("check")):
        draft.report(events.Meddled(f"The roll is forced: {outcome}."))
        _settle(draft, FORCED[outcome])
        return
    roll = asking.roll(draft, plan(draft.world, draft.state, check))
    by = roll.plan.actor.name if _companion(draft.state, check) else ""
    draft.report(events.Checked(roll, bool((_outcomes(roll) - {"success", "failure"}) & check.written), by))
    if roll.plan.drawn:
        company.fare(draft, draft.state.party)
    could_gain = "benefit" in check.written and not roll.benefit and not roll.plan.automatic
    if draft.state.points and (not roll.success or could_gain):
        draft.change(request=PointOffer(roll))
    else:
        _settle(draft, _outcomes(roll))


def answer(draft: Draft, roll: Roll, overrule: bool) -> None:
    draft.change(request=None)
    outcomes = _outcomes(roll)
    if overrule:
        points.spend(draft, "benefit" if roll.success else "success")
        outcomes = outcomes | {"benefit"} if roll.success else {"success"}
    _settle(draft, outcomes)


def _outcomes(roll: Roll) -> set[str]:
    return set(outcome(roll.success, roll.benefit, roll.complication))


def _settle(draft: Draft, outcomes: set[str]) -> None:
    if "complication" in outcomes:
        points.earn(draft, given=False)
    draft.settle(outcomes)
