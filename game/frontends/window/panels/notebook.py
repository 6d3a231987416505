"""The open table's notebook, on the paper."""

import math

from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.render.paper_lists import draw_rule
from game.views.narration.words import capital
from game.views.open_table import CardView, NotebookView

_EMPTY = "People, threads and clocks go here. The Notes button adds them."
_CLOCK_SIZE, _HEADING_HEIGHT = 40, 30


def _draw_clock(canvas: Canvas, box: FRect, clock: CardView) -> None:
    def rim(segment: int) -> str:
        angle = 2 * math.pi * segment / clock.segments
        return f"{50 + 45 * math.sin(angle):.1f} {50 - 45 * math.cos(angle):.1f}"

    wedges = (
        f'<path d="M50 50L{rim(n)}A45 45 0 0 1 {rim(n + 1)}Z" stroke="{theme.INK}" stroke-width="4" '
        f'stroke-linejoin="round" fill="{theme.BLOOD if n < clock.filled else "none"}"/>'
        for n in range(clock.segments)
    )
    canvas.drawing(box, "".join(wedges))


def _draw_card(canvas: Canvas, box: FRect, card: CardView) -> float:
    """Draw a card. Return where it ends, or 0 if there is no room for it."""
    indent = _CLOCK_SIZE + 10 if card.segments else 0
    words = FRect(box.x + indent, box.y, box.width - indent, box.height)
    note = " · ".join(filter(None, (card.progress, capital(card.note))))
    name = canvas.height(capital(card.name), theme.BOOK, words.width)
    height = name + canvas.height(note, theme.SMALL, words.width)
    if height > box.height:
        return 0
    if card.segments:
        _draw_clock(canvas, FRect(box.x, box.y, _CLOCK_SIZE, _CLOCK_SIZE), card)
    canvas.paragraph(capital(card.name), words, theme.BOOK, theme.INK)
    canvas.paragraph(note, words.move(0, name), theme.SMALL, theme.FADED_INK)
    return box.y + height + 6


def draw_notebook(canvas: Canvas, box: FRect, notebook: NotebookView) -> None:
    draw_cached(canvas, "notebook", notebook, box, lambda: _draw_notebook(canvas, box, notebook))


def _draw_notebook(canvas: Canvas, box: FRect, notebook: NotebookView) -> None:
    draw_paper(canvas, box)
    inner = box.inflate(-56, -36)
    canvas.line(notebook.chapter, inner.topleft, theme.NAME, theme.INK)
    if notebook.is_empty:
        size = min(inner.height - 110, inner.width, 300)
        draw_emblem(canvas, "quill-ink", (inner.centerx, inner.y + 36 + size / 2), size)
        below = FRect(inner.x, inner.y + size + 48, inner.width, 66)
        canvas.paragraph(_EMPTY, below, theme.ASIDE, theme.FADED_INK, 0.5)
    y, unshown, bottom = inner.y + 36, 0, inner.bottom - 18
    for section in notebook.sections:
        cards = section.cards
        if cards and y + _HEADING_HEIGHT + _CLOCK_SIZE < bottom:
            y = draw_rule(canvas, inner, y, section.heading)
            while cards and (end := _draw_card(canvas, FRect(inner.x, y, inner.width, bottom - y), cards[0])):
                y, cards = end, cards[1:]
            y += 4
        unshown += len(cards)
    if unshown:
        more = f"and {unshown} more in the notebook"
        canvas.line(more, (inner.right, bottom), theme.SMALL, theme.FADED_INK, align=1)
