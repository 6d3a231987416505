"""Says what a strike costs whoever makes it, by asking the rules that will charge it."""

from game.engine import events
from game.engine.combat.actions import WEAPON_SLOTS
from game.engine.commands import UseAbility
from game.engine.options import Option
from game.engine.party import inventory
from game.engine.party.hero import HERO
from game.engine.state import State, World
from game.engine.step_draft import Draft
from game.rules.dice import Dice, DiceRoller
from game.views.narration.words import so_many


def strike_costs(world: World, state: State, option: Option) -> list[str]:
    """Return each cost of a strike in a few words, to be shown after the roll."""
    rules, fight, plan = world.rules, state.fight, option.plan
    assert fight is not None and plan is not None and plan.action is not None
    striker, costs = fight.acting, []
    unit = rules.health_of(state.party, striker.id).unit
    assert isinstance(option.command, UseAbility)
    cost = world.fights.ability(option.command.action).cost
    if cost and (toll := rules.pay_cost(state.party, cost, striker.actor)[1]):
        costs.append(f"costs {so_many(toll.amount, unit)}")
    if rules.odds(plan).backfires:
        costs.append(f"losing costs {unit}")
    slot = WEAPON_SLOTS.get(plan.action)
    # Supplies are counted once a fight, so only a weapon's first use costs any.
    if slot and striker.id == HERO and state.pack and slot not in fight.wielded:
        costs += _supplies_spent(world, state, slot)
    return costs


def _supplies_spent(world: World, state: State, slot: str) -> list[str]:
    trial = Draft(world, state, DiceRoller(Dice(0)), mute=True)
    inventory.use_up_after_fight(trial, frozenset([slot]))
    return [
        f"{'uses' if isinstance(event, events.ItemLost) else 'may use'} up {event.item.name}"
        for event in trial.events
        if isinstance(event, events.ItemLost | events.UsageRolled)
    ]
