"""The words for what the game is waiting for: the player's own dice, or a decision on a narrator point."""

from itertools import groupby

from game.engine.combat.damage import fells_by_its_effects, point_use
from game.engine.state import DiceCall, PointOffer, State, World
from game.rules.health import HERO, Person
from game.rules.roll_plans import Plan
from game.views.narration.combat.blows import word_attempt
from game.views.narration.combat.fighter_names import name_of
from game.views.narration.words import capital


def word_dice_request(world: World, call: DiceCall) -> str:
    """Tell a player who rolls their own dice what to roll, and why."""
    hands = []
    for owner, held in groupby(call.dice, key=lambda die: die.owner):
        sizes = [(sides, len(list(same))) for sides, same in groupby(die.sides for die in held)]
        dice = " and ".join(f"{number}d{sides}" if number > 1 else f"a d{sides}" for sides, number in sizes)
        hands.append(f"{dice} for {owner or call.reason}")
    roll = f"Roll {', then '.join(hands)}."
    if not isinstance(plan := call.reason, Plan):
        return f"{capital(plan)}. {roll}" if call.dice[0].owner else roll
    attempt = f"{word_attempt(plan.action, plan.actor.name, plan.against.name)}: " if plan.action else ""
    return f"{attempt}{world.rules.word_plan(plan, itemised=True)}. {roll}"


def word_acceptance(world: World, state: State, offer: PointOffer) -> tuple[str, str]:
    """Return the label and the detail of the option that accepts a roll and spends no point."""
    if state.fight and offer.blow and fells_by_its_effects(world, state, offer.blow):
        victim = state.fight.fighter(offer.blow.target)
        falls = "You take the blow and what follows, and fall"
        return (
            "Let the blow land",
            falls if victim.id == HERO else f"{capital(victim.name)} falls to what follows",
        )
    if not (state.fight and offer.blow and (wound := offer.blow.wound)):
        earns = "The complication earns a narrator point" if offer.roll.complication else ""
        return f"Accept the {'success' if offer.roll.success else 'failure'}", earns
    rules = world.rules
    person = Person(wound.who, name_of(state.fight.fighter(wound.who)))
    health = rules.health_of(state.party, wound.who)
    return "Let the blow land", rules.health.describe_blow(person, wound, health, rules.switches.deadly)


def word_point_effect(state: State, offer: PointOffer) -> str:
    """Say what a narrator point would do to the waiting roll, as in "make it a success"."""
    if state.fight and offer.blow:
        return f"make it a {point_use(state.fight, offer.blow)}"
    return "add the benefit" if offer.roll.success else "make it a success"
