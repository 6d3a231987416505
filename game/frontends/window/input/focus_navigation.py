"""Which target an arrow key leads to."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.frontends.window.input.controls import Target

_ASIDE = 3  # One unit sideways counts as this many units straight ahead.


def _nested(a: "Target", b: "Target") -> bool:
    return bool(a.scroll and b.scroll and b.scroll in a.scroll.outwards())


def neighbour(of: "Target", stops: "list[Target]", direction: tuple[int, int]) -> "Target":
    dx, dy = direction

    def offsets(target: "Target") -> tuple[float, float]:
        a, b = of.box, target.box
        along = (b.centerx - a.centerx) * dx + (b.centery - a.centery) * dy
        apart = max(b.top - a.bottom, a.top - b.bottom) if dx else max(b.left - a.right, a.left - b.right)
        return along, max(0, apart + 1)

    def ahead(target: "Target") -> bool:
        along, aside = offsets(target)
        in_sight = target.scroll is of.scroll or bool(target.visible) or _nested(of, target)
        return in_sight and along > (of.box.width if dx else of.box.height) / 2 and (not dx or aside < along)

    def remoteness(target: "Target") -> tuple[bool, float]:
        along, aside = offsets(target)
        # The focus stays in a list until its end, including the rows that are out of sight.
        return bool(dy) and of.scroll is not None and target.scroll is not of.scroll, along + _ASIDE * aside

    round_the_end = stops[0] if dy > 0 else stops[-1]
    return min(filter(ahead, stops), key=remoteness, default=of if dx else round_the_end)
