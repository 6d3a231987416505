"""Draws what a fighter says, in a bubble on the side of their token where it hides the least."""

from collections.abc import Sequence

from pygame import FRect

from game.frontends.window.map.camera import between
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.views.narration.combat.fight_events import is_noise
from game.views.narration.words import capital

_MAX_WIDTH, _MAX_HEIGHT = 190, 88  # of the words
_TAIL = ((0.15, 8), (0.42, 5))  # Each dot has its share of the way to the token's centre, and its size.
_CROSSED_LABEL = 3  # A tail that would cross a label counts as hiding this many things.


def draw_speech(
    canvas: Canvas, text: str, token: FRect, window: FRect, avoid: Sequence[FRect], labels: Sequence[FRect]
) -> FRect:
    """Draw the bubble and return its box. It keeps off `avoid` if it can, and its tail covers no label."""
    text = capital(text[1:-1]) if is_noise(text) else f"“{text}”"
    width = min(_MAX_WIDTH, canvas.width(text, theme.ASIDE) + 4)
    bubble = FRect(0, 0, width + 16, min(_MAX_HEIGHT, canvas.height(text, theme.ASIDE, width)) + 8)
    near = token.inflate(24, 34)
    places = (
        bubble.move_to(midbottom=near.midtop), bubble.move_to(midtop=near.midbottom),
        bubble.move_to(midleft=near.midright), bubble.move_to(midright=near.midleft),
    )  # fmt: skip

    def hidden_by(box: FRect) -> int:
        crosses = any(dot.collidelist(labels) >= 0 for dot in _tail(box, token))
        return len(box.collidelistall([*avoid, *labels])) + _CROSSED_LABEL * crosses

    bubble = min((box.clamp(window) for box in places), key=hidden_by)
    for dot in _tail(bubble, token):
        if dot.collidelist(labels) < 0:
            canvas.panel(dot, theme.FLOOR, theme.INK, radius=dot.width / 2)
    canvas.panel(bubble, theme.FLOOR, theme.INK, radius=8)
    canvas.paragraph(text, bubble.inflate(-16, -8), theme.ASIDE, theme.INK, 0.5)
    return bubble


def _tail(bubble: FRect, token: FRect) -> list[FRect]:
    edge = FRect(token.center, (0, 0)).clamp(bubble).topleft
    return [FRect(0, 0, size, size).move_to(center=between(edge, token.center, part)) for part, size in _TAIL]
