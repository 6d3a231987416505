"""Labels the places on an explored map, as fully as there is room for."""

from collections.abc import Sequence

from pygame import FRect

from game.frontends.window.map.explored_map import MapExplorer
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.story.grounds import Place

_MAX_HIGHLIGHTED = 400  # At most this many squares of one place are highlighted.


def draw_places(canvas: Canvas, explorer: MapExplorer, places: Sequence[Place], chosen: Place | None) -> None:
    """Draw the places and their labels.

    A label that would hide another label or a place shrinks to its number, unless its place is `chosen`.
    """
    view, has_seen = explorer.view, explorer.trail.has_seen
    labels: list[tuple[int, Place, FRect, FRect]] = []
    for number, place in enumerate(places, 1):
        square = next(filter(has_seen, place.squares), None)
        if square and view.window.collidepoint((box := view.box_of(square)).center):
            view.highlight(canvas, set(filter(has_seen, place.squares[:_MAX_HIGHLIGHTED])))
            tag = view.tag_beside(canvas, f"{number}  {place.name}", box, above=explorer.at[1] >= square[1])
            labels.append((number, place, box, tag))
    labels.sort(key=lambda label: label[1] is chosen)
    taken = [tag for _, place, _, tag in labels if place is chosen]
    for number, place, box, tag in labels:
        others = [other for _, _, other, _ in labels if other != box]
        if place is chosen or tag.collidelist([*taken, *others]) < 0:
            taken.append(tag)
            view.draw_tag(canvas, f"{number}  {place.name}", tag, lit=place is chosen)
        else:
            small = FRect(0, 0, 21, 21).move_to(center=box.center)
            canvas.panel(small, theme.FLOOR, theme.INK, radius=4)
            canvas.line(str(number), (small.centerx, small.y + 1.5), theme.SMALL, theme.INK, 0.5)
