"""What every form of the open table has: fields, rows, and what choosing a row asks of the front end."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any, Literal

from msgspec import Struct

from game.session.open_table.commands import TableCommand
from game.session.open_table.session import TableSession
from game.session.value_cycling import cycled
from game.views.form import FormField, FormHeading, FormRow, FormView


class Send(Struct, frozen=True):
    """The front end sends this command. If it is taken, the form is cleared and closed, unless it stays."""

    command: TableCommand
    stay_open: bool = False


class Request(Struct, frozen=True):
    """The front end must do something other than send a command."""

    name: Literal["open workshop", "spend points", "switch dice", "show message"]  # the message is `about`


class Entry(Struct, frozen=True):
    """A row, with what happens when it is chosen and when it is stepped."""

    row: FormRow
    choose: "Callable[[], FormResult] | None"
    step: "Callable[[int], FormResult] | None"


class TableForm:
    """A form of the open table.

    A front end draws `view()`, keeps `typed` up to date, and acts on what `choose` and `step` return.
    """

    title = about = ""
    numbered = False

    def __init__(self, session: TableSession, *fields: FormField) -> None:
        self._session = session
        self.fields = fields
        self.typed = {field.label: "" for field in fields}

    def open(self) -> str:
        """Get ready to be shown. Return a warning to show with the form, if there is one."""
        return ""

    def view(self) -> FormView:
        rows = tuple(entry.row if isinstance(entry, Entry) else entry for entry in self._entries())
        return FormView(self.title, self.about, rows, self.numbered)

    def choose(self, key: str) -> "FormResult":
        """Choose the row with that key. Raises NotAllowed."""
        entry = self._find(key)
        return entry.choose() if entry and entry.choose else None

    def step(self, key: str, by: int) -> "FormResult":
        entry = self._find(key)
        return entry.step(by) if entry and entry.step else None

    def clear(self) -> None:
        self.typed = dict.fromkeys(self.typed, "")

    @property
    def forecasts_left(self) -> int:
        return 0

    def work(self) -> bool:
        """Do one slice of the form's forecast, if it has one. Return whether more is left."""
        return False

    def _entries(self) -> Iterator[Entry | FormHeading]:
        raise NotImplementedError

    def _find(self, key: str) -> Entry | None:
        entries = (entry for entry in self._entries() if isinstance(entry, Entry))
        return next((entry for entry in entries if entry.row.key == key), None)

    def _dial(self, label: str, name: str, values: Sequence[Any], word: Callable[[Any], str] = str) -> Entry:
        """Return a row that steps the form's attribute of that name through the values."""
        if getattr(self, name) not in values:
            setattr(self, name, values[0])

        def step(by: int = 1) -> None:
            setattr(self, name, cycled(values, getattr(self, name), by))

        return entry(name, label, step, note=word(getattr(self, name)), step=step)


# A form in the result is one to open on top. None means that the form has only changed itself.
FormResult = Send | Request | TableForm | None


def entry(
    key: str,
    label: str,
    choose: Send | Request | TableForm | Callable[[], FormResult] | None,
    detail: str = "",
    icon: str = "",
    *,
    note: str = "",
    chance: Fraction | None = None,
    step: Callable[[int], FormResult] | None = None,
) -> Entry:
    """Return a row. `choose` is its result, or a function that gives one, or None if it is not available."""
    row = FormRow(key, label, detail, icon, note, chance, choose is not None, step is not None)
    return Entry(row, (lambda: choose) if isinstance(choose, Send | Request | TableForm) else choose, step)
