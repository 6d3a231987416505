"""Shows the hero's sheet during a game: their condition, pack, companions and notes."""

from collections import Counter
from dataclasses import replace
from functools import partial

import pygame

from game.errors import NotAllowed, RuleBroken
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
from game.views.narration.words import capital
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

    def condition(self, sheet: SheetView) -> list[Row]:
        health = self.playback.health
        rows = [fact("health", capital(health.summary), health.penalty, "heart-plus")]
        for number, (wound, dice) in enumerate(Counter(health.wounds).items()):
            rows.append(fact(f"wound {number}", capital(wound), "", "bleeding-wound", f"× {dice}", theme.BAD))
        for condition in sheet.conditions:
            row = fact(condition.name, condition.name, condition.detail, condition.icon)
            rows.append(replace(row, tone=theme.BAD) if condition.bad else row)
        return rows

    def carried(self, sheet: SheetView) -> list[Row]:
        rows = self.actions("use")
        for item in sheet.items:
            about = " ".join(filter(None, (item.traits and f"{capital(item.traits)}.", item.description)))
            held = f"× {item.count}" if item.count > 1 else ""
            rows.append(fact(f"item {item.key}", item.name, about, item.icon, held))
        return rows or [fact("empty", "Nothing but your own gear", "", "knapsack")]

    def companions(self, sheet: SheetView) -> list[Row]:
        rows = []
        for ally in sheet.companions:
            wounded = "wounded" if ally.health.injured else ""
            health = wounded if ally.health.shared else ally.health.summary
            row = fact(ally.id, ally.card.name, ally.description, ally.card.icon, health)
            rows.append(replace(row, face=self.session.path_of(ally.card.face)))
        return rows + self.actions("orders")

    def rows(self, sheet: SheetView) -> Rows:
        sections = {
            "Condition": self.condition(sheet),
            "Pack": self.carried(sheet),
            "Gear": self.actions("equip", "put away"),
            "Companions": self.companions(sheet),
            f"Narrator points: {sheet.narrator_points}": self.actions("heal", "find"),
            HEADING: [
                fact(f"ability {one.key}", one.name, one.does, one.icon) for one in sheet.hero.card.abilities
            ],
            "Notes": [fact(f"note {n}", note, "", "quill-ink") for n, note in enumerate(sheet.notes)],
        }
        rows: Rows = []
        for title, section in sections.items():
            rows += [Subhead(title), *section] if section else []
        return rows

    def draw(self, ui: Widgets) -> None:
        playback, sheet = self.playback, self.playback.sheet
        playback.draw_status_bar(ui.canvas, self.top_bar(ui))
        left = ui.left_column()
        note = self.outcome
        if playback.behind:
            note = "Read on to the next choice to use your pack."
        elif playback.shown.fight:
            note = "In a fight, gear cannot be changed, and using an item is your action."
        left.height -= ui.warning(note, left, theme.GOLD)
        ui.rows("sheet", self.rows(sheet), left)
        with ui.right_column() as right:
            member = next((ally for ally in sheet.companions if ally.id == self.controls.focus), sheet.hero)
            chances = self.session.chances(member.id, previous=playback.behind)
            draw_card_and_chances(ui.canvas, right, member.card, chances, self.session.folder)
