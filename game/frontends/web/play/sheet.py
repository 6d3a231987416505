"""Shows the hero's sheet during a game: their condition, pack, companions and notes."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.frontends.web.app import App, Screen
from game.frontends.web.blocks import Act, Block, Page, Text
from game.frontends.web.menu_blocks import card_block, section
from game.frontends.web.play.story_blocks import option_button
from game.frontends.web.play.telling import Telling
from game.session.commands import Action, PickSheetAction
from game.views.narration.words import capital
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

    def draw(self) -> Page:
        session, behind = self._telling.session, bool(self._telling.gate)
        sheet, health = session.sheet(previous=behind), self._telling.shown.hero.health
        note = "Read on to the next choice to use your pack." if behind else ""
        if self._telling.fight and not behind:
            note = "In a fight, gear cannot be changed, and using an item is your action."
        condition = [Text(capital(health.summary), icon="heart-plus", detail=health.penalty)]
        wounds = Counter(health.wounds).items()
        condition += (
            Text(capital(wound), "bad", "bleeding-wound", aside=f"× {dice}") for wound, dice in wounds
        )
        condition += (
            Text(one.name, "bad" * one.bad, one.icon, detail=one.detail) for one in sheet.conditions
        )
        pack = []
        for item in sheet.items:
            about = " ".join(filter(None, (item.traits and f"{capital(item.traits)}.", item.description)))
            pack.append(
                Text(item.name, icon=item.icon, aside=f"× {item.count}" * (item.count > 1), detail=about)
            )
        companions = []
        for ally in sheet.companions:
            hurt = "wounded" * ally.health.injured if ally.health.shared else ally.health.summary
            face = session.path_of(ally.card.face)
            companions.append(Text(ally.card.name, "", ally.card.icon, face, hurt, ally.description))
        blocks: list[Block] = [
            *([Text(note, "quiet gold")] if note else []),
            *section("Condition", condition, "facts"),
            *section("Pack", pack or [Text("Nothing but your own gear", icon="knapsack")], "facts"),
            *section("", self._actions("use")),
            *section("Gear", self._actions("equip", "put away")),
            *section("Companions", companions, "facts"),
            *section("", self._actions("orders")),
            *section(f"Narrator points: {sheet.narrator_points}", self._actions("heal", "find")),
            *section("Notes", [Text(one, icon="quill-ink") for one in sheet.notes], "facts"),
            card_block(sheet.hero.card, session.chances(previous=behind), session.folder),
        ]
        return Page("sheet", sheet.hero.card.name, "", blocks)
