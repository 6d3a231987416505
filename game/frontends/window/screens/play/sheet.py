"""Shows the hero's sheet during a game: their condition, pack, companions and notes."""

from dataclasses import replace
from functools import partial

import pygame

from game.errors import NotAllowed, RuleBroken
from game.frontends.shared.sheet_facts import (
    Fact,
    companion_facts,
    condition_facts,
    note_facts,
    pack_facts,
    word_pack_limits,
)
from game.frontends.window.app import App
from game.frontends.window.panels.character_card import draw_card_and_chances
from game.frontends.window.playback import Playback
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.widgets.lists import Row, Rows, Subhead, Widgets, fact
from game.session.commands import PickSheetAction
from game.story.problems import ContentError
from game.story.text import plain
from game.views.hero.abilities import HEADING
from game.views.narration.passages import as_text
from game.views.options import OptionKind
from game.views.sheet import SheetView


class SheetScreen(Screen):
    closed_by = (pygame.K_c,)

    def __init__(self, app: App, playback: Playback) -> None:
        super().__init__(app)
        self.playback = playback
        self.session = playback.session
        self.outcome = ""  # of the last thing done here

    def do(self, index: int) -> None:
        try:
            outcome = self.playback.send(PickSheetAction(index))
        except (RuleBroken, NotAllowed, ContentError) as refusal:
            self.outcome = str(refusal)
            return
        self.playback.skip()
        self.app.play(self.playback.sounds())
        self.outcome = " ".join(as_text(beat.passage) for beat in outcome.beats if beat.passage)
        if self.session.view().dice_request:
            self.back()

    def actions(self, *kinds: OptionKind) -> list[Row]:
        rows: list[Row] = []
        for index, option in enumerate(() if self.playback.behind else self.session.sheet_actions()):
            if option.kind in kinds:
                action = partial(self.do, index) if option.enabled else None
                # A row that flips keeps its key, and so keeps the focus.
                steady = {"orders": "lead", "equip": f"gear {len(rows)}"}.get(kinds[0])
                key = steady or plain(option.label)
                key += f" {index}" if any(row.key == key for row in rows) else ""
                note = "in use" if option.kind == "put away" else ""
                rows.append(Row(key, option.label, action, option.detail, option.icon, note=note))
        return rows

    def facts(self, facts: list[Fact]) -> list[Row]:
        rows = []
        for one in facts:
            row = fact(
                one.key, one.label, one.detail, one.icon, one.aside, theme.BAD if one.bad else theme.MUTED
            )
            rows.append(replace(row, face=self.session.path_of(one.face)))
        return rows

    def rows(self, sheet: SheetView) -> Rows:
        sections = {
            "Condition": self.facts(condition_facts(sheet, self.playback.health)),
            "Pack": self.actions("use") + self.facts(pack_facts(sheet)),
            "Gear": self.actions("equip", "put away"),
            "Companions": self.facts(companion_facts(sheet)) + self.actions("orders"),
            f"Narrator points: {sheet.narrator_points}": self.actions("heal", "find"),
            HEADING: [
                fact(f"ability {one.key}", one.name, one.does, one.icon) for one in sheet.hero.card.abilities
            ],
            "Notes": self.facts(note_facts(sheet)),
        }
        rows: Rows = []
        for title, section in sections.items():
            rows += [Subhead(title), *section] if section else []
        return rows

    def draw(self, ui: Widgets) -> None:
        playback, sheet = self.playback, self.playback.sheet
        playback.draw_status_bar(ui.canvas, self.top_bar(ui))
        left = ui.left_column()
        note = word_pack_limits(playback.behind, playback.shown.fight is not None) or self.outcome
        left.height -= ui.warning(note, left, theme.GOLD)
        ui.rows("sheet", self.rows(sheet), left)
        with ui.right_column() as right:
            member = next((ally for ally in sheet.companions if ally.id == self.controls.focus), sheet.hero)
            chances = self.session.chances(member.id, previous=playback.behind)
            draw_card_and_chances(ui.canvas, right, member.card, chances, self.session.folder)
