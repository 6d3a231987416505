"""Reading a check that the player has typed, such as "wits commerce hard +a map: Find the way".

Each function raises NotAllowed for what it cannot read.
"""

import re

from game.errors import NotAllowed
from game.rules.skills import ATTRIBUTE_OF, DIFFICULTIES
from game.session.open_table.commands import RollCheck
from game.session.open_table.session import TableSession
from game.session.open_table.typed_foes import find_foe
from game.story.foes import Foe
from game.story.names import key_of

_SIGN = re.compile(r"(?:^|\s)([+−-])\s*")
_SEPARATOR = re.compile(r"(?:[\s,+]|(?:with|and)\s)*")


def attribute_words(session: TableSession) -> dict[str, str]:
    """Return a story's word for each attribute, by what the player types for it under this ruleset."""
    return {key_of(name): key for key, name in session.check_choices().attributes.items()}


def check_example(session: TableSession) -> str:
    talent = session.check_choices().talents[0]
    name = next(name for name, key in attribute_words(session).items() if talent.attribute in (key, ""))
    return f"check {name} {talent.name.lower()} hard +a rope -rain: Climb the wall"


def read_check(session: TableSession, text: str) -> RollCheck:
    choices, attributes = session.check_choices(), attribute_words(session)
    held = [talent.name for talent in choices.talents]
    example = f"A check reads like this: {check_example(session)}"
    word, _, rest = text.partition(" ")
    word, plus, joined = word.partition("+")
    if key_of(word) not in attributes:
        raise NotAllowed(f"A check starts with one of {', '.join(attributes)}. {example}")
    talents, rest = _leading_talents(held, f"{plus}{joined} {rest}")
    rest, _, purpose = rest.partition(":")
    typed_target, *signed_parts = _SIGN.split(rest)
    typed_target = typed_target.strip(" ,")
    target = re.sub(r"(?i)^(?:vs\.?|against)\s+", "", typed_target)
    first, _, after = target.partition(" ")
    later_talents, unread = _leading_talents(held, after)
    against: int | Foe
    foe_rolls: tuple[str, ...] = ()
    if not unread and (key_of(first) in DIFFICULTIES or re.fullmatch(r"[1-9][0-9]?", first)):
        against, talents = DIFFICULTIES.get(key_of(first)) or int(first), talents + later_talents
    elif target != typed_target:
        against, foe_rolls = _opponent(session, target)
    else:
        unknown, heading = unread if key_of(first) in DIFFICULTIES else first, choices.talents_heading.lower()
        cause = f"'{unknown}' is neither a difficulty nor one of your {heading} ({', '.join(held)}). "
        raise NotAllowed(
            f"{cause if unknown else ''}A check is {', '.join(DIFFICULTIES)} or 'vs' a foe. {example}"
        )
    added_talents, edges = _signed_edges(held, signed_parts)
    all_talents = tuple(dict.fromkeys(talents + added_talents))
    return RollCheck(attributes[key_of(word)], against, all_talents, tuple(edges), foe_rolls, purpose.strip())


def listed_edges(text: str, value: int) -> list[tuple[str, int]]:
    """Return an advantage or a handicap of that value for each entry in a list such as "a rope, daylight"."""
    return [(name.strip(), value) for name in text.split(",") if name.strip()]


def _leading_talents(held: list[str], text: str) -> tuple[list[str], str]:
    """Return the talents that the text starts with, and the rest of it. A talent's first word is enough."""
    firsts = [key_of(name).split()[0] for name in held]
    known = {
        word: name
        for word, name in zip(firsts, held, strict=True)
        if firsts.count(word) == 1 and word not in DIFFICULTIES
    }
    known |= {key_of(name): name for name in held}
    found: list[str] = []
    while separator := _SEPARATOR.match(text):
        rest = text[separator.end() :]
        for words in sorted(known, key=len, reverse=True):
            count = len(words.split())
            typed = re.match(rf"\S+(?:\s+\S+){{{count - 1}}}", rest)
            if typed and key_of(typed[0].rstrip(",")) in (words, words.rstrip(",")):
                found, text = [*found, known[words]], rest[typed.end() :]
                break
        else:
            break
    return list(dict.fromkeys(found)), text.strip()


def _signed_edges(held: list[str], parts: list[str]) -> tuple[list[str], list[tuple[str, int]]]:
    """Read signs, each followed by its words. Return the talents among them, and then the edges."""
    names = {key_of(name): name for name in held}
    talents, edges = [], []
    for sign, words in zip(parts[::2], parts[1::2], strict=True):
        if sign == "+" and key_of(words) in names:
            talents.append(names[key_of(words)])
        elif match := re.fullmatch(r"([0-9]{1,9}\b)?\s*(.*)", words.strip(" ,")):
            name = match[2] or ("advantage" if sign == "+" else "handicap")
            edges.append((name, int(match[1] or 1) * (1 if sign == "+" else -1)))
    return talents, [(name, value) for name, value in edges if value]


def _opponent(session: TableSession, text: str) -> tuple[Foe, tuple[str, ...]]:
    """Return the foe, and the attribute or skill that it rolls if one is typed after its name."""
    name, _, last = text.rpartition(" ")
    rollable = attribute_words(session) | {skill: skill for skill in ATTRIBUTE_OF}
    if name and key_of(last) in rollable and key_of(text) not in session.foes():
        return find_foe(session, name), (rollable[key_of(last)],)
    return find_foe(session, text), ()
