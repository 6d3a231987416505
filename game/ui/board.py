"""The ground of a fight and the tokens on it, as far as the telling has come."""

import math
from collections.abc import Collection
from functools import lru_cache, partial
from itertools import product

from msgspec.structs import replace
from pygame import FRect

from game.engine import events
from game.engine.hero import HERO
from game.engine.state import Fight, Fighter
from game.narration.words import capital
from game.story.grid import WALL, Grid, Square
from game.story.scenario import Scenario
from game.ui import theme
from game.ui.canvas import Canvas, Point
from game.ui.map_view import MapView, along, between
from game.ui.stills import still
from game.ui.tokens import draw_badge, draw_blow, draw_token

_BLOW = 0.4  # seconds
_BLOCK = 4  # squares of a row whose sight is kept together, for a camera that moves on


@lru_cache(maxsize=512)
def _unseen_in_row(grid: Grid, square: Square, y: int, block: int) -> list[Square]:
    row = ((x, y) for x in range(block * _BLOCK, (block + 1) * _BLOCK))
    return [at for at in row if grid.terrain(at) != WALL and not grid.sees(square, at)]


@lru_cache(maxsize=32)
def _unseen(grid: Grid, square: Square, first: Square, end: Square) -> frozenset[Square]:
    blocks = product(range(first[1], end[1]), range(first[0] // _BLOCK, (end[0] - 1) // _BLOCK + 1))
    return frozenset(
        [
            at
            for y, block in blocks
            for at in _unseen_in_row(grid, square, y, block)
            if first[0] <= at[0] < end[0]
        ]
    )


class Board:
    def __init__(self, began: events.FightBegan, scenario: Scenario, hero_icon: str) -> None:
        self.view = MapView(scenario, began.fight.ground)
        self.grid = began.fight.ground.grid
        self.round = began.fight.round
        self.over = False
        self.fighters = {each.id: each for each in began.fight.fighters}
        self.standings = dict(zip(self.fighters, began.standings, strict=True))
        self._hero_icon = hero_icon
        self._moving: dict[str, Point] = {}
        self._aim: tuple[str, str] | None = None
        self._blows: dict[
            str, tuple[int, float]
        ] = {}  # on whom: how hard, and how much of it is left to show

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
                self._blows[wound.who] = wound.amount, 1
            case events.Fared(standings):
                self.standings.update(standings)
            case events.FightEnded():
                self.over = True

    def animate(self, event: events.Event, done: float) -> None:
        self._moving, self._aim = {}, None
        if done < 1 and isinstance(event, events.Moved):
            self._moving[event.fighter.id] = along(event.path, done)
        elif done < 1 and isinstance(event, events.Struck):
            here, there = self.fighters[event.fighter.id].square, event.target.square
            lunge = 0.3 * math.sin(math.pi * done) / math.dist(here, there)
            self._moving[event.fighter.id] = between(here, there, lunge)
            self._aim = event.fighter.id, event.target.id
        for point in self._moving.values():
            self.view.keep_in_view(point)

    def fade(self, seconds: float) -> bool:
        """True while a blow shows."""
        gone = seconds / _BLOW
        self._blows = {
            who: (amount, left - gone) for who, (amount, left) in self._blows.items() if left > gone
        }
        return bool(self._blows)

    def fighter_at(self, square: Square | None) -> Fighter | None:
        return next((each for each in self.fighters.values() if each.square == square and not each.out), None)

    def draw_ground(self, canvas: Canvas, box: FRect, moves: Collection[Square]) -> None:
        self.view.draw(canvas, box)
        with canvas.clipped(self.view.window):
            self.view.highlight(canvas, moves)
        x, top = box.x + 14, box.y + 5
        x += canvas.line(f"ROUND {self.round}", (x, top), theme.CAPS, theme.INK) + 16
        if (party := self.standings[HERO]).pool_holds:
            x += canvas.line(f"YOUR GRIT {party.left} / {party.full}", (x, top), theme.CAPS, theme.BLOOD) + 16
        hint = "Click a gold square to move, or press M" if moves else self.view.ground.name
        canvas.line(hint, (box.right - 14, top), theme.SMALL, theme.FADED_INK, 1, box.right - 14 - x)

    def unseen_from(self, square: Square) -> frozenset[Square]:
        view = self.view.in_view
        return _unseen(self.grid, square, view.topleft, view.bottomright) if self.grid.walled else frozenset()

    def draw_sight(self, canvas: Canvas, square: Square, enemies: Collection[Fighter], cover: bool) -> None:
        """Shades what cannot be seen from the square, and draws a line to each enemy that can."""
        grid = self.grid
        self.view.shade(canvas, self.unseen_from(square))
        for enemy in enemies:
            if grid.sees(square, enemy.square):
                self._draw_line(canvas, square, enemy.square)
                for defender, shooter in ((square, enemy.square), (enemy.square, square)):
                    if cover and grid.covers(defender, shooter):
                        middle = between(defender, shooter, 0.85 / math.dist(defender, shooter))
                        draw_badge(canvas, self.view.box_of(middle).center, "round-shield")

    def _draw_line(self, canvas: Canvas, here: Square, there: Square) -> None:
        count = min(120, round(math.dist(here, there) * 3))
        self.view.dots(canvas, [between(here, there, n / count) for n in range(2, count - 1)], 4, theme.BLOOD)

    def draw_tokens(self, canvas: Canvas, marked: str | None) -> None:
        """`marked` is the fighter to ring and name."""
        if self._aim:
            self._draw_line(canvas, *(self.fighters[who].square for who in self._aim))
            marked = self._aim[1]
        for fighter in sorted(
            self.fighters.values(), key=lambda each: (not each.out, each.id in self._moving)
        ):
            box = self.view.box_of(self._moving.get(fighter.id, fighter.square)).inflate(1, 1)
            shows = fighter, self.standings[fighter.id], self._hero_icon, self.view.window
            still(canvas, ("token", fighter.id), shows, box, partial(self._draw_token, canvas, fighter, box))
        for who, (amount, left) in self._blows.items():
            draw_blow(canvas, self.view.box_of(self.fighters[who].square), amount, left)
        if marked and marked not in self._blows:
            fighter, standing = self.fighters[marked], self.standings[marked]
            x, y = fighter.square
            self.view.draw_cursor(canvas, fighter.square)
            # On whichever side hides nobody.
            above = not any(self.fighter_at((x + n, y - 1)) for n in range(-4, 5))
            text = f"{capital(fighter.name)[:30]}: {standing.left} / {standing.full}"
            tag = self.view.tag_beside(canvas, text, self.view.box_of(fighter.square).inflate(6, 6), above)
            self.view.draw_tag(canvas, text, tag)

    def _draw_token(self, canvas: Canvas, fighter: Fighter, box: FRect) -> None:
        icon = fighter.foe.icon if fighter.foe else self._hero_icon
        if fighter.out:
            canvas.icon(icon, box.center, box.width * 0.7, theme.FALLEN)
            return
        if not self.view.window.collidepoint(box.center):
            # Someone out of the picture is shown small at its edge.
            draw_token(canvas, box.scale_by(0.65).clamp(self.view.window), icon, fighter.friend)
            return
        draw_token(canvas, box, icon, fighter.friend, self.standings[fighter.id])
        number = fighter.name.rpartition(" ")[2]
        if not fighter.friend and number.isdecimal():
            canvas.panel(FRect(box.x - 4, box.y - 4, 16, 16), theme.INK, radius=8)
            canvas.line(number, (box.x + 4, box.y - 5), theme.CAPS, theme.FLOOR, 0.5)
        if fighter.guarding:
            draw_badge(canvas, (box.right - 4, box.y + 4), "round-shield")
