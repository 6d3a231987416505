"""The forms for the oracle, prompts, free dice and checks."""

from functools import partial

from msgspec.structs import replace

from game.content.prompts import own_folder, prompt_tables
from game.engine.open_table import oracle
from game.engine.open_table.moves import Ask, Attempt, Draw, Toss
from game.errors import NotAllowed, RuleBroken
from game.frontends.window.app import App
from game.frontends.window.screens.form import Make, MoveForm
from game.frontends.window.widgets.lists import Row, Rows, numbered
from game.rules.dice import MAX_DICE, MAX_SIDES
from game.rules.plans import Term
from game.rules.skills import ATTRIBUTES, DIFFICULTIES, DIFFICULTY_NAMES, Way
from game.session.open_table.game import OpenTable, read_dice
from game.story.items_and_foes import Foe
from game.story.problems import Problem
from game.views.narration.open_table import CREDIT, PROMPT_ICONS
from game.views.narration.words import capital, count


class OracleScreen(MoveForm):
    title = "Ask the oracle"
    about = f"A second die adds “but” on a 1, and “and” on a 6. {CREDIT}"

    def __init__(self, app: App, table: OpenTable, make: Make) -> None:
        super().__init__(app, table, make)
        self.question = self.ask_for("Your question", "Is the door locked?")

    def rows(self) -> Rows:
        rows = [
            Row(
                name,
                name.title(),
                partial(self.make, partial(Ask, name, self.question.text)),
                f"Yes on {face} and up",
                chance=oracle.chance(name),
            )
            for name, face in oracle.YES_ON.items()
        ]
        return numbered(rows)


class PromptsScreen(MoveForm):
    title = "Draw a prompt"

    def open(self) -> None:
        super().open()
        warnings: list[Problem] = []
        self.tables = prompt_tables(warnings)
        self.about = (
            f"To add your own, put place.txt and the like in {own_folder()}, with a row on each line."
        )
        self.complaint = " ".join(map(str, warnings[:3]))

    def rows(self) -> Rows:
        rows = [
            Row(
                f"draw {kind}",
                capital(kind),
                partial(self.make, partial(Draw, kind, prompts)),
                icon=PROMPT_ICONS.get(kind, "open-book"),
                note=count(len(prompts), "row"),
            )
            for kind, prompts in self.tables.items()
        ]
        return numbered(rows)


class FreeDiceScreen(MoveForm):
    title = "Roll dice"
    about = f"Up to {MAX_DICE} dice of up to {MAX_SIDES:,} sides."

    def __init__(self, app: App, table: OpenTable, make: Make) -> None:
        super().__init__(app, table, make)
        self.dice = self.ask_for("Dice", "2d6+1", 40)
        self.purpose = self.ask_for("What for", "You need not say")

    def flip(self, _: int = 1) -> None:
        self.app.change_settings(replace(self.app.settings, own_dice=not self.app.settings.own_dice))

    def rows(self) -> Rows:
        roll = partial(self.make, lambda: Toss(read_dice(self.dice.text), self.purpose.text))
        whose = "yours" if self.app.setup.ask else "the game’s"
        return [
            Row("roll", "Roll", roll, icon="rolling-dices"),
            Row("own", "Whose dice", self.flip, "For every roll", "cog", note=whose, step=self.flip),
        ]


class CheckScreen(MoveForm):
    title = "Roll a check"

    def __init__(self, app: App, table: OpenTable, make: Make) -> None:
        super().__init__(app, table, make)
        pooled = table.world.rules.portrait(table.state.hero.sheet).pooled
        gain, loss = ("a die each", "a die each to the other side") if pooled else ("+1 each", "−1 each")
        self.purpose = self.ask_for("What you try", "Climb the tower")
        self.advantages = self.ask_for("Advantages", f"a rope, daylight ({gain})")
        self.handicaps = self.ask_for("Handicaps", f"rain ({loss})")
        self.attribute = ATTRIBUTES[0]
        self.against: int | Foe = DIFFICULTIES["medium"]
        self.foe_way: Way = ()
        self.trait = ""
        self.applying: set[str] = set()

    def open(self) -> None:
        super().open()
        self.trait, self.applying = "", set()  # what applied to the last roll is ruled on afresh

    def flip(self, name: str, _: int = 1) -> None:
        self.applying ^= {name}

    @property
    def ruling(self) -> Attempt:
        held = self.table.world.rules.talents(self.table.state.hero.sheet)
        tied = (each.name for each in held if each.attribute == self.attribute and each.name in self.applying)
        edges = (
            Term(name.strip()[:60], value)
            for field, value in ((self.advantages, 1), (self.handicaps, -1))
            for name in field.text.split(",")
            if name.strip()
        )
        talents = tuple(filter(None, (self.trait, *tied)))
        return Attempt(self.attribute, self.against, talents, tuple(edges), self.foe_way, self.purpose.text)

    def rows(self) -> Rows:
        rules, sheet = self.table.world.rules, self.table.state.hero.sheet
        names = {each.way[0]: each.name for each in rules.portrait(sheet).attributes}
        rows: Rows = [self.dial("Attribute", "attribute", ATTRIBUTES, names.__getitem__)]
        if traits := [each.name for each in rules.talents(sheet) if each.alone]:
            rows.append(self.dial("Trait", "trait", ["", *traits], lambda name: name or "none"))
        for each in rules.talents(sheet):
            if each.attribute == self.attribute:
                flip, note = partial(self.flip, each.name), "applies" if each.name in self.applying else "no"
                rows.append(Row(f"talent {each.name}", each.name, flip, note=note, step=flip))
        rivals = [*DIFFICULTIES.values(), *self.table.foes.values()]
        rows.append(self.dial("Against", "against", rivals, lambda it: DIFFICULTY_NAMES.get(it) or it.name))
        if isinstance(self.against, Foe):
            ways = [(), *((each,) for each in ATTRIBUTES), *self.against.profile.specialisms]
            rows.append(
                self.dial("They roll", "foe_way", ways, lambda w: names.get(w[0], w[0]) if w else "the same")
            )
        try:
            plan = self.table.plan(self.ruling)
        except (NotAllowed, RuleBroken) as refusal:
            return [*rows, Row("roll", "Roll", None, str(refusal))]
        roll, words = partial(self.make, lambda: self.ruling), rules.word_plan(plan, itemised=True)
        return [*rows, Row("roll", "Roll", roll, words, chance=rules.odds(plan).chance)]
