"""Draws who and what stands on an explored map, and labels its places as fully as there is room for."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pygame import FRect

from game.frontends.window.map.explored_map import MapExplorer
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.pictures import draw_face
from game.story.grounds import Place
from game.story.scenario import Figure

_MAX_HIGHLIGHTED = 400  # At most this many squares of one place are highlighted.


def _draw_figures(
    canvas: Canvas, explorer: MapExplorer, figures: Sequence[Figure], path_of: Callable[[str], Path | None]
) -> None:
    """Draw the people and the things that the hero has seen. A person is a disc, and a thing is a square."""
    for figure in figures:
        box = explorer.view.box_of(figure.square).inflate(-1, -1)
        if explorer.trail.has_seen(figure.square) and explorer.view.window.colliderect(box):
            face = path_of(figure.face)
            canvas.panel(box, theme.FLOOR, theme.INK, box.width / 2 if figure.kind == "person" else 3, 2)
            if not (face and draw_face(canvas, box.inflate(-3, -3), face)):
                canvas.icon(figure.icon, box.center, box.width * 0.68, theme.INK)


def draw_places(
    canvas: Canvas,
    explorer: MapExplorer,
    places: Sequence[Place],
    chosen: Place | None,
    figures: Sequence[Figure],
    path_of: Callable[[str], Path | None],
) -> None:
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
    _draw_figures(canvas, explorer, figures, path_of)
    standing = {figure.square for figure in figures}
    labels.sort(key=lambda label: label[1] is chosen)
    taken = [tag for _, place, _, tag in labels if place is chosen]
    for number, place, box, tag in labels:
        others = [other for _, _, other, _ in labels if other != box]
        if place is chosen or tag.collidelist([*taken, *others]) < 0:
            taken.append(tag)
            view.draw_tag(canvas, f"{number}  {place.name}", tag, lit=place is chosen)
        else:
            small = FRect(0, 0, 21, 21).move_to(center=box.center)
            if place.squares[0] in standing:
                small.center = box.topleft  # It would hide the face.
            canvas.panel(small, theme.FLOOR, theme.INK, radius=4)
            canvas.line(str(number), (small.centerx, small.y + 1.5), theme.SMALL, theme.INK, 0.5)
