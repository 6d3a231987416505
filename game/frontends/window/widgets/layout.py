"""The layout of a screen: the left column, the paper on the right, dialogs, and boxes that scroll."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from pygame import FRect

from game.frontends.window.input.controls import Controls, Scroll, Target
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas, Point

GAP = 6
OFF_SCREEN = 20_000  # Anything placed at this x is invisible, but is still laid out and reached by its keys.
FORM = 480  # A form needs a left column this wide. A list needs less.
_MIN_LIST_WIDTH, _MAX_LEFT_WIDTH = 340, 560
_PAPER_SIZE = (428, 624)  # The paper is designed for at least this size.
_MIN_PAPER_SCALE = 0.9  # The paper may shrink to this share of its size at 100%.


def across(box: FRect, y: float, count: int, height: float) -> list[FRect]:
    """Return `count` equal boxes in a row, which share the width of `box`."""
    width = (box.width - GAP * (count - 1)) / count
    return [FRect(box.x + n * (width + GAP), y, width, height) for n in range(count)]


def _at_most(box: FRect, width: float) -> FRect:
    return box.inflate(min(0, width - box.width), 0)


class Layout:
    """Divides the window into boxes for one drawing of a screen."""

    def __init__(self, canvas: Canvas, controls: Controls) -> None:
        self.canvas = canvas
        self.controls = controls
        self.body = canvas.body
        self._right_box: FRect | None = None

    def left_column(self, least: float = _MIN_LIST_WIDTH) -> FRect:
        """Return the left column. As the text size grows, the right column shrinks and is finally hidden."""
        body, gap = self.body, 30 if self.canvas.cramped else 44
        spare = body.width - gap - _PAPER_SIZE[0] * _MIN_PAPER_SCALE / self.canvas.zoom
        column = FRect(
            body.topleft,
            (min(_MAX_LEFT_WIDTH, spare if self.canvas.cramped else body.width * 0.52), body.height),
        )
        self._right_box = FRect(column.right + gap, body.y, body.right - column.right - gap, body.height)
        if column.width < least:
            column, self._right_box = _at_most(body, _MAX_LEFT_WIDTH + 60), None
        return column.move(OFF_SCREEN, 0) if self.controls.enlarged else column

    @property
    def one_column(self) -> bool:
        """Return whether the window has no room for both columns at once."""
        return self._right_box is None

    @property
    def right_column_hidden(self) -> bool:
        return self._right_box is None and not self.controls.enlarged

    @contextmanager
    def right_column(self, below: float | None = None) -> Iterator[FRect]:
        """Yield the right column. Call `left_column` first.

        A map fits any height, so it passes `below`, the height of what goes under it.
        """
        body, box, controls = self.body, self._right_box, self.controls
        with self.canvas.part("right column"):
            if controls.enlarged:
                if below is None:
                    box, height = _at_most(body, 640), max(_PAPER_SIZE[1], body.height)
                else:
                    tall = body.height >= _PAPER_SIZE[1] - 100
                    box, height = body, body.height + (0 if tall else below)
                with self.scrolling_text("right column", box, height) as content:
                    yield content
            elif box is None:
                yield FRect((OFF_SCREEN, 0), _PAPER_SIZE)
            else:
                ratio = min(1, box.width / _PAPER_SIZE[0], box.height / _PAPER_SIZE[1])
                with self._shrunk(ratio):
                    yield FRect(*(value / ratio for value in box))

    @contextmanager
    def reading_column(self) -> Iterator[FRect]:
        """Yield the right column for text that wraps and scrolls to fit it, so that it is never shrunk."""
        box = _at_most(self.body, 640) if self.controls.enlarged else self._right_box
        with self.canvas.part("right column"):
            yield box or FRect((OFF_SCREEN, 0), _PAPER_SIZE)

    @property
    def tight_column(self) -> FRect | None:
        """Return the right column if large text has left it so small that its content would be shrunk."""
        box = self._right_box
        if box is None or self.controls.enlarged or self.canvas.zoom <= 1:
            return None
        return box if box.width < _PAPER_SIZE[0] or box.height < _PAPER_SIZE[1] else None

    @contextmanager
    def map_paper(self, box: FRect) -> Iterator[FRect]:
        """Yield part of a `tight_column`, scaled down so that a map's headings fit its width."""
        ratio = min(1, box.width / _PAPER_SIZE[0])
        with self._shrunk(ratio):
            yield FRect(*(value / ratio for value in box))

    def contents_and_text(self, contents_width: float) -> tuple[FRect, FRect]:
        """Return boxes for a list of contents and its text. If both do not fit, one is off the screen."""
        body, enlarged = self.body, self.controls.enlarged
        self._right_box = FRect(
            body.x + contents_width + 30, body.y, body.width - contents_width - 30, body.height
        )
        if enlarged or self._right_box.width < FORM:
            self._right_box, whole = None, _at_most(body, 860)
            away = whole.move(OFF_SCREEN, 0)
            return (away, whole) if enlarged else (whole, away)
        return FRect(body.topleft, (contents_width, body.height)), self._right_box

    def subhead(self, text: str, at: Point, most: float | None = None) -> None:
        self.canvas.line(text.upper(), at, theme.CAPS, theme.MUTED, most=most)

    def warning(self, text: str, box: FRect, colour: str = theme.BAD) -> float:
        """Draw a warning at the bottom of the box, and return the height that it takes."""
        height = min(100, self.canvas.height(text, theme.PLAIN, box.width))
        self.canvas.paragraph(text, FRect(box.x, box.bottom - height, box.width, height), theme.PLAIN, colour)
        return height + 10 if text else 0

    @contextmanager
    def _shrunk(self, ratio: float) -> Iterator[None]:
        with self.canvas.shrunk(ratio):
            self.controls.ratio = ratio
            yield
        self.controls.ratio = 1

    @contextmanager
    def dialog(
        self, width: float, height: float, edge: str = theme.LINE, least: float = 0
    ) -> Iterator[FRect]:
        """Draw a dialog at least `least` wide, and yield its inside, which scrolls in a short window."""
        room = self.canvas.box.inflate(-16, -16)
        with self._shrunk(ratio := min(1, room.width / least) if least else 1):
            room = FRect(*(value / ratio for value in room))
            box = FRect(0, 0, min(width, room.width), min(height, room.height)).move_to(center=room.center)
            self.canvas.panel(box, theme.BACKGROUND, edge, radius=10)
            with self.scrolling_text("dialog", box.inflate(-48, -12), height - 12) as content:
                yield content.inflate(-12, -32)

    @contextmanager
    def scrolling(self, key: str, box: FRect, height: float) -> Iterator[FRect]:
        """Yield a box for scrolling content, which is `height` tall and moves as it is scrolled."""
        controls = self.controls
        scroll = controls.scrolls.setdefault(key, Scroll(box))
        scroll.box, scroll.height = controls.outer(box), height * controls.ratio
        scroll.outer = controls.within
        scroll.by(0)  # This brings the offset back within bounds if the content has shrunk.
        controls.within, offset = scroll, scroll.offset / controls.ratio
        with self.canvas.clipped(box.inflate(10, 0)):
            yield FRect(box.x, box.y - offset, box.width, height)
        controls.within = scroll.outer
        if height > box.height + 1:
            self.scrollbar(key, box, offset / height, box.height / height, scroll.by)

    @contextmanager
    def scrolling_text(self, key: str, box: FRect, height: float) -> Iterator[FRect]:
        """Scroll as `scrolling` does, for content that may have no controls.

        The wheel and the page keys move it.
        """
        with self.scrolling(key, box, height) as content:
            self.controls.add(Target(f"text {key}", "", box, None, focusable=False))
            yield content

    @contextmanager
    def form(self, key: str, box: FRect, least: float) -> Iterator[FRect]:
        """Yield the box, or a scrolling box inside it if its height is less than `least`."""
        with self.scrolling_text(key, box.inflate(0, 10), max(least, box.height) + 10) as content:
            yield content.inflate(0, -10)

    def scrollbar(
        self, key: str, box: FRect, start: float, share: float, by: Callable[[float], object]
    ) -> None:
        """Draw a scrollbar beside the box. A click above or below its thumb scrolls by most of a page."""
        thumb = FRect(box.right + 9, box.y + box.height * start, 5, max(16, box.height * share))
        thumb.bottom = min(thumb.bottom, box.bottom)
        self.canvas.fill(FRect(thumb.x + 2, box.y, 1, box.height), theme.LINE)
        self.canvas.panel(thumb, theme.FADED, radius=2)
        halves = (("page up", box.y, thumb.centery, -0.8), ("page down", thumb.centery, box.bottom, 0.8))
        for name, top, bottom, way in halves:
            half, go = FRect(box.right + 2, top, 20, bottom - top), partial(by, way * box.height)
            hotkey = name if box.x < OFF_SCREEN else ""
            self.controls.add(Target(f"{key} {name}", "", half, go, hotkey, focusable=False))
