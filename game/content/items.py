"""Reading an item's traits, as a story or a hero's file writes them."""

import re

from game.errors import RuleBroken, did_you_mean
from game.rules.dice import read_amount
from game.rules.gear import WEIGHTS, read_gear
from game.story.items import ITEM_FLAGS, Item

_MAX_GRANTED = 4
_EXAMPLES = (
    *ITEM_FLAGS,
    "heals 4",
    "gives Gust",
    "always Slimy",
    *(f"{w} {kind}" for w in WEIGHTS for kind in ("weapon", "ranged weapon", "armour")),
)


def read_item(name: str, traits: str, description: str) -> Item:
    found: dict[str, object] = {}
    granted: dict[str, list[str]] = {"gives": [], "always": []}
    for trait in filter(None, (" ".join(part.casefold().split()) for part in traits.split(","))):
        words = trait.replace("armor", "armour").split()
        slot = next((word for word in words if word in ("weapon", "armour")), None)
        if words[0] in granted and len(words) > 1:
            granted[words[0]].append(trait.partition(" ")[2])
        elif trait in ITEM_FLAGS:
            found[trait] = True
        elif slot:
            found[slot] = read_gear(trait, slot, name)
        elif (match := re.fullmatch(r"heals (.+)", trait)) and (amount := read_amount(match[1])):
            found["heals"] = amount
        else:
            hint = did_you_mean(trait, _EXAMPLES) or f" Some traits are: {', '.join(_EXAMPLES[:8])}."
            raise RuleBroken(f"An item has no trait '{trait}'.{hint}")
    for field, names in zip(("abilities", "statuses"), granted.values(), strict=True):
        if len(names) > _MAX_GRANTED:
            raise RuleBroken(f"An item gives at most {_MAX_GRANTED} {field}.")
        found[field] = tuple(dict.fromkeys(names))
    return Item(name, description, **found)  # type: ignore[arg-type]
