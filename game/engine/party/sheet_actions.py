"""What the player may do from the sheet, at any time outside a fight."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from game.engine import events
from game.engine.commands import Equip, FindItem, HealWithPoint, SetOrders, SheetAction, UseItem
from game.engine.draft import Draft
from game.engine.party import inventory, members, narrator_points, supplies
from game.engine.party.hero import HERO
from game.engine.state import State, World
from game.engine.story import choices, exploring
from game.errors import NotAllowed
from game.rules.dice import Amount

_NOBODY_HURT = "Nobody needs healing"
_NO_POINTS = "You have no narrator points"
_STRANDS = "Not here: it could leave you with no way on"


def available(world: World, state: State) -> dict[SheetAction, str | None]:
    """Each, with why it cannot be done just now if it cannot."""
    if state.fight or state.mode not in ("story", "explore", "roll", "table"):
        return {}
    return {
        chore: barred or (_STRANDS if _could_strand(world, state, chore) else None)
        for chore, barred in _every(world, state)
    }


def _every(world: World, state: State) -> Iterator[tuple[SheetAction, str | None]]:
    rules = world.rules
    for slot in inventory.SLOTS:
        used = inventory.in_use(world, state, slot)
        for key, gear in inventory.arms(world, state, slot).items():
            yield (
                Equip(slot, None if used and used[0] == key else key),
                rules.bars_gear(state.hero.sheet, gear),
            )
    hurt = [who for who in members.members(state) if rules.needs_healing(state.party, who)]
    for key, who in product(state.pack, hurt or [HERO]):
        if inventory.item(world, state, key).heals:
            yield UseItem(key, who), None if hurt else _NOBODY_HURT
    if rules.switches.narrator_points:
        broke = None if state.points else _NO_POINTS
        if state.request and state.points == 1:
            broke = "Settle the roll first: this is your last point"
        for who in hurt or [HERO]:
            yield HealWithPoint(who), broke if hurt else _NOBODY_HURT
        yield from ((FindItem(key), broke) for key, thing in world.scenario.items.items() if thing.common)
    if state.companions:
        yield SetOrders(not state.orders), None


def _could_strand(world: World, state: State, chore: SheetAction) -> bool:
    """Whether, however its dice fall, the chore might shut every choice on the page."""
    if state.request or state.notebook:
        return False
    packs, heals, who = [state.pack], None, HERO
    match chore:
        case FindItem(key):
            packs = [{**state.pack, key: state.pack.get(key, 0) + 1}]
        case HealWithPoint(who):
            heals = world.rules.point_heals
        case UseItem(key, who):
            thing = inventory.item(world, state, key)
            heals = thing.heals
            if thing.consumable or thing.ammunition:
                packs.append(inventory.without(state, key))
        case _:
            return False
    parties = [world.rules.heal(state.party, who, amount) for amount in (heals or Amount()).bounds]
    afters = (replace(state, pack=held, party=party) for held, party in product(packs, parties))
    return not all(_has_way_on(world, state, after) for after in afters)


def _has_way_on(world: World, before: State, after: State) -> bool:
    if after.exploring:
        return any(way for _, way in exploring.places(world, after).values())
    shown = choices.shown(
        world, choices.retested(world, before, after), choices.current(world, after).choices
    )
    return not all(unmet for _, unmet in shown)


def do(draft: Draft, chore: SheetAction) -> None:
    world, before = draft.world, draft.state
    if reason := available(world, before).get(chore, "That cannot be done now"):
        raise NotAllowed(f"{reason.rstrip('.')}.")
    match chore:
        case Equip(slot, key):
            _equip(draft, slot, key)
        case UseItem(key, who):
            supplies.use(draft, key, who)
        case HealWithPoint(who):
            narrator_points.mend(draft, who)
        case FindItem(key):
            narrator_points.produce(draft, key)
        case SetOrders(orders):
            members.lead(draft, orders)
    if before.mode == "story":
        draft.state = choices.retested(world, before, draft.state)


def _equip(draft: Draft, slot: str, key: str | None) -> None:
    world, state = draft.world, draft.state
    was = inventory.gear(world, state, slot)
    draft.change(picked={other: pick for other, pick in state.picked.items() if other != slot})
    # To pick the best is to go back to having the best, whatever comes later.
    if (best := inventory.in_use(world, draft.state, slot)) is None or best[0] != key:
        draft.change(picked={**draft.state.picked, slot: key})
    gear = inventory.gear(world, draft.state, slot) or was
    assert gear is not None
    draft.report(events.Equipped(gear.called("armour" if slot == "armour" else "weapon"), key is not None))
