"""Things coming into the pack, being used, and running out."""

from collections import Counter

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
    draft.change(pack=dict(Counter(draft.state.pack) - Counter([key])))


def use(draft: Draft, key: str, who: str = HERO) -> None:
    thing = pack.item(draft.world, draft.state, key)
    draft.aside(events.Used(thing))
    if thing.heals:
        company.heal(draft, who, asking.roll_amount(draft, thing.heals, "the healing"))
    if draft.rules.switches.resources and (thing.consumable or thing.ammunition):
        _roll_usage(draft, key)
    elif thing.consumable:
        drop(draft, key)


def count_ammunition(draft: Draft) -> None:
    """After a fight in which the hero shot."""
    if draft.rules.switches.resources and (key := pack.ammunition(draft.world, draft.state)):
        _roll_usage(draft, key)


def _roll_usage(draft: Draft, key: str) -> None:
    thing = pack.item(draft.world, draft.state, key)
    face, _ = asking.roll_dice(draft, USAGE_DIE, f"the usage die of {thing.name}")
    draft.aside(events.UsageRolled(thing, face, face == EMPTIES_ON))
    if face == EMPTIES_ON:
        drop(draft, key)
        if thing.ammunition and not thing.weapon:
            draft.change(ran_dry=True)
