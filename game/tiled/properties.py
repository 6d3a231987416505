"""The few custom properties that mean something to the game. All others are left behind."""

from game.errors import did_you_mean
from game.grid import grid
from game.story.names import key_of
from game.tiled.nodes import Node, quoted

TERRAINS = {
    "floor": grid.FLOOR,
    "wall": grid.WALL,
    "rough": grid.ROUGH,
    "cover": grid.COVER,
    "water": grid.WATER,
}


def class_of(node: Node) -> str:
    # Tiled 1.9 alone wrote "class".
    return key_of((node.get("class") or node.get("type"))[:100])


def properties_of(owner: Node) -> dict[str, str]:
    """An empty value is kept, because it cancels that of a template or a tile."""
    found: dict[str, str] = {}
    for group in owner.all("properties"):
        for node in group.all("property"):
            name = key_of(node.get("name")[:100])
            value = node.get("value", node.text).strip()
            if name == "terrain":
                found[name] = _terrain(value, node, owner)
            elif name in ("scene", "only"):
                found[name] = value
    return found


def _terrain(value: str, node: Node, owner: Node) -> str:
    word = key_of(value[:100])
    if word and word not in TERRAINS:
        hint = did_you_mean(word, TERRAINS) or f" The terrains are {', '.join(TERRAINS)}."
        cause = f"There is no terrain called {quoted(value)}, as on {owner.title}.{hint}"
        raise node.fault(cause, "unknown-terrain")
    return word
