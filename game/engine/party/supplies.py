"""Things coming into the pack, being used, and running out."""

from game.engine import dice_requests, events
from game.engine.draft import Draft
from game.engine.party import inventory, members
from game.engine.party.hero import HERO
from game.rules.dice import Amount

USAGE_DIE = Amount(count=1, sides=6)
EMPTIES_ON = 1


def give(draft: Draft, key: str) -> None:
    world, state = draft.world, draft.state
    thing = inventory.item(world, state, key)
    draft.change(pack={**state.pack, key: state.pack.get(key, 0) + 1})
    draft.aside(events.ItemGained(thing, inventory.barred(world, state, thing)))


def drop(draft: Draft, key: str) -> None:
    world, state = draft.world, draft.state
    weapon = inventory.in_use(world, state, "ranged")
    if weapon and weapon[0] != key and key == inventory.ammunition(world, state):
        draft.change(dry=state.dry | {weapon[0]})
    draft.change(pack=inventory.without(state, key))


def use(draft: Draft, key: str, who: str = HERO) -> None:
    thing = inventory.item(draft.world, draft.state, key)
    draft.aside(events.ItemUsed(thing))
    if thing.heals:
        members.heal(draft, who, dice_requests.roll_amount(draft, thing.heals, "the healing"))
    _spend(draft, key)


def _spend(draft: Draft, key: str) -> None:
    thing = inventory.item(draft.world, draft.state, key)
    if draft.rules.switches.resources and (thing.consumable or thing.ammunition):
        _roll_usage(draft, key)
    elif thing.consumable:
        drop(draft, key)


def count_after_fight(draft: Draft, wielded: frozenset[str]) -> None:
    """Ammunition, and any weapon that is used up, once for the whole fight."""
    world, state = draft.world, draft.state
    weapons = (inventory.in_use(world, state, slot) for slot in sorted(wielded))
    keys = [
        used[0] for used in weapons if used and used[0] and inventory.item(world, state, used[0]).consumable
    ]
    if "ranged" in wielded and (key := inventory.ammunition(world, state)):
        keys.append(key)
    for key in dict.fromkeys(keys):
        _spend(draft, key)
        if not draft.rules.switches.resources and key not in draft.state.pack:
            draft.aside(events.ItemLost(inventory.item(world, state, key)))


def _roll_usage(draft: Draft, key: str) -> None:
    thing = inventory.item(draft.world, draft.state, key)
    face, _ = dice_requests.roll_dice(draft, USAGE_DIE, f"the usage die of {thing.name}")
    draft.aside(events.UsageRolled(thing, face, face == EMPTIES_ON))
    if face == EMPTIES_ON:
        drop(draft, key)
