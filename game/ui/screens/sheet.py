"""The hero's sheet in the middle of a game, with the pack and the notes."""

import pygame

from game.engine import pack
from game.engine.hero import HERO
from game.engine.state import State, World
from game.narration.passages import traits
from game.narration.words import capital, count
from game.play.game import Game
from game.story.things import Item
from game.ui import odds_panel, theme
from game.ui.app import App, Screen
from game.ui.hero_card import draw_card, draw_vitals, gear_lines
from game.ui.widgets import Row, Rows, Subhead, Widgets


def gear_in_use(world: World, state: State) -> list[tuple[str, str]]:
    return gear_lines(
        [pack.weapon(world, state, ranged) for ranged in (False, True)], pack.armour(world, state)
    )


def _icon(thing: Item) -> str:
    return (
        "broadsword"
        if thing.weapon
        else "leather-vest"
        if thing.armour
        else "health-potion"
        if thing.heals
        else "knapsack"
    )


def _read_only() -> None:
    """These rows take the focus, so that the keys can scroll them, and do nothing more."""


class SheetScreen(Screen):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.game = game

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_c:
            self.back()
        else:
            super().handle(event)

    def draw(self, ui: Widgets) -> None:
        world, state = self.game.world, self.game.state
        standing = world.rules.standing(state.party, HERO)
        draw_vitals(ui.canvas, state.hero, standing, self.top_bar(ui))
        left, right = ui.canvas.columns()
        rows: Rows = []

        def add(label: str, detail: str, icon: str, note: str = "", tone: str = theme.GOLD) -> None:
            rows.append(Row(f"row {len(rows)}", label, _read_only, detail, icon, note=note, tone=tone))

        rows.append(Subhead("Condition"))
        add(f"{standing.left} of {standing.full} {standing.unit}", "", "heart-plus")
        if standing.injured:
            add(
                "Injured",
                "−2 to Action rolls, until you rest or are healed",
                "bleeding-wound",
                tone=theme.BAD,
            )
        if state.confiscated is not None:
            add("Disarmed", "Your own weapons and armour have been taken", "padlock", tone=theme.BAD)
        if state.hero.points:
            add(count(state.hero.points, "advancement point"), "To spend between adventures", "upgrade")
        rows.append(Subhead("Pack"))
        for thing, number in pack.carried(world, state):
            kind = f"{capital(traits(thing))}." if traits(thing) else ""
            about = " ".join(filter(None, (kind, thing.description, pack.barred(world, state, thing))))
            add(thing.name, about, _icon(thing), f"× {number}" if number > 1 else "")
        if not state.pack:
            add("Nothing but your own gear", "", "knapsack")
        if state.notes:
            rows.append(Subhead("Notes"))
        for note in state.notes:
            add(note, "", "quill-ink")
        ui.rows("sheet", rows, left)
        paper, panel = odds_panel.split(right)
        draw_card(ui.canvas, paper, state.hero, gear_in_use(world, state))
        odds_panel.draw_ladder(ui.canvas, panel, world.rules, state.hero.sheet, state.party)
