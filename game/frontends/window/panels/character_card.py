"""Draws the character sheet of a hero or a companion on paper."""

from collections.abc import Sequence

from pygame import FRect

from game.frontends.window.panels import odds_panel
from game.frontends.window.panels.character_card_body import draw_body
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.dice import draw_attribute
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.views.character import ChanceTable, CharacterCard, Line


def draw_card_and_chances(canvas: Canvas, box: FRect, card: CharacterCard, chances: ChanceTable) -> None:
    paper, panel = odds_panel.split(box)
    draw_card(canvas, paper, card)
    odds_panel.draw_chances(canvas, panel, chances)


def draw_card_and_notes(
    canvas: Canvas, box: FRect, card: CharacterCard, title: str, notes: Sequence[str]
) -> None:
    """Draw the card, and under it some notes, as small as they must be to fit."""
    paper, panel = odds_panel.split(box)
    draw_card(canvas, paper, card)
    canvas.panel(panel, theme.PANEL, radius=8)
    for ratio in (1, 0.92, 0.85, 0.78):
        with canvas.shrunk(ratio):
            inner = FRect(*(value / ratio for value in panel.inflate(-24, -14)))
            height = canvas.height(title, theme.PLAIN, inner.width)
            height += sum(canvas.height(line, theme.SMALL, inner.width) + 2 for line in notes)
            if height > inner.height and ratio > 0.78:
                continue
            y = canvas.paragraph(title, inner, theme.PLAIN, theme.GOLD)
            for line in notes:
                rest = FRect(inner.x, y + 2, inner.width, inner.bottom - y - 2)
                y = canvas.paragraph(line, rest, theme.SMALL, theme.TEXT)
            return


def draw_card(canvas: Canvas, box: FRect, card: CharacterCard) -> None:
    draw_cached(canvas, "card", card, box, lambda: _draw_card(canvas, box, card))


def _draw_card(canvas: Canvas, box: FRect, card: CharacterCard) -> None:
    draw_paper(canvas, box)
    inner = box.inflate(-56, -32)
    draw_emblem(canvas, card.icon, (inner.x + 58, inner.y + 58), 128)
    beside = FRect(inner.x + 138, inner.y, inner.width - 138, 36)
    if canvas.width(card.name, theme.HEADING) * 0.85 < beside.width:
        canvas.line(card.name, beside.topleft, theme.HEADING, theme.INK, most=beside.width)
    else:
        canvas.paragraph(card.name, FRect(beside.x, beside.y - 8, beside.width, 51), theme.STRONG, theme.INK)
    step = min(84, beside.width / 4)
    for index, attribute in enumerate(card.attributes):
        x = beside.x + 26 + index * step
        draw_attribute(canvas, attribute, (x, inner.y + 70), 50, theme.INK, theme.FLOOR)
        canvas.line(attribute.name, (x, inner.y + 98), theme.PLAIN, theme.FADED_INK, 0.5)
    if card.hits:
        x = beside.x + 26 + 3 * step
        canvas.line(str(card.hits), (x, inner.y + 45), theme.DISPLAY, theme.BLOOD, 0.5)
        canvas.line("Hits", (x, inner.y + 98), theme.PLAIN, theme.FADED_INK, 0.5)
    body = FRect(inner.x, inner.y + 130, inner.width, inner.height - 130)
    abilities = [Line(ability.short_name, ability.gist) for ability in card.abilities]
    talents = card.talents or [Line("None", "")]
    draw_body(canvas, body, card.talents_heading, talents, card.gear, abilities, card.bio)
