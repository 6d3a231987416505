"""Reading the foes that the player has typed or pasted. Each function raises NotAllowed or RuleBroken."""

import re
from collections.abc import Sequence

from game.compiler.directives.declarations import is_foe_field
from game.compiler.foe_text import read_foe
from game.errors import NotAllowed, did_you_mean
from game.session.open_table.commands import GenerateFoes, KeepFoe, StartFight
from game.session.open_table.session import TableSession
from game.story.foes import FIGHT_CHANCES, MAX_FOES, Foe
from game.story.grounds import genre_named
from game.story.names import key_of

_CHANCES = "|".join(FIGHT_CHANCES)
_GENERATED_BAND = re.compile(
    rf"(?:(?:random|band)\b ?|(?=(?:{_CHANCES})\b|\d+%))(?:({_CHANCES})\b|(\d{{1,9}})%)? ?(?:from )?(.*)"
)
_SEVERAL = re.compile(r"(\d{1,9})\s*(?:x\s|×|\s)\s*(.+)")


def continues_foe_block(line: str) -> bool:
    """Return whether the line is one of the fields that can follow an `@foe` line."""
    field, colon, _ = line.partition(":")
    return bool(colon) and is_foe_field(field)


def read_pasted_foe(lines: Sequence[str]) -> KeepFoe:
    """Read an `@foe` line and its fields. They need not be indented."""
    return KeepFoe(read_foe("\n  ".join(lines)))


def find_foe(session: TableSession, name: str) -> Foe:
    """Return the table's foe of that name. An article, quotes or a plural make no difference."""
    foes = {key: entry.foe for key, entry in session.foes().items()}
    if foe := foes.get(key_of(name).strip('"')):
        return foe
    for key, foe in foes.items():
        if _without_article(name) in (_without_article(key), f"{_without_article(key)}s"):
            return foe
    names = [foe.name for foe in foes.values()]
    hint = did_you_mean(name, names) or f" The foes are {', '.join(names)}."
    raise NotAllowed(f"There is no foe called '{name}'.{hint}")


def read_fight(session: TableSession, text: str) -> StartFight | GenerateFoes:
    """Read a list such as "soldier, 2 minions", or a generated band such as "random hard"."""
    if not text:
        raise NotAllowed("Say whom: 'fight brute', 'fight soldier, 2 minions' or 'fight random even'.")
    known = session.foes()
    if (band := _GENERATED_BAND.fullmatch(key_of(text))) and key_of(text) not in known:
        percent = int(band[2]) if band[2] else FIGHT_CHANCES[band[1] or "even"]
        return GenerateFoes(percent, genre_named(band[3]) if band[3] else "")
    foes: list[Foe] = []
    for entry in [text] if key_of(text) in known else re.findall(r'(?:"[^"]*"|[^,])+', text):
        is_one_name = '"' in entry or key_of(entry) in known
        for part in [entry.strip()] if is_one_name else re.split(r"\s+and\s+", entry.strip()):
            several = key_of(part) not in known and _SEVERAL.fullmatch(part)
            count = int(several[1]) if several else 1
            if not count or len(foes) + count > MAX_FOES:
                raise NotAllowed(f"A fight has 1 to {MAX_FOES} foes.")
            foes += [find_foe(session, several[2] if several else part)] * count
    return StartFight(tuple(foes))


def _without_article(name: str) -> str:
    return re.sub(r"^(?:the|an?) ", "", key_of(name).strip('"'))
