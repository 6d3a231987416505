"""Groups within groups into one list of layers, each with all that it inherits."""

from collections.abc import Iterator

from msgspec import Struct

from game.story.maps import UNTINTED, Colour
from game.tiled.limits import LAYERS, NESTING, OBJECTS, Allowance
from game.tiled.nodes import Node
from game.tiled.properties import properties_of


class Layer(Struct, frozen=True):
    node: Node
    x: float = 0
    y: float = 0
    shown: bool = True
    shares: tuple[float, ...] = (1, 1, 1, 1)  # of red, green, blue and alpha
    terrain: str = ""

    def tint(self, opacity: float = 1) -> Colour:
        red, green, blue, alpha = (255 * share for share in self.shares)
        return round(red), round(green), round(blue), round(alpha * opacity)


def opacity_of(node: Node) -> float:
    return min(max(node.number("opacity", 1), 0), 1)


def flatten(group: Layer, allowance: Allowance, depth: int = 0) -> Iterator[Layer]:
    """Lowest first."""
    if depth > NESTING:
        raise group.node.fault(f"Its groups are nested deeper than the limit, {NESTING}.", "limit")
    for node in group.node.children:
        if node.tag not in ("layer", "objectgroup", "imagelayer", "group"):
            continue
        allowance.spend(LAYERS, 1, node)
        allowance.spend(OBJECTS, len(node.all("object")), node)
        red, green, blue, alpha = node.colour("tintcolor") or UNTINTED
        own = red, green, blue, alpha * opacity_of(node)
        layer = Layer(
            node,
            group.x + node.number("offsetx"),
            group.y + node.number("offsety"),
            group.shown and node.flag("visible", True),
            tuple(share * each / 255 for share, each in zip(group.shares, own, strict=True)),
            properties_of(node).get("terrain") or group.terrain,
        )
        if node.tag == "group":
            yield from flatten(layer, allowance, depth + 1)
        else:
            yield layer
