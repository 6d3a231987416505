"""Lets the player walk a map by the keys, by a click, or by picking a place from the list."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

import pygame
from pygame import FRect

from game.errors import NotAllowed
from game.frontends.shared.page_parts import place_at
from game.frontends.window.app import App
from game.frontends.window.input.controls import ARROWS, CONFIRM, pressed
from game.frontends.window.map.place_labels import draw_places
from game.frontends.window.panels import odds_panel
from game.frontends.window.playback import Playback
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.tokens import draw_token
from game.frontends.window.screens.play.play_screen import PlayScreen
from game.frontends.window.widgets.lists import Widgets
from game.grid.grid import Square, distance
from game.grid.pathfinding import route
from game.session.commands import GoToSquare, PickOption
from game.story.grounds import Place
from game.views.exploring import ExploredMap

_FARTHEST_DRAWN = 60  # squares; a longer way would be slow to find for every move of the mouse
_SKIP = (*CONFIRM, pygame.K_ESCAPE)  # during a walk, these only cut it short
_HOW = (
    "Walk with the arrow keys, or click a square that you have seen. To go to a place, step on it, click it "
    "or press its number. Tab moves down the list."
)
_route = lru_cache(maxsize=64)(route)


class ExploreScreen(PlayScreen):
    keys = (("Walk", "Arrows"), ("Down the list of places", "Tab"))

    def __init__(self, app: App, playback: Playback, leave: Callable[[], object]) -> None:
        super().__init__(app, playback, leave)
        assert playback.explorer is not None
        self.explorer = playback.explorer
        self.pointed: Square | None = None
        self.hidden = False  # The window has no room for the ground beside the book.

    def settle(self) -> None:
        super().settle()
        if self.playback.explorer is not self.explorer:
            self.app.pop()

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.explorer.view.update(seconds)

    @property
    def walking(self) -> bool:
        return (self.choosing or self.playback.stepping) and self.view.mode == "explore"

    def walk(self, square: Square) -> None:
        if self.holds_back(GoToSquare(square)):
            return
        outcome = None
        with suppress(NotAllowed):  # a wall needs no words
            outcome = self.act(GoToSquare(square))
        # The map comes forward for a walk, and gives way to the place that it ends at.
        self.controls.enlarged = (self.controls.enlarged or self.hidden) and (
            not outcome or outcome.same_page
        )

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.pointed = self.explorer.view.square_at(self.controls.pointer)
        if self.walking and pressed(event, *ARROWS):
            # A held key must not wait for each step to be drawn.
            self.playback.skip()
            (x, y), (dx, dy), self.pointed = self.explorer.trail.square, ARROWS[event.key], None
            self.walk((x + dx, y + dy))
        elif (
            self.walking
            and self.pointed
            and event.type == pygame.MOUSEBUTTONDOWN
            and event.button == pygame.BUTTON_LEFT
        ):
            if self.explored and (number := place_at(self.explored, self.pointed)) is not None:
                self.take(PickOption(number))
            else:
                self.walk(self.pointed)
        else:
            if (
                self.walking
                and self.playback.busy
                and event.type == pygame.KEYDOWN
                and event.key not in _SKIP
            ):
                # The places are not listed during a step, so their numbers would find nothing to press.
                self.playback.skip()
                self.app.compose()
            super().handle(event)

    @property
    def explored(self) -> ExploredMap | None:
        return self.view.map if self.view.map and not self.playback.busy else self.playback.shown.map

    def places(self) -> tuple[Place, ...]:
        return self.explored.places if self.explored else ()

    @property
    def has_odds(self) -> bool:
        rolls = any(option.has_roll or option.leads_to_fight for option in self.view.options)
        return rolls or self.view.mode in ("roll", "dice", "foes")

    def draw(self, ui: Widgets) -> None:
        self.draw_book(ui, ui.left_column())
        self.hidden = ui.right_column_hidden
        if (column := ui.tight_column) and self.has_odds:
            # The ground gives way, and the odds stay as large as the text.
            paper, panel = odds_panel.split(column)
            with ui.canvas.part("right column"):
                with ui.map_paper(paper) as paper:
                    self.draw_ground(ui, paper)
                self.draw_panel(ui, panel)
            return
        with ui.right_column(odds_panel.BELOW) as right:
            paper, panel = odds_panel.split(right)
            self.draw_ground(ui, paper)
            self.draw_panel(ui, panel)

    def draw_ground(self, ui: Widgets, paper: FRect) -> None:
        canvas, view, trail = ui.canvas, self.explorer.view, self.explorer.trail
        view.draw(canvas, paper, trail.seen)
        canvas.line(
            self.playback.shown.heading.upper(),
            (paper.x + 14, paper.y + 5),
            theme.CAPS,
            theme.INK,
            most=paper.width - 28,
        )
        index, places = self.focused_index, self.places()
        chosen = places[index] if index is not None and self.view.mode == "explore" else None
        with canvas.clipped(view.window.inflate(8, 8)):
            if self.walking:
                self.draw_way(canvas, chosen)
            figures = self.explored.figures if self.explored else ()
            draw_places(canvas, self.explorer, places, chosen, figures, self.session.path_of)
            hero, box = self.view.hero, view.box_of(self.explorer.at).inflate(1, 1)
            draw_token(canvas, box, hero.icon, True, face=self.session.path_of(hero.face))

    def draw_panel(self, ui: Widgets, panel: FRect) -> None:
        option = self.focused_option
        footer = odds_panel.word_forecast(option.forecast if option else None, ahead=True)
        if not self.draw_roll_panel(ui, panel, footer):
            odds_panel.draw_words(ui.canvas, panel, "Exploring", _HOW)

    def draw_way(self, canvas: Canvas, place: Place | None) -> None:
        view, trail = self.explorer.view, self.explorer.trail
        goals = place.approaches if place else ()
        if self.pointed and trail.has_seen(self.pointed):
            goals = (self.pointed,)
        if goals and distance(trail.square, goals[0]) < _FARTHEST_DRAWN:
            path = _route(view.ground.grid, trail.square, goals)
            if all(map(trail.has_seen, path)):
                view.draw_path(canvas, path)
