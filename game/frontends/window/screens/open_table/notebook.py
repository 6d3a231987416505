"""The forms for the notebook, the pack and Hits, and the end of a chapter."""

from collections.abc import Callable
from functools import partial

from game.content.items import read_item
from game.engine.open_table import moves
from game.engine.open_table.bookkeeping import MAX_NOTE_LENGTH
from game.engine.open_table.notebook import CARDS, CLOCKS, Card
from game.engine.open_table.writing import MAX_TITLE_LENGTH
from game.engine.party import inventory
from game.engine.party.hero import HERO
from game.errors import NotAllowed
from game.frontends.window.app import App
from game.frontends.window.screens.form import Make, MoveForm
from game.frontends.window.screens.hero.advancement import AdvancementScreen
from game.frontends.window.widgets.lists import Row, Rows, Subhead
from game.rules.dice import Amount, read_amount
from game.rules.fields import MAX_NAME_LENGTH
from game.session.journal import Journal
from game.session.open_table.game import OpenTable
from game.story.names import key_of
from game.story.scenario import AWARDS
from game.views.narration.items import icon_of, traits
from game.views.narration.open_table import CARD_HEADINGS, CARD_ICONS, CLOSINGS
from game.views.narration.words import capital, count

_HINTS = {
    "person": ("Maud", "Keeps the tower, and the key"),
    "thread": ("Who took the bell?", "What you know so far"),
    "clock": ("The village wakes", "What happens when it is full"),
}


class CardScreen(MoveForm):
    def __init__(self, app: App, table: OpenTable, make: Make, kind: str, card: Card | None = None) -> None:
        super().__init__(app, table, make)
        self.kind, self.card = kind, card
        self.title, self.about = (capital(kind), card.name) if card else (f"A new {kind}", "")
        self.name = None if card else self.ask_for("Name", _HINTS[kind][0], MAX_TITLE_LENGTH)
        self.note = self.ask_for("Note", _HINTS[kind][1], MAX_NOTE_LENGTH)
        self.note.set(card.note if card else "")
        blank = CLOCKS[0] if kind == "clock" else 0
        self.segments = card.segments if card else blank

    def written(self) -> moves.Track:
        name = self.name.text if self.name else self.about
        if self.name and (old := self.table.notebook.card(name)):
            raise NotAllowed(f"There is already a {old.kind} called '{old.name}'.")
        return moves.Track(self.kind, name, self.note.text, self.segments)

    def rows(self) -> Rows:
        rows: Rows = [self.dial("Segments", "segments", CLOCKS)] if self.kind == "clock" else []
        rows.append(Row("keep", "Change it" if self.card else "Add it", partial(self.make, self.written)))
        if self.card:
            rows.append(Row("cross", "Cross it off", partial(self.make, partial(moves.CrossOff, self.about))))
        return rows


class NotebookScreen(MoveForm):
    title = "Notebook"

    def __init__(self, app: App, table: OpenTable, make: Make) -> None:
        super().__init__(app, table, make)
        self.blanks = {kind: CardScreen(app, table, make, kind) for kind in CARDS}

    def tick(self, clock: Card, by: int) -> None:
        if 0 <= clock.filled + by <= clock.segments:
            self.make(partial(moves.Tick, clock.name, by), stay=True)

    def edit(self, card: Card) -> None:
        CardScreen(self.app, self.table, self._make, card.kind, card).open()

    def row(self, card: Card) -> Row:
        row = Row(f"card {card.name}", card.name, partial(self.edit, card), card.note, CARD_ICONS[card.kind])
        if card.segments:
            row.note, row.step = f"{card.filled} of {card.segments}", partial(self.tick, card)
        return row

    def rows(self) -> Rows:
        rows: Rows = []
        for kind in reversed(CARDS):
            rows += [Subhead(CARD_HEADINGS[kind]), *map(self.row, self.table.notebook.of_kind(kind))]
            rows.append(Row(f"new {kind}", f"Add a {kind}", self.blanks[kind].open, icon="quill-ink"))
        return rows


class PackScreen(MoveForm):
    title = "Pack"
    about = "Your sheet is where things are used and equipped."

    def __init__(self, app: App, table: OpenTable, make: Make) -> None:
        super().__init__(app, table, make)
        self.name = self.ask_for("Thing", "A coil of rope", MAX_NAME_LENGTH)
        self.traits = self.ask_for("Traits, if any", "light weapon; or heals d6, consumable")

    def rows(self) -> Rows:
        take = partial(self.make, lambda: moves.Stow(read_item(self.name.text.strip(), self.traits.text, "")))
        rows: Rows = [Row("take", "Put it in the pack", take, icon="knapsack")]
        for thing, number in inventory.carried(self.table.world, self.table.state):
            drop = partial(self.make, partial(moves.Discard, key_of(thing.name)), stay=True)
            label, held = f"Drop {thing.name}", f"× {number}" if number > 1 else ""
            rows.append(Row(label, label, drop, capital(traits(thing)), icon_of(thing), note=held))
        return rows


class HealthScreen(MoveForm):
    def __init__(self, app: App, table: OpenTable, make: Make) -> None:
        super().__init__(app, table, make)
        self.amount = self.ask_for("How much", "3, or d6", 40)

    def open(self) -> None:
        super().open()
        standing = self.table.world.rules.standing(self.table.state.party, HERO)
        self.pooled = bool(standing.pool_holds)
        self.title = "Consequences" if self.pooled else standing.unit
        self.about = f"You have {self.table.world.rules.health.describe(standing, fighting=False)}."

    def read(self) -> Amount:
        if (amount := read_amount(self.amount.text)) is None:
            raise NotAllowed("Say how much: a number, or dice such as d6.")
        return amount

    def exactly(self) -> moves.SetHits:
        if (amount := self.read()).count:
            raise NotAllowed("That takes a number, and no dice.")
        return moves.SetHits(amount.plus)

    def rows(self) -> Rows:
        harm = "A die in the pool for each 3, or part" if self.pooled else "One blow, which may injure"
        heal = "A die out of it for each 3, or part" if self.pooled else "It ends an injury too"
        exact = "Set the pool to that" if self.pooled else "Set your Hits to that"
        return [
            Row(
                "hurt",
                "Take harm",
                partial(self.make, lambda: moves.Suffer(self.read())),
                harm,
                "bleeding-wound",
            ),
            Row("heal", "Heal", partial(self.make, lambda: moves.Recover(self.read())), heal, "heart-plus"),
            Row("set", exact, partial(self.make, self.exactly), icon="quill-ink"),
            Row("rest", "Rest", partial(self.make, moves.Rest), icon="fireplace"),
        ]


class ChapterScreen(MoveForm):
    def __init__(self, app: App, table: OpenTable, make: Make) -> None:
        super().__init__(app, table, make)
        self.called = self.ask_for("Its title", "You need not give one", MAX_TITLE_LENGTH)

    def open(self) -> None:
        super().open()
        self.title, self.about = f"Chapter {self.table.notebook.chapter}", ""

    def export(self, form: str) -> None:
        self.attempt(lambda: setattr(self, "about", Journal(self.table).export(form)))
        self.controls.start_over()

    def spend(self) -> None:
        self.app.pop()
        self.app.push(AdvancementScreen(self.app, self.table.player))

    def rows(self) -> Rows:
        table, rows = self.table, Rows()
        earning = table.world.rules.switches.advancement
        for kind, how in CLOSINGS.items():
            close: Callable[[], None] = partial(self.make, partial(moves.Close, kind, self.called.text))
            pay = count(AWARDS[kind], "point") if earning else ""
            rows.append(Row(kind, f"Close it, {how}", close, note=pay))
        if earning and table.player.affordable():
            held = count(table.player.hero.points, "point")
            rows.append(Row("spend", "Spend advancement points", self.spend, note=held))
        return [
            *rows,
            Subhead("The whole journal"),
            Row("md", "Export Markdown", partial(self.export, "md")),
            Row("html", "Export HTML", partial(self.export, "html")),
        ]
