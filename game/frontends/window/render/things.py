"""Draws the things on a fight's ground, from above and in the ink of the maps."""

from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.views.board.pieces import ThingView

_INK = f'stroke="{theme.INK}" stroke-width="4" stroke-linejoin="round" stroke-linecap="round"'
_THIN = f'stroke="{theme.INK}" stroke-width="2.5" fill="none" stroke-linecap="round"'
_WOOD, _PALE_WOOD, _STONE, _FLAME, _EMBER = "#b98f5a", "#d8bb86", "#c3b9a4", "#e58a35", "#f6d365"
_POSTS = f'<path d="M0 38H12V62H0ZM88 38H100V62H88Z" fill="{theme.INK}"/>'
_FIRE = (
    f'<path d="M50 8C54 28 72 30 70 48C76 44 78 38 78 34C94 58 80 90 50 90C20 90 8 62 26 38C27 46 30 50 34 52'
    f'C30 34 44 26 50 8Z" fill="{_FLAME}" {_INK}/>'
    f'<path d="M50 48C56 60 66 64 62 76C58 86 40 86 38 74C37 64 47 60 50 48Z" fill="{_EMBER}"/>'
)


def _crate(x: int, y: int, side: int, fill: str) -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="{fill}" {_INK}/>'
        f'<path d="M{x} {y}l{side} {side}M{x + side} {y}l-{side} {side}" {_THIN}/>'
    )


DRAWINGS = {
    "door": f'<path d="M84 50A74 74 0 0 0 60 6" {_THIN} stroke-dasharray="4 8"/>'
    f'<path d="M8 44L56 2L66 14L18 56Z" fill="{_WOOD}" {_INK}/>{_POSTS}',
    "shut door": f'<rect x="8" y="34" width="84" height="32" fill="{_WOOD}" {_INK}/>'
    f'<path d="M30 34V66M50 34V66M70 34V66" {_THIN}/>{_POSTS}',
    "brazier": f'<path d="M50 56L14 90M50 56L86 90M50 56V8" {_INK}/>'
    f'<circle cx="50" cy="54" r="38" fill="#5c5148" {_INK}/><circle cx="50" cy="54" r="28" fill="#8a3b22"/>'
    f'<g transform="translate(19 14) scale(0.62)">{_FIRE}</g>',
    "fire": f'<ellipse cx="50" cy="80" rx="44" ry="15" fill="{theme.INK}" fill-opacity="0.3"/>{_FIRE}',
    "stack": _crate(6, 54, 42, _WOOD) + _crate(52, 54, 42, _WOOD) + _crate(27, 8, 46, _PALE_WOOD),
    "rubble": "".join(
        f'<path d="{shape}" fill="{fill}" {_INK}/>'
        for shape, fill in (
            ("M10 30L52 12L56 22L14 40Z", _WOOD),
            ("M44 62L88 76L84 86L40 72Z", _PALE_WOOD),
            ("M62 36L78 30L86 46L68 52Z", _STONE),
            ("M14 62L28 56L32 74L18 78Z", _STONE),
        )
    ),
    "drop": f'<path d="M6 14L34 4L66 9L94 5L97 42L92 70L96 94L60 97L30 92L5 96L8 56Z" fill="#8d7c5e" {_INK}/>'
    f'<path d="M20 30L48 22L82 24L84 58L82 85L48 86L18 84L21 58Z" fill="{theme.INK}"/>'
    f'<path d="M6 14L20 30M34 4L38 25M66 9L64 23M94 5L82 24M8 56H21M97 42L83 44" {_THIN}/>',
    "snare": f'<ellipse cx="54" cy="54" rx="30" ry="24" {_THIN} stroke-dasharray="9 5"/>'
    f'<path d="M30 40L16 22" {_THIN}/><circle cx="15" cy="20" r="7" fill="{_WOOD}" {_INK}/>',
}
_PLATE = f'<rect x="8" y="8" width="84" height="84" rx="14" fill="{_PALE_WOOD}" {_INK}/>'


def draw_thing(canvas: Canvas, box: FRect, thing: ThingView, upright: bool) -> None:
    """Draw a thing. `upright` turns a door to stand in a wall that runs north and south."""
    if drawing := DRAWINGS.get(thing.kind):
        canvas.drawing(box, f'<g transform="rotate(90 50 50)">{drawing}</g>' if upright else drawing)
    else:
        canvas.drawing(box, _PLATE)
        canvas.icon(thing.icon, box.center, box.width * 0.64, theme.INK)
