"""A menu's entries as the rows of a list."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from game.content.stock_art import media_path
from game.frontends.window.render import theme
from game.frontends.window.widgets.lists import Row, Rows, Subhead, fact, numbered
from game.views.menus.menu import Menu, MenuEntry

_NUMERALS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")
Choose = Callable[[str], object]  # it is given the key of the entry that was pressed


def entry_row(entry: MenuEntry, choose: Choose) -> Row:
    if entry.kind == "fact":
        return fact(entry.key, entry.label, entry.detail, entry.icon)
    return Row(
        entry.key,
        entry.label,
        partial(choose, entry.key) if entry.enabled else None,
        entry.detail,
        entry.icon,
        note=entry.note,
        tone=theme.BAD if entry.kind == "problem" else theme.GOLD,
        default=entry.suggested,
        state=entry.help,
        numeral=_NUMERALS[entry.part] if entry.part < len(_NUMERALS) else str(entry.part),
        face=media_path("", entry.face) if entry.face else None,
    )


def menu_rows(menu: Menu, choose: Choose, make_row: Callable[[MenuEntry, Choose], Row] = entry_row) -> Rows:
    """Return a row for each entry, with a heading over each section."""
    rows: Rows = []
    for section, entries in groupby(menu.entries, lambda entry: entry.section):
        if section:
            rows.append(Subhead(section))
        rows += (make_row(entry, choose) for entry in entries)
    return rows


def numbered_rows(menu: Menu, choose: Choose) -> Rows:
    """Return a row for each entry, with the digits as their keys."""
    return numbered([entry_row(entry, choose) for entry in menu.entries])
