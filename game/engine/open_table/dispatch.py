"""One step at the open table. Fights, chores and narrator points are the same as in a story."""

from game.engine import events
from game.engine.combat import turn_loop
from game.engine.commands import Accept, ChangeRoll, Command, MeetEncounter, SheetAction
from game.engine.draft import Draft
from game.engine.open_table import bookkeeping, moves, rolls, writing
from game.engine.open_table.moves import TableMove
from game.engine.party import sheet_actions
from game.engine.party.hero import HERO
from game.engine.state import FoeRequest, PointOffer
from game.engine.story import checks, interpreter
from game.engine.story.instructions import FALLEN, end
from game.errors import NotAllowed
from game.story.grounds import OPEN_GROUND, Ground
from game.story.items_and_foes import MAX_FOES, Foe
from game.story.names import key_of

_BUSY = {
    "fight": "Finish the fight first.",
    "roll": "Finish the fight first.",
    "dice": "Say what the dice show first.",
    "foes": "Your foes are still on their way.",
    "end": "The hero has fallen, and this table is over.",
}


def carry_out(draft: Draft, command: Command) -> None:
    state = draft.state
    offer = state.request if isinstance(state.request, PointOffer) else None
    if isinstance(command, moves.Write) and (state.ending or (state.fight and state.mode != "dice")):
        writing.write(draft, command)
    elif isinstance(command, TableMove):
        if offer and not state.fight:
            checks.answer(draft, offer.roll, overrule=False)  # to play on is to let the roll stand
        if draft.state.mode != "table":
            raise NotAllowed(_BUSY[state.mode])
        _make(draft, command)
    elif isinstance(command, Accept | ChangeRoll) and offer:
        if state.fight:
            turn_loop.answer(draft, isinstance(command, ChangeRoll))
        else:
            checks.answer(draft, offer.roll, isinstance(command, ChangeRoll))
    elif isinstance(command, MeetEncounter) and isinstance(call := state.request, FoeRequest):
        draft.change(request=None)
        draft.report(events.EncounterStarted(command.encounter, call.ground.name))
        _engage(draft, command.encounter.foes, call.ground)
    elif state.mode == "fight":
        turn_loop.play(draft, command)
    elif isinstance(command, SheetAction):
        sheet_actions.do(draft, command)
    else:
        raise NotAllowed("That cannot be done now.")
    _come_back(draft)


def _make(draft: Draft, move: TableMove) -> None:
    match move:
        case moves.Write():
            writing.write(draft, move)
        case moves.Ask():
            rolls.ask(draft, move)
        case moves.Draw():
            rolls.draw(draft, move)
        case moves.Toss():
            rolls.toss(draft, move)
        case moves.Attempt():
            rolls.attempt(draft, move)
        case moves.Engage(foes):
            _engage(draft, foes, OPEN_GROUND)
        case moves.Summon(percent, genre):
            if not 1 <= percent <= 99:
                raise NotAllowed(f"A chance of winning is from 1% to 99%, not {percent}%.")
            interpreter.call_for_foes(draft, percent / 100, genre)
        case moves.KeepFoe(foe):
            writing.jot(draft, foes={**writing.notebook_of(draft.state).foes, key_of(foe.name): foe})
        case moves.Track():
            bookkeeping.track(draft, move)
        case moves.Tick():
            bookkeeping.tick(draft, move)
        case moves.CrossOff():
            bookkeeping.cross_off(draft, move)
        case moves.Stow():
            bookkeeping.stow(draft, move)
        case moves.Discard():
            bookkeeping.discard(draft, move)
        case moves.Suffer(amount):
            bookkeeping.suffer(draft, amount)
        case moves.Recover(amount):
            bookkeeping.recover(draft, amount)
        case moves.Rest():
            bookkeeping.recover(draft, None)
        case moves.SetHits():
            bookkeeping.set_hits(draft, move)
        case moves.Close():
            writing.close(draft, move)


def _engage(draft: Draft, foes: tuple[Foe, ...], ground: Ground) -> None:
    if not 1 <= len(foes) <= MAX_FOES:
        raise NotAllowed(f"A fight has 1 to {MAX_FOES} foes.")
    draft.report(events.FoesEngaged(foes))
    turn_loop.begin(draft, foes, ground, can_flee=True)


def _come_back(draft: Draft) -> None:
    """From a fight that is over. In the deadly style, to fall ends the table as it would a story."""
    fight, standing = draft.state.fight, draft.rules.standing(draft.state.party, HERO)
    if draft.state.ending or (fight and not fight.outcome):
        return
    draft.change(fight=None)
    if not standing.left or (fight and fight.outcome == "lost" and draft.rules.switches.deadly):
        end(draft, FALLEN)
    elif fight:
        draft.report(events.HealthReported(standing, after_fight=True))
