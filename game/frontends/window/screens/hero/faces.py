"""The dialog for choosing a hero's face."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.stock_art import media_path
from game.frontends.window.app import App
from game.frontends.window.input.controls import Target
from game.frontends.window.render import theme
from game.frontends.window.render.pictures import draw_cameo
from game.frontends.window.screen import Screen
from game.frontends.window.widgets.lists import Widgets
from game.views.faces import QUESTION, FaceChoice

_ACROSS, _LEAST_SIDE = 7, 56


class FacesScreen(Screen):
    """It calls `done` with the name of the face that is picked."""

    overlay = True

    def __init__(self, app: App, faces: Sequence[FaceChoice], done: Callable[[str], object]) -> None:
        super().__init__(app)
        self.faces, self.done = faces, done

    def pick(self, name: str) -> None:
        self.app.pop()
        self.done(name)

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        with ui.dialog(760, min(540, canvas.box.height - 16)) as inner:
            canvas.line(QUESTION, (inner.x, inner.y + 4), theme.NAME, theme.GOLD)
            across = min(_ACROSS, int(inner.width // _LEAST_SIDE))
            side = (inner.width - 12) / across
            room = FRect(inner.x, inner.y + 44, inner.width - 12, inner.height - 44 - 44)
            with ui.scrolling("faces", room, side * math.ceil(len(self.faces) / across)) as grid:
                for number, face in enumerate(self.faces):
                    row, column = divmod(number, across)
                    box = FRect(grid.x + column * side, grid.y + row * side, side, side)
                    self.draw_face(ui, face, box.inflate(-4, -4))
            about = next((face.description for face in self.faces if face.name == self.controls.focus), "")
            canvas.paragraph(about, FRect(inner.x, room.bottom + 6, inner.width, 44), theme.PLAIN, theme.TEXT)
            ui.button("Cancel", FRect(inner.right - 120, inner.y, 120, 36), self.back)

    def draw_face(self, ui: Widgets, face: FaceChoice, box: FRect) -> None:
        pick, state = partial(self.pick, face.name), "Picked" if face.chosen else ""
        lit = ui.controls.add(
            Target(face.name, face.description, box, pick, default=face.chosen, state=state)
        )
        if lit:
            ui.frame(box, lit)
        if face.chosen:
            ui.canvas.panel(box.inflate(-4, -4), theme.GOLD, radius=box.width / 2 - 2)
        draw_cameo(ui.canvas, box.inflate(-12, -12), face.name, media_path("", face.file))
