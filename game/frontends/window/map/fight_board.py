"""The map of a fight and its tokens, at the point that the playback has reached."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import FRect

from game.frontends.shared.board import fighter_at, follow_cue, is_upright_door
from game.frontends.window.map.camera import MapCamera, along, between
from game.frontends.window.map.fight_marks import Marks
from game.frontends.window.map.speech_bubbles import draw_speech
from game.frontends.window.render import theme, tokens
from game.frontends.window.render.canvas import Canvas, Point
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.things import draw_thing
from game.grid.grid import Square
from game.views import beats
from game.views.board.fight import FighterView, FightView
from game.views.narration.combat.goals import word_clock
from game.views.narration.words import capital

_SECONDS = {"damage": 0.5, "word": 0.8, "area": 0.7, "fall": 0.35, "join": 0.35}
_PER_SQUARE = {"": 0.04, "pushed": 0.07, "charged": 0.035}
_ROLES = {"leader": "crown", "protected": "heart-plus"}
_MAX_BADGES, _MAX_SPEECHES = 3, 2
_MAX_BURSTS = 25  # a larger area is a call to friends, and not a blow
_LEAST_SIDE = 27  # of a square, for its labels to fit


@dataclass
class _Flourish:
    """Something that shows for a moment. `left` goes from 1 to 0."""

    kind: str
    fighter: str
    text: str = ""
    amount: int = 0
    squares: tuple[Square, ...] = ()
    left: float = 1


class FightBoard:
    """The fighters as the player sees them, updated by one cue at a time."""

    def __init__(self, fight: FightView, path_of: Callable[[str], Path | None]) -> None:
        self.path_of = path_of  # It finds a fighter's face.
        self.view = MapCamera(fight.ground, fight.picture)
        self.over = False
        self.catch_up(fight)
        self.speeches: dict[str, str] = {}  # These stay until the player goes on.
        self._hero = fight.hero.id
        self._moving: dict[str, Point] = {}
        self._aim: tuple[str, str] | None = None
        self._flourishes: list[_Flourish] = []

    def catch_up(self, fight: FightView) -> None:
        self.fighters, self.round = {fighter.id: fighter for fighter in fight.fighters}, fight.round
        self.grid, self.things, self.goal, self.acting = fight.grid, fight.things, fight.goal, fight.acting.id
        self.skips_rounds = False  # whether many rounds are being told, so that no one number is right

    def seconds_for(self, cue: beats.Cue | None) -> float:
        """Return how long the telling should wait on a cue that has no dice."""
        match cue:
            case beats.MoveFighter(_, path, how):
                return 0.08 + _PER_SQUARE[how] * len(path) if how in _PER_SQUARE else 0.3
            case beats.ShowAbility() | beats.FoilIntent() | beats.FellFighter() | beats.AddFighter():
                return 0.3
        return 0

    def show(self, cue: beats.Cue | None) -> None:
        follow_cue(self.fighters, cue)
        match cue:
            case beats.MoveFighter(who, _, how) if how not in ("pushed", "swapped"):
                self.acting = who
            case beats.StrikeFighter(who, free=True):
                self._flourish("word", who, "Free strike")
            case beats.StrikeFighter(who):
                self.acting = who
            case beats.ShowAbility(who, name, _, squares):
                self.acting = who
                self._flourish("word", who, name)
                self._flourishes.append(_Flourish("area", who, squares=squares))
            case beats.GainStatus(who, status):
                self._flourish("word", who, capital(status.name))
            case beats.FoilIntent(who, how):
                self._flourish("word", who, capital(how))
            case beats.FellFighter(who):
                self._flourish("fall", who)
            case beats.ShowWound(who, amount):
                self._flourish("damage", who, amount=amount)
            case beats.ShowHealing(who, amount):
                self._flourish("word", who, f"+{amount}")
            case beats.AddFighter(fighter):
                self._flourish("join", fighter.id)
            case beats.ChangeThings(things):
                self.things = things
            case beats.Speak(who, text) if who in self.fighters:
                self.speeches = dict([*self.speeches.items(), (who, text)][-_MAX_SPEECHES:])
            case beats.Signal("fight over"):
                self.over = True

    def _flourish(self, kind: str, who: str, text: str = "", amount: int = 0) -> None:
        if who in self.fighters:
            self._flourishes = [one for one in self._flourishes if (one.kind, one.fighter) != (kind, who)]
            self._flourishes.append(_Flourish(kind, who, text, amount))

    def animate(self, cue: beats.Cue | None, done: float) -> None:
        self._moving, self._aim = {}, None
        if done < 1 and isinstance(cue, beats.MoveFighter):
            x, y = along(cue.path, 1 - (1 - done) ** 2 if cue.how == "pushed" else done)
            lift = 0.8 * math.sin(math.pi * done) if cue.how in ("leapt", "swapped") else 0
            self._moving[cue.fighter] = x, y - lift
        elif done < 1 and isinstance(cue, beats.StrikeFighter):
            here, there = self.fighters[cue.fighter].square, cue.target_square
            lunge = 0.4 * math.sin(math.pi * min(1, 2 * done)) / (math.dist(here, there) or 1)
            self._moving[cue.fighter] = between(here, there, lunge)
            self._aim = cue.fighter, cue.target
        elif isinstance(cue, beats.StrikeFighter) and not cue.success:
            self._flourish("word", cue.target, "Miss")
        for point in self._moving.values():
            self.view.keep_in_view(point)

    def fade(self, seconds: float) -> bool:
        """Fade what shows only for a moment, and return whether anything still does."""
        for one in self._flourishes:
            one.left -= seconds / _SECONDS[one.kind]
        self._flourishes = [one for one in self._flourishes if one.left > 0]
        return bool(self._flourishes)

    def fighter_at(self, square: Square | None) -> FighterView | None:
        return fighter_at(self.fighters.values(), square)

    def ratio_to_fit(self, paper: FRect, least: float) -> float:
        """Return how far to shrink the board's units, so that large text leaves the whole ground in view."""
        across, down = self.grid.width * _LEAST_SIDE + 16, self.grid.height * _LEAST_SIDE + 32
        whole = min(1, paper.width / across, paper.height / down)
        return min(1, max(whole, least))

    def draw_ground(self, canvas: Canvas, paper: FRect) -> None:
        self.view.draw(canvas, paper)
        shows = (
            self.round,
            self.skips_rounds,
            self.acting,
            self.goal,
            self.over,
            self.fighters[self._hero].health,
            self.things,
            self.view.box_of((0, 0)),
        )
        draw_cached(canvas, "fight ground", shows, paper, lambda: self._draw_on_ground(canvas, paper))

    def _draw_on_ground(self, canvas: Canvas, paper: FRect) -> None:
        x, top, right = paper.x + 14, paper.y + 4, paper.right - 14
        stage = "FIGHT OVER" if self.over else "PLAYING ON" if self.skips_rounds else f"ROUND {self.round}"
        x += canvas.line(stage, (x, top), theme.CAPS, theme.INK) + 16
        if not (self.over or self.skips_rounds) and (clock := word_clock(self.round)):
            x += canvas.line(clock, (x, top), theme.CAPS, theme.BLOOD) + 16
        if (me := self.fighters[self.acting]).friend and not me.is_hero:
            x += canvas.line(f"{me.name}'s turn".upper(), (x, top), theme.CAPS, theme.FRIEND, most=160) + 16
        if (party := self.fighters[self._hero].health).shared:
            words = f"YOUR {party.unit.upper()} {party.left} / {party.full}"
            x += canvas.line(words, (x, top), theme.CAPS, theme.BLOOD) + 16
        if self.goal:
            so_far = f" {self.goal.held} so far." if self.goal.rounds and not self.over else ""
            canvas.line(
                f"Goal: {self.goal.text}{so_far}", (right, top - 1), theme.STRONG, theme.INK, 1, right - x
            )
        else:
            canvas.line(self.view.ground.name, (right, top), theme.SMALL, theme.FADED_INK, 1, right - x)
        with canvas.clipped(self.view.window):
            if self.goal:
                Marks(canvas, self.view).goal(self.goal.squares)
            for thing in self.things:
                upright = is_upright_door(thing, self.view.ground.grid)
                draw_thing(canvas, self.view.box_of(thing.square), thing, upright)

    def draw_tokens(self, canvas: Canvas, placed: Square | None = None) -> None:
        """Draw every token. The acting fighter's is on `placed`, if the player plans to walk there."""
        marks, sizes = Marks(canvas, self.view), {}
        for one in self._flourishes:
            if one.kind == "area":
                marks.area(one.squares, hostile=not self.fighters[one.fighter].friend)
                for box in map(self.view.box_of, one.squares if len(one.squares) <= _MAX_BURSTS else ()):
                    tokens.draw_burst(
                        canvas, box.scale_by(math.ceil(4 * math.sin(math.pi * one.left) + 0.1) / 5)
                    )
            elif one.kind in ("fall", "join"):
                sizes[one.fighter] = math.ceil(4 * (one.left if one.kind == "fall" else 1 - one.left)) / 4
        if self._aim:
            start, end = (self.fighters[who].square for who in self._aim)
            marks.line(start, end, theme.INK)
        for fighter in sorted(self.fighters.values(), key=lambda one: (not one.out, one.id in self._moving)):
            square = placed if placed and fighter.id == self.acting else fighter.square
            box = self.view.box_of(self._moving.get(fighter.id, square)).inflate(-1, -1)
            if fighter.id in sizes:
                self._draw_bare_token(canvas, fighter, box.scale_by(max(0.25, sizes[fighter.id])))
            else:
                draw = partial(self._draw_token, canvas, fighter, box)
                draw_cached(canvas, ("token", fighter.id), (fighter, self.view.window), box, draw)

    def draw_flourishes(self, canvas: Canvas, pointed: Square | None = None) -> None:
        """Draw what shows for a moment, and the foes' lines, each until it hides the `pointed` square."""
        for one in self._flourishes:
            box = self.view.box_of(self.fighters[one.fighter].square)
            if one.kind == "damage":
                tokens.draw_damage(canvas, box, one.amount, one.left)
            elif one.kind == "word":
                at = box.centerx, box.bottom + 2 + 8 * one.left**3
                tokens.draw_pill(canvas, at, "", one.text, theme.FLOOR, self.view.window)
        if self.speeches:
            self._draw_speeches(canvas, pointed)

    def _draw_speeches(self, canvas: Canvas, pointed: Square | None) -> None:
        view, standing = self.view, {one.square: one for one in self.fighters.values() if not one.out}
        marks, avoid = Marks(canvas, view, standing), [view.box_of(square) for square in standing]
        # Every foe has room kept for a label, so that a bubble does not move when one comes or goes.
        labels = [marks.label_room(square) for square, one in standing.items() if not one.friend]
        for who, text in list(self.speeches.items()):
            token = view.box_of(self.fighters[who].square)
            bubble = draw_speech(canvas, text, token, view.window, avoid, labels)
            avoid += 9 * [bubble]  # Words are the worst thing to hide.
            if pointed and bubble.colliderect(view.box_of(pointed)):
                del self.speeches[who]

    def _draw_bare_token(self, canvas: Canvas, fighter: FighterView, box: FRect) -> None:
        tokens.draw_token(canvas, box, fighter.icon, fighter.friend, face=self.path_of(fighter.face))

    def _draw_token(self, canvas: Canvas, fighter: FighterView, box: FRect) -> None:
        icon = fighter.icon
        if fighter.out:
            canvas.icon(icon, box.center, box.width * 0.6, theme.FALLEN)
            return
        if not self.view.window.collidepoint(box.center):
            # A fighter outside the view is shown small at its edge.
            self._draw_bare_token(canvas, fighter, box.scale_by(0.65).clamp(self.view.window))
            return
        # A shield stays inside its square, so that a rank of them can be read.
        body = box.scale_by(0.84) if fighter.facing else box
        tokens.draw_token(canvas, body, icon, fighter.friend, fighter.health, self.path_of(fighter.face))
        if fighter.facing:
            tokens.draw_shield(canvas, box, fighter.facing)
        number, left = fighter.name.rpartition(" ")[2], box.x + 6
        if fighter.role in _ROLES:
            tokens.draw_badge(canvas, (left, box.y + 7), _ROLES[fighter.role], theme.BRASS)
        if not fighter.friend and number.isdecimal():
            canvas.panel(FRect(left - 7, box.bottom - 17, 15, 15), theme.INK, radius=7)
            canvas.line(number, (left + 0.5, box.bottom - 19), theme.CAPS, theme.FLOOR, 0.5)
        for place, status in enumerate(fighter.statuses[-_MAX_BADGES:]):
            at = box.right - 5, box.bottom - 11 - 14 * place
            tokens.draw_badge(canvas, at, status.icon, theme.FLOOR)
