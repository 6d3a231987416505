"""Draws what goes under the picture: who is on the page, the running chances, and the aims still open."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.pictures import draw_cameo
from game.views.narration.words import capital
from game.views.tracking import ShownView

_CAMEO, _SMALL_CAMEO, _GAP = 72, 48, 10
_NARROW = 300
_MIN_PERSON = 260  # Two people stand side by side if each has this width.


class Portrait(Struct, frozen=True):
    name: str
    about: str
    face: Path | None


class UnderPicture(Struct, frozen=True):
    """In order of importance. The caption is shown only when there is nothing else."""

    people: Sequence[Portrait]
    chances: Sequence[ShownView]
    aims: Sequence[str]
    caption: str

    def draw(self, canvas: Canvas, box: FRect) -> None:
        y = box.y
        if people := self.people[: max(1, int(box.width // _MIN_PERSON))]:
            width = (box.width + 16) / len(people)
            cells = (FRect(box.x + n * width, y, width - 16, box.height) for n in range(len(people)))
            y = max(_draw_person(canvas, *each) for each in zip(cells, people, strict=True)) + _GAP
        for chance in self.chances:
            y = _draw_chance(canvas, FRect(box.x, y, box.width, box.bottom - y), chance)
        y = _draw_aims(canvas, FRect(box.x, y, box.width, box.bottom - y), self.aims)
        if y == box.y and canvas.height(self.caption, theme.ASIDE, box.width) <= box.height:
            canvas.paragraph(self.caption, box, theme.ASIDE, theme.FADED, 0.5)


def _draw_person(canvas: Canvas, box: FRect, person: Portrait) -> float:
    side = _SMALL_CAMEO if box.width < _MIN_PERSON else _CAMEO
    draw_cameo(canvas, FRect(box.topleft, (side, side)), person.name, person.face)
    words = FRect(box.x + side + 12, box.y, box.width - side - 12, box.height)
    if box.width < _MIN_PERSON:
        spare = max(0, side - canvas.height(capital(person.name), theme.LABEL, words.width))
        name = words.move_to(y=box.y + spare / 2, height=side)
        canvas.paragraph(capital(person.name), name, theme.LABEL, theme.GOLD)
        words = FRect(box.x, box.y + side + 4, box.width, box.height - side - 4)
    else:
        height = 26 + canvas.height(person.about, theme.ASIDE, words.width)
        words.y += max(0, side - height) / 2
        canvas.line(capital(person.name), words.topleft, theme.LABEL, theme.GOLD, most=words.width)
        words = FRect(words.x, words.y + 26, words.width, box.bottom - words.y - 26)
    return max(box.y + side, canvas.paragraph(person.about, words, theme.ASIDE, theme.MUTED))


def _draw_chance(canvas: Canvas, box: FRect, shown: ShownView) -> float:
    """Draw a chance and, if there is room, what goes into it. Return where the next thing starts."""
    inner, detail = box.inflate(-24, -14), capital(shown.detail)
    is_narrow = box.width < _NARROW  # The figure then has a line of its own.
    head = 44 if is_narrow else 22
    height = head + canvas.height(detail, theme.SMALL, inner.width)
    if height > inner.height:
        height, detail = head, ""
    if height > inner.height:
        return box.y
    canvas.panel(box.move_to(height=height + 14), theme.PANEL)
    if is_narrow:
        canvas.line(shown.label, inner.topleft, theme.STRONG, theme.TEXT, most=inner.width)
        canvas.line(shown.text, (inner.x, inner.y + 22), theme.STRONG, theme.GOLD, most=inner.width)
    else:
        figure = canvas.width(shown.text, theme.STRONG)
        canvas.line(shown.label, inner.topleft, theme.STRONG, theme.TEXT, most=inner.width - figure - 10)
        canvas.line(shown.text, inner.topright, theme.STRONG, theme.GOLD, 1)
    canvas.paragraph(detail, inner.move(0, head), theme.SMALL, theme.MUTED)
    return box.y + height + 14 + _GAP


def _draw_aims(canvas: Canvas, box: FRect, aims: Sequence[str]) -> float:
    y, width = box.y, box.width - 22
    for aim in aims:
        if y + canvas.height(aim, theme.ASIDE, width) > box.bottom:
            break
        canvas.panel(FRect(box.x + 2, y + 7, 10, 10), theme.BACKGROUND, theme.GOLD, radius=5)
        y = canvas.paragraph(aim, FRect(box.x + 22, y, width, box.bottom - y), theme.ASIDE, theme.MUTED) + 2
    return y


def draw_inset_faces(canvas: Canvas, frame: FRect, people: Sequence[Portrait]) -> None:
    """Draw faces in the picture's corner, for when a roll's odds have their place."""
    side = min(_CAMEO, frame.height / 3)
    for n, person in enumerate([person for person in people if person.face][:2]):
        box = FRect(frame.x + 8 + n * (side + 8), frame.bottom - side - 8, side, side)
        canvas.panel(box.inflate(10, 10), theme.PAPER, radius=side / 2 + 5)  # It stands clear of the lines.
        draw_cameo(canvas, box, person.name, person.face)
