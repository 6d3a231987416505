"""A check or a fight at the open table, read from what was typed. Each raises NotAllowed or RuleBroken."""

import re

from game.engine.open_table.moves import Attempt, Engage, Summon
from game.errors import NotAllowed, did_you_mean
from game.rules.plans import Term
from game.rules.skills import ATTRIBUTE_OF, DIFFICULTIES, Way
from game.session.open_table.game import OpenTable
from game.story.grounds import genre_named
from game.story.items_and_foes import FIGHT_CHANCES, MAX_FOES, Foe
from game.story.names import key_of

_EDGE = re.compile(r"(?:^|\s)([+−-])\s*")
_JOINT = re.compile(r"(?:[\s,+]|(?:with|and)\s)*")


def attributes(table: OpenTable) -> dict[str, str]:
    """From what these rules call each, to a story's word for it."""
    portrait = table.world.rules.portrait(table.state.hero.sheet)
    return {key_of(each.name): each.way[0] for each in portrait.attributes}


def check_example(table: OpenTable) -> str:
    talent = table.world.rules.talents(table.state.hero.sheet)[0]
    name = next(name for name, way in attributes(table).items() if talent.attribute in (way, ""))
    return f"check {name} {talent.name.lower()} hard +a rope -rain: Climb the wall"


def _talents(table: OpenTable, text: str) -> tuple[list[str], str]:
    """Those that the text starts with, each by its name or its first word, and the rest of it."""
    names = [each.name for each in table.world.rules.talents(table.state.hero.sheet)]
    firsts = [key_of(name).split()[0] for name in names]
    short = {word: name for word, name in zip(firsts, names, strict=True) if firsts.count(word) == 1}
    known = {w: name for w, name in short.items() if w not in DIFFICULTIES} | {key_of(n): n for n in names}
    found: list[str] = []
    while joint := _JOINT.match(text):
        rest = text[joint.end() :]
        for words in sorted(known, key=len, reverse=True):
            count = len(words.split())
            typed = re.match(rf"\S+(?:\s+\S+){{{count - 1}}}", rest)
            if typed and key_of(typed[0].rstrip(",")) in (words, words.rstrip(",")):
                found, text = [*found, known[words]], rest[typed.end() :]
                break
        else:
            break
    return list(dict.fromkeys(found)), text.strip()


def _edges(table: OpenTable, parts: list[str]) -> tuple[list[str], list[Term]]:
    """From signs and what follows each. A talent may be added in the same way."""
    names = {key_of(each.name): each.name for each in table.world.rules.talents(table.state.hero.sheet)}
    talents, edges = [], []
    for sign, words in zip(parts[::2], parts[1::2], strict=True):
        if sign == "+" and key_of(words) in names:
            talents.append(names[key_of(words)])
        elif match := re.fullmatch(r"([0-9]{1,9}\b)?\s*(.*)", words.strip(" ,")):
            name = match[2][:60] or ("advantage" if sign == "+" else "handicap")
            edges.append(Term(name, int(match[1] or 1) * (1 if sign == "+" else -1)))
    return talents, [each for each in edges if each.value]


def _opponent(table: OpenTable, text: str) -> tuple[Foe, Way]:
    name, _, last = text.rpartition(" ")
    ways = attributes(table) | {skill: skill for skill in ATTRIBUTE_OF}
    if name and key_of(last) in ways and key_of(text) not in table.foes:
        return find_foe(table, name), (ways[key_of(last)],)
    return find_foe(table, text), ()


def read_attempt(table: OpenTable, text: str) -> Attempt:
    form = f"A check reads like this: {check_example(table)}"
    word, _, rest = text.partition(" ")
    word, plus, joined = word.partition("+")
    if key_of(word) not in (named := attributes(table)):
        raise NotAllowed(f"A check starts with one of {', '.join(named)}. {form}")
    talents, rest = _talents(table, f"{plus}{joined} {rest}")
    rest, _, purpose = rest.partition(":")
    aim, *parts = _EDGE.split(rest)
    aim = re.sub(r"(?i)^(?:vs\.?|against)\s+", "", typed := aim.strip(" ,"))
    first, _, after = aim.partition(" ")
    later, unread = _talents(table, after)
    against: int | Foe
    way: Way = ()
    if not unread and (key_of(first) in DIFFICULTIES or re.fullmatch(r"[1-9][0-9]?", first)):
        against, talents = DIFFICULTIES.get(key_of(first)) or int(first), talents + later
    elif aim != typed:
        against, way = _opponent(table, aim)
    else:
        held = [each.name for each in table.world.rules.talents(table.state.hero.sheet)]
        odd = unread if key_of(first) in DIFFICULTIES else first
        heading = table.world.rules.portrait(table.state.hero.sheet).heading.lower()
        cause = f"'{odd}' is neither a difficulty nor one of your {heading} ({', '.join(held)}). " * bool(odd)
        raise NotAllowed(f"{cause}A check is {', '.join(DIFFICULTIES)} or 'vs' a foe. {form}")
    added, edges = _edges(table, parts)
    ruled = tuple(dict.fromkeys(talents + added))
    return Attempt(named[key_of(word)], against, ruled, tuple(edges), way, purpose.strip())


def _bare(name: str) -> str:
    return re.sub(r"^(?:the|an?) ", "", key_of(name).strip('"'))


def find_foe(table: OpenTable, name: str) -> Foe:
    if foe := table.foes.get(key_of(name).strip('"')):
        return foe
    for key, foe in table.foes.items():
        if _bare(name) in (_bare(key), f"{_bare(key)}s"):
            return foe
    names = [foe.name for foe in table.foes.values()]
    hint = did_you_mean(name, names) or f" The foes are {', '.join(names)}."
    raise NotAllowed(f"There is no foe called '{name}'.{hint}")


def read_fight(table: OpenTable, text: str) -> Engage | Summon:
    if not text:
        raise NotAllowed("Say whom: 'fight brute', 'fight soldier, 2 minions' or 'fight random even'.")
    band = re.fullmatch(
        rf"(?:(?:random|band)\b ?|(?=(?:{'|'.join(FIGHT_CHANCES)})\b|\d+%))"
        rf"(?:({'|'.join(FIGHT_CHANCES)})\b|(\d{{1,9}})%)? ?(?:from )?(.*)",
        key_of(text),
    )
    if band and key_of(text) not in table.foes:
        percent = int(band[2]) if band[2] else FIGHT_CHANCES[band[1] or "even"]
        return Summon(percent, genre_named(band[3]) if band[3] else "")
    foes: list[Foe] = []
    for entry in [text] if key_of(text) in table.foes else re.findall(r'(?:"[^"]*"|[^,])+', text):
        whole = '"' in entry or key_of(entry) in table.foes
        for part in [entry.strip()] if whole else re.split(r"\s+and\s+", entry.strip()):
            several = key_of(part) not in table.foes and re.fullmatch(
                r"(\d{1,9})\s*(?:x\s|×|\s)\s*(.+)", part
            )
            count = int(several[1]) if several else 1
            if not count or len(foes) + count > MAX_FOES:
                raise NotAllowed(f"A fight has 1 to {MAX_FOES} foes.")
            foes += [find_foe(table, several[2] if several else part)] * count
    return Engage(tuple(foes))
