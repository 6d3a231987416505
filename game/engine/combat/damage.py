"""A fight's rolls: making them, letting a narrator point change them, and applying what they do."""

from msgspec.structs import replace

from game.engine import dice_requests, events
from game.engine.combat import changes, effects
from game.engine.combat.changes import change_fight, change_fighter, fight_of
from game.engine.combat.kits import kit_of
from game.engine.combat.turn import Turn, is_players
from game.engine.party import members, narrator_points
from game.engine.state import Blow, Fight, Fighter, PointOffer, State, Task, World
from game.engine.step_draft import Draft
from game.grid.grid import Square
from game.rules.fights.entries import Ability
from game.rules.fights.tables import OPENING
from game.rules.health import Wound
from game.rules.roll_plans import TRICKS, Action, Plan

BlowResult = tuple[object, Wound | None]  # the party after a blow, and the wound that it dealt


def _result_of(draft: Draft, blow: Blow) -> BlowResult:
    fight = fight_of(draft)
    return draft.rules.apply_blow(
        draft.state.party, blow.roll, fight.fighter(blow.actor).actor, fight.fighter(blow.target).actor
    )


def deal(
    draft: Draft,
    plan: Plan,
    ability: Ability,
    striker: Fighter,
    target: Fighter,
    square: Square,
    free: bool = False,
) -> list[Task]:
    """Roll and apply a blow from `square`. If it would injure or fell a friend, first offer a narrator point.

    Return any strikes that its effects order.
    """
    roll = dice_requests.roll(draft, plan)
    party, wound = result = draft.rules.apply_blow(draft.state.party, roll, striker.actor, target.actor)
    special = ability.key != plan.action
    blow = Blow(
        striker.id, target.id, roll, wound, ability.key if special else "", square if special else None
    )
    draft.report(events.Struck(striker, target, roll, wound, ability.name if special else "", free))
    if plan.drawn:
        members.set_health(draft, draft.state.party)
    if draft.state.points:
        victim = fight_of(draft).fighter(wound.who) if wound else None
        suffered = wound if victim and (victim.in_party or victim.role == "protected") else None
        grave = suffered and (suffered.injures or not draft.rules.health_of(party, suffered.who).left)
        if grave or fells_by_its_effects(draft.world, draft.state, blow):
            draft.change(request=PointOffer(roll, blow))
            return []
        if suffered or (is_players(draft.state, striker) and not (roll.success or target.friend)):
            change_fight(draft, setbacks=(*fight_of(draft).setbacks, blow))
    return _land(draft, blow, result)


def fells_by_its_effects(world: World, state: State, blow: Blow) -> bool:
    """Return whether a friend would outlast the blow's wound, and fall to what follows it, like a push."""
    trial = Draft(world, state, mute=True)
    target, ability = fight_of(trial).fighter(blow.target), _ability_of(trial, blow)
    follows = blow.roll.success and (ability.does("push") or ability.does("harm"))
    if not (follows and (target.in_party or target.role == "protected")):
        return False
    party, _ = result = _result_of(trial, blow)
    _land(trial, blow, result)
    return world.rules.health_of(party, target.id).left > 0 and fight_of(trial).fighter(target.id).out


def answer(draft: Draft, blow: Blow, use_point: bool) -> list[Task]:
    """Apply the blow after the player has accepted it or, with `use_point`, changed it."""
    draft.change(request=None)
    blow = _change_with_point(draft, blow) if use_point else blow
    return _land(draft, blow, _result_of(draft, blow))


def point_use(fight: Fight, blow: Blow) -> str:
    """Return what a narrator point would turn the blow into: "miss", "escape" or "hit"."""
    if fight.fighter(blow.target).friend:
        return "miss" if blow.roll.success else "hit"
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
    misses = [
        n
        for n, blow in blows.items()
        if point_use(fight, blow) != "miss" and not fight.fighter(blow.actor).out
    ]
    hurt = {fighter.id for fighter in fight.fighters if fighter.friend and turn.is_hurt(fighter)}
    hits = {n: blow.wound.amount for n, blow in blows.items() if blow.wound and blow.target in hurt}
    return misses[:1] + sorted(hits, key=lambda n: -hits[n])[:1]


def change_setback(draft: Draft, index: int) -> list[Task]:
    """Spend a narrator point to change one of the fight's setbacks. Nobody is moved back."""
    setbacks = fight_of(draft).setbacks
    blow = setbacks[index]
    change_fight(draft, setbacks=setbacks[:index] + setbacks[index + 1 :])
    changed = _change_with_point(draft, blow)
    if blow.wound:
        members.set_health(draft, draft.rules.undo(draft.state.party, blow.wound))
    if blow.roll.success:
        given = {effect.what for effect in _ability_of(draft, blow).effects if effect.do == "status"}
        changes.end_statuses(draft, fight_of(draft).fighter(blow.target), given)
    return _apply_blow(draft, changed, _result_of(draft, changed))


def _ability_of(draft: Draft, blow: Blow) -> Ability:
    tables = draft.world.fights
    return (tables.find(blow.ability) if blow.ability else None) or tables.ability(
        blow.roll.plan.action or ""
    )


def _land(draft: Draft, blow: Blow, result: BlowResult) -> list[Task]:
    """Use up the statuses that the roll has counted, remember what was tried, and apply the blow."""
    fight, tables, action = fight_of(draft), draft.world.fights, blow.roll.plan.action
    assert action is not None
    striker, target = fight.fighter(blow.actor), fight.fighter(blow.target)
    if striker.statuses and (spent := kit_of(tables, striker).spent_striking[action]):
        changes.end_statuses(draft, striker, spent)
    theirs = kit_of(tables, target)
    if spent := theirs.spent_struck[action]:
        changes.end_statuses(draft, target, spent)
    if not tables.plain and (theirs.remembers or (action in TRICKS and not blow.ability)):
        change_fighter(draft, target.id, tried=(*target.tried, blow.ability or str(action)))
    if not striker.friend and target.friend:
        if draft.rules.gives_opening(blow.roll):
            changes.give_status(draft, fight_of(draft).fighter(striker.id), OPENING)
        elif result[1] and blow.roll.success:
            changes.speak(draft, striker, "hit")
    return _apply_blow(draft, blow, result)


def _apply_blow(draft: Draft, blow: Blow, result: BlowResult) -> list[Task]:
    action, tables = blow.roll.plan.action, draft.world.fights
    effects.wound(draft, *result, yields=action in TRICKS)
    if not blow.roll.success:
        return []
    if action is Action.FLEE:
        change_fight(draft, outcome="fled")
    fight, ability = fight_of(draft), _ability_of(draft, blow)
    target = fight.fighter(blow.target)
    if target.intent and (intended := tables.find(target.intent.ability)) and action in intended.broken_by:
        changes.interrupt(draft, target)
    source = effects.Source(ability.name, blow.actor, blow.square or fight.fighter(blow.actor).square)
    effects.apply(draft, ability.on_target, source, blow.target)
    return source.tasks
