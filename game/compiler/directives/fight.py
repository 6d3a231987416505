"""Compiling the `@fight` directive."""

import re

from game.compiler.directives.maps import read_ground
from game.compiler.symbols import SymbolTable, split_outside
from game.compiler.syntax.expressions import read_number
from game.compiler.syntax.lines import Line
from game.errors import did_you_mean
from game.story.expressions import Constant, Expression
from game.story.foes import FIGHT_CHANCES, MAX_FOES, Foe
from game.story.grounds import Ground, genre_named
from game.story.names import key_of
from game.story.problems import UnplacedError
from game.story.steps import RandomFoes, Scout, StartFight

_SEVERAL = re.compile(r"(\d{1,9})\s*(?:x\s|×)\s*(.+)", re.I)
_MAP = re.compile(r"\.(tm[xj]|json|xml)[\"”]?$", re.I)
_AS_SET_OUT = re.compile(r",?(?<!\s)\s+as set out$", re.I)
_NEW_GROUND = "random ground"
_GENERATED = re.compile(r"generated (.+?)(?: (\d{1,9}))?")
_MAX_CUTS = 10  # each possible split costs a look in the folder


def read_fight(line: Line, symbols: SymbolTable) -> StartFight:
    # This imports most of the engine, which a story with no fight need not wait for.
    from game.compiler.directives.fight_grounds import check_ground, generated_ground

    text, as_set_out = _AS_SET_OUT.subn("", line.text)
    text, on = _split_ground(text, symbols)
    ground: Ground | None
    if (kind := _GENERATED.fullmatch(key_of(on))) and not _MAP.search(on):
        ground = symbols.grounds[file := key_of(on)] = generated_ground(kind[1], int(kind[2] or 1))
    else:
        ground = read_ground(on, symbols) if on and key_of(on) != _NEW_GROUND else None
        file = ground.file if ground else ""
    if key_of(text).split()[0].rstrip(",") == "random" and key_of(text).split(",")[0] not in symbols.foes:
        percent, *genre = split_outside(text[len("random") :], r"(?:^|\s)from\s", 1)
        genres = genre_named(genre[0]) if genre else ""
        foes, wanted = (
            (),
            RandomFoes(_percent(percent, symbols), genres, bool(as_set_out), bool(on and not ground)),
        )
        if ground:
            check_ground(line, ground, None, symbols)
        return StartFight(line.number, foes, map=file, wanted=wanted)
    if as_set_out or (on and not ground):
        fix = "" if as_set_out else " For foes that you name, write a kind of ground: 'on generated cave'."
        raise UnplacedError("syntax", f"'as set out' and 'on {_NEW_GROUND}' go only with @fight random.{fix}")
    declared = read_foes(text, symbols)
    if ground:
        check_ground(line, ground, tuple(foe.name for foe in declared), symbols)
    return StartFight(line.number, declared, map=file)


def read_scout(line: Line, symbols: SymbolTable) -> Scout:
    fight = read_fight(line, symbols)
    if not (fight.wanted and fight.wanted.as_set_out):
        raise UnplacedError("syntax", "@scout is written like its fight: @scout random hard, as set out")
    return Scout(line.number, fight.wanted, fight.map)


def _split_ground(text: str, symbols: SymbolTable) -> tuple[str, str]:
    """Split the text at the "on" before the map. A foe's name or a file's may also contain "on"."""
    pieces = split_outside(text, r"\son\s")
    last = key_of(pieces[-1])
    if len(pieces) == 1 or not (_MAP.search(text) or last == _NEW_GROUND or _GENERATED.fullmatch(last)):
        return text, ""
    cuts = range(1, len(pieces))[-_MAX_CUTS:]
    splits = [(" on ".join(pieces[:cut]), " on ".join(pieces[cut:])) for cut in cuts]
    for foes, on in splits[:-1]:
        try:
            symbols.file(on)
        except UnplacedError:
            continue
        return foes, on
    return splits[-1]


def _percent(text: str, symbols: SymbolTable) -> Expression:
    if text.endswith("%"):
        percent = read_number(text[:-1].strip(), symbols)
        if isinstance(percent, Constant) and not 1 <= int(percent.value) <= 99:
            raise UnplacedError("rule", f"A chance of winning is from 1% to 99%, not {text}.")
        return percent
    if (key := key_of(text) or "even") not in FIGHT_CHANCES:
        hint = did_you_mean(key, FIGHT_CHANCES)
        raise UnplacedError(
            "syntax",
            f"A random fight is easy, even, hard, deadly, or a chance such as 60%, not '{text}'.{hint}",
        )
    return Constant(FIGHT_CHANCES[key])


def read_foes(text: str, symbols: SymbolTable) -> tuple[Foe, ...]:
    foes: list[Foe] = []
    for entry in split_outside(text, ","):
        several = None if key_of(entry) in symbols.foes else _SEVERAL.fullmatch(entry)
        count = int(several[1]) if several else 1
        if not count or len(foes) + count > MAX_FOES:
            raise UnplacedError("limit", f"A fight has 1 to {MAX_FOES} foes.")
        foes += [symbols.foe(several[2] if several else entry)] * count
    return tuple(foes)
