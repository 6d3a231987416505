"""Things coming into the pack, being used, and running out."""

from game.engine import asking, company, events, pack
from game.engine.draft import Draft
from game.engine.hero import HERO
from game.rules.dice import Amount

USAGE_DIE = Amount(count=1, sides=6)
EMPTIES_ON = 1


def give(draft: Draft, key: str) -> None:
    world, state = draft.world, draft.state
    thing = pack.item(world, state, key)
    draft.change(pack={**state.pack, key: state.pack.get(key, 0) + 1})
    draft.aside(events.Gained(thing, pack.barred(world, state, thing)))


def drop(draft: Draft, key: str) -> None:
    world, state = draft.world, draft.state
    weapon = pack.in_use(world, state, "ranged")
    if weapon and weapon[0] != key and key == pack.ammunition(world, state):
        draft.change(dry=state.dry | {weapon[0]})
    draft.change(pack=pack.without(state, key))


def use(draft: Draft, key: str, who: str = HERO) -> None:
    thing = pack.item(draft.world, draft.state, key)
    draft.aside(events.Used(thing))
    if thing.heals:
        company.heal(draft, who, asking.roll_amount(draft, thing.heals, "the healing"))
    _spend(draft, key)


def _spend(draft: Draft, key: str) -> None:
    thing = pack.item(draft.world, draft.state, key)
    if draft.rules.switches.resources and (thing.consumable or thing.ammunition):
        _roll_usage(draft, key)
    elif thing.consumable:
        drop(draft, key)


def count_after_fight(draft: Draft, wielded: frozenset[str]) -> None:
    """Ammunition, and any weapon that is used up, once for the whole fight."""
    world, state = draft.world, draft.state
    weapons = (pack.in_use(world, state, slot) for slot in sorted(wielded))
    keys = [used[0] for used in weapons if used and used[0] and pack.item(world, state, used[0]).consumable]
    if "ranged" in wielded and (key := pack.ammunition(world, state)):
        keys.append(key)
    for key in dict.fromkeys(keys):
        _spend(draft, key)
        if not draft.rules.switches.resources and key not in draft.state.pack:
            draft.aside(events.Lost(pack.item(world, state, key)))


def _roll_usage(draft: Draft, key: str) -> None:
    thing = pack.item(draft.world, draft.state, key)
    face, _ = asking.roll_dice(draft, USAGE_DIE, f"the usage die of {thing.name}")
    draft.aside(events.UsageRolled(thing, face, face == EMPTIES_ON))
    if face == EMPTIES_ON:
        drop(draft, key)
