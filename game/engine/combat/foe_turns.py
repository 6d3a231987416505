"""A foe's turn where there are intents: it does what it committed to, then moves, and commits again."""

from msgspec.structs import replace

from game.engine import events
from game.engine.combat import actions, changes, intents, tactics
from game.engine.combat.board import Board
from game.engine.combat.changes import change_fight, change_fighter, fight_of
from game.engine.combat.turn import Turn
from game.engine.commands import Dash, Guard, UseAbility
from game.engine.state import Fighter, Intent, State, Task
from game.engine.step_draft import Draft
from game.rules.fights.tables import GUARD
from game.rules.health import HERO

_ALL_SPENT = 999  # more movement than anyone has


def carry_out_intent(draft: Draft, foe: Fighter) -> bool:
    """Spend the foe's action on its intent, even if that now comes to nothing. Return whether it had one."""
    if not (foe.intent and foe.intent.ability):
        return False
    board, intent = Board(draft.world, draft.state), foe.intent
    if (ability := intents.intended(board, foe)) is None:
        return False
    change_fighter(draft, foe.id, intent=None)
    change_fight(draft, acted=True)
    if intents.can_carry_out(board, foe, ability):
        target = intents.target_of(board, foe, ability)
        actions.run(draft, [Task("use", foe.id, ability.key, target.id, intent.squares)])
    else:
        draft.report(events.IntentFoiled(changes.who(foe), ability.name, "missed"))
    return True


def move_and_commit(draft: Draft) -> None:
    """Move the foe to where it wants to act from, with a dash or on guard if its action is still free."""
    state, fight = draft.state, fight_of(draft)
    turn, me = Turn(draft.world, state), fight.acting
    command = tactics.decide(turn)
    square = getattr(command, "square", None) or me.square
    tasks = actions.walking(draft, turn, square, dashed=isinstance(command, Dash) and not fight.acted)
    if isinstance(command, Guard) and not fight.acted:
        tasks.append(Task("use", me.id, GUARD, me.id))
    if tasks:
        if square != me.square:
            change_fight(draft, newcomers=fight.newcomers | {me.id})
        actions.run(draft, tasks)
        if fight_of(draft).acting.out:
            return
    if not isinstance(command, UseAbility):
        turn = Turn(draft.world, _standing_still(draft.state, fight.turn))
        command = tactics.decide(turn)
    _commit(draft, turn, command)


def show_first_intents(draft: Draft) -> None:
    """Have each foe who acts after the hero commit to what it can do from where it stands."""
    fighters = fight_of(draft).fighters
    for index in range([fighter.id for fighter in fighters].index(HERO) + 1, len(fighters)):
        if not fighters[index].friend:
            turn = Turn(draft.world, _standing_still(draft.state, index))
            _commit(draft, turn, tactics.decide(turn))


def _standing_still(state: State, index: int) -> State:
    assert state.fight is not None
    return replace(state, fight=replace(state.fight, turn=index, moved=_ALL_SPENT, acted=True))


def _commit(draft: Draft, turn: Turn, command: object) -> None:
    me = turn.me
    if not isinstance(command, UseAbility):
        change_fighter(draft, me.id, intent=Intent(target=turn.nearest.id))
        return
    ability = turn.tables.ability(command.action)
    change_fighter(
        draft, me.id, intent=Intent(ability.key, command.target, turn.area(command) if ability.area else ())
    )
    if ability.uses or ability.recharge:
        actions.spend(draft, me, ability)
        changes.speak(draft, me, "ready")
