"""Reading a command that the player has typed on one line. Each reader raises NotAllowed or RuleBroken."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from game.content.tables import health_commands
from game.engine.open_table import oracle
from game.errors import NotAllowed, did_you_mean
from game.rules.dice import read_amount
from game.session.open_table import commands
from game.session.open_table.commands import TableCommand
from game.session.open_table.engine_moves import prompt_rows, read_dice
from game.session.open_table.session import TableSession
from game.session.open_table.typed_checks import attribute_words, read_check
from game.session.open_table.typed_foes import read_fight
from game.story.names import key_of
from game.story.scenario import AWARDS

_DICE_AND_PURPOSE = re.compile(r"(\d*d\d+(?:\s*[+-]\s*\d+)?)(?:[\s:]+(?![\s+-])(.*)|:?)", re.I)


def _first_word(text: str) -> tuple[str, str]:
    word, rest = [*re.split(r"[\s:,]+", text, maxsplit=1), ""][:2]
    return key_of(word), rest


def _split_at_colon(text: str) -> tuple[str, str]:
    name, _, rest = text.partition(":")
    return name.strip(), rest.strip()


def _pick_name(typed: str, names: Iterable[str], what: str) -> str:
    """Return the name that was typed, or the only one that contains what was typed."""
    names, key = list(names), key_of(typed)
    found = [name for name in names if key_of(name) == key]
    found = found or [name for name in names if key and key in key_of(name)]
    if len(found) == 1:
        return found[0]
    if found:
        raise NotAllowed(f"'{typed}' could be {' or '.join(found)}.")
    hint = did_you_mean(typed, names) or (f" There is: {'; '.join(names)}." if names else "")
    raise NotAllowed(f"There is no {what} called '{typed}'.{hint}" if key else f"Say which {what}.{hint}")


def _card_names(session: TableSession, kind: str = "") -> list[str]:
    sections = session.notebook().sections
    return [card.name for section in sections for card in section.cards if kind in ("", card.kind)]


def _ask(_: TableSession, text: str) -> TableCommand:
    likelihood, question = _first_word(text)
    if likelihood not in oracle.YES_ON:
        hint = did_you_mean(likelihood, oracle.YES_ON)
        raise NotAllowed(
            f"Say first if it is likely, even or unlikely, as in 'ask likely Is the door locked?'{hint}"
        )
    return commands.AskOracle(likelihood, question)


def _draw(session: TableSession, text: str) -> TableCommand:
    kind = key_of(text)
    if all(table.kind != kind for table in session.prompts().tables):
        kind = re.sub(r"^an? ", "", kind)
        prompt_rows(kind)  # This refuses a kind that does not exist.
    return commands.DrawPrompt(kind)


def _roll(session: TableSession, text: str) -> TableCommand:
    if re.split(r"[\s+]", key_of(text))[0] in attribute_words(session):
        return read_check(session, text)
    match = _DICE_AND_PURPOSE.fullmatch(text)
    dice, purpose = (match[1], match[2] or "") if match else (text, "")
    read_dice(dice)  # This refuses what is not dice.
    return commands.RollDice(dice, purpose)


def _clock(_: TableSession, text: str) -> TableCommand:
    name, note = _split_at_colon(text)
    size_first = re.fullmatch(r"(?P<size>\d{1,9})\s+(?P<name>.+)", name)
    if match := size_first or re.fullmatch(r"(?P<name>.+)\s(?P<size>\d{1,9})", name):
        return commands.WriteCard("clock", match["name"], note, int(match["size"]))
    raise NotAllowed("A clock has 4, 6 or 8 segments and a name, as in 'clock 6 The tide comes in'.")


def _tick(session: TableSession, text: str) -> TableCommand:
    clocks = _card_names(session, "clock")
    is_a_name = key_of(text) in map(key_of, _card_names(session))
    counted = not is_a_name and re.fullmatch(r"(?:(.*)\s)?([+-]?\d{1,9})", text)
    name, by = (counted[1] or "", int(counted[2])) if counted else (text, 1)
    clock = clocks[0] if len(clocks) == 1 and not name else _pick_name(name, clocks, "clock")
    return commands.TickClock(clock, by)


def _done(session: TableSession, text: str) -> TableCommand:
    return commands.CrossOff(_pick_name(text, _card_names(session), "person, thread or clock"))


def _drop(session: TableSession, text: str) -> TableCommand:
    """Drop an item by its key or its name. Of two keepsakes with one name, the first is dropped."""
    items = session.sheet().items
    if by_key := [item for item in items if key_of(item.key) == key_of(text)]:
        return commands.DropItem(by_key[0].key)
    keys = {key_of(item.name): item.key for item in reversed(items)}
    names = dict.fromkeys(key_of(item.name) for item in items)
    return commands.DropItem(keys[_pick_name(text, names, "thing in the pack")])


def _require_amount(text: str, word: str) -> str:
    if read_amount(text) is None:
        raise NotAllowed(f"Say how much, as in '{word} 3' or '{word} d6'.")
    return text


def _rest(_: TableSession, text: str) -> TableCommand:
    if text:
        raise NotAllowed("To rest, type 'rest' alone.")
    return commands.Rest()


def _set_health(word: str, session: TableSession, text: str) -> TableCommand:
    health = session.health_choices()
    if word != health.command or not re.fullmatch(r"\d{1,9}", text):
        raise NotAllowed(f"You can set {health.what}: '{health.example}'.")
    return commands.SetHealth(text)


def _close(_: TableSession, text: str) -> TableCommand:
    kind, title = _first_word(re.sub(r"(?i)^chapter\b\s*", "", text))
    if kind not in AWARDS:
        raise NotAllowed("Say how it ends, victory, defeat or other, as in 'close victory: The Salt Road'.")
    return commands.CloseChapter(kind, title)


# By a command's first word, the function that reads the rest of the line.
READERS: dict[str, Callable[[TableSession, str], TableCommand]] = {
    "write": lambda _, text: commands.Write(text),
    "ask": _ask,
    "draw": _draw,
    "roll": _roll,
    "check": read_check,
    "fight": read_fight,
    "@fight": read_fight,
    "person": lambda _, text: commands.WriteCard("person", *_split_at_colon(text)),
    "thread": lambda _, text: commands.WriteCard("thread", *_split_at_colon(text)),
    "clock": _clock,
    "tick": _tick,
    "done": _done,
    "take": lambda _, text: commands.TakeItem(*_split_at_colon(text)),
    "drop": _drop,
    "hurt": lambda _, text: commands.TakeHarm(_require_amount(text, "hurt")),
    "heal": lambda _, text: commands.Heal(_require_amount(text, "heal")),
    "rest": _rest,
    **{word: partial(_set_health, word) for word in health_commands()},
    "close": _close,
}
# These take no free text straight after the word, so a sentence is never mistaken for one of them.
_UNMISTAKABLE = ("ask", "draw", "roll", "check", "fight", "hurt", "heal", *health_commands())


def read_unmistakable(session: TableSession, line: str) -> TableCommand | None:
    """Return the command in a line that may also be a sentence of the story, if it can only be a command.

    That is so of bare dice such as "2d6", and of a command with a capital letter such as "Draw a place".
    """
    word, _, rest = line.partition(" ")
    if (dice := _DICE_AND_PURPOSE.fullmatch(line)) and not dice[2]:
        return _roll(session, line)
    try:
        return READERS[word.casefold()](session, rest) if word.casefold() in _UNMISTAKABLE else None
    except NotAllowed:
        return None


def read_scrap(session: TableSession, number: str) -> TableCommand:
    """Return the command that writes the scrap with that number, or the last scrap, in the journal."""
    scraps = session.scraps()
    if not 0 < (place := int(number or len(scraps))) <= len(scraps):
        raise NotAllowed("There is no such scrap. 'scraps' lists them.")
    return commands.Write(scraps[place - 1])
