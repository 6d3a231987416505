"""Every saved game, to go on with or to delete."""

from functools import partial

from pygame import FRect

from game.content.hero_format import read_hero
from game.errors import NotAllowed, RuleBroken
from game.frontends.window.app import App
from game.frontends.window.panels.character_card import draw_card
from game.frontends.window.render import theme
from game.frontends.window.render.paper import draw_emblem, draw_paper
from game.frontends.window.screen import Screen
from game.frontends.window.screens.menus.library import go_on
from game.frontends.window.screens.problems import draw_problem, unreadable_row
from game.frontends.window.screens.prompt import PromptScreen
from game.frontends.window.widgets.lists import Row, Rows, Subhead, Widgets
from game.platform.atomic_writes import word_failure
from game.saves import save_files
from game.saves.save_files import SaveSummary
from game.story.problems import Problem
from game.views.character import hero_card
from game.views.narration.saved_games import word_saved

_LISTED = 60  # of each kind, until more are asked for


class SavesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.listed = _LISTED
        self.found: tuple[list[SaveSummary], list[Problem]] | None = None
        self.shown: SaveSummary | Problem | None = None

    def load(self, saved: SaveSummary) -> None:
        self.found = self.shown = None  # read afresh on the way back
        go_on(self.app, saved.file)

    def delete(self, saved: SaveSummary, _: str) -> None:
        try:
            save_files.delete_save(saved.file)
        except OSError as error:
            raise NotAllowed(f"It could not be deleted: {word_failure(error)}.") from None
        self.found = self.shown = None

    def list_more(self) -> None:
        self.listed += _LISTED

    def row(self, saved: SaveSummary) -> Row:
        label, detail = word_saved(saved)
        return Row(
            str(saved.file), label, partial(self.load, saved), detail, str(saved.header.hero.get("icon"))
        )

    def rows(self, saves: list[SaveSummary], problems: list[Problem]) -> Rows:
        groups = {
            "In progress": [each for each in saves if each.in_progress],
            "Saved by name": [each for each in saves if each.header.name],
            "Finished": [each for each in saves if not each.header.name and each.last.mode == "end"],
        }
        rows: Rows = []
        for title, group in groups.items():
            if group:
                rows += [Subhead(title), *map(self.row, group[: self.listed])]
            if len(group) > self.listed:
                rows.append(Row(f"more {title}", "Older ones", self.list_more))
        if problems:
            rows.append(Subhead("Cannot be read"))
        return rows + [unreadable_row(self.app, "save", each, each.message) for each in problems]

    def draw(self, ui: Widgets) -> None:
        app, canvas = self.app, ui.canvas
        saves, problems = self.found = self.found or save_files.list_saves()
        edge = self.top_bar(ui, "Saved games")
        left = ui.book()
        if not (saves or problems):
            canvas.paragraph(
                "None yet. A game is saved by itself after every step.", left, theme.PROSE, theme.TEXT
            )
        ui.rows("saves", self.rows(saves, problems), left)
        by_key: dict[str, SaveSummary | Problem] = {
            **{str(s.file): s for s in saves},
            **{p.file: p for p in problems},
        }
        self.shown = shown = by_key.get(self.controls.focus or "", self.shown)
        if isinstance(shown, Problem):
            with ui.leaf() as right:
                draw_problem(canvas, right, shown)
            return
        if shown:
            label, detail = word_saved(shown)
            ask = PromptScreen(
                app,
                f"Delete {label}?",
                f"{detail}. Its journal goes with it.",
                "Delete",
                partial(self.delete, shown),
            )
            ui.link("Delete" if canvas.cramped else "Delete this one", "d", edge, partial(app.push, ask), 140)
        with ui.leaf() as right:
            self.draw_player(ui, right, shown)

    def draw_player(self, ui: Widgets, box: FRect, saved: SaveSummary | None) -> None:
        try:
            hero = read_hero(saved.header.hero if saved else None)
        except RuleBroken:
            draw_paper(ui.canvas, box)
            draw_emblem(ui.canvas, "open-book", box.center, min(380, box.width - 60))
        else:
            draw_card(ui.canvas, box, hero_card(hero))
