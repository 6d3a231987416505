"""Caches the strokes of parts of a screen that seldom change, from one frame to the next."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import FRect

from game.frontends.window.render.canvas import Canvas, Written
from game.frontends.window.render.dirty_rects import Stroke

_MAX_CACHED = 96


class _CachedDrawing(NamedTuple):
    key: object
    strokes: list[Stroke]
    written: list[Written]


_cache: OrderedDict[Hashable, _CachedDrawing] = OrderedDict()


def draw_cached(
    canvas: Canvas, name: Hashable, shows: object, box: FRect, draw: Callable[[], object]
) -> None:
    """Call `draw`, or reuse the strokes that it made last time if nothing has changed.

    `shows` must hold all that the drawing depends on besides `name` and `box`. `draw` must add no controls.
    """
    key = box.topleft, box.size, canvas.clip, canvas.settings, canvas.scale, canvas.part_name, shows
    cached = _cache.pop(name, None)
    if cached and cached.key == key:
        canvas.strokes += cached.strokes
        canvas.written += cached.written
    else:
        strokes, written = len(canvas.strokes), len(canvas.written)
        draw()
        cached = _CachedDrawing(key, canvas.strokes[strokes:], canvas.written[written:])
    _cache[name] = cached
    if len(_cache) > _MAX_CACHED:
        _cache.popitem(last=False)


def clear_draw_cache() -> None:
    _cache.clear()
