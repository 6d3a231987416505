"""Writing HTML pages from the templates in assets/html. Every string is escaped."""

from base64 import b64encode
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.assets import read_asset
from game.content.source import MEGABYTE, current_source
from game.views.export.control_codes import printable

if TYPE_CHECKING:
    from jinja2 import Environment

_PICTURE_TYPES = {
    ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp", ".avif": "avif",
    ".bmp": "bmp", ".svg": "svg+xml",
}  # fmt: skip
_MAX_PICTURE = 5 * MEGABYTE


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


def picture_url(path: Path) -> str:
    """Return the picture as text, or "" if it cannot be read, is very large or is of no use to a browser."""
    source, kind = current_source(), _PICTURE_TYPES.get(path.suffix.casefold())
    with suppress(OSError):
        if kind and source.is_file(path) and source.size(path) <= _MAX_PICTURE:
            return f"data:image/{kind};base64,{b64encode(source.read_bytes(path)).decode()}"
    return ""
