"""The hero's sheet in the middle of a game: their condition, pack, companions and notes."""

from functools import partial

import pygame

from game.engine import company, pack
from game.engine.commands import Equip, Lead, Mend, NotAllowed, Produce, UseItem
from game.engine.options import Option
from game.narration.captions import caption
from game.narration.foes import describe_foe
from game.narration.health import word_old_wound, word_standing
from game.narration.items import gear_in_use, icon_of, traits
from game.narration.narrator import narrate
from game.narration.passages import as_text
from game.narration.words import capital, count
from game.rules.errors import RuleBroken
from game.story.problems import Faulty
from game.ui import theme
from game.ui.app import App
from game.ui.hero_card import card_of, card_of_foe, draw_card_and_chances
from game.ui.screen import Screen
from game.ui.sitting import Sitting
from game.ui.widgets import Row, Rows, Subhead, Widgets, fact


class SheetScreen(Screen):
    closed_by = (pygame.K_c,)

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.game = sitting.game
        self.outcome = ""  # of the last thing done here

    def do(self, option: Option) -> None:
        try:
            self.sitting.take(option.command, aside=True)
        except (RuleBroken, NotAllowed, Faulty) as refusal:
            self.outcome = str(refusal)
            return
        self.sitting.skip()
        self.app.play(self.sitting.sounds())
        passages = (narrate(self.game.world.rules, event) for event in self.game.events)
        self.outcome = " ".join(as_text(each) for each in passages if each)
        if self.game.state.mode == "dice":
            self.back()

    def chores(self, kind: type) -> list[Row]:
        rows: list[Row] = []
        for option in () if self.sitting.behind else self.game.sheet_options:
            if isinstance(command := option.command, kind):
                words = caption(self.game.world, self.game.state, option)
                action = partial(self.do, option) if option.enabled else None
                # A row keeps its key when it flips, so that it keeps the focus.
                steady = "lead" if kind is Lead else f"gear {len(rows)}"
                key = steady if kind in (Lead, Equip) else repr(command)
                note = "in use" if isinstance(command, Equip) and command.item is None else ""
                rows.append(Row(key, words.label, action, words.detail, words.icon, note=note))
        return rows

    def condition(self) -> list[Row]:
        world, state = self.game.world, self.sitting.shown
        standing = self.sitting.standing
        rows = [fact("health", capital(word_standing(standing, bool(state.fight))), "", "heart-plus")]
        for number, wound in enumerate(dict.fromkeys(standing.pool)):
            dice = f"× {standing.pool.count(wound)}"
            rows.append(
                fact(f"wound {number}", capital(word_old_wound(wound)), "", "bleeding-wound", dice, theme.BAD)
            )
        if standing.injured and not standing.pool:
            rows[0].detail = "−2 to Action rolls, until you rest or are healed"
        if state.confiscated is not None:
            taken = "Your own weapons and armour have been taken"
            rows.append(fact("disarmed", "Disarmed", taken, "padlock", tone=theme.BAD))
        if pack.out_of_ammunition(world, state):
            rows.append(fact("dry", "Out of ammunition", "You cannot shoot", "quiver", tone=theme.BAD))
        if state.hero.points:
            points = count(state.hero.points, "advancement point")
            rows.append(fact("advancement", points, "To spend between adventures", "upgrade"))
        return rows

    def carried(self) -> list[Row]:
        world, state = self.game.world, self.sitting.shown
        rows = self.chores(UseItem)
        for thing, number in pack.carried(world, state):
            kind = f"{capital(traits(thing))}." if traits(thing) else ""
            about = " ".join(filter(None, (kind, thing.description, pack.barred(world, state, thing))))
            held = f"× {number}" if number > 1 else ""
            rows.append(fact(f"item {thing.name}", thing.name, about, icon_of(thing), held))
        return rows or [fact("empty", "Nothing but your own gear", "", "knapsack")]

    def companions(self) -> list[Row]:
        world, state = self.game.world, self.sitting.shown
        rows = []
        for key in state.companions:
            ally, standing = world.scenario.allies[key], world.rules.standing(state.party, company.id_of(key))
            wounded = "wounded" if standing.injured else ""
            health = wounded if standing.pool_holds else word_standing(standing)
            rows.append(
                fact(company.id_of(key), ally.name, describe_foe(ally, world.rules), ally.icon, health)
            )
        return rows + self.chores(Lead)

    def rows(self) -> Rows:
        state = self.sitting.shown
        sections = {
            "Condition": self.condition(),
            "Pack": self.carried(),
            "Gear": self.chores(Equip),
            "Companions": self.companions(),
            f"Narrator points: {state.points}": self.chores(Mend) + self.chores(Produce),
            "Notes": [fact(f"note {n}", note, "", "quill-ink") for n, note in enumerate(state.notes)],
        }
        rows: Rows = []
        for title, section in sections.items():
            rows += [Subhead(title), *section] if section else []
        return rows

    def draw(self, ui: Widgets) -> None:
        world, state = self.game.world, self.sitting.shown
        self.sitting.draw_vitals(ui.canvas, self.top_bar(ui))
        left = ui.book()
        note = self.outcome
        if self.sitting.behind:
            note = "Read on to the next choice to use your pack."
        elif state.fight:
            note = "In a fight, gear cannot be changed, and using an item is your action."
        left.height -= ui.warning(note, left, theme.GOLD)
        ui.rows("sheet", self.rows(), left)
        with ui.leaf() as right:
            key = next((key for key in state.companions if company.id_of(key) == self.controls.focus), "")
            if key:
                card = card_of_foe(world.rules, world.scenario.allies[key])
            else:
                card = card_of(world.rules, state.hero, gear_in_use(world, state))
            actor = company.actor(world, state, company.id_of(key))
            draw_card_and_chances(ui.canvas, right, card, world.rules, actor, state.party)
