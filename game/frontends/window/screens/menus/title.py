"""The first screen."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.dice import draw_die
from game.frontends.window.render.draw_cache import draw_cached
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.screen import Screen
from game.frontends.window.widgets.lists import Row, Rows, Widgets, numbered
from game.saves import save_files
from game.saves.save_files import SaveSummary
from game.story.problems import Problem
from game.views.narration.words import count

if TYPE_CHECKING:
    from game.frontends.window.screens.menus.navigation import Navigation

_BLURB = "Stories to play alone, with your chances in plain view."
_CREDIT = (
    "Press ? for the keys, or V to have the game read aloud.\n"
    "USR 15th Anniversary Edition is by Scott Malthouse, and SIMU from justcrunch.com. Icons: game-icons.net."
)


class TitleScreen(Screen):
    latest: list[SaveSummary] | None = (
        None  # the game to continue, if there is one; None until it is looked for
    )
    unread: Sequence[Problem] = ()

    def covered(self) -> None:
        self.latest = None

    def back(self) -> None:
        self.controls.go_to("quit")

    @cached_property
    def doors(self) -> "Navigation":
        from game.frontends.window.screens.menus.navigation import (
            Navigation,  # and with it most of the game, so not before the first frame
        )

        return Navigation(self.app)

    def think(self) -> bool:
        """The rest of the game is loaded while the player reads."""
        return not self.doors

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        ui.body = ui.body.inflate(0, ui.body.y - (canvas.box.bottom - ui.body.bottom))  # there is no top bar
        ui.body.centery = canvas.box.centery
        left, rows = ui.book(), self.rows()
        width = left.width if canvas.cramped else min(left.width, 500)
        listed, blurb = ui.rows_height(rows, width), canvas.height(_BLURB, theme.PROSE, width)
        credit = canvas.height(_CREDIT, theme.SMALL, left.width)
        name = theme.DISPLAY if canvas.cramped else theme.BANNER
        with ui.form("title", left, least := name.leading + blurb + listed + credit + 13) as box:
            top = box.y + (box.height - least) / 3
            canvas.line("Long Odds", (box.x, top), name, theme.GOLD)
            y = canvas.paragraph(
                _BLURB, FRect(box.x, top + name.leading, width, blurb), theme.PROSE, theme.TEXT
            )
            ui.rows("menu", rows, FRect(box.x, y + 8, width, listed))
            with canvas.part("credit"):
                canvas.paragraph(_CREDIT, box.move_to(y=box.bottom - credit), theme.SMALL, theme.FADED)
        with ui.leaf() as right:
            draw_cached(canvas, "dice", None, right, lambda: _draw_dice(canvas, right))

    def rows(self) -> Rows:
        app = self.app
        settings = (
            "There is a problem with their file"
            if app.player_settings.warning
            else "Text, sound, voice and rules"
        )
        if self.latest is None:
            saves, self.unread = save_files.list_saves()
            self.latest = [each for each in saves if each.in_progress][:1]
        kept = (
            f"{count(len(self.unread), 'save')} cannot be read"
            if self.unread
            else "Every game, and its journal"
        )
        table = "Play with no script: a journal and an oracle"
        rows = [
            *map(self.row_to_go_on, self.latest),
            Row("play", "Play", lambda: self.doors.play(), "Pick a hero and an adventure", "open-book"),
            Row("arena", "The arena", lambda: self.doors.arena(), "Fight generated foes", "crossed-swords"),
            Row("table", "The open table", lambda: self.doors.table(), table, "crystal-ball"),
            Row(
                "make",
                "Make a hero",
                lambda: self.doors.make_hero(),
                "Share out the dice yourself",
                "quill-ink",
            ),
            Row("saves", "Saved games", lambda: self.doors.saves(), kept, "scroll-quill"),
            Row("rules", "Rulebook", lambda: self.doors.rulebook(), "USR and SIMU", "rule-book"),
            Row("settings", "Settings", lambda: self.doors.settings(), settings, "cog"),
            Row("quit", "Quit", app.quit, icon="wooden-sign"),
        ]
        return numbered(rows)

    def row_to_go_on(self, saved: SaveSummary) -> Row:
        about = f"{saved.header.hero.get('name')}, in {saved.header.title}"
        return Row("continue", "Continue", lambda: self.doors.go_on(saved.file), about, "footsteps")


def _draw_dice(canvas: Canvas, paper: FRect) -> None:
    draw_paper(canvas, paper)
    size = min(paper.width - 60, 500)
    x, y = paper.centerx, paper.centery - 20
    draw_emblem(canvas, "", (x, y), size)
    for sides, dx, dy, turn in ((6, -0.16, 0.11, -20), (8, 0.16, 0.11, 10), (10, 0, -0.14, 0)):
        centre = x + dx * size, y + dy * size
        colour = theme.BLOOD if sides == 10 else theme.INK
        draw_die(canvas, sides, str(sides), centre, size * 0.3, colour, turn, fill=theme.PAPER)
    canvas.line(
        "Action, Wits and Ego: one die each.", (x, y + size / 2 + 10), theme.ASIDE, theme.INK, 0.5, size
    )
