"""Says what a move or an ability costs whoever makes it, by asking the rules that will charge it."""

from collections.abc import Callable

from game.engine import events
from game.engine.combat import intents
from game.engine.combat.actions import WEAPON_SLOTS
from game.engine.combat.kits import uses_left
from game.engine.combat.turn import Turn
from game.engine.party import inventory
from game.engine.state import State, World
from game.engine.step_draft import Draft
from game.grid.grid import Square
from game.rules.dice import Dice, DiceRoller
from game.rules.fights.entries import Ability
from game.rules.health import HERO
from game.rules.roll_plans import Plan
from game.views.narration.combat.fighter_names import names_of, whose
from game.views.narration.words import count, so_many


def walk_costs(turn: Turn, square: Square) -> list[str]:
    """Return what the acting fighter risks by going to a square, each in a few words."""
    if square == turn.me.square:
        return []
    costs = []
    if strikers := turn.free_strikers(turn.me, square):
        costs.append(f"gives {names_of(strikers)} a free strike{' each' * (len(strikers) > 1)}")
    thing, terrain = turn.thing_at(square), turn.terrain_at(square)
    if thing and terrain.standing and not (terrain.trap and thing.friend == turn.me.friend):
        costs.append(f"ends in the {turn.name_at(square)}")
    for foe in turn.enemies:
        ability = intents.intended(turn, foe)
        if ability and foe.intent and foe.intent.squares and square in intents.threatened_squares(turn, foe):
            costs.append(f"ends in the way of {whose(foe)} {ability.name}")
    return costs


def ability_costs(turn: Turn, ability: Ability, plan: Plan | None) -> list[str]:
    """Return each cost and limit of an ability in a few words, to be shown after its roll."""
    world, state, user, costs = turn.world, turn.state, turn.me, []
    rules, unit = world.rules, turn.health_of(user).unit
    if ability.cost and (toll := rules.pay_cost(state.party, ability.cost, user.actor)[1]):
        costs.append(f"costs {so_many(toll.amount, unit)}")
    if plan and rules.odds(plan).backfires:
        costs.append(f"losing costs {unit}")
    slot = WEAPON_SLOTS.get(ability.roll) if ability.roll else None
    # Supplies are counted once a fight, so only a weapon's first use costs any.
    if slot and user.id == HERO and state.pack and slot not in turn.fight.wielded:
        costs += _items_spent(
            world, state, lambda trial: inventory.use_up_after_fight(trial, frozenset([slot]))
        )
    if ability.key in user.from_pack:
        costs += _items_spent(world, state, lambda trial: inventory.use_for(trial, ability.key))
    if left := uses_left(user, ability):
        costs.append("once a fight" if ability.uses == 1 else f"{count(left, 'use')} left")
    if ability.recharge > 1:
        costs.append(f"once in {ability.recharge} turns")
    if ability.quick:
        costs.append("quick" if turn.fight.acted else "quick, so you can still act")
    return costs


def _items_spent(world: World, state: State, spend: Callable[[Draft], None]) -> list[str]:
    trial = Draft(world, state, DiceRoller(Dice(0)), mute=True)
    spend(trial)
    telling = events.UsageRolled if world.rules.switches.resources else events.ItemLost | events.ItemUsed
    return [
        f"{'may use' if isinstance(event, events.UsageRolled) else 'uses'} up {event.item.name}"
        for event in trial.events
        if isinstance(event, telling)
    ]
