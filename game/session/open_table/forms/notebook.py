"""The forms for the notebook and its cards, and for the end of a chapter."""

from collections.abc import Iterator
from functools import partial

from game.engine.open_table.bookkeeping import MAX_NOTE_LENGTH
from game.engine.open_table.notebook import CARD_KINDS, CLOCK_SIZES
from game.engine.open_table.writing import MAX_TITLE_LENGTH
from game.session.commands import ExportJournal
from game.session.open_table.commands import CloseChapter, CrossOff, TickClock, WriteCard
from game.session.open_table.forms.form import Entry, Request, Send, TableForm, entry
from game.session.open_table.session import TableSession
from game.story.scenario import AWARDS
from game.views.form import FormField, FormHeading
from game.views.narration.open_table import CHAPTER_ENDINGS
from game.views.narration.words import capital, count
from game.views.open_table import CardView

# For each kind of card, the hint for its name and the hint for its note.
_HINTS = {
    "person": ("Maud", "Keeps the tower, and the key"),
    "thread": ("Who took the bell?", "What you know so far"),
    "clock": ("The village wakes", "What happens when it is full"),
}


class CardForm(TableForm):
    """Adds a person, a thread or a clock, or changes the one that is given."""

    def __init__(self, session: TableSession, kind: str, card: CardView | None = None) -> None:
        name = FormField("Name", _HINTS[kind][0], MAX_TITLE_LENGTH)
        note = FormField("Note", _HINTS[kind][1], MAX_NOTE_LENGTH)
        super().__init__(session, *([note] if card else [name, note]))
        self._kind, self._card = kind, card
        self.title, self.segments = f"A new {kind}", CLOCK_SIZES[0] if kind == "clock" else 0
        if card:
            self.title, self.about, self.segments = capital(kind), card.name, card.segments
            self.typed["Note"] = card.note

    def _entries(self) -> Iterator[Entry]:
        card = self._card
        if self._kind == "clock":
            yield self._dial("Segments", "segments", CLOCK_SIZES)
        name = card.name if card else self.typed["Name"]
        write = WriteCard(self._kind, name, self.typed["Note"], self.segments, must_be_new=card is None)
        yield entry("keep", "Change it" if card else "Add it", Send(write))
        if card:
            yield entry("cross", "Cross it off", Send(CrossOff(name)))


class NotebookForm(TableForm):
    title = "Notebook"

    def __init__(self, session: TableSession) -> None:
        super().__init__(session)
        # These are kept, so that closing one loses nothing that was typed in it.
        self._new_cards = {kind: CardForm(session, kind) for kind in CARD_KINDS}

    def _entries(self) -> Iterator[Entry | FormHeading]:
        for section in self._session.notebook().sections:
            yield FormHeading(section.heading)
            for card in section.cards:
                edit = partial(CardForm, self._session, card.kind, card)
                tick = partial(_tick, card) if card.segments else None
                yield entry(
                    f"card {card.name}", card.name, edit, card.note, card.icon, note=card.progress, step=tick
                )
            kind = section.kind
            yield entry(f"new {kind}", f"Add a {kind}", self._new_cards[kind], icon="quill-ink")


def _tick(clock: CardView, by: int) -> Send | None:
    in_range = 0 <= clock.filled + by <= clock.segments
    return Send(TickClock(clock.name, by), stay_open=True) if in_range else None


class ChapterForm(TableForm):
    def __init__(self, session: TableSession) -> None:
        super().__init__(session, FormField("Its title", "You need not give one", MAX_TITLE_LENGTH))

    def open(self) -> str:
        self.title, self.about = self._session.notebook().chapter, ""
        return ""

    def _entries(self) -> Iterator[Entry | FormHeading]:
        session = self._session
        for kind, how in CHAPTER_ENDINGS.items():
            pay = count(AWARDS[kind], "point") if session.earns_points else ""
            yield entry(kind, f"Close it, {how}", Send(CloseChapter(kind, self.typed["Its title"])), note=pay)
        if session.can_spend_points:
            held = count(session.player.hero.points, "point")
            yield entry("spend", "Spend advancement points", Request("spend points"), note=held)
        yield FormHeading("The whole journal")
        yield entry("md", "Export Markdown", partial(self._export, "md"))
        yield entry("html", "Export HTML", partial(self._export, "html"))

    def _export(self, file_type: str) -> Request:
        self.about = self._session.send(ExportJournal(file_type)).message
        return Request("show message")
