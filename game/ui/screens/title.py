"""The first screen."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.narration.words import count
from game.play.bouts import arena
from game.saves import games
from game.saves.games import Saved
from game.story.problems import Problem
from game.ui import theme
from game.ui.app import Screen
from game.ui.dice_art import draw_die
from game.ui.paper import draw_emblem, draw_paper
from game.ui.screens.creation import CreationScreen
from game.ui.screens.heroes import HeroesScreen
from game.ui.screens.library import go_on
from game.ui.screens.rulebook import RulebookScreen
from game.ui.screens.saves import SavesScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.widgets import Row, Widgets

_CREDIT = "USR is by Scott Malthouse, and SIMU from justcrunch.com. Icons: game-icons.net."


class TitleScreen(Screen):
    latest: list[Saved] | None = None  # the game to continue, if there is one; None until it is looked for

    unread: Sequence[Problem] = ()

    def covered(self) -> None:
        self.latest = None

    def back(self) -> None:
        self.controls.go_to("quit")

    def make_hero(self) -> None:
        heroes = HeroesScreen(self.app)
        self.app.push(heroes)
        self.app.push(CreationScreen(self.app, heroes.choose))

    def draw(self, ui: Widgets) -> None:
        canvas, app = ui.canvas, self.app
        left, right = canvas.columns()
        top = canvas.box.centery - 330
        canvas.line("Long Odds", (left.x, top), theme.BANNER, theme.GOLD)
        blurb = "Stories to play alone, with three dice and your chances in plain view."
        canvas.paragraph(blurb, FRect(left.x, top + 100, 420, 60), theme.PROSE, theme.TEXT)
        settings = (
            "There is a problem with their file" if app.warning else "Optional rules, and your own dice"
        )
        rows = [
            Row(
                "play",
                "Play",
                lambda: app.push(HeroesScreen(app)),
                "Pick a hero and an adventure",
                "open-book",
            ),
            Row(
                "arena",
                "The arena",
                lambda: app.push(HeroesScreen(app, arena(0))),
                "Fight generated foes",
                "crossed-swords",
            ),
            Row("make", "Make a hero", self.make_hero, "Share out the dice yourself", "quill-ink"),
            Row("rules", "Rulebook", lambda: app.push(RulebookScreen(app)), "USR and SIMU", "rule-book"),
            Row("settings", "Settings", lambda: app.push(SettingsScreen(app)), settings, "cog"),
            Row("quit", "Quit", app.quit, "Your heroes are kept", "wooden-sign"),
        ]
        if self.latest is None:
            saves, self.unread = games.everything()
            self.latest = [each for each in saves if not each.header.name and each.last.mode != "end"][:1]
        for saved in self.latest:
            rows.insert(
                0,
                Row(
                    "continue",
                    "Continue",
                    partial(go_on, app, saved.file),
                    f"{saved.header.hero.get('name')}, in {saved.header.title}",
                    "footsteps",
                ),
            )
        kept = (
            f"{count(len(self.unread), 'save')} cannot be read"
            if self.unread
            else "Every game, and its journal"
        )
        rows.insert(
            -3,
            Row(
                "saves",
                "Saved games",
                lambda: app.push(SavesScreen(app)),
                kept,
                "scroll-quill",
            ),
        )
        for number, row in enumerate(rows, 1):
            row.hotkey = str(number)
        ui.rows("menu", list(rows), FRect(left.x, top + 176, 420, 452))
        canvas.line(_CREDIT, (left.x, left.bottom - 16), theme.SMALL, theme.FADED, most=left.width + 20)

        paper = FRect(right.x, 28, right.width, canvas.box.height - 56)
        draw_paper(canvas, paper)
        size = min(paper.width - 60, 500)
        x, y = paper.centerx, paper.centery - 20
        draw_emblem(canvas, "", (x, y), size)
        for sides, dx, dy, turn in ((6, -0.16, 0.11, -20), (8, 0.16, 0.11, 10), (10, 0, -0.14, 0)):
            centre = x + dx * size, y + dy * size
            colour = theme.BLOOD if sides == 10 else theme.INK
            draw_die(canvas, sides, str(sides), centre, size * 0.3, colour, turn, fill=theme.PAPER)
        canvas.line(
            "Action, Wits and Ego: one die each.", (x, y + size / 2 + 10), theme.ASIDE, theme.INK, 0.5
        )
