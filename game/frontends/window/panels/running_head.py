"""Draws the story's counts, meters and chances above the page, as a book has a running head."""

from collections.abc import Sequence

from pygame import FRect

from game.frontends.shared.page_parts import meter_share
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.views.tracking import ShownView

_LINE, _BELOW = 22, 12
_BETWEEN, _SPACE, _METER = 20, 7, 54
_ESTIMATE = "win under 1 in 10"
_MIN_TALL_PAGE = 500  # A lower page gives the head two lines, and a taller one three.


def _room_for(shown: ShownView) -> str:
    """An estimate has its room before it is worked out, so that the page does not move when it comes."""
    return max(shown.text, _ESTIMATE, key=len) if shown.forecast else shown.text


def _width(canvas: Canvas, shown: ShownView, meters: bool) -> float:
    words = canvas.width(shown.label, theme.ASIDE) + _SPACE + canvas.width(_room_for(shown), theme.STRONG)
    return words + (_SPACE + _METER if meters and meter_share(shown) is not None else 0)


def _flow(canvas: Canvas, box: FRect, shown: Sequence[ShownView], meters: bool) -> list[FRect]:
    boxes, x, y = [], box.x, box.y
    for each in shown:
        width = min(box.width, _width(canvas, each, meters))
        if x + width > box.right + 0.5:
            x, y = box.x, y + _LINE
        boxes.append(FRect(x, y, width, _LINE))
        x += width + _BETWEEN
    return boxes


class RunningHead:
    """It is laid out at the top of `box`. What it has no room for is in the journal."""

    def __init__(self, canvas: Canvas, box: FRect, shown: Sequence[ShownView]) -> None:
        self._box, lines = box, 3 if box.height > _MIN_TALL_PAGE else 2
        full, bare = (_flow(canvas, box, shown, meters) for meters in (True, False))
        # A low page cannot spare a line for the bars.
        self._meters = not full or full[-1].y == bare[-1].y or (lines > 2 and full[-1].y <= box.y + _LINE)
        self.items = list(zip(shown, full if self._meters else bare, strict=True))
        if self.items and self.items[-1][1].y >= box.y + lines * _LINE:
            self.items = [item for item in self.items if item[1].y < box.y + (lines - 1) * _LINE]
        self._left_out = len(shown) - len(self.items)
        used = self.items[-1][1].bottom - box.y + _LINE * bool(self._left_out) if self.items else 0
        self.height = used and used + _BELOW

    def draw(self, canvas: Canvas) -> None:
        for shown, box in self.items:
            self._draw_item(canvas, shown, box)
        bottom = self._box.y + self.height - _BELOW
        if self._left_out:
            more = f"and {self._left_out} more, in the journal"
            canvas.line(more, (self._box.x, bottom - _LINE), theme.ASIDE, theme.MUTED, most=self._box.width)
        canvas.fill(FRect(self._box.x, bottom + 3, self._box.width, 1), theme.LINE)

    def _draw_item(self, canvas: Canvas, shown: ShownView, box: FRect) -> None:
        share = meter_share(shown) if self._meters else None
        room = box.width + 1 - _SPACE - (0 if share is None else _SPACE + _METER)
        figure = canvas.width(shown.text, theme.STRONG)
        label = min(canvas.width(shown.label, theme.ASIDE), max(room - figure, room / 2))
        canvas.line(shown.label, box.topleft, theme.ASIDE, theme.MUTED, most=label + 1)
        at = box.x + label + _SPACE, box.y + 2
        canvas.line(shown.text, at, theme.STRONG, theme.GOLD, most=room - label + 1)
        if share is not None:
            meter = FRect(box.right - _METER, box.y + 10, _METER, 5)
            canvas.panel(meter, theme.LINE, radius=2)
            if share:
                canvas.panel(meter.move_to(width=max(4, _METER * share)), theme.GOLD, radius=2)
