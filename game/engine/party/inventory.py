"""The hero's pack: what it holds, which gear is in use, and how items are gained, used and lost."""

from collections import Counter

from game.engine import dice_requests, events
from game.engine.party import keepsakes, members
from game.engine.party.hero import Hero
from game.engine.state import State, World
from game.engine.step_draft import Draft
from game.rules.dice import Amount
from game.rules.gear import Gear
from game.rules.health import HERO
from game.rules.ruleset import Actor
from game.story.items import Item

SLOTS = ("melee", "ranged", "armour")
OWN = ""  # the key of the gear that the hero set out with
USAGE_DIE = Amount(count=1, sides=6)
EMPTIES_ON = 1


def kind_in(slot: str) -> str:
    """Return what one of the `SLOTS` holds: "weapon" or "armour"."""
    return "armour" if slot == "armour" else "weapon"


def item(world: World, state: State, key: str) -> Item:
    """Return the item as the story declares it. A keepsake that the story does not declare is unchanged."""
    declared = (state.notebook or world.scenario).items.get(key)
    return declared or next(keepsake for other, keepsake in keepsakes.brought(state) if other == key)


def carried(world: World, state: State) -> list[tuple[Item, int]]:
    return [(item(world, state, key), count) for key, count in state.pack.items()]


def without(state: State, key: str) -> dict[str, int]:
    """Return a copy of the pack with one of that item removed."""
    return dict(Counter(state.pack) - Counter([key]))


def barred(world: World, state: State, thing: Item) -> str | None:
    """Return why the hero may not use the item, or None if they may."""
    arm = thing.weapon or thing.armour
    return world.rules.why_gear_is_barred(state.hero.sheet, arm) if arm else None


def gear_for_slot(world: World, state: State, slot: str) -> dict[str, Gear]:
    """Return all of the hero's gear for a slot, by its key, including gear that they may not use."""
    owners: dict[str, Hero | Item] = {OWN: state.hero} if state.confiscated is None else {}
    owners |= {key: item(world, state, key) for key in state.pack}
    found = {key: owner.armour if slot == "armour" else owner.weapon for key, owner in owners.items()}
    return {key: gear for key, gear in found.items() if gear and gear.ranged == (slot == "ranged")}


def in_use(world: World, state: State, slot: str) -> tuple[str, Gear] | None:
    """Return the key and gear that the player chose, if the hero still has it, or else the best allowed."""
    held = gear_for_slot(world, state, slot).items()
    allowed = {key: gear for key, gear in held if not world.rules.why_gear_is_barred(state.hero.sheet, gear)}
    if slot in state.picked and ((pick := state.picked[slot]) is None or pick in allowed):
        return None if pick is None else (pick, allowed[pick])
    return max(allowed.items(), key=lambda entry: entry[1].grade, default=None)


def gear(world: World, state: State, slot: str) -> Gear | None:
    used = in_use(world, state, slot)
    return used[1] if used else None


def weapon(world: World, state: State) -> Gear | None:
    """Return the better of the hero's melee and ranged weapons."""
    both = (gear(world, state, slot) for slot in ("melee", "ranged"))
    return max(filter(None, both), key=lambda held: held.grade, default=None)


def ammunition(world: World, state: State) -> str | None:
    """Return the key of what a shot uses: the weapon if it is thrown, or else the first ammunition."""
    held = {key: thing for key in state.pack if (thing := item(world, state, key)).ammunition}
    if (used := in_use(world, state, "ranged")) and used[0] in held:
        return used[0]
    return next((key for key, thing in held.items() if not thing.weapon), None)


def out_of_ammunition(world: World, state: State) -> bool:
    """Return whether the ranged weapon's ammunition has run out. One that never had any needs none."""
    used = in_use(world, state, "ranged")
    return used is not None and used[0] in state.dry and ammunition(world, state) is None


def hero_actor(world: World, state: State, ranged: bool = False) -> Actor:
    held = gear(world, state, "ranged" if ranged else "melee"), gear(world, state, "armour")
    return Actor(HERO, state.hero.name, state.hero.sheet, *held)


def give(draft: Draft, key: str) -> None:
    world, state = draft.world, draft.state
    thing = item(world, state, key)
    draft.change(pack={**state.pack, key: state.pack.get(key, 0) + 1})
    draft.report_after_paragraph(events.ItemGained(thing, barred(world, state, thing)))


def drop(draft: Draft, key: str) -> None:
    world, state = draft.world, draft.state
    ranged = in_use(world, state, "ranged")
    if ranged and ranged[0] != key and key == ammunition(world, state):
        draft.change(dry=state.dry | {ranged[0]})
    draft.change(pack=without(state, key))


def use(draft: Draft, key: str, who: str = HERO) -> None:
    thing = item(draft.world, draft.state, key)
    draft.report_after_paragraph(events.ItemUsed(thing))
    if thing.heals:
        members.heal(draft, who, dice_requests.roll_amount(draft, thing.heals, "the healing"))
    _spend(draft, key)


def use_for(draft: Draft, ability: str) -> None:
    """Use up the first item that gives the ability."""
    world, state = draft.world, draft.state
    if key := next((key for key in state.pack if ability in item(world, state, key).abilities), None):
        draft.report_after_paragraph(events.ItemUsed(item(world, state, key)))
        _spend(draft, key)


def _spend(draft: Draft, key: str) -> None:
    thing = item(draft.world, draft.state, key)
    if draft.rules.switches.resources and (thing.consumable or thing.ammunition):
        _roll_usage(draft, key)
    elif thing.consumable:
        drop(draft, key)


def use_up_after_fight(draft: Draft, wielded: frozenset[str]) -> None:
    """Use up ammunition and consumable weapons. This is done once for the whole fight."""
    world, state = draft.world, draft.state
    weapons = (in_use(world, state, slot) for slot in sorted(wielded))
    keys = [used[0] for used in weapons if used and used[0] and item(world, state, used[0]).consumable]
    if "ranged" in wielded and (key := ammunition(world, state)):
        keys.append(key)
    for key in dict.fromkeys(keys):
        _spend(draft, key)
        if not draft.rules.switches.resources and key not in draft.state.pack:
            draft.report_after_paragraph(events.ItemLost(item(world, state, key)))


def _roll_usage(draft: Draft, key: str) -> None:
    thing = item(draft.world, draft.state, key)
    face, _ = dice_requests.roll_dice(draft, USAGE_DIE, f"the usage die of {thing.name}")
    draft.report_after_paragraph(events.UsageRolled(thing, face, face == EMPTIES_ON))
    if face == EMPTIES_ON:
        drop(draft, key)
