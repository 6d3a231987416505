"""Draws a fighter's token, its badges and the damage that it takes."""

import math
from functools import cache
from pathlib import Path

from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas, Point
from game.frontends.window.render.pictures import draw_face
from game.views.health import HealthView


@cache
def _token(friend: bool, colour: str) -> str:
    """Return a token's SVG. Friends are discs and foes are octagons, so they differ in more than colour."""

    def shape(radius: float) -> str:
        if friend:
            return f'<circle cx="50" cy="50" r="{radius}"'
        turns = (math.pi / 8 + n * math.pi / 4 for n in range(8))
        corners = (
            f"{50 + 1.08 * radius * math.cos(t):.1f},{50 + 1.08 * radius * math.sin(t):.1f}" for t in turns
        )
        return f'<polygon points="{" ".join(corners)}"'

    inner = f'{shape(39)} fill="none" stroke="{theme.FLOOR}" stroke-width="2.5"/>'
    return f'{shape(46)} fill="{colour}" stroke="{theme.INK}" stroke-width="4"/>{inner}'


def draw_token(
    canvas: Canvas,
    box: FRect,
    icon: str,
    friend: bool,
    health: HealthView | None = None,
    face: Path | None = None,
) -> None:
    canvas.drawing(box, _token(friend, theme.FRIEND if friend else theme.BLOOD))
    if not (face and draw_face(canvas, box.scale_by(0.8), face)):
        canvas.icon(icon, box.center, box.width * 0.62, theme.FLOOR)
    if health:
        bar = FRect(box.x + 2, box.bottom - 3, box.width - 4, 6)
        canvas.panel(bar, theme.INK, radius=2)
        canvas.fill(FRect(bar.x + 1, bar.y + 1, (bar.width - 2) * health.left / health.full, 4), theme.BRASS)
        if health.injured:
            draw_badge(canvas, (box.right - 4, box.y + 4), "bleeding-wound")


def draw_damage(canvas: Canvas, box: FRect, amount: int, left: float) -> None:
    """Draw the damage in a burst that rises from the token as `left` goes from 1 to 0."""
    rays = ((n * math.pi / 9, 30 if n % 2 else 47) for n in range(18))
    corners = " ".join(
        f"{50 + far * math.cos(turn):.0f},{50 + far * math.sin(turn):.0f}" for turn, far in rays
    )
    burst = FRect(0, 0, 44, 44).move_to(center=(box.centerx, box.centery - 22 * (1 - left * left)))
    canvas.drawing(
        burst, f'<polygon points="{corners}" fill="{theme.FLOOR}" stroke="{theme.BLOOD}" stroke-width="5"/>'
    )
    canvas.line(f"−{amount}", (burst.centerx, burst.centery - 10), theme.STRONG, theme.BLOOD, 0.5)


def draw_badge(canvas: Canvas, centre: Point, icon: str) -> None:
    canvas.panel(FRect(centre[0] - 8, centre[1] - 8, 16, 16), theme.INK, radius=8)
    canvas.icon(icon, centre, 12, theme.FLOOR)
