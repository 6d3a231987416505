"""Reading a hero's data field by field, so that each error can name its field."""

import re
import unicodedata
from collections.abc import Collection, Mapping

from game.errors import RuleBroken, did_you_mean

MAX_NAME_LENGTH = 60


def table(value: object, what: str, known: Collection[str] | None, *field: str | int) -> dict[str, object]:
    """Return the table with its keys in one spelling. `known`, if given, lists the allowed keys."""
    if not isinstance(value, Mapping):
        raise RuleBroken(f"{what} must be a table of fields.", *field)
    fields: dict[str, object] = {}
    for written, item in value.items():
        key = str(written).strip().casefold().replace("armor", "armour")
        if known is not None and key not in known:
            raise RuleBroken(f"{what} has no field '{written}'.{did_you_mean(key, known)}", *field, key)
        if key in fields:
            raise RuleBroken(f"{what} has the field '{key}' twice.", *field, key)
        fields[key] = item
    return fields


def line_of_text(value: object, what: str, longest: int, *field: str | int) -> str:
    if not isinstance(value, str):
        raise RuleBroken(f"{what} must be text, in quotes.", *field)
    text = unicodedata.normalize("NFC", " ".join(value.split()))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise RuleBroken(f"{what} holds a control character.", *field)
    if len(text) > longest:
        raise RuleBroken(f"{what} may have at most {longest} characters, not {len(text):,}.", *field)
    return text


def name(value: object, of: str, *field: str | int) -> str:
    text = "" if value is None else line_of_text(value, f"{of}'s name", MAX_NAME_LENGTH, *field)
    if not text:
        raise RuleBroken(f"{of} needs a name.", *field)
    return text


def die(value: object, what: str, sizes: tuple[int, ...], *field: str | int) -> int:
    match = re.fullmatch(r"(?:1?d)?(\d{1,4})", str(value).strip().casefold())
    if not match or int(match[1]) not in sizes:
        allowed = f"{', '.join(f'd{size}' for size in sizes[:-1])} or d{sizes[-1]}"
        found = "but it is missing" if value is None else f"not '{value}'"
        raise RuleBroken(f"{what} must be {allowed}, {found}.", *field)
    return int(match[1])
