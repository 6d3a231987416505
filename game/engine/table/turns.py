"""One step at the open table. Fights, chores and narrator points are the same as in a story."""

from game.engine import checks, chores, events, fights, flow
from game.engine.commands import Accept, Chore, Command, Meet, NotAllowed, Overrule
from game.engine.doing import FALLEN, end
from game.engine.draft import Draft
from game.engine.hero import HERO
from game.engine.state import FoeCall, PointOffer
from game.engine.table import keeping, moves, rolling, writing
from game.engine.table.moves import TableMove
from game.story.grounds import OPEN_GROUND, Ground
from game.story.names import key_of
from game.story.things import MOST_FOES, Foe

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
    elif isinstance(command, Accept | Overrule) and offer:
        if state.fight:
            fights.answer(draft, isinstance(command, Overrule))
        else:
            checks.answer(draft, offer.roll, isinstance(command, Overrule))
    elif isinstance(command, Meet) and isinstance(call := state.request, FoeCall):
        draft.change(request=None)
        draft.report(events.Met(command.encounter, call.ground.name))
        _engage(draft, command.encounter.foes, call.ground)
    elif state.mode == "fight":
        fights.play(draft, command)
    elif isinstance(command, Chore):
        chores.do(draft, command)
    else:
        raise NotAllowed("That cannot be done now.")
    _come_back(draft)


def _make(draft: Draft, move: TableMove) -> None:
    match move:
        case moves.Write():
            writing.write(draft, move)
        case moves.Ask():
            rolling.ask(draft, move)
        case moves.Draw():
            rolling.draw(draft, move)
        case moves.Toss():
            rolling.toss(draft, move)
        case moves.Attempt():
            rolling.attempt(draft, move)
        case moves.Engage(foes):
            _engage(draft, foes, OPEN_GROUND)
        case moves.Summon(percent, genre):
            if not 1 <= percent <= 99:
                raise NotAllowed(f"A chance of winning is from 1% to 99%, not {percent}%.")
            flow.call_for_foes(draft, percent / 100, genre)
        case moves.KeepFoe(foe):
            writing.jot(draft, foes={**writing.notebook_of(draft.state).foes, key_of(foe.name): foe})
        case moves.Track():
            keeping.track(draft, move)
        case moves.Tick():
            keeping.tick(draft, move)
        case moves.CrossOff():
            keeping.cross_off(draft, move)
        case moves.Stow():
            keeping.stow(draft, move)
        case moves.Discard():
            keeping.discard(draft, move)
        case moves.Suffer(amount):
            keeping.suffer(draft, amount)
        case moves.Recover(amount):
            keeping.recover(draft, amount)
        case moves.Rest():
            keeping.recover(draft, None)
        case moves.SetHits():
            keeping.set_hits(draft, move)
        case moves.Close():
            writing.close(draft, move)


def _engage(draft: Draft, foes: tuple[Foe, ...], ground: Ground) -> None:
    if not 1 <= len(foes) <= MOST_FOES:
        raise NotAllowed(f"A fight has 1 to {MOST_FOES} foes.")
    draft.report(events.Engaged(foes))
    fights.begin(draft, foes, ground, can_flee=True)


def _come_back(draft: Draft) -> None:
    """From a fight that is over. In the deadly style, to fall ends the table as it would a story."""
    fight, standing = draft.state.fight, draft.rules.standing(draft.state.party, HERO)
    if draft.state.ending or (fight and not fight.outcome):
        return
    draft.change(fight=None)
    if not standing.left or (fight and fight.outcome == "lost" and draft.rules.switches.deadly):
        end(draft, FALLEN)
    elif fight:
        draft.report(events.Stood(standing, after_fight=True))
