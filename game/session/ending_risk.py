"""Whether a step could end the game, so that a front end can make sure that it is meant."""

from msgspec.structs import replace

from game.engine.commands import Command
from game.engine.events import Event, FightEnded
from game.engine.party.hero import HERO
from game.engine.state import DiceCall, FoeRequest, PointOffer, State, World
from game.engine.step import step
from game.errors import NotAllowed, RuleBroken
from game.rules.dice import Dice
from game.story.problems import ContentError

_OTHER_LUCKS = 6


def felling_blow(world: World, state: State) -> bool:
    """Whether the game waits on a blow that will fell the hero, or their side, unless a point is spent."""
    offer = state.request
    if not (state.fight and isinstance(offer, PointOffer) and offer.blow and (wound := offer.blow.wound)):
        return False
    standing = world.rules.standing(state.party, wound.who)
    shared = world.rules.health.shared and state.fight.fighter(wound.who).friend
    return (wound.who == HERO or shared) and wound.amount >= standing.left


def could_end_game(world: World, state: State, command: Command) -> bool:
    """By an ending or a lost fight. Other dice are tried too, so that a yes does not foretell the roll."""
    try:
        after, events = step(world, state, command)
        if _is_over(after, events):
            return True
        if after.dice == state.dice and not isinstance(after.request, DiceCall):
            return False
        others = (replace(state, dice=Dice(seed)) for seed in range(_OTHER_LUCKS))
        return any(_is_over(*step(world, other, command)) for other in others)
    except (NotAllowed, RuleBroken, ContentError):
        return False  # taking it will say what is wrong


def _is_over(state: State, events: tuple[Event, ...]) -> bool:
    lost = any(isinstance(each, FightEnded) and each.outcome == "lost" for each in events)
    unknown_foes = isinstance(state.request, FoeRequest)  # who may strike first
    return lost or unknown_foes or state.ending is not None
