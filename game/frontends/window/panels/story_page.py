"""The story page in the left column: everything told so far, scrolled by whole lines."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from pathlib import Path

from pygame import FRect

from game.frontends.window.panels import roll_card
from game.frontends.window.panels.picture_frame import frame_height
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.pictures import draw_face
from game.story.text import Spans
from game.views.narration.passages import (
    Chosen,
    Divider,
    Heading,
    Illustration,
    Introduction,
    Jotting,
    Notice,
    PageBreak,
    Passage,
    Prose,
    Rolled,
    as_text,
)

_STRIPS_ABOVE = 80  # This many strips are laid out above the reading position.
_TURN_SECONDS = 0.22  # Turning a page takes this many seconds.


@dataclass
class _Strip:
    entry: int
    height: float
    words: Spans = ()
    first: bool = True


class StoryPage:
    """The story so far, laid out in strips. A strip is one line of text, a divider or a roll.

    `mark` is the first strip that has not been read. The view never moves past it by itself.
    """

    def __init__(self) -> None:
        self.entries: list[Passage] = []
        self.tumble = 0.0  # This is how much of the last roll's animation is left, from 1 to 0.
        self.following = False  # If set, the view follows the newest line, as in a fight.
        self.mark = 0
        # If the reader has yet to turn to the scene that the game is in, the next page starts with this.
        self.heading_ahead: Passage | None = None
        self.more = False  # There are words after those in view.
        # If set, there is no column beside the page, so people have their places in it.
        self.alone = False
        self.with_pictures = False  # If set, room is left for each picture, which the screen draws.
        self.in_view: list[tuple[int, FRect]] = []  # These are the entry and box of each strip last drawn.
        self.faces: dict[str, Path | None] = {}  # These are the faces of fighters who may speak, by name.
        self._fresh = 0  # This is the first entry since the last choice.
        self._scrolled_by = 0  # The reader has scrolled back by this many strips.
        self._strips: list[_Strip] = []
        # The entries in this range are laid out. Older ones are laid out when they are scrolled to.
        self._first = self._laid_out_end = 0
        self._turning = 0.0  # This is how much of a page turn is left, from 1 to 0.
        self._turned_early = False  # The entries were marked as read before they were laid out.
        self._measure: object = None
        self._end = 0  # This is one past the last strip in view.

    def turn(self) -> None:
        """Mark everything on the page as read."""
        self._fresh, self.mark, self._scrolled_by = len(self.entries), len(self._strips), 0
        self._turned_early = self._laid_out_end < len(self.entries)

    def turn_to(self, entry: int) -> None:
        """Continue reading from `entry`, once the page is next laid out."""
        self._fresh, self._turned_early = entry, True

    @property
    def scene_ahead(self) -> bool:
        return self.heading_ahead is not None

    @property
    def fresh_entries(self) -> list[Passage]:
        return self.entries[self._fresh :]

    @property
    def fresh(self) -> int:
        return self._fresh

    @property
    def fresh_has_roll(self) -> bool:
        """Return whether the new entries include a roll, which turning the page would hide."""
        return any(isinstance(entry, Rolled) for entry in self.fresh_entries)

    def start_page_turn(self) -> None:
        self._turning = 1

    def update(self, seconds: float) -> bool:
        """Advance the page turn, and return whether it is still going."""
        self._turning = max(0, self._turning - seconds / _TURN_SECONDS)
        return self._turning > 0

    @property
    def wants_older(self) -> bool:
        return self.scrolled_back and not self._first and self.mark - self._scrolled_by < _STRIPS_ABOVE

    def put_before(self, older: list[Passage]) -> None:
        self.entries[:0], count = older, len(older)
        self._first, self._laid_out_end, self._fresh = (
            self._first + count,
            self._laid_out_end + count,
            self._fresh + count,
        )
        for strip in self._strips:
            strip.entry += count

    def lay_out(self, canvas: Canvas, width: float) -> None:
        measure = canvas.scale, canvas.settings.typeface, width, self.alone, self.with_pictures
        if measure != self._measure or self._fresh - self._laid_out_end > _STRIPS_ABOVE:
            marked = self._strips[self.mark].entry if self.mark < len(self._strips) else self._laid_out_end
            self._first = self._laid_out_end = self._fresh if self._turned_early else marked
            self._measure, self._strips, self.mark = measure, [], 0
        for index in range(self._laid_out_end, len(self.entries)):
            self._strips += self._strips_of(canvas, index, width)
        self._laid_out_end = len(self.entries)
        if self._turned_early:
            self.mark = bisect_left(self._strips, self._fresh, key=lambda strip: strip.entry)
        while self._first and self.mark - self._scrolled_by < _STRIPS_ABOVE:
            self._first -= 1
            self._strips[:0] = older = self._strips_of(canvas, self._first, width)
            self.mark += len(older)

    def _strips_of(self, canvas: Canvas, index: int, width: float) -> list[_Strip]:
        if isinstance(entry := self.entries[index], Illustration) and entry.file and self.with_pictures:
            return [_Strip(index, min(frame_height(width), canvas.body.height * 0.55) + 10)]
        return _strips(canvas, index, entry, width, self.alone)

    def _last_top(self, height: float, stop: int | None = None) -> int:
        """Return the first strip in view when the last strip, or the one before `stop`, is at the bottom."""
        top, height = stop or len(self._strips), height + 10
        while top and height >= self._strips[top - 1].height:
            top -= 1
            height -= self._strips[top].height
        return min(top, len(self._strips) - 1)

    def _starts_page(self, index: int) -> bool:
        strip = self._strips[index]
        return strip.first and isinstance(self.entries[strip.entry], Heading | PageBreak)

    def _has_words(self, first: int, end: int) -> bool:
        """Return whether those strips have anything to read, besides a heading or the choice just made."""
        strips = (self._strips[index] for index in range(first, end))
        return any(
            strip.height and not isinstance(self.entries[strip.entry], Heading | Chosen | Divider)
            for strip in strips
        )

    def _page_end(self, height: float) -> int:
        """Return where a page that is followed by "Read on" ends, with words on both pages if it can."""
        strips, end = self._strips, len(self._strips)
        for index in range(self.mark + 1, end):
            if self._starts_page(index) and self._has_words(self.mark, index) and self._has_words(index, end):
                return index
        bottoms = accumulate(strip.height for strip in strips[self.mark :])
        if self._has_words(self.mark + sum(bottom <= height + 10 for bottom in bottoms), end):
            return end
        # The words would fit, but not with the options. The last paragraph goes overleaf with those.
        breaks = [n for n in range(self.mark + 1, end) if self._has_words(n, end)]
        breaks = [n for n in breaks if self._has_words(self.mark, n)]
        starts = [n for n in breaks if strips[n].first]
        paragraphs = [n for n in starts if isinstance(self.entries[strips[n].entry], Prose)]
        return (paragraphs or starts or breaks[-2:-1] or breaks or [end])[-1]

    @property
    def fresh_height(self) -> float:
        return sum(strip.height for strip in self._strips[self.mark :])

    def overflows(self, height: float) -> bool:
        if self.following or self.mark >= self._last_top(height):
            return False
        return self._has_words(self.mark + 1, len(self._strips))

    def read_on(self) -> None:
        """Move on past the strips in view."""
        if self._scrolled_by:
            self._scrolled_by = 0
            return
        self._turned_early = False
        self.mark = min(self._end, len(self._strips) - 1)
        self._fresh = self._strips[self.mark].entry

    def scroll(self, strips: int) -> None:
        self._scrolled_by = max(0, self._scrolled_by - strips)

    @property
    def scrolled_back(self) -> bool:
        return self._scrolled_by > 0

    def draw(self, canvas: Canvas, box: FRect, more: bool) -> tuple[float, float]:
        """Draw the strips in view, and return their start and length as shares of the whole.

        With `more`, the page ends before the next scene, and in any case before the last words.
        """
        strips = self._strips
        stop = self._page_end(box.height) if more else len(strips)
        at_scene = stop < len(strips) and self._starts_page(stop)
        top = max(0, self._last_top(box.height, stop))
        if not self.following:
            # Text that has been read fills any room above, back to the heading of its scene.
            top = self.mark if more and not at_scene else min(top, self.mark)
            top = max(filter(self._starts_page, range(top, min(self.mark + 1, stop))), default=top)
        self._scrolled_by = min(self._scrolled_by, top)
        top -= self._scrolled_by
        y, self._end, self.in_view = box.y, top, []
        for index in range(top, stop):
            if y > box.y and y + strips[index].height > box.bottom + 10:
                break
            self.in_view.append((strips[index].entry, FRect(box.x, y, box.width, strips[index].height)))
            y, self._end = y + strips[index].height, index + 1
        while more and self._end > top + 1 and not strips[self._end - 1].height:
            self._end -= 1  # A picture belongs with the words after it.
            self.in_view.pop()
        shown = strips[top : self._end]
        shows = [(self.entries[strip.entry], strip.entry, strip.words, strip.first) for strip in shown]
        draw_cached(
            canvas,
            "page",
            (shows, self._fresh, self._scrolled_by, self.tumble, len(self.entries)),
            box,
            lambda: self._draw_strips(canvas, shown),
        )
        self.more = more
        self.heading_ahead = self.entries[strips[stop].entry] if at_scene else None
        if self._turning:
            _draw_turning_page(canvas, box, self._turning**2)
        return top / max(1, len(strips)), (self._end - top) / max(1, len(strips))

    def _draw_strips(self, canvas: Canvas, shown: list[_Strip]) -> None:
        for strip, (_, box) in zip(shown, self.in_view, strict=True):
            self._draw_strip(canvas, strip, box)

    def _draw_strip(self, canvas: Canvas, strip: _Strip, box: FRect) -> None:
        entry = self.entries[strip.entry]
        old = strip.entry < self._fresh and not self._scrolled_by
        match entry:
            case Heading():
                canvas.line(strip.words, box.topleft, theme.HEADING, theme.GOLD)
            case Prose():
                canvas.line(strip.words, box.topleft, theme.PROSE, theme.FADED if old else theme.TEXT)
            case Chosen():
                canvas.fill(FRect(box.x, box.y, 2, theme.ASIDE.leading), theme.FADED if old else theme.GOLD)
                canvas.line(strip.words, (box.x + 12, box.y), theme.ASIDE, theme.FADED if old else theme.GOLD)
            case Divider():
                for x in (-22, 0, 22):
                    canvas.panel(FRect(box.centerx + x - 2, box.y + 8, 5, 5), theme.GOLD, radius=3)
            case Notice(_, icon, tone, speaker):
                colour, face = theme.FADED if old else theme.TONES[tone], self.faces.get(speaker)
                if strip.first and not (
                    face and draw_face(canvas, FRect(box.x - 4, box.y - 4, 29, 29), face)
                ):
                    canvas.icon(icon, (box.x + 10, box.y + 10), 19, colour)
                canvas.line(strip.words, (box.x + 28, box.y), theme.PLAIN, colour)
            case Introduction() if strip.words:
                if strip.first:
                    canvas.icon("talk", (box.x + 10, box.y + 10), 19, theme.MUTED)
                canvas.line(strip.words, (box.x + 28, box.y), theme.PLAIN, theme.MUTED)
            case Rolled():
                tumble = self.tumble if strip.entry == len(self.entries) - 1 else 0
                card = FRect(box.topleft, (box.width, box.height - 8))
                draw = partial(roll_card.draw_roll, canvas, entry, card, tumble, old)
                draw() if tumble else draw_cached(canvas, ("roll", strip.entry), (entry, old), card, draw)


def _draw_turning_page(canvas: Canvas, box: FRect, left: float) -> None:
    """Draw the back of a turning page as it swings towards the spine."""
    turning = FRect(box.x - 4, box.y, (box.width + 8) * left, box.height + 10)
    canvas.fill(turning, theme.BACKGROUND)
    fold = min(turning.width, 90 * (1 - left) + 8)
    canvas.fill(FRect(turning.right - fold, turning.y, fold, turning.height), theme.PANEL)
    canvas.fill(FRect(turning.right, turning.y, 1.5, turning.height), theme.LINE)


def _strips(canvas: Canvas, index: int, entry: Passage, width: float, alone: bool) -> list[_Strip]:
    match entry:
        case Heading(text):
            lines, style, after = canvas.wrap(text, theme.HEADING, width), theme.HEADING, 6
        case Prose(spans):
            lines, style, after = canvas.wrap(spans, theme.PROSE, width), theme.PROSE, 10
        case Chosen(label):
            lines, style, after = canvas.wrap(label, theme.ASIDE, width - 12), theme.ASIDE, 10
        case Notice(text) | Jotting(text):
            lines, style, after = canvas.wrap(text, theme.PLAIN, width - 28), theme.PLAIN, 8
        case Divider():
            return [_Strip(index, 32)]
        case Introduction() if alone:
            lines, style, after = canvas.wrap(as_text(entry), theme.PLAIN, width - 28), theme.PLAIN, 8
        case PageBreak() | Illustration() | Introduction():
            return [_Strip(index, 0)]
        case Rolled():
            return [_Strip(index, roll_card.height_of(canvas, entry, width) + 8)]
    strips = [_Strip(index, style.leading, line, first=not number) for number, line in enumerate(lines)]
    strips[-1].height += after
    return strips
