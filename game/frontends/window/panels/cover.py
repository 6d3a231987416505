"""Draws a sheet with a picture over lists of notes: an adventure's cover, or an ending's recap."""

from collections.abc import Sequence
from pathlib import Path

from pygame import FRect

from game.frontends.window.panels.note_lists import draw_note_lists, height_of
from game.frontends.window.panels.picture_frame import PictureFrame, frame_height, frame_within
from game.frontends.window.render import theme
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.widgets.lists import Widgets
from game.views.menus.library import CoverView
from game.views.note_lists import NoteList

_MIN_EMBLEM, _MAX_EMBLEM = 160, 360  # Between these, it has whatever height the text leaves.
_COVER_SHARE, _RECAP_SHARE = 0.55, 0.38  # of the sheet's height, for a picture
_Block = tuple[str, theme.TextStyle, str, float, float]  # words, style, colour, alignment, the gap below


def draw_cover(ui: Widgets, box: FRect, cover: CoverView, frame: PictureFrame) -> None:
    blocks = (
        (cover.title, theme.HEADING, theme.INK, 0.5, 0),
        (cover.byline, theme.ASIDE, theme.FADED_INK, 0.5, 8),
        (cover.about, theme.BOOK, theme.INK, 0, 6),
        (" ".join(cover.cautions), theme.SMALL, theme.FADED_INK, 0, 10),
    )
    draw_sheet(ui, box, frame, cover.picture, cover.emblem, (cover.endings,), blocks)


def draw_sheet(
    ui: Widgets,
    box: FRect,
    frame: PictureFrame,
    picture: Path | None,
    emblem: str,
    lists: Sequence[NoteList],
    blocks: Sequence[_Block] = (),
) -> None:
    """Draw the picture or else the emblem, then the blocks of text, then the lists. It scrolls if it must.

    With no emblem, it has no picture either.
    """
    canvas = ui.canvas
    draw_paper(canvas, box)
    inner = box.inflate(-28 if box.width < 380 else -64, -20)
    blocks = [block for block in blocks if block[0]]
    heights = [canvas.height(words, style, inner.width) + gap for words, style, _, _, gap in blocks]
    text = sum(heights) + height_of(canvas, lists, inner.width)
    # Every picture has one size, so that the last need not be read again to fade into the next.
    plate = min(frame_height(inner.width), inner.height * (_COVER_SHARE if blocks else _RECAP_SHARE))
    spare = min(max(inner.height - text - 6, _MIN_EMBLEM), _MAX_EMBLEM, inner.width)
    art = 10 if not emblem else plate if picture else spare

    def draw_text(y: float) -> None:
        for (words, style, colour, align, _), height in zip(blocks, heights, strict=True):
            canvas.paragraph(words, FRect(inner.x, y, inner.width, height), style, colour, align)
            y += height
        draw_note_lists(canvas, inner.move_to(y=y), lists)

    with ui.scrolling_text("right column", inner, art + 6 + text) as content:
        top = content.move_to(height=art)
        if emblem and not frame.draw(canvas, frame_within(top.move_to(height=plate)), picture, paper=False):
            draw_emblem(canvas, emblem, top.center, art - 8)
        draw_cached(canvas, "sheet", (blocks, lists, art), content, lambda: draw_text(top.bottom + 6))
