"""A fight's rolls: making them, letting a narrator point change them, and applying their damage."""

from typing import Any

from msgspec.structs import replace

from game.engine import dice_requests, events
from game.engine.combat.turn import Turn
from game.engine.party import members, narrator_points
from game.engine.state import Blow, Fight, Fighter, PointOffer
from game.engine.step_draft import Draft
from game.rules.health import Wound
from game.rules.roll_plans import TRICKS, WEAPON_ACTIONS, Action, Plan

_CONDITIONS = {Action.OUTWIT: "outwitted", Action.DAUNT: "daunted"}

BlowResult = tuple[object, Wound | None]  # the party after a blow, and the wound that it dealt


def fight_of(draft: Draft) -> Fight:
    assert draft.state.fight is not None
    return draft.state.fight


def change_fight(draft: Draft, **fields: Any) -> None:
    draft.state = replace(draft.state, fight=replace(fight_of(draft), **fields))


def change_fighter(draft: Draft, who: str, **fields: Any) -> None:
    fighters = [
        replace(fighter, **fields) if fighter.id == who else fighter for fighter in fight_of(draft).fighters
    ]
    change_fight(draft, fighters=tuple(fighters))


def fall(draft: Draft, fighter: Fighter, how: str) -> None:
    """Take the fighter out of the fight. `how` is "down", "yields" or "runs"."""
    change_fighter(draft, fighter.id, out=True)
    draft.report(events.Fell(fighter, how))


def _result_of(draft: Draft, blow: Blow) -> BlowResult:
    fight = fight_of(draft)
    return draft.rules.apply_blow(
        draft.state.party, blow.roll, fight.fighter(blow.actor).actor, fight.fighter(blow.target).actor
    )


def deal(draft: Draft, turn: Turn, plan: Plan, target: Fighter) -> None:
    """Roll and apply the blow. If it would injure or fell a friend, first offer a narrator point."""
    roll = dice_requests.roll(draft, plan)
    party, wound = result = draft.rules.apply_blow(draft.state.party, roll, turn.me.actor, target.actor)
    blow = Blow(turn.me.id, target.id, roll, wound)
    draft.report(events.Struck(turn.me, target, blow.roll, wound))
    if plan.drawn:
        members.set_health(draft, draft.state.party)
    if draft.state.points:
        suffered = wound if wound and turn.fight.fighter(wound.who).friend else None
        if suffered and (suffered.injures or not draft.rules.health_of(party, suffered.who).left):
            draft.change(request=PointOffer(blow.roll, blow))
            return
        if suffered or (turn.is_players and not blow.roll.success):
            change_fight(draft, setbacks=(*fight_of(draft).setbacks, blow))
    _finish_action(draft, blow, result)


def answer(draft: Draft, blow: Blow, use_point: bool) -> None:
    """Apply the blow after the player has accepted it or, with `use_point`, changed it."""
    draft.change(request=None)
    blow = _change_with_point(draft, blow) if use_point else blow
    _finish_action(draft, blow, _result_of(draft, blow))


def point_use(fight: Fight, blow: Blow) -> str:
    """Return what a narrator point would turn the blow into: "miss", "escape" or "hit"."""
    if not fight.fighter(blow.actor).friend:
        return "miss"
    return "escape" if blow.roll.plan.action is Action.FLEE else "hit"


def _change_with_point(draft: Draft, blow: Blow) -> Blow:
    use = point_use(fight_of(draft), blow)
    blow = replace(blow, roll=replace(blow.roll, success=use != "miss", retold=True))
    _, wound = _result_of(draft, blow)
    narrator_points.spend(draft, use, wound.amount if wound else 0)
    return blow


def changeable_setbacks(turn: Turn) -> list[int]:
    """Return the indexes of the setbacks that a narrator point can change.

    They are the player's own miss, and the worst hit on a friend who is still hurt.
    """
    fight = turn.fight
    if not (fight.setbacks and turn.state.points):
        return []
    blows = {n: blow for n, blow in enumerate(fight.setbacks) if not fight.fighter(blow.target).out}
    misses = [n for n, blow in blows.items() if (actor := fight.fighter(blow.actor)).friend and not actor.out]
    hurt = {friend.id for friend in turn.hurt_friends()}
    hits = {n: blow.wound.amount for n, blow in blows.items() if blow.wound and blow.target in hurt}
    return misses[:1] + sorted(hits, key=lambda n: -hits[n])[:1]


def change_setback(draft: Draft, index: int) -> None:
    """Spend a narrator point to change one of the fight's setbacks."""
    setbacks = fight_of(draft).setbacks
    blow = setbacks[index]
    change_fight(draft, setbacks=setbacks[:index] + setbacks[index + 1 :])
    changed = _change_with_point(draft, blow)
    if blow.wound:
        members.set_health(draft, draft.rules.undo(draft.state.party, blow.wound))
    if blow.roll.success and blow.roll.plan.action in _CONDITIONS:
        change_fighter(draft, blow.target, **{_CONDITIONS[blow.roll.plan.action]: False})
    _apply_blow(draft, changed, _result_of(draft, changed))


def _finish_action(draft: Draft, blow: Blow, result: BlowResult) -> None:
    fight, action = fight_of(draft), blow.roll.plan.action
    assert action is not None
    striker = fight.fighter(blow.actor)
    if action in WEAPON_ACTIONS and striker.daunted:
        change_fighter(draft, blow.actor, daunted=False)
    if action in WEAPON_ACTIONS and fight.fighter(blow.target).outwitted:
        change_fighter(draft, blow.target, outwitted=False)
    _apply_blow(draft, blow, result)
    _apply_wound(draft, *draft.rules.pay_action_cost(draft.state.party, action, striker.actor))


def _apply_blow(draft: Draft, blow: Blow, result: BlowResult) -> None:
    action = blow.roll.plan.action
    _apply_wound(draft, *result, yields=action in TRICKS)
    if blow.roll.success and action in _CONDITIONS:
        change_fighter(draft, blow.target, **{_CONDITIONS[action]: True})
    elif blow.roll.success and action is Action.FLEE:
        change_fight(draft, outcome="fled")


def _apply_wound(draft: Draft, party: object, wound: Wound | None, yields: bool = False) -> None:
    if wound is None:
        return
    fighter, standing = fight_of(draft).fighter(wound.who), draft.rules.health_of(party, wound.who)
    draft.report(events.Wounded(fighter.name, wound, standing, fighter.friend, in_fight=True))
    if fighter.friend:
        members.set_health(draft, party)
    else:
        draft.change(party=party)
    if not standing.left:
        dies = fighter.friend and draft.rules.switches.deadly
        fall(draft, fighter, "yields" if yields and not dies else "down")
