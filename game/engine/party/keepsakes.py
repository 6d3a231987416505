"""Keepsakes: which of them a hero brings into a story, and how an ending changes those that the hero holds.

Each keepsake has an id, so applying one ending twice changes nothing the second time.
"""

from collections import Counter
from collections.abc import Iterator

from msgspec import UNSET
from msgspec.structs import replace

from game.engine.party.hero import GivenUp, Hero
from game.engine.state import State
from game.story.items import Item
from game.story.names import key_of
from game.story.scenario import Scenario

LEFT_AT_HOME = ""
_UNTRACKED = "untracked "  # starts the id of a keepsake whose hero file does not say where it was won


def pack_keys(scenario: Scenario, hero: Hero) -> tuple[str, ...]:
    """Return the key that each of the hero's keepsakes has in the pack, in this scenario.

    A replay starts without what the last ending gave, so that it can be won again. A keepsake that
    only shares its name with something else gets a key of its own, which no story can ask about.
    """
    before = hero.adventure(scenario.id)
    gifts = {gift for gift in (before and before.gave) or () if not gift.startswith(_UNTRACKED)}
    keys: list[str] = []
    key_by_item: dict[Item, str] = {}
    for keepsake in hero.keepsakes:
        key = key_of(keepsake.name)
        if keepsake.id in gifts:
            key = LEFT_AT_HOME
        elif not _is_story_item(scenario, hero, keepsake):
            if key in scenario.items or key in key_by_item.values():
                key = f"Keepsake {len(keys)}"  # a story's keys have no capitals
            key = key_by_item.setdefault(replace(keepsake, id="", series=""), key)
        keys.append(key)
    return tuple(keys)


def starting_pack(scenario: Scenario, hero: Hero) -> dict[str, int]:
    return dict(Counter(key for key in pack_keys(scenario, hero) if key != LEFT_AT_HOME))


def brought(state: State) -> Iterator[tuple[str, Item]]:
    """Yield each keepsake that the hero brought into this game, with its key in the pack."""
    keepsakes = state.hero.keepsakes
    keys = state.keepsake_keys or [key_of(keepsake.name) for keepsake in keepsakes]
    return ((key, keepsake) for key, keepsake in zip(keys, keepsakes, strict=True) if key != LEFT_AT_HOME)


def _is_story_item(scenario: Scenario, hero: Hero, keepsake: Item) -> bool:
    key = key_of(keepsake.name)
    if not scenario.may_be_brought(key):
        return False
    # If its series was not recorded, it may be from any that the hero has played.
    series = [keepsake.series] if keepsake.series else [adventure.series for adventure in hero.adventures]
    return scenario.items[key].keepsake or key_of(scenario.series) in map(key_of, series)


def settle(scenario: Scenario, state: State, hero: Hero, playthrough: str) -> tuple[Hero, tuple[str, ...]]:
    """Apply what a finished playthrough won and gave up to the hero as they are stored now.

    Return the hero, and the ids of the keepsakes that now count as this adventure's gifts.
    """
    held = _with_ids(_before_untracked_ending(scenario, state.hero, hero))
    won, lost = _won_and_lost(scenario, state, playthrough)
    gifts, replaced = _gifts(scenario, hero, held, won)
    held = [keepsake for keepsake in held if keepsake.id not in replaced or keepsake.id in gifts]

    others = [entry for entry in hero.given_up if entry.playthrough != playthrough]
    gone = {entry.keepsake.id for entry in others}
    # An earlier ending of this playthrough is undone: what it gave up comes back, or is given up again.
    earlier = [entry.keepsake for entry in hero.given_up if entry.playthrough == playthrough]
    given_up: list[Item] = []
    for key, number in lost.items():
        candidates = _alike(scenario, state, key, [*earlier, *held, *_with_ids(state.hero.keepsakes)])
        given_up += [keepsake for keepsake in candidates if keepsake not in won][:number]
    gone |= {keepsake.id for keepsake in given_up}

    before = hero.adventure(scenario.id)
    standing = {gift for other in hero.adventures if other is not before for gift in other.gave or ()}
    returned = [item for item in earlier if item.id in standing or item.id.startswith(_UNTRACKED)]
    kept = {item.id: item for item in (*held, *returned, *won) if item.id not in gone}
    entries = (*others, *(GivenUp(playthrough, keepsake) for keepsake in given_up))
    return replace(hero, keepsakes=tuple(kept.values()), given_up=entries), gifts


def _before_untracked_ending(scenario: Scenario, at_start: Hero, hero: Hero) -> tuple[Item, ...]:
    """Return the hero's keepsakes, as they were before an ending of this story that recorded no gifts.

    That is known only if it is the one adventure that the hero has finished since this game began.
    """
    last = hero.adventure(scenario.id)
    earlier = tuple(one for one in at_start.adventures if one is not at_start.adventure(scenario.id))
    if last is None or last.gave is not UNSET or hero.adventures != (*earlier, last):
        return hero.keepsakes
    others = (item for item in hero.keepsakes if not scenario.may_be_brought(key_of(item.name)))
    return (*others, *(item for item in at_start.keepsakes if scenario.may_be_brought(key_of(item.name))))


def _with_ids(keepsakes: tuple[Item, ...]) -> list[Item]:
    """Give an id to each keepsake that has none, or that has the id of another."""
    used, found = {keepsake.id for keepsake in keepsakes}, dict[str, Item]()
    for keepsake in keepsakes:
        if not keepsake.id or keepsake.id in found:
            ids = (f"{_UNTRACKED}{key_of(keepsake.name)} {number}" for number in range(len(keepsakes) + 1))
            keepsake = replace(keepsake, id=next(free for free in ids if free not in used))
            used.add(keepsake.id)
        found[keepsake.id] = keepsake
    return list(found.values())


def _won_and_lost(scenario: Scenario, state: State, playthrough: str) -> tuple[list[Item], Counter[str]]:
    """Return the keepsakes that the playthrough added to the pack, and how many of each key it took out."""
    first = Counter(key for key, _ in brought(state))
    last = Counter(state.pack) + Counter(state.confiscated)
    keepsakes = {key: item for key, item in scenario.items.items() if item.keepsake}
    for key, keepsake in brought(state):
        # An edit to the story can put its own item under a keepsake's key. The keepsake is then left alone.
        if key not in scenario.items or _is_story_item(scenario, state.hero, keepsake):
            keepsakes.setdefault(key, keepsake)
    won = [
        replace(keepsakes[key], keepsake=True, series=scenario.series, id=f"{playthrough} {key} {number}")
        for key, count in (last - first).items()
        if key in keepsakes
        for number in range(count)
    ]
    return won, Counter({key: count for key, count in (first - last).items() if key in keepsakes})


def _gifts(
    scenario: Scenario, hero: Hero, held: list[Item], won: list[Item]
) -> tuple[tuple[str, ...], set[str]]:
    """Return the ids of this ending's gifts, and of those that the adventure's last ending gave.

    Where it was not recorded what the last ending gave, any untracked keepsake that the story declares
    may be it. Such a keepsake is only replaced when one of the same name is won.
    """
    before = hero.adventure(scenario.id)
    unmatched = Counter(key_of(keepsake.name) for keepsake in won)
    untracked = [keepsake for keepsake in held if keepsake.id.startswith(_UNTRACKED)]
    if before is None:
        last = set[str]()
    elif before.gave is UNSET:
        last = set()
        for key in (key for key, item in scenario.items.items() if item.keepsake):
            last.update([item.id for item in untracked if key_of(item.name) == key][: unmatched[key] or 1])
    else:
        last = set(before.gave)
    gifts = [keepsake.id for keepsake in won]
    for keepsake in (keepsake for keepsake in untracked if keepsake.id in last):
        unmatched[key_of(keepsake.name)] -= 1
        if unmatched[key_of(keepsake.name)] < 0:
            gifts.append(keepsake.id)
    return tuple(gifts), last


def _alike(scenario: Scenario, state: State, key: str, keepsakes: list[Item]) -> list[Item]:
    """Return, once each and in order, the keepsakes that are the same thing as those brought under a key."""
    model = replace(next(item for other, item in brought(state) if other == key), id="", series="")

    def is_alike(item: Item) -> bool:
        if key in scenario.items:
            return key_of(item.name) == key and _is_story_item(scenario, state.hero, item)
        return replace(item, id="", series="") == model

    return list({item.id: item for item in filter(is_alike, keepsakes)}.values())
