"""Heroes in TOML files: the player's own, and the ready-made ones."""

import re
import tomllib
from functools import cache
from pathlib import Path

from game.content.assets import ASSETS
from game.content.hero_choices import CHOICE_FIELDS
from game.content.hero_format import check_gear, read_hero, write_hero
from game.content.source import MEGABYTE, current_source, read_text
from game.engine.party.hero import Hero
from game.errors import RuleBroken
from game.rules.switches import Switches
from game.story.problems import ContentError, Problem

_HEADING = re.compile(r"\s*\[\[?\s*(\w+)")
_KEY = re.compile(r"""\s*["']?(\w+(?: \w+)*)["']?\s*=""")
_LISTS = ("specialisms", "keepsakes", "adventures", "given_up")
_CURLY = str.maketrans("“”\u00a0", '"" ')


def read_hero_file(path: Path, switches: Switches, warnings: list[Problem] | None = None) -> Hero:
    text = read_text(path, MEGABYTE, [] if warnings is None else warnings)
    try:
        hero = read_hero(_parse(text, str(path)))
        check_gear(hero, switches)
    except RuleBroken as broken:
        # TOML gives a line that is added at the end of a file to the last heading.
        strayed = len(broken.field) > 1 and broken.field[-1] in CHOICE_FIELDS
        message = str(broken) + " Move this line above the first heading." * strayed
        raise ContentError(Problem(str(path), _line_of(text, broken.field), "hero", message)) from None
    return hero


@cache
def ready_made() -> tuple[Hero, ...]:
    files = sorted(current_source().list_folder(ASSETS / "data" / "heroes"))
    return tuple(read_hero_file(file, Switches()) for file in files if file.suffix == ".toml")


def as_toml(hero: Hero) -> str:
    fields = {key: value for key, value in write_hero(hero).items() if value not in ("", [], ())}
    tables = {key: value for key in _LISTS if isinstance(value := fields.pop(key, None), list | tuple)}
    # Each of these goes under its own heading, as people write them, however short it is.
    headed = (f"[[{key}]]\n{_in_table(key, row)}" for key, value in tables.items() for row in value)
    return "\n".join([_dump(fields), *headed])


def _in_table(key: str, fields: dict[str, object]) -> str:
    return re.sub(r"(?m)^(\[+)(?=\w)", rf"\1{key}.", _dump(fields))


def _dump(fields: dict[str, object]) -> str:
    import tomli_w  # Only an export needs it, so the game can be played without it.

    return tomli_w.dumps(fields)


def _parse(text: str, file: str) -> object:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        pass
    try:
        # A word processor's quotes and spaces are mended only in a file that makes no sense with them.
        return tomllib.loads(text.translate(_CURLY))
    except RecursionError:
        raise ContentError(Problem(file, 0, "hero", "Its brackets are nested too deeply.")) from None
    except ValueError as error:
        cause, _, where = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", where)
        number = int(line[1]) if line else text.rstrip().count("\n") + 1
        hint = ' Text goes in quotes, as in action = "d8".' if "value" in cause or "after a" in cause else ""
        raise ContentError(Problem(file, number, "hero", f"This is not TOML: {cause}.{hint}")) from None


def _line_of(text: str, field: tuple[str | int, ...]) -> int:
    """Return the line of the field, or of the nearest table that holds it. TOML readers do not keep lines."""
    lines: dict[tuple[str | int, ...], int] = {}
    table: tuple[str | int, ...] = ()
    for number, line in enumerate(text.casefold().replace("armor", "armour").split("\n"), 1):
        if heading := _HEADING.match(line):
            table = (heading[1],)
            lines.setdefault(table, number)
            if "[[" in line:
                table += (sum(len(known) == 2 and known[0] == heading[1] for known in lines),)
                lines[table] = number
        elif key := _KEY.match(line):
            lines[(*table, key[1])] = number
    return next((lines[field[:n]] for n in range(len(field), 0, -1) if field[:n] in lines), 1)
