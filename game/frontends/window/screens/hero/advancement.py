"""Spending a hero's advancement points. Nothing is spent until the player confirms it."""

from functools import partial

from pygame import FRect

from game.content.tables import ruleset
from game.engine.party.advancement import buy
from game.engine.party.hero import Hero
from game.errors import RuleBroken
from game.frontends.window.app import App
from game.frontends.window.panels.character_card import draw_card
from game.frontends.window.render import theme
from game.frontends.window.screen import Screen
from game.frontends.window.screens.hero.specialisms import InventScreen
from game.frontends.window.widgets.lists import Row, Rows, Subhead, Widgets
from game.rules.ruleset import Advance
from game.rules.usr.advancement import NEW_SPECIALISM_COST, learning
from game.rules.usr.sheet import Sheet, Specialism
from game.session.player import Player
from game.views.character import hero_card
from game.views.narration.words import count


class AdvancementScreen(Screen):
    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.player = player
        self.rules = ruleset(player.hero.rules, app.setup.switches)
        self.picked: list[Advance] = []
        self.complaint = ""

    @property
    def hero(self) -> Hero:
        """As they will be."""
        hero = self.player.hero
        for advance in self.picked:
            hero = buy(hero, advance)
        return hero

    def pick(self, advance: Advance) -> None:
        self.picked.append(advance)
        self.controls.go_to("Confirm")

    def learn(self, specialism: Specialism) -> None:
        self.pick(learning(self.hero.sheet, specialism))

    def confirm(self) -> None:
        picked, self.picked = self.picked, []
        try:
            for advance in picked:
                self.player.buy(advance)
        except RuleBroken as broken:
            self.complaint = str(broken)
        else:
            self.app.pop()

    def row(self, advance: Advance, points: int) -> Row:
        action = partial(self.pick, advance) if advance.cost <= points else None
        icon = "open-book" if advance.new else "upgrade"
        return Row(
            advance.label, advance.label, action, advance.detail, icon, note=count(advance.cost, "point")
        )

    def draw(self, ui: Widgets) -> None:
        canvas, hero = ui.canvas, self.hero
        self.top_bar(ui, "Advancement", back="Cancel" if self.picked else "Back")
        left = ui.book()
        canvas.line(f"{count(hero.points, 'point')} to spend", left.topleft, theme.HEADING, theme.GOLD)
        chosen = "; ".join(advance.label for advance in self.picked)
        advice = self.complaint or (
            f"Chosen: {chosen}." if chosen else "Points that you do not spend are kept."
        )
        said = FRect(left.x, left.y + 40, left.width, 27 if canvas.cramped else 81)
        top = canvas.paragraph(advice, said, theme.PROSE, theme.BAD if self.complaint else theme.TEXT) + 7

        advances = self.rules.advances(hero.sheet)
        raises = [self.row(advance, hero.points) for advance in advances if not advance.new]
        rows: Rows = [Subhead("Raise what you have"), *raises] if raises else []
        rows.append(Subhead("Learn something new"))
        if isinstance(hero.sheet, Sheet):  # only USR lets a player invent
            invent = partial(self.app.push, InventScreen(self.app, hero.sheet, self.learn))
            action = invent if hero.points >= NEW_SPECIALISM_COST else None
            about, cost = "One or two skills of one attribute", count(NEW_SPECIALISM_COST, "point")
            rows.append(Row("invent", "Invent your own", action, about, "quill-ink", note=cost))
        rows += [self.row(advance, hero.points) for advance in advances if advance.new]
        ui.rows("advances", rows, FRect(left.x, top, left.width, left.bottom - 54 - top))
        button = FRect(left.right - 190, left.bottom - 44, 190, 44)
        if self.picked:
            ui.button("Confirm", button, self.confirm, main=True)
            ui.button("Undo", FRect(left.x, button.y, 150, 44), self.picked.pop)
        else:
            ui.button("Keep the points", button, self.back)
        with ui.leaf() as right:
            draw_card(canvas, right, hero_card(hero))
