"""What the hero carries, and which of it they fight with."""

from collections.abc import Iterator

from game.engine.hero import HERO
from game.engine.state import State, World
from game.rules.gear import Gear
from game.rules.ruleset import Actor
from game.story.names import key_of
from game.story.things import Item


def item(world: World, state: State, key: str) -> Item:
    """The story's own word on an item stands. A keepsake that it has never heard of is as it was."""
    declared = world.scenario.items.get(key)
    return declared or next(each for each in state.hero.keepsakes if key_of(each.name) == key)


def carried(world: World, state: State) -> list[tuple[Item, int]]:
    return [(item(world, state, key), count) for key, count in state.pack.items()]


def barred(world: World, state: State, thing: Item) -> str | None:
    gear = thing.weapon or thing.armour
    return world.rules.bars_gear(state.hero.sheet, gear) if gear else None


def _usable(world: World, state: State, slot: str) -> Iterator[Gear]:
    owners: list[object] = [state.hero] if state.confiscated is None else []
    for owner in owners + [item(world, state, key) for key in state.pack]:
        gear: Gear | None = getattr(owner, slot)
        if gear and not world.rules.bars_gear(state.hero.sheet, gear):
            yield gear


def weapon(world: World, state: State, ranged: bool | None = None) -> Gear | None:
    """The best allowed weapon, or the best of one kind."""
    weapons = (gear for gear in _usable(world, state, "weapon") if ranged in (None, gear.ranged))
    return max(weapons, key=lambda gear: gear.grade, default=None)


def armour(world: World, state: State) -> Gear | None:
    return max(_usable(world, state, "armour"), key=lambda gear: gear.grade, default=None)


def hero_actor(world: World, state: State, ranged: bool = False) -> Actor:
    hero = state.hero
    return Actor(HERO, hero.name, hero.sheet, weapon(world, state, ranged), armour(world, state))
