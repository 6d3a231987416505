"""One hero's record, and what can be done with their file."""

from collections.abc import Callable
from functools import partial

from game.errors import NotAllowed
from game.frontends.window.app import App
from game.frontends.window.panels.character_card import draw_card
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.screens.prompt import PromptScreen
from game.frontends.window.widgets.lists import Row, Rows, Subhead, Widgets, fact
from game.session import exports
from game.session.player import Player
from game.views.character import hero_card
from game.views.export.printed_sheet import word_adventure
from game.views.narration.words import count


class RecordScreen(Screen):
    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.player = player
        self.outcome = ""

    def do(self, deed: Callable[[], str]) -> None:
        try:
            self.outcome = deed()
        except NotAllowed as refusal:
            self.outcome = str(refusal)

    def copy(self) -> str:
        copy = self.player.copy()
        return copy.warning or f"{copy.hero.name} is in the roster."

    def retire(self, _: str) -> None:
        self.player.retire()
        self.app.pop()
        self.app.pop()  # their library

    def draw(self, ui: Widgets) -> None:
        app, hero, kept = self.app, self.player.hero, self.player.file is not None
        self.top_bar(ui, f"{hero.name}’s record")
        left = ui.book()
        about = "They leave the roster. Their file is kept in heroes/retired, and can be imported again."
        retire = partial(app.push, PromptScreen(app, f"Retire {hero.name}?", about, "Retire", self.retire))
        done = [
            fact(f"done {each.id}", each.title, word_adventure(each), "open-book") for each in hero.adventures
        ]
        rows: Rows = [
            Subhead(f"Adventures, and {count(hero.points, 'point')} to spend"),
            *(done or [fact("none", "None finished yet", "", "open-book")]),
            Subhead("Their file"),
            Row(
                "sheet",
                "Print a character sheet",
                partial(self.do, partial(exports.export_sheet, hero)),
                "One HTML page, to print from a browser",
                "scroll-quill",
            ),
            Row(
                "export",
                "Export",
                partial(self.do, partial(exports.export_hero, hero)),
                "A TOML file, to share or to edit",
                "quill-ink",
            ),
            Row(
                "copy",
                "Copy",
                partial(self.do, self.copy),
                "A second hero, with all that this one has",
                "three-friends",
            ),
            Row("retire", "Retire", retire if kept else None, "Out of the roster", "wooden-chair"),
        ]
        left.height -= ui.warning(self.outcome, left, theme.GOLD)
        ui.rows("record", rows, left)
        with ui.leaf() as right:
            draw_card(ui.canvas, right, hero_card(hero))
