"""Finds out whether a step could end the game, so that a front end can ask the player to confirm it."""

from msgspec.structs import replace

from game.engine.combat.damage import fells_by_its_effects
from game.engine.commands import Command
from game.engine.events import Event, FightEnded
from game.engine.state import DiceCall, FoeRequest, PointOffer, State, World
from game.engine.step import step
from game.errors import NotAllowed, RuleBroken
from game.rules.dice import Dice
from game.rules.health import HERO
from game.story.problems import ContentError

_OTHER_SEEDS = 6


def felling_blow(world: World, state: State) -> bool:
    """Return whether the waiting blow will defeat the hero, or their side, unless a point is spent."""
    offer = state.request
    if not (state.fight and isinstance(offer, PointOffer) and offer.blow):
        return False
    if fells_by_its_effects(world, state, offer.blow):
        shares = world.rules.health.shared and state.fight.fighter(offer.blow.target).in_party
        return offer.blow.target == HERO or shares
    if not (wound := offer.blow.wound):
        return False
    health = world.rules.health_of(state.party, wound.who)
    shared = world.rules.health.shared and state.fight.fighter(wound.who).friend
    return (wound.who == HERO or shared) and wound.amount >= health.left


def could_end_game(world: World, state: State, command: Command) -> bool:
    """Return whether a command could lead to an ending or a lost fight.

    The step is also tried with other dice, so that the answer does not give away the coming roll.
    """
    try:
        after, events = step(world, state, command)
        if _is_over(after, events):
            return True
        if after.dice == state.dice and not isinstance(after.request, DiceCall):
            return False
        others = (replace(state, dice=Dice(seed)) for seed in range(_OTHER_SEEDS))
        return any(_is_over(*step(world, other, command)) for other in others)
    except (NotAllowed, RuleBroken, ContentError):
        return False  # the player sees the error when they really take the step


def _is_over(state: State, events: tuple[Event, ...]) -> bool:
    lost = any(isinstance(event, FightEnded) and event.outcome == "lost" for event in events)
    unknown_foes = isinstance(state.request, FoeRequest)  # they may strike first
    return lost or unknown_foes or state.ending is not None
