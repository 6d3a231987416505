"""What the open table shows besides the page: the notebook, prompts, checks, foes and health."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from game.engine.open_table.notebook import Card, Notebook
from game.engine.state import State
from game.rules.health import HERO
from game.rules.ruleset import Rules
from game.story.foes import Foe
from game.story.problems import Problem
from game.views.narration.foes import describe_foe
from game.views.narration.open_table import CARD_ICONS, prompt_icon, word_card

_HEADINGS = {"clock": "Clocks", "thread": "Threads", "person": "People"}


class CardView(Struct, frozen=True):
    """A person, a thread or a clock."""

    kind: str
    name: str
    note: str
    icon: str
    summary: str  # the whole card in sentences
    segments: int  # 0 unless it is a clock
    filled: int
    progress: str  # a clock's, as in "2 of 6"


class NotebookSection(Struct, frozen=True):
    kind: str
    heading: str
    cards: tuple[CardView, ...]


class NotebookView(Struct, frozen=True):
    chapter: str  # as in "Chapter 2"
    chapter_has_words: bool
    sections: tuple[NotebookSection, ...]

    @property
    def is_empty(self) -> bool:
        return not any(section.cards for section in self.sections)


class PromptTable(Struct, frozen=True):
    kind: str
    icon: str
    size: int


class PromptsView(Struct, frozen=True):
    tables: tuple[PromptTable, ...]
    folder: str  # where the player puts prompts of their own
    warnings: tuple[str, ...]


class TalentView(Struct, frozen=True):
    name: str
    attribute: str  # the key of the only attribute that it goes with, or empty if it goes with any
    alone: bool  # no other talent may be added to it


class CheckChoices(Struct, frozen=True):
    """What the player can put into a check."""

    attributes: Mapping[str, str]  # from a story's word for each, to this ruleset's name for it
    talents_heading: str
    talents: tuple[TalentView, ...]
    advantage: str  # what each is worth, as in "+1 each"
    handicap: str


class CheckOdds(Struct, frozen=True):
    summary: str
    chance: Fraction | None  # None while the odds are hidden


class TableFoe(Struct, frozen=True):
    foe: Foe
    description: str


class HealthChoices(Struct, frozen=True):
    """The ways to change the hero's health by hand, in this ruleset's words."""

    title: str
    summary: str
    harm: str
    heal: str
    set_exactly: str
    command: str  # the typed word that sets it
    example: str
    what: str  # what that word sets


class TakenBack(Struct, frozen=True):
    """What an undo has removed from the journal."""

    first_passage: str = ""
    own_words: str = ""  # what the player had written, so that they can mend it


def _card_view(card: Card) -> CardView:
    progress = f"{card.filled} of {card.segments}" if card.segments else ""
    icon, summary = CARD_ICONS[card.kind], word_card(card)
    return CardView(card.kind, card.name, card.note, icon, summary, card.segments, card.filled, progress)


def notebook_view(notebook: Notebook) -> NotebookView:
    sections = (
        NotebookSection(kind, heading, tuple(map(_card_view, notebook.of_kind(kind))))
        for kind, heading in _HEADINGS.items()
    )
    return NotebookView(f"Chapter {notebook.chapter}", notebook.written, tuple(sections))


def prompts_view(tables: Mapping[str, Sequence[str]], folder: str, warnings: list[Problem]) -> PromptsView:
    listed = tuple(PromptTable(kind, prompt_icon(kind), len(rows)) for kind, rows in tables.items())
    return PromptsView(listed, folder, tuple(map(str, warnings)))


def check_choices(rules: Rules, state: State) -> CheckChoices:
    sheet = rules.summarise_sheet(state.hero.sheet)
    attributes = {attribute.way[0]: attribute.name for attribute in sheet.attributes}
    talents = (TalentView(one.name, one.attribute, one.alone) for one in rules.talents(state.hero.sheet))
    return CheckChoices(attributes, sheet.heading, tuple(talents), *rules.edge_words)


def table_foes(rules: Rules, foes: Mapping[str, Foe]) -> dict[str, TableFoe]:
    return {key: TableFoe(foe, describe_foe(foe, rules)) for key, foe in foes.items()}


def health_choices(rules: Rules, state: State) -> HealthChoices:
    health, words = rules.health_of(state.party, HERO), rules.health.table_words
    return HealthChoices(
        title=rules.health.track(health).name,
        summary=f"You have {rules.health.describe(health, False)}.",
        harm=words.harm,
        heal=words.heal,
        set_exactly=words.set_exactly,
        command=words.command,
        example=words.example,
        what=words.what,
    )
