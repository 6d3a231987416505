"""What the hero carries, and which of it they fight with."""

from collections import Counter

from game.engine.party import keepsakes
from game.engine.party.hero import HERO, Hero
from game.engine.state import State, World
from game.rules.gear import Gear
from game.rules.ruleset import Actor
from game.story.items_and_foes import Item

SLOTS = ("melee", "ranged", "armour")
OWN = ""  # the key of the gear that the hero set out with


def item(world: World, state: State, key: str) -> Item:
    """The story's own word on an item stands. A keepsake that it has never heard of is as it was."""
    declared = (state.notebook or world.scenario).items.get(key)
    return declared or next(keepsake for other, keepsake in keepsakes.brought(state) if other == key)


def carried(world: World, state: State) -> list[tuple[Item, int]]:
    return [(item(world, state, key), count) for key, count in state.pack.items()]


def without(state: State, key: str) -> dict[str, int]:
    """The pack, less one of that item."""
    return dict(Counter(state.pack) - Counter([key]))


def barred(world: World, state: State, thing: Item) -> str | None:
    arm = thing.weapon or thing.armour
    return world.rules.bars_gear(state.hero.sheet, arm) if arm else None


def arms(world: World, state: State, slot: str) -> dict[str, Gear]:
    """All that the hero has for a slot, by its key, whether or not they may use it."""
    owners: dict[str, Hero | Item] = {OWN: state.hero} if state.confiscated is None else {}
    owners |= {key: item(world, state, key) for key in state.pack}
    found = {key: owner.armour if slot == "armour" else owner.weapon for key, owner in owners.items()}
    return {key: gear for key, gear in found.items() if gear and gear.ranged == (slot == "ranged")}


def in_use(world: World, state: State, slot: str) -> tuple[str, Gear] | None:
    """What the player picked, while the hero has it; else the best allowed."""
    held = arms(world, state, slot).items()
    allowed = {key: gear for key, gear in held if not world.rules.bars_gear(state.hero.sheet, gear)}
    if slot in state.picked and ((pick := state.picked[slot]) is None or pick in allowed):
        return None if pick is None else (pick, allowed[pick])
    return max(allowed.items(), key=lambda entry: entry[1].grade, default=None)


def gear(world: World, state: State, slot: str) -> Gear | None:
    used = in_use(world, state, slot)
    return used[1] if used else None


def weapon(world: World, state: State) -> Gear | None:
    """The better of the two that the hero may have to hand."""
    both = (gear(world, state, slot) for slot in ("melee", "ranged"))
    return max(filter(None, both), key=lambda each: each.grade, default=None)


def ammunition(world: World, state: State) -> str | None:
    """What a shot would use: the weapon itself if it is thrown, else the first ammunition in the pack."""
    held = {key: thing for key in state.pack if (thing := item(world, state, key)).ammunition}
    if (used := in_use(world, state, "ranged")) and used[0] in held:
        return used[0]
    return next((key for key, thing in held.items() if not thing.weapon), None)


def out_of_ammunition(world: World, state: State) -> bool:
    """A weapon needs none until some has been counted, and has run out."""
    used = in_use(world, state, "ranged")
    return used is not None and used[0] in state.dry and ammunition(world, state) is None


def hero_actor(world: World, state: State, ranged: bool = False) -> Actor:
    held = gear(world, state, "ranged" if ranged else "melee"), gear(world, state, "armour")
    return Actor(HERO, state.hero.name, state.hero.sheet, *held)
