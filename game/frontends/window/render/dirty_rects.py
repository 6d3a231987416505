"""Paints a frame's strokes on the window, but only where they differ from the last frame's."""

from itertools import zip_longest
from typing import TypeVar

import pygame
from msgspec import Struct

Area = tuple[int, int, int, int]
Box = TypeVar("Box", pygame.Rect, pygame.FRect)
_NEAR = 16  # Changes within this many pixels of each other are painted as one.


class Stroke(Struct, frozen=True, cache_hash=True, gc=False):
    """One step of painting: a picture with its corner at x and y, or a colour that fills the clip.

    The picture must never change. A stroke with no paint declares that opaque strokes will fill the clip,
    which then needs no background.
    """

    paint: pygame.Surface | str | None
    clip: Area
    x: int = 0
    y: int = 0
    blend: int = 0  # The blend mode applies only to a colour.


def _area(stroke: Stroke) -> pygame.Rect:
    if isinstance(stroke.paint, pygame.Surface):
        return pygame.Rect((stroke.x, stroke.y), stroke.paint.size).clip(stroke.clip)
    return pygame.Rect(stroke.clip)


def margins(box: Box, hole: Box) -> list[Box]:
    made = type(box)
    return [
        made(box.x, box.y, box.width, hole.top - box.y),
        made(box.x, hole.bottom, box.width, box.bottom - hole.bottom),
        made(box.x, hole.y, hole.left - box.x, hole.height),
        made(hole.right, hole.y, box.right - hole.right, hole.height),
    ]


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    merged: list[pygame.Rect] = []
    for area in filter(None, areas):
        while (near := area.inflate(_NEAR, _NEAR).collidelist(merged)) >= 0:
            area = area.union(merged.pop(near))
        merged.append(area)
    return merged


def _out_of_order(before: list[Stroke], after: list[Stroke]) -> list[Stroke]:
    """Return the strokes of both lists, without the start and the end that the lists share."""
    if before == after:
        return []
    while before and after and before[-1] == after[-1]:
        del before[-1], after[-1]
    first = next((n for n, (a, b) in enumerate(zip_longest(before, after)) if a != b))
    return before[first:] + after[first:]


class DirtyRectPainter:
    """Remembers the last frame's strokes, and repaints only the areas that differ."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """Forget the last frame, so that the next is painted in full.

        The window may have lost its picture.
        """
        self._strokes: list[Stroke] = []
        self._areas: dict[Stroke, pygame.Rect] = {}

    def paint(self, surface: pygame.Surface, strokes: list[Stroke]) -> None:
        """Paint what has changed. The first stroke is the background, and must fill the surface."""
        if strokes == self._strokes:
            return
        old = self._areas
        areas = [old.get(stroke) or _area(stroke) for stroke in strokes]
        new = dict(zip(strokes, areas, strict=True))
        moved = _out_of_order(
            [*filter(new.__contains__, self._strokes)], [*filter(old.__contains__, strokes)]
        )
        gone, come = old.keys() - new.keys(), new.keys() - old.keys()
        if strokes[0] in come:
            changed = [surface.get_rect()]
        else:
            changed = _merged([*map(old.__getitem__, gone), *map(new.__getitem__, come.union(moved))])
        self._strokes, self._areas = strokes, new
        for within in filter(None, changed):
            met = [(strokes[n], areas[n].clip(within)) for n in within.collidelistall(areas)]
            _paint(surface, met)


def _paint(surface: pygame.Surface, parts: list[tuple[Stroke, pygame.Rect]]) -> None:
    background, whole = parts[0]
    if covered := [part for stroke, part in parts if stroke.paint is None]:
        parts[:1] = [(background, margin) for margin in margins(whole, covered[0]) if margin]
    for stroke, part in parts:
        if isinstance(paint := stroke.paint, pygame.Surface):
            surface.blit(paint, part, part.move(-stroke.x, -stroke.y))
        elif paint:
            surface.fill(paint, part, stroke.blend)
