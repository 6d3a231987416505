"""The map of a fight and its tokens, at the point that the playback has reached."""

import math
from collections.abc import Collection
from functools import lru_cache, partial
from itertools import product

from msgspec.structs import replace
from pygame import FRect

from game.frontends.window.map.camera import MapCamera, along, between
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas, Point
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.tokens import draw_badge, draw_damage, draw_token
from game.grid.grid import WALL, Grid, Square
from game.grid.line_of_sight import has_cover, sees
from game.views import beats
from game.views.fight import FighterView, FightView
from game.views.narration.words import capital

_DAMAGE_SECONDS = 0.4  # Damage shows for this many seconds.
_BLOCK = 4  # Line of sight is cached in blocks of this many squares, so a moving camera can reuse it.


@lru_cache(maxsize=512)
def _unseen_in_row(grid: Grid, square: Square, y: int, block: int) -> list[Square]:
    row = ((x, y) for x in range(block * _BLOCK, (block + 1) * _BLOCK))
    return [at for at in row if grid.terrain(at) != WALL and not sees(grid, square, at)]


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


class FightBoard:
    """The fighters as the player sees them, updated by one cue at a time."""

    def __init__(self, fight: FightView) -> None:
        self.view = MapCamera(fight.ground, fight.picture)
        self.grid = fight.ground.grid
        self.over = False
        self.catch_up(fight)
        self._hero = fight.hero.id
        self._moving: dict[str, Point] = {}
        self._aim: tuple[str, str] | None = None
        # This maps a target to its damage and the share of time left to show it.
        self._damage_shown: dict[str, tuple[int, float]] = {}

    def catch_up(self, fight: FightView) -> None:
        self.fighters, self.round = {fighter.id: fighter for fighter in fight.fighters}, fight.round

    def show(self, cue: beats.Cue | None) -> None:
        match cue:
            case beats.MoveFighter(who, path, guarding):
                self._change(who, square=path[-1], guarding=guarding)
            case beats.RaiseGuard(who, square):
                self._change(who, square=square, guarding=True)
            case beats.FellFighter(who):
                self._change(who, out=True)
            case beats.ShowWound(who, amount, health) if who in self.fighters:
                self._change(who, health=health)
                self._damage_shown[who] = amount, 1
            case beats.UpdateHealth(_, party):
                for who in party.keys() & self.fighters.keys():
                    self._change(who, health=party[who])
            case beats.Signal("fight over"):
                self.over = True

    def _change(self, who: str, **changes: object) -> None:
        if who not in self.fighters:
            return
        self.fighters[who] = replace(self.fighters[who], **changes)

    def animate(self, cue: beats.Cue | None, done: float) -> None:
        self._moving, self._aim = {}, None
        if done < 1 and isinstance(cue, beats.MoveFighter):
            self._moving[cue.fighter] = along(cue.path, done)
        elif done < 1 and isinstance(cue, beats.StrikeFighter):
            here, there = self.fighters[cue.fighter].square, cue.target_square
            lunge = 0.3 * math.sin(math.pi * done) / math.dist(here, there)
            self._moving[cue.fighter] = between(here, there, lunge)
            self._aim = cue.fighter, cue.target
        for point in self._moving.values():
            self.view.keep_in_view(point)

    def fade(self, seconds: float) -> bool:
        """Fade the damage numbers, and return whether any still shows."""
        gone = seconds / _DAMAGE_SECONDS
        self._damage_shown = {
            who: (amount, left - gone) for who, (amount, left) in self._damage_shown.items() if left > gone
        }
        return bool(self._damage_shown)

    def fighter_at(self, square: Square | None) -> FighterView | None:
        return next(
            (fighter for fighter in self.fighters.values() if fighter.square == square and not fighter.out),
            None,
        )

    def draw_ground(self, canvas: Canvas, box: FRect, moves: Collection[Square]) -> None:
        self.view.draw(canvas, box)
        with canvas.clipped(self.view.window):
            self.view.highlight(canvas, moves)
        x, top = box.x + 14, box.y + 5
        x += canvas.line(f"ROUND {self.round}", (x, top), theme.CAPS, theme.INK) + 16
        if (party := self.fighters[self._hero].health).shared:
            x += (
                canvas.line(
                    f"YOUR {party.unit.upper()} {party.left} / {party.full}",
                    (x, top),
                    theme.CAPS,
                    theme.BLOOD,
                )
                + 16
            )
        hint = "Click a gold square to move, or press M" if moves else self.view.ground.name
        canvas.line(hint, (box.right - 14, top), theme.SMALL, theme.FADED_INK, 1, box.right - 14 - x)

    def unseen_from(self, square: Square) -> frozenset[Square]:
        view = self.view.in_view
        return _unseen(self.grid, square, view.topleft, view.bottomright) if self.grid.walled else frozenset()

    def draw_sight(
        self, canvas: Canvas, square: Square, enemies: Collection[FighterView], cover: bool
    ) -> None:
        """Shade what cannot be seen from the square, and draw a line to each visible enemy."""
        grid = self.grid
        self.view.shade(canvas, self.unseen_from(square))
        for enemy in enemies:
            if sees(grid, square, enemy.square):
                self._draw_line(canvas, square, enemy.square)
                for defender, shooter in ((square, enemy.square), (enemy.square, square)):
                    if cover and has_cover(grid, defender, shooter):
                        middle = between(defender, shooter, 0.85 / math.dist(defender, shooter))
                        draw_badge(canvas, self.view.box_of(middle).center, "round-shield")

    def _draw_line(self, canvas: Canvas, here: Square, there: Square) -> None:
        count = min(120, round(math.dist(here, there) * 3))
        self.view.dots(canvas, [between(here, there, n / count) for n in range(2, count - 1)], 4, theme.BLOOD)

    def draw_tokens(self, canvas: Canvas, marked: str | None) -> None:
        """Draw every token. The fighter whose id is `marked` also gets a frame and a name tag."""
        if self._aim:
            self._draw_line(canvas, *(self.fighters[who].square for who in self._aim))
            marked = self._aim[1]
        for fighter in sorted(
            self.fighters.values(), key=lambda token: (not token.out, token.id in self._moving)
        ):
            box = self.view.box_of(self._moving.get(fighter.id, fighter.square)).inflate(1, 1)
            shows = fighter, self.view.window
            draw_cached(
                canvas, ("token", fighter.id), shows, box, partial(self._draw_token, canvas, fighter, box)
            )
        for who, (amount, left) in self._damage_shown.items():
            draw_damage(canvas, self.view.box_of(self.fighters[who].square), amount, left)
        if marked and marked not in self._damage_shown:
            fighter = self.fighters[marked]
            x, y = fighter.square
            self.view.draw_cursor(canvas, fighter.square)
            # The tag goes on the side where it hides nobody.
            above = not any(self.fighter_at((x + n, y - 1)) for n in range(-4, 5))
            text = f"{capital(fighter.name)[:30]}: {fighter.health.left} / {fighter.health.full}"
            tag = self.view.tag_beside(canvas, text, self.view.box_of(fighter.square).inflate(6, 6), above)
            self.view.draw_tag(canvas, text, tag)

    def _draw_token(self, canvas: Canvas, fighter: FighterView, box: FRect) -> None:
        icon = fighter.icon
        if fighter.out:
            canvas.icon(icon, box.center, box.width * 0.7, theme.FALLEN)
            return
        if not self.view.window.collidepoint(box.center):
            # A fighter outside the view is shown small at its edge.
            draw_token(canvas, box.scale_by(0.65).clamp(self.view.window), icon, fighter.friend)
            return
        draw_token(canvas, box, icon, fighter.friend, fighter.health)
        number = fighter.name.rpartition(" ")[2]
        if not fighter.friend and number.isdecimal():
            canvas.panel(FRect(box.x - 4, box.y - 4, 16, 16), theme.INK, radius=8)
            canvas.line(number, (box.x + 4, box.y - 5), theme.CAPS, theme.FLOOR, 0.5)
        if fighter.guarding:
            draw_badge(canvas, (box.right - 4, box.y + 4), "round-shield")
