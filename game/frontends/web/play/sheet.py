"""Shows the hero's sheet during a game: their condition, pack, companions and notes."""

from collections.abc import Callable
from functools import partial

from game.frontends.shared.sheet_facts import (
    Fact,
    companion_facts,
    condition_facts,
    note_facts,
    pack_facts,
    word_pack_limits,
)
from game.frontends.web.app import App, Screen
from game.frontends.web.blocks import Act, Block, Page, Text
from game.frontends.web.menu_blocks import card_block, section
from game.frontends.web.play.story_blocks import option_button
from game.frontends.web.play.telling import Telling
from game.session.commands import Action, PickSheetAction
from game.views.options import OptionKind


class SheetDialog(Screen):
    is_dialog = True

    def __init__(self, app: App, telling: Telling, take: Callable[[Action], object]) -> None:
        self._app, self._telling, self._take = app, telling, take

    def _do(self, index: int) -> None:
        app, telling = self._app, self._telling
        self._take(PickSheetAction(index))
        app.message, app.spoken = " ".join(filter(None, app.spoken)), []
        if app.screens[-1] is self and (telling.gate or telling.session.view().dice_request):
            app.pop()

    def _actions(self, *kinds: OptionKind) -> list[Block]:
        actions = () if self._telling.gate else self._telling.session.sheet_actions()
        return [
            option_button(option, Act(f"sheet action {index}", partial(self._do, index)))
            for index, option in enumerate(actions)
            if option.kind in kinds
        ]

    def _texts(self, facts: list[Fact]) -> list[Block]:
        path_of = self._telling.session.path_of
        return [
            Text(one.label, "bad" if one.bad else "", one.icon, path_of(one.face), one.aside, one.detail)
            for one in facts
        ]

    def draw(self) -> Page:
        session, behind = self._telling.session, bool(self._telling.gate)
        sheet, health = session.sheet(previous=behind), self._telling.shown.hero.health
        note = word_pack_limits(behind, self._telling.fight is not None)
        blocks: list[Block] = [
            *([Text(note, "quiet gold")] if note else []),
            *section("Condition", self._texts(condition_facts(sheet, health)), "facts"),
            *section("Pack", self._texts(pack_facts(sheet)), "facts"),
            *section("", self._actions("use")),
            *section("Gear", self._actions("equip", "put away")),
            *section("Companions", self._texts(companion_facts(sheet)), "facts"),
            *section("", self._actions("orders")),
            *section(f"Narrator points: {sheet.narrator_points}", self._actions("heal", "find")),
            *section("Notes", self._texts(note_facts(sheet)), "facts"),
            card_block(sheet.hero.card, session.chances(previous=behind), session.folder),
        ]
        return Page("sheet", sheet.hero.card.name, "", blocks)
