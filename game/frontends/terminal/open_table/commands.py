"""The open table's commands, read from what was typed. Each raises NotAllowed or RuleBroken."""

import re
from collections.abc import Callable, Iterable

from game.content.items import read_item
from game.content.prompts import prompt_tables
from game.engine.open_table import moves, oracle
from game.engine.open_table.moves import TableMove
from game.engine.open_table.writing import as_line
from game.engine.party.hero import HERO
from game.errors import NotAllowed, did_you_mean
from game.frontends.terminal.open_table.checks_and_fights import attributes, read_attempt, read_fight
from game.rules import fields
from game.rules.dice import Amount, read_amount
from game.session.open_table.game import OpenTable, read_dice
from game.story.names import key_of
from game.story.scenario import AWARDS

DICE = re.compile(r"(\d*d\d+(?:\s*[+-]\s*\d+)?)(?:[\s:]+(?![\s+-])(.*)|:?)", re.I)


def _first(text: str) -> tuple[str, str]:
    word, rest = [*re.split(r"[\s:,]+", text, maxsplit=1), ""][:2]
    return key_of(word), rest


def _halves(text: str) -> tuple[str, str]:
    name, _, rest = text.partition(":")
    return name.strip(), rest.strip()


def _one_of(typed: str, names: Iterable[str], what: str) -> str:
    """By its name, or by a part that no other has."""
    names, key = list(names), key_of(typed)
    found = [n for n in names if key_of(n) == key] or [n for n in names if key and key in key_of(n)]
    if len(found) == 1:
        return found[0]
    if found:
        raise NotAllowed(f"'{typed}' could be {' or '.join(found)}.")
    hint = did_you_mean(typed, names) or (f" There is: {'; '.join(names)}." if names else "")
    raise NotAllowed(f"There is no {what} called '{typed}'.{hint}" if key else f"Say which {what}.{hint}")


def _ask(_: OpenTable, text: str) -> TableMove:
    likelihood, question = _first(text)
    if likelihood not in oracle.YES_ON:
        hint = did_you_mean(likelihood, oracle.YES_ON)
        raise NotAllowed(
            f"Say first if it is likely, even or unlikely, as in 'ask likely Is the door locked?'{hint}"
        )
    return moves.Ask(likelihood, question)


def _draw(_: OpenTable, text: str) -> TableMove:
    tables, key = prompt_tables([]), key_of(text)
    if (kind := key if key in tables else re.sub(r"^an? ", "", key)) not in tables:
        raise NotAllowed(f"Draw one of these: {', '.join(tables)}.{did_you_mean(kind, tables)}")
    return moves.Draw(kind, tables[kind])


def _roll(table: OpenTable, text: str) -> TableMove:
    if re.split(r"[\s+]", key_of(text))[0] in attributes(table):
        return read_attempt(table, text)
    dice = DICE.fullmatch(text)
    return moves.Toss(read_dice(dice[1] if dice else text), (dice and dice[2]) or "")


def _track(kind: str) -> Callable[[OpenTable, str], TableMove]:
    return lambda _, text: moves.Track(kind, *_halves(text))


def _clock(_: OpenTable, text: str) -> TableMove:
    name, note = _halves(text)
    if match := re.fullmatch(r"(?P<size>\d{1,9})\s+(?P<name>.+)", name) or re.fullmatch(
        r"(?P<name>.+)\s(?P<size>\d{1,9})", name
    ):
        return moves.Track("clock", match["name"], note, int(match["size"]))
    raise NotAllowed("A clock has 4, 6 or 8 segments and a name, as in 'clock 6 The tide comes in'.")


def _tick(table: OpenTable, text: str) -> TableMove:
    clocks = [each.name for each in table.notebook.of_kind("clock")]
    counted = not table.notebook.card(text) and re.fullmatch(r"(?:(.*)\s)?([+-]?\d{1,9})", text)
    name, by = (counted[1] or "", int(counted[2])) if counted else (text, 1)
    return moves.Tick(clocks[0] if len(clocks) == 1 and not name else _one_of(name, clocks, "clock"), by)


def _done(table: OpenTable, text: str) -> TableMove:
    return moves.CrossOff(_one_of(text, (c.name for c in table.notebook.cards), "person, thread or clock"))


def _take(_: OpenTable, text: str) -> TableMove:
    name, traits = _halves(text)
    return moves.Stow(read_item(fields.name(as_line(name), "An item"), traits, ""))


def _amount(text: str, word: str) -> Amount:
    if (amount := read_amount(text)) is None:
        raise NotAllowed(f"Say how much, as in '{word} 3' or '{word} d6'.")
    return amount


def _rest(_: OpenTable, text: str) -> TableMove:
    if text:
        raise NotAllowed("To rest, type 'rest' alone.")
    return moves.Rest()


def _set(pooled: bool) -> Callable[[OpenTable, str], TableMove]:
    def read(table: OpenTable, text: str) -> TableMove:
        has_pool = bool(table.world.rules.standing(table.state.party, HERO).pool_holds)
        if has_pool != pooled or not re.fullmatch(r"\d{1,9}", text):
            what = "the dice in the consequence pool: 'pool 2'" if has_pool else "your Hits: 'hits 9'"
            raise NotAllowed(f"You can set {what}.")
        return moves.SetHits(int(text))

    return read


def _close(_: OpenTable, text: str) -> TableMove:
    kind, title = _first(re.sub(r"(?i)^chapter\b\s*", "", text))
    if kind not in AWARDS:
        raise NotAllowed("Say how it ends, victory, defeat or other, as in 'close victory: The Salt Road'.")
    return moves.Close(kind, title)


READERS: dict[str, Callable[[OpenTable, str], TableMove]] = {
    "write": lambda _, text: moves.Write(text),
    "ask": _ask,
    "draw": _draw,
    "roll": _roll,
    "check": read_attempt,
    "fight": read_fight,
    "@fight": read_fight,
    "person": _track("person"),
    "thread": _track("thread"),
    "clock": _clock,
    "tick": _tick,
    "done": _done,
    "take": _take,
    "drop": lambda table, text: moves.Discard(_one_of(text, table.state.pack, "thing in the pack")),
    "hurt": lambda _, text: moves.Suffer(_amount(text, "hurt")),
    "heal": lambda _, text: moves.Recover(_amount(text, "heal")),
    "rest": _rest,
    "hits": _set(pooled=False),
    "pool": _set(pooled=True),
    "close": _close,
}
# These take no free text straight after the word, so a sentence is never mistaken for one.
STRICT = ("ask", "draw", "roll", "check", "fight", "hurt", "heal", "hits", "pool")
