"""The forms for the oracle, prompts, free dice and checks."""

from collections.abc import Iterator
from functools import partial

from game.engine.open_table import oracle
from game.errors import NotAllowed, RuleBroken
from game.rules.dice import MAX_DICE, MAX_SIDES
from game.rules.skills import ATTRIBUTES, DIFFICULTIES, DIFFICULTY_NAMES
from game.session.open_table.commands import AskOracle, DrawPrompt, RollCheck, RollDice
from game.session.open_table.forms.form import Entry, Request, Send, TableForm, entry
from game.session.open_table.session import TableSession
from game.session.open_table.typed_checks import listed_edges
from game.story.foes import Foe
from game.views.form import FormField
from game.views.narration.open_table import CREDIT
from game.views.narration.words import capital, count
from game.views.open_table import PromptTable


class OracleForm(TableForm):
    title = "Ask the oracle"
    about = f"A second die adds “but” on a 1, and “and” on a 6. {CREDIT}"
    numbered = True

    def __init__(self, session: TableSession) -> None:
        super().__init__(session, FormField("Your question", "Is the door locked?"))

    def _entries(self) -> Iterator[Entry]:
        for likelihood, face in oracle.YES_ON.items():
            ask = Send(AskOracle(likelihood, self.typed["Your question"]))
            chance = None if self._session.hide_odds else oracle.chance(likelihood)
            yield entry(likelihood, likelihood.title(), ask, f"Yes on {face} and up", chance=chance)


class PromptForm(TableForm):
    title = "Draw a prompt"
    numbered = True
    _tables: tuple[PromptTable, ...] = ()

    def open(self) -> str:
        prompts = self._session.prompts()
        self._tables = prompts.tables
        self.about = (
            f"To add your own, put place.txt and the like in {prompts.folder}, with a row on each line."
        )
        return " ".join(prompts.warnings[:3])

    def _entries(self) -> Iterator[Entry]:
        for table in self._tables:
            draw, size = Send(DrawPrompt(table.kind)), count(table.size, "row")
            yield entry(f"draw {table.kind}", capital(table.kind), draw, icon=table.icon, note=size)


class DiceForm(TableForm):
    title = "Roll dice"
    about = f"Up to {MAX_DICE} dice of up to {MAX_SIDES:,} sides."

    def __init__(self, session: TableSession) -> None:
        super().__init__(session, FormField("Dice", "2d6+1", 40), FormField("What for", "You need not say"))

    def _entries(self) -> Iterator[Entry]:
        roll, switch = Send(RollDice(self.typed["Dice"], self.typed["What for"])), Request("switch dice")
        whose = "yours" if self._session.uses_own_dice else "the game’s"
        yield entry("roll", "Roll", roll, icon="rolling-dices")
        yield entry("own", "Whose dice", switch, "For every roll", "cog", note=whose, step=lambda _: switch)


class CheckForm(TableForm):
    title = "Roll a check"

    def __init__(self, session: TableSession) -> None:
        choices = session.check_choices()
        super().__init__(
            session,
            FormField("What you try", "Climb the tower"),
            FormField("Advantages", f"a rope, daylight ({choices.advantage})"),
            FormField("Handicaps", f"rain ({choices.handicap})"),
        )
        self.attribute = ATTRIBUTES[0]
        self.against: int | Foe = DIFFICULTIES["medium"]
        self.foe_rolls: tuple[str, ...] = ()
        self.trait = ""
        self._applying: set[str] = set()

    def open(self) -> str:
        # The player decides again, for each roll, which talents apply.
        self.trait, self._applying = "", set()
        return ""

    def _entries(self) -> Iterator[Entry]:
        choices = self._session.check_choices()
        names = choices.attributes
        yield self._dial("Attribute", "attribute", ATTRIBUTES, names.__getitem__)
        if traits := [talent.name for talent in choices.talents if talent.alone]:
            yield self._dial("Trait", "trait", ["", *traits], lambda name: name or "none")
        tied = [talent.name for talent in choices.talents if talent.attribute == self.attribute]
        for name in tied:
            toggle, note = partial(self._toggle, name), "applies" if name in self._applying else "no"
            yield entry(f"talent {name}", name, toggle, note=note, step=toggle)
        targets = [*DIFFICULTIES.values(), *(listed.foe for listed in self._session.foes().values())]
        yield self._dial("Against", "against", targets, lambda it: DIFFICULTY_NAMES.get(it) or it.name)
        if isinstance(self.against, Foe):
            ways = [(), *((attribute,) for attribute in ATTRIBUTES), *self.against.profile.specialisms]
            yield self._dial(
                "They roll", "foe_rolls", ways, lambda way: names.get(way[0], way[0]) if way else "the same"
            )
        yield self._roll_entry([name for name in tied if name in self._applying])

    def _roll_entry(self, applying: list[str]) -> Entry:
        talents = tuple(filter(None, (self.trait, *applying)))
        edges = (*listed_edges(self.typed["Advantages"], 1), *listed_edges(self.typed["Handicaps"], -1))
        check = RollCheck(
            self.attribute, self.against, talents, edges, self.foe_rolls, self.typed["What you try"]
        )
        try:
            odds = self._session.check_odds(check)
        except (NotAllowed, RuleBroken) as refusal:
            return entry("roll", "Roll", None, str(refusal))
        return entry("roll", "Roll", Send(check), odds.summary, chance=odds.chance)

    def _toggle(self, talent: str, _: int = 1) -> None:
        self._applying ^= {talent}
