"""An adventure's cover, with the endings that a hero has found."""

from pygame import FRect

from game.compiler.cover import Cover
from game.engine.party.hero import Hero
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.render.paper_lists import draw_list
from game.rules.plans import Line
from game.views.narration.passages import ENDINGS
from game.views.narration.words import word_length


def draw_cover(canvas: Canvas, box: FRect, cover: Cover, hero: Hero, deadly: bool) -> None:
    draw_paper(canvas, box)
    inner = box.inflate(-72, -44)

    def at(y: float, height: float) -> FRect:
        return FRect(inner.x, y, inner.width, min(height, inner.bottom - y))

    draw_emblem(canvas, cover.emblem, (inner.centerx, inner.y + 82), 170)
    y = canvas.paragraph(cover.title, at(inner.y + 170, 72), theme.HEADING, theme.INK, 0.5)
    series = cover.series if cover.series != cover.id else ""
    words, endings = cover.extent
    byline = " · ".join(filter(None, (series, cover.author and f"by {cover.author}", word_length(words))))
    y = canvas.paragraph(byline, at(y, 44), theme.ASIDE, theme.FADED_INK, 0.5)
    y = canvas.paragraph(cover.about, at(y + 12, 132), theme.BOOK, theme.INK)
    notes = (
        "Deadly: to fall ends the adventure." if deadly else "",
        cover.content and f"Content: {cover.content}",
    )
    y = canvas.paragraph(" ".join(filter(None, notes)), at(y + 8, 54), theme.SMALL, theme.FADED_INK)
    draw_endings(canvas, at(y + 14, 1000), hero, cover.id, endings)


def draw_endings(canvas: Canvas, box: FRect, hero: Hero, adventure: str, endings: int) -> None:
    done = hero.adventure(adventure)
    found = [Line(each.title, ENDINGS[each.kind]) for each in done.endings] if done else []
    total = max(len(found), endings)
    unfound = [Line("?", "not yet found")] * min(20, total - len(found))
    draw_list(canvas, box, f"Endings found: {len(found)} of {total}", found + unfound)
