"""The ground of a fight and the tokens on it, as far as the telling has come."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from random import Random

from msgspec.structs import replace
from pygame import FRect

from game.engine import events
from game.engine.hero import HERO
from game.engine.state import Fight, Fighter
from game.narration.words import capital
from game.story.grid import Square
from game.ui import theme
from game.ui.canvas import Canvas, Point
from game.ui.paper import draw_paper, hatching
from game.ui.tokens import draw_badge, draw_token

_UNIT = 40  # the side of a square, in the drawings' own measure


@lru_cache(maxsize=4)
def _ground(width: int, height: int) -> str:
    """A faint grid with tufts of grass, inside a hatched border half a square wide."""
    w, h, scatter = width * _UNIT, height * _UNIT, Random(3)
    spots: list[Point] = [(x, y) for x in range(0, w + 1, 11) for y in (-7, h + 7)]
    spots += [(x, y) for y in range(0, h + 1, 11) for x in (-7, w + 7)]
    lines = "".join(f"M{x} 0V{h}" for x in range(_UNIT, w, _UNIT))
    lines += "".join(f"M0 {y}H{w}" for y in range(_UNIT, h, _UNIT))
    tufts = "".join(
        f"M{scatter.uniform(14, w - 14):.0f} {scatter.uniform(16, h - 8):.0f}l-4 -6m5 6l0 -9m1 9l5 -6"
        for _ in range(width * height // 6)
    )
    return (
        f'<g transform="translate({_UNIT / 2} {_UNIT / 2})" fill="none">{hatching(spots, 13, 4)}'
        f'<path d="{lines}" stroke="#b9a778" stroke-width="1" opacity="0.55"/>'
        f'<path d="{tufts}" stroke="{theme.FADED_INK}" opacity="0.6" stroke-linecap="round"/>'
        f'<rect width="{w}" height="{h}" stroke="{theme.INK}" stroke-width="3"/></g>'
    )


class Board:
    def __init__(self, began: events.FightBegan, hero_icon: str) -> None:
        self.grid = began.fight.grid
        self.round = began.fight.round
        self.over = False
        self.fighters = {each.id: each for each in began.fight.fighters}
        self.standings = dict(zip(self.fighters, began.standings, strict=True))
        self._hero_icon = hero_icon
        self._moving: dict[str, Point] = {}
        self._aim: tuple[str, str] | None = None
        self._area = FRect()
        self._side = 1.0

    def catch_up(self, fight: Fight) -> None:
        self.fighters, self.round = {each.id: each for each in fight.fighters}, fight.round

    def show(self, event: events.Event) -> None:
        match event:
            case events.Moved(fighter, path):
                self.fighters[fighter.id] = replace(fighter, square=path[-1])
            case events.Guarded(fighter):
                self.fighters[fighter.id] = replace(fighter, guarding=True)
            case events.Fell(fighter):
                self.fighters[fighter.id] = replace(self.fighters[fighter.id], out=True)
            case events.Wounded(_, wound, standing):
                self.standings[wound.who] = standing
            case events.Fared(standings):
                self.standings.update(standings)
            case events.FightEnded():
                self.over = True

    def animate(self, event: events.Event, done: float) -> None:
        self._moving, self._aim = {}, None
        if done < 1 and isinstance(event, events.Moved):
            step, part = divmod(done * (len(event.path) - 1), 1)
            self._moving[event.fighter.id] = _between(event.path[int(step)], event.path[int(step) + 1], part)
        elif done < 1 and isinstance(event, events.Struck):
            here, there = self.fighters[event.fighter.id].square, event.target.square
            lunge = 0.3 * math.sin(math.pi * done) / math.dist(here, there)
            self._moving[event.fighter.id] = _between(here, there, lunge)
            self._aim = event.fighter.id, event.target.id

    def square_at(self, point: Point) -> Square | None:
        if not self._area.collidepoint(point):
            return None
        return int((point[0] - self._area.x) // self._side), int((point[1] - self._area.y) // self._side)

    def fighter_at(self, square: Square | None) -> Fighter | None:
        return next((each for each in self.fighters.values() if each.square == square and not each.out), None)

    def box_of(self, square: Point) -> FRect:
        side = self._side
        return FRect(self._area.x + square[0] * side, self._area.y + square[1] * side, side, side)

    def draw_ground(self, canvas: Canvas, box: FRect, moves: Collection[Square]) -> None:
        draw_paper(canvas, box)
        columns, rows = self.grid.width, self.grid.height
        self._side = side = min((box.width - 6) / (columns + 1), (box.height - 22) / (rows + 1))
        self._area = FRect(0, 0, side * columns, side * rows)
        self._area.center = box.centerx, box.centery + 8
        canvas.fill(self._area, theme.FLOOR)
        for square in moves:
            canvas.fill(self.box_of(square), theme.WITHIN_MOVE)
        view = (columns + 1) * _UNIT, (rows + 1) * _UNIT
        canvas.drawing(self._area.inflate(side, side), _ground(columns, rows), view)
        top = self._area.y - side / 2 - 17
        canvas.line(f"ROUND {self.round}", (self._area.x, top), theme.CAPS, theme.INK)
        if (party := self.standings[HERO]).pool_holds:
            grit = f"YOUR GRIT {party.left} / {party.full}"
            canvas.line(grit, (self._area.x + 84, top), theme.CAPS, theme.BLOOD)
        if moves and self._area.width > 480 - 180 * (not party.pool_holds):
            at = self._area.right, top
            canvas.line("Click a gold square to move, or press M", at, theme.SMALL, theme.FADED_INK, align=1)

    def draw_path(self, canvas: Canvas, path: Sequence[Square]) -> None:
        for square in path[1:-1]:
            dot = self.box_of(square)
            canvas.panel(dot.inflate(6 - dot.width, 6 - dot.height), theme.FRIEND, radius=3)
        ring = f'<circle cx="50" cy="50" r="38" fill="none" stroke="{theme.FRIEND}" stroke-width="8"/>'
        if len(path) > 1:
            canvas.drawing(self.box_of(path[-1]), ring)

    def draw_cursor(self, canvas: Canvas, square: Square) -> None:
        corners = "M4 30V4H30M70 4H96V30M96 70V96H70M30 96H4V70"
        frame = f'<path d="{corners}" fill="none" stroke="{theme.INK}" stroke-width="7"/>'
        canvas.drawing(self.box_of(square).inflate(10, 10), frame)

    def draw_tokens(self, canvas: Canvas, marked: str | None) -> None:
        """`marked` is the fighter to ring and name."""
        if self._aim:
            here, there = (self.fighters[who].square for who in self._aim)
            count = round(math.dist(here, there) * 3)
            for n in range(2, count - 1):
                dot = self.box_of(_between(here, there, n / count))
                canvas.panel(dot.inflate(4 - dot.width, 4 - dot.height), theme.BLOOD, radius=2)
            marked = self._aim[1]
        for fighter in sorted(
            self.fighters.values(), key=lambda each: (not each.out, each.id in self._moving)
        ):
            self._draw_token(canvas, fighter)
        if marked:
            self.draw_cursor(canvas, self.fighters[marked].square)
            self._draw_tag(canvas, self.fighters[marked])

    def _draw_token(self, canvas: Canvas, fighter: Fighter) -> None:
        box = self.box_of(self._moving.get(fighter.id, fighter.square)).inflate(1, 1)
        icon = fighter.foe.icon if fighter.foe else self._hero_icon
        if fighter.out:
            canvas.icon(icon, box.center, box.width * 0.7, theme.RULE)
            return
        draw_token(canvas, box, icon, fighter.friend, self.standings[fighter.id])
        number = fighter.name.rpartition(" ")[2]
        if not fighter.friend and number.isdecimal():
            canvas.panel(FRect(box.x - 4, box.y - 4, 16, 16), theme.INK, radius=8)
            canvas.line(number, (box.x + 4, box.y - 5), theme.CAPS, theme.FLOOR, 0.5)
        if fighter.guarding:
            draw_badge(canvas, box, "round-shield")

    def _draw_tag(self, canvas: Canvas, fighter: Fighter) -> None:
        standing, square = self.standings[fighter.id], self.box_of(fighter.square)
        text = f"{capital(fighter.name)[:40]}: {standing.left} / {standing.full}"
        tag = FRect(0, 0, canvas.width(text, theme.SMALL) + 16, 22)
        # On whichever side hides nobody.
        above = not any(self.fighter_at((fighter.square[0] + n, fighter.square[1] - 1)) for n in range(-2, 3))
        tag.center = square.centerx, square.top - 18 if above else square.bottom + 19
        tag.clamp_ip(self._area.inflate(self._side, 2 * self._side))
        canvas.panel(tag, theme.INK, radius=4)
        canvas.line(text, (tag.centerx, tag.y + 2), theme.SMALL, theme.FLOOR, 0.5)


def _between(a: Point, b: Point, part: float) -> Point:
    return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part
