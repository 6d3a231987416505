"""Writing HTML pages from the templates in assets/html. Every string is escaped."""

from functools import cache
from typing import TYPE_CHECKING

from game.content.assets import read_asset
from game.views.export.control_codes import printable

if TYPE_CHECKING:
    from jinja2 import Environment


def render_page(template: str, /, **values: object) -> str:
    return printable(_templates().get_template(template).render(values))


@cache
def _templates() -> "Environment":
    import jinja2  # It is slow to import, and most runs write no page.

    return jinja2.Environment(
        loader=jinja2.FunctionLoader(lambda name: read_asset(f"html/{name}")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
