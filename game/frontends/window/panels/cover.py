"""Drawing an adventure's cover, with the endings that a hero has found."""

from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.render.paper_lists import draw_list
from game.views.menus.library import CoverView, EndingsFound


def draw_cover(canvas: Canvas, box: FRect, cover: CoverView) -> None:
    draw_paper(canvas, box)
    inner = box.inflate(-72, -44)

    def at(y: float, height: float) -> FRect:
        return FRect(inner.x, y, inner.width, min(height, inner.bottom - y))

    draw_emblem(canvas, cover.emblem, (inner.centerx, inner.y + 82), 170)
    y = canvas.paragraph(cover.title, at(inner.y + 170, 72), theme.HEADING, theme.INK, 0.5)
    y = canvas.paragraph(cover.byline, at(y, 44), theme.ASIDE, theme.FADED_INK, 0.5)
    y = canvas.paragraph(cover.about, at(y + 12, 132), theme.BOOK, theme.INK)
    y = canvas.paragraph(" ".join(cover.cautions), at(y + 8, 54), theme.SMALL, theme.FADED_INK)
    draw_endings(canvas, at(y + 14, 1000), cover.endings)


def draw_endings(canvas: Canvas, box: FRect, endings: EndingsFound) -> None:
    draw_list(canvas, box, endings.heading, endings.lines)
