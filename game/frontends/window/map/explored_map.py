"""A map that is being explored, showing what the hero has seen so far."""

from collections.abc import Sequence

from game.frontends.window.map.camera import MapCamera, along
from game.frontends.window.render.canvas import Point
from game.grid.fog_of_war import Trail, seen_along
from game.grid.grid import Square
from game.views.exploring import ExploredMap


class MapExplorer:
    def __init__(self, explored: ExploredMap) -> None:
        self.view = MapCamera(explored.ground, explored.picture)
        self.trail = trail = explored.trail
        self.at: Point = trail.square
        self.view.camera = self.view.aim = trail.square

    def walk(self, path: Sequence[Square], done: float) -> None:
        walked = path[: round(done * (len(path) - 1)) + 1]
        fresh = walked[walked.index(self.trail.square) :] if self.trail.square in walked else walked
        self.trail = Trail(walked[-1], seen_along(self.view.ground.grid, self.trail.seen, fresh))
        self.at = self.view.aim = along(path, done)
