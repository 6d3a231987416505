"""Draws the character sheet of a hero or a companion on paper."""

from collections.abc import Sequence

from pygame import FRect

from game.content.stock_art import media_path
from game.frontends.window.panels import odds_panel
from game.frontends.window.panels.character_card_body import draw_body
from game.frontends.window.panels.picture_frame import frame_height
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.dice import draw_attribute
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.render.pictures import draw_cameo
from game.views.character import ChanceTable, CharacterCard, Line

_BESIDE_PLATE, _UNDER_PLATE = 240, 235  # the room that the dice and the lists need


def draw_card_and_chances(
    canvas: Canvas, box: FRect, card: CharacterCard, chances: ChanceTable, folder: str = ""
) -> None:
    paper, panel = odds_panel.split(box)
    draw_card(canvas, paper, card, folder)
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


def draw_card(canvas: Canvas, box: FRect, card: CharacterCard, folder: str = "") -> None:
    """`folder` is the story's, where a companion's face may be."""
    draw_cached(canvas, "card", card, box, lambda: _draw_card(canvas, box, card, folder))


def draw_card_round_plate(canvas: Canvas, box: FRect, card: CharacterCard) -> FRect:
    """Draw the card with room for a plate in place of the emblem, and return that room."""
    inner = box.inflate(-56, -32)
    width = max(128, min(inner.width - _BESIDE_PLATE, (inner.height - _UNDER_PLATE) * 4 / 3))
    plate = FRect(inner.x - 6, inner.y - 2, width + 6, frame_height(width + 6))
    draw_cached(canvas, "card", (card, "plate"), box, lambda: _draw_card(canvas, box, card, "", plate))
    return plate


def _draw_card(
    canvas: Canvas, box: FRect, card: CharacterCard, folder: str, plate: FRect | None = None
) -> None:
    draw_paper(canvas, box)
    inner = box.inflate(-56, -32)
    left, top = (plate.right + 10, max(inner.y, plate.centery - 60)) if plate else (inner.x + 138, inner.y)
    if card.face and not plate:
        draw_cameo(
            canvas, FRect(inner.x - 2, inner.y - 2, 122, 122), card.name, media_path(folder, card.face)
        )
    elif not plate:
        draw_emblem(canvas, card.icon, (inner.x + 58, inner.y + 58), 128)
    beside = FRect(left, top, inner.right - left, 36)
    if canvas.width(card.name, theme.HEADING) * 0.85 < beside.width:
        canvas.line(card.name, beside.topleft, theme.HEADING, theme.INK, most=beside.width)
    else:
        canvas.paragraph(card.name, FRect(beside.x, beside.y - 8, beside.width, 51), theme.STRONG, theme.INK)
    step = min(84, beside.width / 4)
    for index, attribute in enumerate(card.attributes):
        x = beside.x + 26 + index * step
        draw_attribute(canvas, attribute, (x, top + 70), 50, theme.INK, theme.FLOOR)
        canvas.line(attribute.name, (x, top + 98), theme.PLAIN, theme.FADED_INK, 0.5)
    if card.hits:
        x = beside.x + 26 + 3 * step
        canvas.line(str(card.hits), (x, top + 45), theme.DISPLAY, theme.BLOOD, 0.5)
        canvas.line("Hits", (x, top + 98), theme.PLAIN, theme.FADED_INK, 0.5)
    below = max(top + 130, plate.bottom + 8 if plate else 0)
    body = FRect(inner.x, below, inner.width, inner.bottom - below)
    abilities = [Line(ability.short_name, ability.gist) for ability in card.abilities]
    talents = card.talents or [Line("None", "")]
    draw_body(canvas, body, card.talents_heading, talents, card.gear, abilities, card.bio)
