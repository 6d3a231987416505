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
    if not (face and draw_face(canvas, box.scale_by(0.74), face)):
        canvas.icon(icon, box.center, box.width * 0.62, theme.FLOOR)
    if health:
        bar = FRect(box.x + 2, box.bottom - 3, box.width - 4, 6)
        canvas.panel(bar, theme.INK, radius=2)
        canvas.fill(FRect(bar.x + 1, bar.y + 1, (bar.width - 2) * health.left / health.full, 4), theme.BRASS)
        if health.injured:
            draw_badge(canvas, (box.right - 4, box.y + 4), "bleeding-wound")


def draw_shield(canvas: Canvas, box: FRect, facing: Point) -> None:
    """Draw a shield round the front and the sides of a token, which leaves its back open."""
    canvas.drawing(box.scale_by(1.12), _shield(math.atan2(facing[1], facing[0])))


@cache
def _shield(angle: float) -> str:
    start, end = (
        f"{50 + 41 * math.cos(t):.1f} {50 + 41 * math.sin(t):.1f}" for t in (angle - 1.8, angle + 1.8)
    )
    arc = f'<path d="M{start}A41 41 0 1 1 {end}" fill="none" stroke-linecap="round"'
    return f'{arc} stroke="{theme.INK}" stroke-width="13"/>{arc} stroke="#c9ced4" stroke-width="6"/>'


def draw_burst(canvas: Canvas, box: FRect) -> None:
    rays = ((n * math.pi / 9, 30 if n % 2 else 47) for n in range(18))
    corners = " ".join(
        f"{50 + far * math.cos(turn):.0f},{50 + far * math.sin(turn):.0f}" for turn, far in rays
    )
    canvas.drawing(
        box, f'<polygon points="{corners}" fill="{theme.FLOOR}" stroke="{theme.BLOOD}" stroke-width="5"/>'
    )


def draw_damage(canvas: Canvas, box: FRect, amount: int, left: float) -> None:
    """Draw the damage in a burst that rises from the token as `left` goes from 1 to 0."""
    burst = FRect(0, 0, 44, 44).move_to(center=(box.centerx, box.centery - 22 * (1 - left * left)))
    draw_burst(canvas, burst)
    canvas.line(f"−{amount}", (burst.centerx, burst.centery - 10), theme.STRONG, theme.BLOOD, 0.5)


def draw_badge(canvas: Canvas, centre: Point, icon: str, fill: str = theme.INK) -> None:
    canvas.panel(FRect(centre[0] - 8, centre[1] - 8, 16, 16), fill, theme.INK, radius=8)
    canvas.icon(icon, centre, 12, theme.FLOOR if fill == theme.INK else theme.INK)


def draw_pill(canvas: Canvas, centre: Point, icon: str, text: str, fill: str, within: FRect) -> None:
    """Draw a small label with an icon, a few letters or both."""
    width = 14 * bool(icon) + (canvas.width(text, theme.CAPS) + 2 if text else 0) + 6
    pill = FRect(0, 0, width, 17).move_to(center=centre).clamp(within)
    ink = theme.INK if fill in (theme.FLOOR, theme.BRASS) else theme.FLOOR
    canvas.panel(pill, fill, theme.INK, radius=5)
    if icon:
        canvas.icon(icon, (pill.x + 10, pill.centery), 13, ink)
    canvas.line(text, (pill.right - 4, pill.y - 1), theme.CAPS, ink, 1)
