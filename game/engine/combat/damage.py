"""A fight's rolls: made, shown, changed by a narrator point, and landed."""

from typing import Any

from msgspec.structs import replace

from game.engine import dice_requests, events
from game.engine.combat.turn import Turn
from game.engine.draft import Draft
from game.engine.party import members, narrator_points
from game.engine.state import Blow, Fight, Fighter, PointOffer
from game.rules.health import Wound
from game.rules.plans import ARMS, TRICKS, Action, Plan

_LEAVES = {Action.OUTWIT: "outwitted", Action.DAUNT: "daunted"}

Landed = tuple[object, Wound | None]  # the party after a blow, and the wound that it dealt


def fight_of(draft: Draft) -> Fight:
    assert draft.state.fight is not None
    return draft.state.fight


def change_fight(draft: Draft, **fields: Any) -> None:
    draft.state = replace(draft.state, fight=replace(fight_of(draft), **fields))


def change_fighter(draft: Draft, who: str, **fields: Any) -> None:
    fighters = [replace(each, **fields) if each.id == who else each for each in fight_of(draft).fighters]
    change_fight(draft, fighters=tuple(fighters))


def fall(draft: Draft, fighter: Fighter, how: str) -> None:
    change_fighter(draft, fighter.id, out=True)
    draft.report(events.Fell(fighter, how))


def _landed(draft: Draft, blow: Blow) -> Landed:
    fight = fight_of(draft)
    return draft.rules.land(
        draft.state.party, blow.roll, fight.fighter(blow.actor).actor, fight.fighter(blow.target).actor
    )


def deal(draft: Draft, turn: Turn, plan: Plan, target: Fighter) -> None:
    """Rolls, and lands the blow unless it is grave enough to stop for a narrator point."""
    roll = dice_requests.roll(draft, plan)
    party, wound = landed = draft.rules.land(draft.state.party, roll, turn.me.actor, target.actor)
    blow = Blow(turn.me.id, target.id, roll, wound)
    draft.report(events.Struck(turn.me, target, blow.roll, wound))
    if plan.drawn:
        members.fare(draft, draft.state.party)
    if draft.state.points:
        suffered = wound if wound and turn.fight.fighter(wound.who).friend else None
        if suffered and (suffered.injures or not draft.rules.standing(party, suffered.who).left):
            draft.change(request=PointOffer(blow.roll, blow))
            return
        if suffered or (turn.is_players and not blow.roll.success):
            change_fight(draft, setbacks=(*fight_of(draft).setbacks, blow))
    _follow_through(draft, blow, landed)


def answer(draft: Draft, blow: Blow, overrule: bool) -> None:
    draft.change(request=None)
    blow = _overrule(draft, blow) if overrule else blow
    _follow_through(draft, blow, _landed(draft, blow))


def point_use(fight: Fight, blow: Blow) -> str:
    """What a narrator point would make of it."""
    if not fight.fighter(blow.actor).friend:
        return "miss"
    return "escape" if blow.roll.plan.action is Action.FLEE else "hit"


def _overrule(draft: Draft, blow: Blow) -> Blow:
    use = point_use(fight_of(draft), blow)
    blow = replace(blow, roll=replace(blow.roll, success=use != "miss", retold=True))
    _, wound = _landed(draft, blow)
    narrator_points.spend(draft, use, wound.amount if wound else 0)
    return blow


def retellable(turn: Turn) -> list[int]:
    """The places, in `setbacks`, of the player's own miss and of the worst hit that still hurts."""
    fight = turn.fight
    if not (fight.setbacks and turn.state.points):
        return []
    blows = {n: blow for n, blow in enumerate(fight.setbacks) if not fight.fighter(blow.target).out}
    misses = [n for n, blow in blows.items() if (actor := fight.fighter(blow.actor)).friend and not actor.out]
    hurt = {friend.id for friend in turn.hurt_friends()}
    hits = {n: blow.wound.amount for n, blow in blows.items() if blow.wound and blow.target in hurt}
    return misses[:1] + sorted(hits, key=lambda n: -hits[n])[:1]


def retell(draft: Draft, place: int) -> None:
    setbacks = fight_of(draft).setbacks
    blow = setbacks[place]
    change_fight(draft, setbacks=setbacks[:place] + setbacks[place + 1 :])
    retold = _overrule(draft, blow)
    if blow.wound:
        members.fare(draft, draft.rules.undo(draft.state.party, blow.wound))
    if blow.roll.success and blow.roll.plan.action in _LEAVES:
        change_fighter(draft, blow.target, **{_LEAVES[blow.roll.plan.action]: False})
    _land(draft, retold, _landed(draft, retold))


def _follow_through(draft: Draft, blow: Blow, landed: Landed) -> None:
    fight, action = fight_of(draft), blow.roll.plan.action
    assert action is not None
    striker = fight.fighter(blow.actor)
    if action in ARMS and striker.daunted:
        change_fighter(draft, blow.actor, daunted=False)
    if action in ARMS and fight.fighter(blow.target).outwitted:
        change_fighter(draft, blow.target, outwitted=False)
    _land(draft, blow, landed)
    _wound(draft, *draft.rules.toll(draft.state.party, action, striker.actor))


def _land(draft: Draft, blow: Blow, landed: Landed) -> None:
    action = blow.roll.plan.action
    _wound(draft, *landed, yields=action in TRICKS)
    if blow.roll.success and action in _LEAVES:
        change_fighter(draft, blow.target, **{_LEAVES[action]: True})
    elif blow.roll.success and action is Action.FLEE:
        change_fight(draft, outcome="fled")


def _wound(draft: Draft, party: object, wound: Wound | None, yields: bool = False) -> None:
    if wound is None:
        return
    fighter, standing = fight_of(draft).fighter(wound.who), draft.rules.standing(party, wound.who)
    draft.report(events.Wounded(fighter.name, wound, standing, fighter.friend, in_fight=True))
    if fighter.friend:
        members.fare(draft, party)
    else:
        draft.change(party=party)
    if not standing.left:
        dies = fighter.friend and draft.rules.switches.deadly
        fall(draft, fighter, "yields" if yields and not dies else "down")
