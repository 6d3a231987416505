"""A list for a short window. Rows show only their labels, and the focused row's detail goes below them."""

from dataclasses import replace

from pygame import FRect

from game.frontends.window.render import theme
from game.frontends.window.widgets.lists import Row, Rows, Widgets

_MIN_ROWS = 3  # At least this many rows should be fully visible.
_MAX_SHARE_OF_COLUMN = 0.5


def height_of_first(ui: Widgets, rows: Rows, width: float) -> float:
    """Return the height of the first rows that should be in view, including any headings among them."""
    places = [n for n, row in enumerate(rows) if isinstance(row, Row)][:_MIN_ROWS]
    return ui.rows_height(rows, width, places[-1] + 1) if places else 0


def needed(ui: Widgets, rows: Rows, column: FRect) -> bool:
    return (
        len(rows) >= _MIN_ROWS
        and height_of_first(ui, rows, column.width) > column.height * _MAX_SHARE_OF_COLUMN
    )


def _slim(rows: Rows) -> Rows:
    return [
        replace(row, detail="", state=row.detail, slim=True) if isinstance(row, Row) else row for row in rows
    ]


def _detail_height(ui: Widgets, rows: Rows, width: float) -> float:
    """Return the height of the tallest detail, so that the layout stays still when the focus moves."""
    return 4 + max(ui.canvas.height(row.detail, theme.SMALL, width) for row in rows if isinstance(row, Row))


def height(ui: Widgets, rows: Rows, width: float) -> float:
    return height_of_first(ui, _slim(rows), width) + _detail_height(ui, rows, width)


def draw(ui: Widgets, key: str, rows: Rows, box: FRect, only: int | None = None) -> None:
    listed = box.move_to(height=box.height - _detail_height(ui, rows, box.width))
    ui.rows(key, _slim(rows), listed, only)
    detail = next((row.detail for row in rows if isinstance(row, Row) and row.key == ui.controls.focus), "")
    with ui.canvas.part("detail"):  # The voice already reads the detail with the row.
        ui.canvas.paragraph(detail, box.move_to(y=listed.bottom + 4), theme.SMALL, theme.MUTED)
