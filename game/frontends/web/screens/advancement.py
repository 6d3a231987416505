"""Spending a hero's advancement points, or making the choices that they have earned."""

from collections.abc import Callable, Sequence
from functools import partial

from game.frontends.web.app import App, Screen
from game.frontends.web.blocks import Act, Block, Button, Group, Page, Text
from game.frontends.web.menu_blocks import card_block, menu_page, section
from game.frontends.web.screens.invention import InventionDialog
from game.session.hero.advancement import Advancement
from game.session.player import Player
from game.views.hero.advancement import AdvanceView


class AdvancementScreen(Screen):
    def __init__(
        self, app: App, player: Player, then: Callable[[], object] | None = None, owed_only: bool = False
    ) -> None:
        self._app, self._then = app, then
        self._advancement = Advancement(player, app.settings.setup.switches, owed_only)

    def _finish(self) -> None:
        if self._advancement.view().picked:
            self._app.message = self._advancement.confirm()
        self._app.pop()
        if self._then:
            self._then()

    def _rows(self, offers: Sequence[AdvanceView]) -> list[Block]:
        def row(offer: AdvanceView) -> Button:
            act = Act(f"advance {offer.label}", partial(self._advancement.pick, offer.label))
            return Button(
                offer.label, act if offer.affordable else None, offer.icon, offer.detail, offer.cost
            )

        return [*map(row, offers)]

    def draw(self) -> Page:
        app, advancement = self._app, self._advancement
        view = advancement.view()
        card = [card_block(view.card)]
        blocks: list[Block]
        if question := view.question:
            later = Button(
                "Choose later" if question.owed else "Never mind", Act("later", advancement.close_question)
            )
            now = [Text(one.name, icon=one.icon, detail=one.does) for one in question.background]
            blocks = [Text(question.about, "quiet"), *section("", now, "facts")]
            blocks += [Group("rows", self._rows(question.answers)), Group("buttons sticky", [later])]
            return menu_page(app, f"advancement {question.title}", question.title, blocks, card)
        lessons = self._rows(view.lessons)
        if own := view.invention:
            invent = Act("invent", lambda: app.push(InventionDialog(app, advancement.start_invention())))
            lessons.append(
                Button(own.label, invent if own.affordable else None, own.icon, own.detail, own.cost)
            )
        undo = [Button("Take back", Act("take back", advancement.undo))] if view.picked else []
        finish = Button("Confirm" if view.picked else "Done", Act("finish", self._finish), style="main")
        blocks = [
            *section("Improve", self._rows(view.raises)),
            *section("Choose", self._rows(view.choices)),
            *section("Learn", lessons),
            Group("buttons sticky", [Text(view.advice, "quiet"), *undo, finish]),
        ]
        return menu_page(app, "advancement", view.heading, blocks, card)
