"""One step at the open table. Fights, sheet actions and narrator points work as they do in a story."""

from game.engine import events
from game.engine.combat import turn_loop
from game.engine.commands import Accept, ChangeRoll, Command, MeetEncounter, SheetAction
from game.engine.open_table import bookkeeping, moves, rolls, writing
from game.engine.open_table.moves import TableMove
from game.engine.open_table.notebook import TROUBLE
from game.engine.party import sheet_actions
from game.engine.state import FoeRequest, PointOffer
from game.engine.step_draft import Draft
from game.engine.story import checks, generated_foes
from game.engine.story.instructions import FALLEN, end
from game.errors import NotAllowed
from game.rules.health import HERO
from game.story.foes import MAX_FOES, FightGoal, Foe
from game.story.grounds import OPEN_GROUND, Ground
from game.story.names import key_of

_WHY_BUSY = {
    "fight": "Finish the fight first.",
    "roll": "Finish the fight first.",
    "dice": "Say what the dice show first.",
    "foes": "Your foes are still on their way.",
    "end": "The hero has fallen, and this table is over.",
}


def carry_out(draft: Draft, command: Command) -> None:
    state = draft.state
    offer = state.request if isinstance(state.request, PointOffer) else None
    if writing.notebook_of(state).offers_tick and _answer_offer_of_tick(draft, command):
        return
    if isinstance(command, moves.Write) and (state.ending or (state.fight and state.mode != "dice")):
        writing.write(draft, command)
    elif isinstance(command, TableMove):
        if offer and not state.fight:
            checks.answer(draft, offer.roll, use_point=False)  # Playing on accepts the roll.
        if draft.state.mode != "table":
            raise NotAllowed(_WHY_BUSY[state.mode])
        _make_move(draft, command)
    elif isinstance(command, Accept | ChangeRoll) and offer:
        if state.fight:
            turn_loop.answer(draft, isinstance(command, ChangeRoll))
        else:
            checks.answer(draft, offer.roll, isinstance(command, ChangeRoll))
    elif isinstance(command, MeetEncounter) and isinstance(call := state.request, FoeRequest):
        draft.change(request=None)
        draft.report(events.EncounterStarted(command.encounter, call.ground.name))
        met = command.encounter
        _start_fight(draft, met.foes, met.posted_on(call.ground), met.goal)
    elif state.mode == "fight":
        turn_loop.play(draft, command)
    elif isinstance(command, SheetAction):
        sheet_actions.do(draft, command)
    else:
        raise NotAllowed("That cannot be done now.")
    _return_to_table(draft)


def _answer_offer_of_tick(draft: Draft, command: Command) -> bool:
    """Return whether the command has been dealt with. To play on is to leave the clocks."""
    notebook = writing.notebook_of(draft.state)
    if draft.state.mode != "table" or isinstance(command, SheetAction):
        return False
    writing.update_notebook(draft, offers_tick=False)
    if isinstance(command, moves.TickClock) and command.name == TROUBLE and not notebook.card(TROUBLE):
        bookkeeping.start_trouble(draft)
        return True
    return isinstance(command, Accept)


def _make_move(draft: Draft, move: TableMove) -> None:
    match move:
        case moves.Write():
            writing.write(draft, move)
        case moves.AskOracle():
            rolls.ask_oracle(draft, move)
        case moves.DrawPrompt():
            rolls.draw_prompt(draft, move)
        case moves.RollDice():
            rolls.roll_dice(draft, move)
        case moves.RollCheck():
            rolls.roll_check(draft, move)
        case moves.StartFight(foes):
            _start_fight(draft, foes, OPEN_GROUND)
        case moves.GenerateFoes(percent, genre):
            if not 1 <= percent <= 99:
                raise NotAllowed(f"A chance of winning is from 1% to 99%, not {percent}%.")
            generated_foes.request_foes(draft, percent / 100, genre)
        case moves.KeepFoe(foe):
            writing.update_notebook(
                draft, foes={**writing.notebook_of(draft.state).foes, key_of(foe.name): foe}
            )
        case moves.WriteCard():
            bookkeeping.write_card(draft, move)
        case moves.TickClock():
            bookkeeping.tick_clock(draft, move)
        case moves.CrossOff():
            bookkeeping.cross_off(draft, move)
        case moves.TakeItem():
            bookkeeping.take_item(draft, move)
        case moves.DropItem():
            bookkeeping.drop_item(draft, move)
        case moves.TakeHarm(amount):
            bookkeeping.take_harm(draft, amount)
        case moves.Heal(amount):
            bookkeeping.heal(draft, amount)
        case moves.Rest():
            bookkeeping.heal(draft, None)
        case moves.SetHits():
            bookkeeping.set_hits(draft, move)
        case moves.CloseChapter():
            writing.close_chapter(draft, move)


def _start_fight(draft: Draft, foes: tuple[Foe, ...], ground: Ground, goal: FightGoal | None = None) -> None:
    if not 1 <= len(foes) <= MAX_FOES:
        raise NotAllowed(f"A fight has 1 to {MAX_FOES} foes.")
    draft.report(events.FoesEngaged(foes))
    turn_loop.begin(draft, foes, ground, can_flee=True, goal=goal)


def _return_to_table(draft: Draft) -> None:
    """Leave a fight that is over. In the deadly style, a hero's fall ends the table, as it ends a story."""
    fight, health = draft.state.fight, draft.rules.health_of(draft.state.party, HERO)
    if draft.state.ending or (fight and not fight.outcome):
        return
    draft.change(fight=None)
    if not health.left or (fight and fight.outcome == "lost" and draft.rules.switches.deadly):
        end(draft, FALLEN)
    elif fight:
        draft.report(events.HealthReported(health, after_fight=True))
