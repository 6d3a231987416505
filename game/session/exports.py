"""Files made for the player to take away. None is ever written over."""

import re
from pathlib import Path

from game.content.hero_files import as_toml
from game.content.tables import ruleset
from game.engine.party.hero import Hero
from game.errors import NotAllowed, describe_os_error
from game.library.mark_words import with_mark_words
from game.rules.switches import Switches
from game.saves.store import current_store, file_name, is_stored
from game.views.export.printed_sheet import sheet_page


def write_export(hint: str, ending: str, text: str, file: Path | None = None) -> str:
    """Write the file, and return a sentence that says where it is. Raises NotAllowed."""
    file = file or current_store().home / "exports" / f"{file_name(hint)}.{ending}"
    try:
        if is_stored(file):
            raise NotAllowed(f"{file} is there already, and is left as it is.")
        current_store().write(file, text.encode())
    except OSError as error:
        raise NotAllowed(f"{file} could not be written: {describe_os_error(error)}.") from None
    return f"Written to {file}"


def export_hero(hero: Hero, file: Path | None = None) -> str:
    # tomli_w escapes the other control characters, but not these, which some terminals also obey.
    text = re.sub(r"[\x80-\x9f]", lambda code: f"\\u{ord(code[0]):04x}", as_toml(hero))
    return write_export(hero.name, "toml", text, file)


def export_sheet(hero: Hero, file: Path | None = None, switches: Switches | None = None) -> str:
    return write_export(
        f"{hero.name} sheet", "html", sheet_page(ruleset(hero.rules, switches), with_mark_words(hero)), file
    )
