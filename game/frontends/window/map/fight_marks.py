"""Draws over a fight's ground: reach, the goal, the foes' intents, and what an action would do.

Each kind of mark has a pattern of its own, so that none is told by its colour alone.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from itertools import product

from pygame import FRect

from game.frontends.shared.board import threat_to_us
from game.frontends.shared.fighter_details import chance_text
from game.frontends.window.map.camera import MapCamera, between
from game.frontends.window.map.highlights import outline_pieces
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas, Point
from game.frontends.window.render.tokens import draw_burst, draw_pill
from game.grid.grid import COVER, WALL, Grid, Square
from game.grid.line_of_sight import sees
from game.views.board.fight import FighterView
from game.views.board.pieces import IntentView
from game.views.board.previews import Preview

_BLOCK = 4  # Line of sight is cached in blocks of this many squares, so a moving camera can reuse it.
_GOAL = "#2f6b34"
_LONGEST_LINE = 90  # in dashes
_HEAD_SHORT_BY = 0.56  # in squares
_LARGEST_LABEL = (54, 17)


def _wash(colour: str, opacity: float) -> str:
    return f'<rect width="100" height="100" fill="{colour}" fill-opacity="{opacity}"/>'


_HATCHED = _wash(theme.BLOOD, 0.16) + (
    f'<path d="M-5 30L30 -5M-5 80L80 -5M20 105L105 20M70 105L105 70" stroke="{theme.BLOOD}" stroke-width="6"'
    ' stroke-opacity="0.6"/>'
)
_CROSSED = (
    f'<path d="M40 40L60 60M60 40L40 60" stroke="{theme.BLOOD}" stroke-width="6" stroke-opacity="0.75"/>'
)
_DOTTED = _wash(theme.WITHIN_MOVE, 0.35) + "".join(
    f'<circle cx="{x}" cy="{y}" r="4" fill="{theme.INK}"/>' for x, y in product((25, 75), repeat=2)
)
_FRAME = (
    '<rect x="6" y="6" width="88" height="88" rx="12" fill="{fill}" stroke="{edge}" stroke-width="{line}"/>'
)
_SHAPES = {
    "dash": '<path d="M22 50H78" stroke="{colour}" stroke-width="20" stroke-linecap="round"/>',
    "head": f'<path d="M18 14L92 50L18 86L34 50Z" fill="{{colour}}" stroke="{theme.FLOOR}"'
    ' stroke-width="7"/>',
    "chevron": '<path d="M34 20L68 50L34 80" fill="none" stroke="{colour}" stroke-width="13"/>',
}


@lru_cache(maxsize=512)
def _unseen_in_row(grid: Grid, square: Square, y: int, block: int) -> list[Square]:
    row = ((x, y) for x in range(block * _BLOCK, (block + 1) * _BLOCK))
    return [at for at in row if grid.terrain(at) != WALL and not sees(grid, square, at)]


@lru_cache(maxsize=32)
def _unseen(grid: Grid, square: Square, first: Square, end: Square) -> frozenset[Square]:
    blocks = product(range(first[1], end[1]), range(first[0] // _BLOCK, (end[0] - 1) // _BLOCK + 1))
    rows = (_unseen_in_row(grid, square, y, block) for y, block in blocks)
    return frozenset([at for row in rows for at in row if first[0] <= at[0] < end[0]])


@cache
def _turned(shape: str, degrees: int, colour: str) -> str:
    return f'<g transform="rotate({degrees} 50 50)">{_SHAPES[shape].replace("{colour}", colour)}</g>'


def _degrees(start: Point, end: Point) -> int:
    return round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) / 7.5) * 15 // 2


def _beside(square: Square) -> tuple[Square, ...]:
    x, y = square
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


@lru_cache(maxsize=8)
def _without_holes(squares: frozenset[Square], grid: Grid, taken: frozenset[Square]) -> frozenset[Square]:
    """Return the squares with the tokens and the cover among them, which would clutter their outline."""
    around = {near for square in squares for near in _beside(square)} - squares
    blocked = {at for at in around if at in taken or grid.terrain(at) == COVER}
    return squares.union(at for at in blocked if all(one in squares or one in blocked for one in _beside(at)))


class Marks:
    def __init__(self, canvas: Canvas, view: MapCamera, taken: Collection[Square] = ()) -> None:
        """Labels keep off the `taken` squares where they can."""
        self.canvas, self.view, self._taken = canvas, view, taken

    def reach(self, squares: frozenset[Square], grid: Grid) -> None:
        self.outline(_without_holes(squares, grid, frozenset(self._taken)), theme.FRIEND, 3)

    def outline(self, squares: Collection[Square], colour: str, weight: float = 2) -> None:
        canvas, first = self.canvas, self.view.box_of((0, 0))
        side, left, top = (round(value * canvas.scale) for value in (first.width, first.x, first.y))
        line = max(1, round(weight * canvas.scale))
        canvas.put(outline_pieces(frozenset(squares), side, line, canvas.paint(colour)), left, top)

    def fill(self, squares: Collection[Square], pattern: str) -> None:
        for square in squares:
            self.canvas.drawing(self.view.box_of(square), pattern)

    def shade_unseen(self, grid: Grid, square: Square) -> None:
        if grid.walled:
            seen = self.view.in_view
            self.view.shade(self.canvas, _unseen(grid, square, seen.topleft, seen.bottomright))

    def goal(self, squares: Collection[Square]) -> None:
        self.fill(squares, _wash(_GOAL, 0.14))
        self.outline(squares, _GOAL, 3)
        for box in map(self.view.box_of, squares):
            self.canvas.icon("flying-flag", box.center, box.width * 0.5, _GOAL)

    def area(self, squares: Collection[Square], hostile: bool) -> None:
        self.fill(squares, _HATCHED if hostile else _DOTTED)
        self.outline(squares, theme.BLOOD if hostile else theme.INK)

    def _stamp(self, shape: str, at: Point, degrees: int, size: float, colour: str) -> None:
        # A box of whole pixels, so that one picture serves wherever it is put.
        box, scale = self.view.box_of(at), self.canvas.scale
        side = round(box.width * size * scale) / scale
        left, top = (round((middle - side / 2) * scale) / scale for middle in box.center)
        self.canvas.drawing(box.move_to(x=left, y=top, size=(side, side)), _turned(shape, degrees, colour))

    def line(self, start: Point, end: Point, colour: str) -> None:
        """Draw a dashed line that stops short of both tokens."""
        far, degrees = math.dist(start, end), _degrees(start, end)
        for number in range(min(_LONGEST_LINE, int((far - 1.2) / 0.36) + 1) if far > 1.5 else 0):
            self._stamp("dash", between(end, start, (0.95 + 0.36 * number) / far), degrees, 0.34, colour)

    def arrowhead(self, start: Point, end: Point, colour: str) -> None:
        if far := math.dist(start, end):
            self._stamp("head", between(end, start, _HEAD_SHORT_BY / far), _degrees(start, end), 0.42, colour)

    def intents_below(self, fighters: Mapping[str, FighterView], intents: Mapping[str, IntentView]) -> None:
        """Draw the part of each intent that lies on the ground."""
        self.fill({at for one in intents.values() if one.shape == "blow" for at in one.squares}, _CROSSED)
        for who, intent in intents.items():
            start = fighters[who].square
            if intent.shape == "area":
                self.area(intent.squares, hostile=True)
            elif intent.shape == "lane":
                self.fill(intent.squares, _wash(theme.BLOOD, 0.2))
                self.outline(intent.squares, theme.BLOOD)
                for at in intent.squares:
                    self._stamp("chevron", at, _degrees(start, intent.squares[-1]), 0.7, theme.BLOOD)
            elif intent.helped:
                self.line(start, intent.helped, theme.FADED_INK)
            for threat in intent.threats if intent.shape == "aim" else ():
                self.line(threat.start, threat.square, theme.BLOOD)

    def intents_above(
        self, fighters: Mapping[str, FighterView], intents: Mapping[str, IntentView], spared: set[Square]
    ) -> None:
        """Draw each intent's arrowhead, and its label unless the foe stands on a `spared` square."""
        for intent in intents.values():
            for threat in intent.threats if intent.shape in ("aim", "blow") else ():
                self.arrowhead(threat.start, threat.square, theme.BLOOD)
        for who, intent in intents.items():
            if intent.shape != "move" and fighters[who].square not in spared:
                ours = threat_to_us(intent)
                text = chance_text(ours.chance) if ours else ""
                self.label(fighters[who].square, intent.icon, text, theme.BLOOD if ours else theme.FLOOR)

    def label(self, square: Square, icon: str, text: str, fill: str) -> None:
        box = self.view.box_of(square)
        if self.view.window.collidepoint(box.center):
            icon = "" if text and box.width < 34 else icon
            draw_pill(self.canvas, self._label_centre(square), icon, text, fill, self._label_bounds)

    def label_room(self, square: Square) -> FRect:
        """Return the room that a label for this square may take."""
        return (
            FRect((0, 0), _LARGEST_LABEL).move_to(center=self._label_centre(square)).clamp(self._label_bounds)
        )

    @property
    def _label_bounds(self) -> FRect:
        return self.view.window.inflate(10, 10)

    def _label_centre(self, square: Square) -> Point:
        box, (x, y) = self.view.box_of(square), square
        if (x, y - 1) not in self._taken:
            return box.centerx, box.y - 4
        return box.centerx, box.y + 8 if (x, y + 1) in self._taken else box.bottom + 12

    def target(self, square: Square, chosen: bool) -> None:
        """Frame a target. The chosen one is larger, and filled."""
        gold = theme.WITHIN_MOVE
        frame = _FRAME.format(fill="none", edge=theme.INK, line=10)
        frame += _FRAME.format(fill=gold if chosen else "none", edge=gold, line=5)
        self.canvas.drawing(self.view.box_of(square).scale_by(1.45 if chosen else 1.16), frame)

    def path(self, path: Sequence[Square]) -> None:
        self.view.dots(self.canvas, path[1:-1], 7, theme.FRIEND)

    def ghost(self, square: Square, fighter: FighterView) -> None:
        """Draw where a fighter would be."""
        box, colour = self.view.box_of(square), theme.FRIEND if fighter.friend else theme.BLOOD
        ring = f'fill="{theme.FLOOR}" fill-opacity="0.85" stroke="{colour}" stroke-width="7"'
        self.canvas.drawing(box, f'<circle cx="50" cy="50" r="42" {ring} stroke-dasharray="16 9"/>')
        self.canvas.icon(fighter.icon, box.center, box.width * 0.58, colour)

    def outcome(self, preview: Preview, fighters: Mapping[str, FighterView]) -> None:
        """Draw where pushes and leaps end, what they hit, and who gets a free strike."""
        for who, path in preview.shifts:
            self.line(path[0], path[-1], theme.INK)
            self.ghost(path[-1], fighters[who])
            self.arrowhead(path[0], path[-1], theme.INK)
        for square in preview.bumps:
            draw_burst(self.canvas, self.view.box_of(square).scale_by(0.62))
        for box in (self.view.box_of(mark.square) for mark in preview.free_strikes):
            draw_pill(self.canvas, (box.centerx, box.centery + 7), "", "FREE", theme.INK, self.view.window)
