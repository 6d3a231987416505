"""What the player may do from the sheet, at any time outside a fight."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from game.engine import events
from game.engine.commands import Equip, FindItem, HealWithPoint, SetOrders, SheetAction, UseItem
from game.engine.party import inventory, members, narrator_points
from game.engine.state import State, World
from game.engine.step_draft import Draft
from game.engine.story import choices, exploring
from game.errors import NotAllowed
from game.rules.dice import Amount
from game.rules.health import HERO
from game.story.expressions import Fact

_MOST_HEALED = 200  # more than any hero can lose
_NOBODY_HURT = "Nobody needs healing"
_NO_POINTS = "You have no narrator points"
_BLOCKS_STORY = "Not here: it could leave you with no way on"


def available(world: World, state: State) -> dict[SheetAction, str | None]:
    """Return each action, with the reason why it cannot be done now, or None if it can."""
    if state.fight or state.mode not in ("story", "explore", "roll", "table"):
        return {}
    return {
        action: barred or (_BLOCKS_STORY if _could_block_story(world, state, action) else None)
        for action, barred in _candidates(world, state)
    }


def _candidates(world: World, state: State) -> Iterator[tuple[SheetAction, str | None]]:
    rules = world.rules
    for slot in inventory.SLOTS:
        used = inventory.in_use(world, state, slot)
        for key, gear in inventory.gear_for_slot(world, state, slot).items():
            yield (
                Equip(slot, None if used and used[0] == key else key),
                rules.why_gear_is_barred(state.hero.sheet, gear),
            )
    hurt = [who for who in members.members(state) if rules.needs_healing(state.party, who)]
    for key, who in product(state.pack, hurt or [HERO]):
        if inventory.item(world, state, key).heals:
            yield UseItem(key, who), None if hurt else _NOBODY_HURT
    if rules.switches.narrator_points:
        cannot_spend = None if state.points else _NO_POINTS
        if state.request and state.points == 1:
            cannot_spend = "Settle the roll first: this is your last point"
        for who in hurt or [HERO]:
            yield HealWithPoint(who), cannot_spend if hurt else _NOBODY_HURT
        yield from (
            (FindItem(key), cannot_spend) for key, thing in world.scenario.items.items() if thing.common
        )
    if state.companions:
        yield SetOrders(not state.orders), None


def _could_block_story(world: World, state: State, action: SheetAction) -> bool:
    """Return whether some roll of the action's dice would leave the player with no choice to take."""
    if state.request or state.notebook:
        return False
    packs, heals, who = [state.pack], None, HERO
    match action:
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
    least, most = (heals or Amount()).bounds
    # A condition on `health` can tell the amounts in between apart.
    between = range(least + 1, min(most, _MOST_HEALED)) if Fact("health") in world.scenario.facts else ()
    parties = [world.rules.heal(state.party, who, amount) for amount in (least, most, *between)]
    results = (replace(state, pack=held, party=party) for held, party in product(packs, parties))
    return not all(_has_way_on(world, state, after) for after in results)


def _has_way_on(world: World, before: State, after: State) -> bool:
    if after.exploring:
        return any(way for _, way in exploring.places(world, after).values())
    shown = choices.shown(
        world, choices.retested(world, before, after), choices.current(world, after).choices
    )
    return not all(unmet for _, unmet in shown)


def do(draft: Draft, action: SheetAction) -> None:
    world, before = draft.world, draft.state
    if reason := available(world, before).get(action, "That cannot be done now"):
        raise NotAllowed(f"{reason.rstrip('.')}.")
    match action:
        case Equip(slot, key):
            _equip(draft, slot, key)
        case UseItem(key, who):
            inventory.use(draft, key, who)
        case HealWithPoint(who):
            narrator_points.heal(draft, who)
        case FindItem(key):
            narrator_points.find_item(draft, key)
        case SetOrders(orders):
            members.set_orders(draft, orders)
    if before.mode == "story":
        draft.state = choices.retested(world, before, draft.state)


def _equip(draft: Draft, slot: str, key: str | None) -> None:
    world, state = draft.world, draft.state
    was = inventory.gear(world, state, slot)
    draft.change(picked={other: pick for other, pick in state.picked.items() if other != slot})
    # Choosing the best gear clears the choice, so that better gear found later is used.
    if (best := inventory.in_use(world, draft.state, slot)) is None or best[0] != key:
        draft.change(picked={**draft.state.picked, slot: key})
    gear = inventory.gear(world, draft.state, slot) or was
    assert gear is not None
    draft.report(events.Equipped(gear.called(inventory.kind_in(slot)), key is not None))
