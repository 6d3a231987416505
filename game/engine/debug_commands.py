"""The commands with which an author changes a game while testing their story. Players never see them."""

from game.engine import events
from game.engine.combat import turn_loop
from game.engine.commands import DebugCommand, Force, JumpTo, SetVariable
from game.engine.party import members
from game.engine.state import DiceCall
from game.engine.step_draft import Draft
from game.engine.story import checks, choices
from game.engine.story.instructions import enter
from game.errors import NotAllowed
from game.rules.health import HERO
from game.story.expressions import Value

OUTCOMES = {"check": tuple(checks.FORCED), "fight": ("won", "lost", "fled")}


def do(draft: Draft, command: DebugCommand) -> bool:
    """Carry out the command. Return whether the story must run on afterwards."""
    if isinstance(draft.state.request, DiceCall):
        raise NotAllowed("A roll is half made. Give its dice, or rewind, first.")
    match command:
        case SetVariable(key, value):
            _set(draft, key, value)
            return False
        case JumpTo(scene):
            _jump(draft, scene)
            return True
        case Force(outcome):
            return _force(draft, outcome)


def written(value: Value) -> str:
    """Return the value as it would be written in a story."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f'"{value}"' if isinstance(value, str) else str(value)


def _set(draft: Draft, key: str, value: Value) -> None:
    world, before = draft.world, draft.state
    declared = world.scenario.variables.get(key)
    if declared is None or type(value) is not type(declared.value):
        raise NotAllowed(f"The story has no variable '{key}' that could hold {written(value)}.")
    draft.change(variables={**before.variables, key: value})
    if before.mode == "story":
        draft.state = state = choices.retested(world, before, draft.state)
        if all(unmet for _, unmet in choices.shown(world, state, choices.current(world, state).choices)):
            raise NotAllowed(f"With {declared.name} at {written(value)}, no choice here could be taken.")
    draft.report(events.DebugChange(f"{declared.name} is now {written(value)}."))


def _jump(draft: Draft, scene: str) -> None:
    if scene not in draft.world.scenario.scenes:
        raise NotAllowed(f"There is no scene called '{scene}'.")
    draft.report(events.DebugChange(f"You jump to “{draft.world.scenario.scenes[scene].name}”."))
    if fight := draft.state.fight:
        foes = [fighter.id for fighter in fight.fighters if not fighter.friend]
        members.set_health(draft, draft.rules.end_fight(draft.state.party, foes))
    draft.change(fight=None, request=None, ending=None, exploring="")
    if not draft.rules.health_of(draft.state.party, HERO).left:
        members.rest(draft)  # otherwise the hero would fall again at once
    enter(draft, scene)


def _force(draft: Draft, outcome: str) -> bool:
    fight = draft.state.fight
    kind = next((kind for kind, outcomes in OUTCOMES.items() if outcome in outcomes), "")
    if kind == "fight" and fight:
        if outcome == "fled" and not fight.can_flee:
            raise NotAllowed("This fight has no @fled, so that cannot be forced.")
        draft.change(request=None)
        draft.report(events.DebugChange(f"The fight is forced: {outcome}."))
        turn_loop.finish(draft, outcome)
        return True
    if kind:
        draft.change(forced={**draft.state.forced, kind: outcome})
        draft.report(
            events.DebugChange(f"The next {'roll' if kind == 'check' else kind} is forced: {outcome}.")
        )
    elif outcome:
        raise NotAllowed(f"'{outcome}' is not an outcome.")
    else:
        draft.change(forced={})
        draft.report(events.DebugChange("Nothing is forced."))
    return False
