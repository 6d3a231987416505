"""Offering the names that may come next in a line that is still being typed."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.author.language_server.documents import Document, Span, fold
from game.author.language_server.listening import Listener
from game.author.language_server.project import Project
from game.compiler.directives.ability_names import stock_abilities, stock_tables
from game.compiler.directives.effects import DIRECTIVES
from game.compiler.directives.media import art_by_name
from game.compiler.headers import ALL_HEADERS
from game.compiler.syntax.lines import ARROW, DIRECTIVE, classify_line
from game.content.assets import icon_names
from game.content.tables import archetypes
from game.rules.skills import ATTRIBUTE_OF, ATTRIBUTES, DIFFICULTIES
from game.story.foes import FIGHT_CHANCES
from game.story.scenario import AWARDS
from game.story.text import HERO_FIELDS


class Offer(NamedTuple):
    text: str
    kind: str
    detail: str
    replaces: Span


_Names = Iterable[tuple[str, str]]  # each with a detail to show beside it


def _plain(names: Iterable[str]) -> _Names:
    return ((name, "") for name in names)


def _art(folder: str) -> Callable[[Listener], _Names]:
    return lambda symbols: ((name, one.description) for name, one in art_by_name(folder, symbols).items())


_NAMES: dict[str, Callable[[Listener], _Names]] = {
    "directive": lambda _: _plain(f"@{word}" for word in sorted(set(DIRECTIVES))),
    "header": lambda _: _plain(f"{name}:" for name in ALL_HEADERS),
    "scene": lambda symbols: _plain(symbols.scenes.values()),
    "variable": lambda symbols: _plain(variable.name for variable in symbols.variables.values()),
    "item": lambda symbols: ((item.name, item.traits()) for item in symbols.items.values()),
    "foe": lambda symbols: ((foe.name, foe.manner) for foe in symbols.foes.values()),
    "companion": lambda symbols: ((ally.name, ally.manner) for ally in symbols.allies.values()),
    "place": lambda symbols: _plain(place.name for place in symbols.places.values()),
    "archetype": lambda _: ((key, foe.manner) for key, foe in archetypes().items()),
    "skill": lambda _: ((skill, attribute.title()) for skill, attribute in ATTRIBUTE_OF.items()),
    "attribute": lambda _: _plain(ATTRIBUTES),
    "difficulty": lambda _: ((name, str(number)) for name, number in DIFFICULTIES.items()),
    "chance": lambda _: ((name, f"won {number} times in 100") for name, number in FIGHT_CHANCES.items()),
    "ability": lambda symbols: _plain({*symbols.ability_keys, *stock_abilities()}),
    "status": lambda symbols: _plain({*symbols.status_keys, *stock_tables().statuses}),
    "ending": lambda _: _plain(AWARDS),
    "hero": lambda _: _plain(("hero", *(f"hero.{field}" for field in HERO_FIELDS))),
    "fact": lambda _: _plain(("has", "count", "visited", "visits", "with", "skilled", "remembers", "chose")),
    "picture": _art("plates"),
    "face": _art("faces"),
    "music": _art("music"),
    "icon": lambda _: _plain(icon_names()),
}

# In each table, the first pattern that matches up to the cursor says which kinds of name are offered.
_IN_A_SUM = (
    (r".*\b(?:has|count)\s+{name}", "item"),
    (r".*\bvisited\s+{name}", "scene"),
    (r".*\bwith\s+{name}", "companion"),
    (r".*\bskilled\s+{name}", "skill"),
    (r'[^"]*(?:"[^"]*"[^"]*)*', "variable fact"),
)
_AFTER_A_DIRECTIVE = (
    (r"call .*|(?:show|hide) chance [^:]*", "scene"),
    (r"(?:give|take|use) .*", "item"),
    (r"(?:join|leave) .*", "companion"),
    (r"(?:set|ask|recall|remember) [^=:]*", "variable"),
    (r"costs .*", "variable item"),
    (r"(?:hurt|heal) .*", "foe variable"),
    (r"check .*\bby {name}", "companion"),
    (r"check [^,]*\bvs\b[^,]*\bwith [^,]*", "skill attribute"),
    (r"check [^,]*\b(?:vs|versus)\b[^,]*", "difficulty foe archetype variable"),
    (r"check [^,]*", "skill attribute"),
    (r"check .*,[^,:]*|(?:set|if|elif|only|needs|show|hide|award) [^:]*", "sum"),
    (r"(?:fight|scout) random \w*", "chance"),
    (r"inflict .*:.*|status .*:.*|item .*\balways [^,]*", "status"),
    (r"(?:fight|enter|change|inflict|when) .*|win by (?:felling|protecting) .*", "foe archetype"),
    (r"(?:foe|ally) .*:.*", "archetype"),
    (r"ability .*:.*|item .*\bgives [^,]*", "ability"),
    (r"learn .*", "ability status"),
    (r"about .*", "item ability status"),
    (r"(?:reach|travel) .*", "place"),
    (r"image [^:]*", "picture"),
    (r"person [^:]*,\s*face [^:]*", "face"),
    (r"music .*", "music"),
    (r"emblem .*", "icon"),
    (r"end \w*", "ending"),
)
_IN_A_HEADER = (
    (r"(?:start|on death):.*", "scene"),
    (r"barred abilities:.*", "ability"),
    (r"cover:.*", "picture"),
    (r"emblem:.*", "icon"),
    (r"\w*", "header"),
)
_IN_A_DECLARATION = (
    (r"scene:.*", "scene"),
    (r"roads:.*", "place"),
    (r"only:.*", "sum"),
    (r"face:.*", "face"),
    (r"icon:.*", "icon"),
    (r"(?:specialism|skill|defence):.*", "skill"),
    (r"fights like:.*", "archetype"),
    (r"(?:abilities|grants):.*", "ability"),
    (r"(?:always|countered by):.*|.*\bstatus [^,]*", "status"),
    (r".*\bsummon [^,]*", "foe archetype"),
)
_NAME = r"(?:(?!\s(?:and|or)\s)[^=<>()+*/%,:])*"
_OPEN_BRACE = re.compile(r"(?<!\\)\{([^{}:|]*)$")
_LAST_WORD = re.compile(r"@?[\w.-]*$")
_FARTHEST = 400  # characters before the cursor that are looked at


def complete(project: Project, document: Document, offset: int) -> Iterator[Offer]:
    number = document.line_at(offset)
    typed = document.text[document.line(number).start : offset]
    for kind in _kinds(project, document, number, typed).split():
        for name, detail in _NAMES[kind](project.index.symbols):
            length = _begun(typed[-_FARTHEST:], name)
            yield Offer(name, kind, detail, Span(document.file, offset - length, offset))


def _kinds(project: Project, document: Document, number: int, typed: str) -> str:
    indent, kind, word, words = classify_line(typed.lstrip("\ufeff"))
    typed = typed[-_FARTHEST:]
    if re.search(r"(?:^|\s)//", typed):
        return ""
    if re.search(r"(?:^\ufeff?|\s)@\w*$", typed):
        return "directive"
    if brace := _OPEN_BRACE.search(typed):
        kinds = _first(_IN_A_SUM, brace[1])
        return f"{kinds} hero" if "variable" in kinds and " " not in brace[1] else kinds
    if re.search(rf"(?<!\\){ARROW}[^@]*$", typed):
        return "scene"
    if run_on := re.search(r"\s@(\w+)\s([^@]*)$", typed):
        kind, (word, words) = DIRECTIVE, run_on.groups()
    if kind == DIRECTIVE:
        text = f"{word} {words.strip()}{' ' * (typed[-1].isspace() and bool(words))}"[-_FARTHEST:]
        kinds = _first(_AFTER_A_DIRECTIVE, text)
        return _first(_IN_A_SUM, text) if kinds == "sum" else kinds
    if indent and _heading_word(document, number) in ("foe", "ally", "ability", "status", "place"):
        kinds = _first(_IN_A_DECLARATION, typed.lstrip())
        return _first(_IN_A_SUM, typed.partition(":")[2]) if kinds == "sum" else kinds
    # The index is asked last, since most typing is prose, which should not wait for it.
    kinds = _first(_IN_A_HEADER, typed.lstrip("\ufeff"))
    return kinds if kinds and project.index.scene_at(document.file, number) is None else ""


def _heading_word(document: Document, number: int) -> str:
    """Return the directive of the line at the left margin that this one is indented under."""
    above = (classify_line(document[document.line(other)]) for other in range(number - 1, 0, -1))
    return next((word for indent, kind, word, _ in above if kind and not indent), "")


def _first(table: Iterable[tuple[str, str]], text: str) -> str:
    return next(
        (kinds for shape, kinds in table if re.fullmatch(shape.replace("{name}", _NAME), text, re.I)), ""
    )


def _begun(typed: str, name: str) -> int:
    """Return how much of the text before the cursor the name would replace. It may be several words."""
    whole = fold(name)[0]
    for start in re.finditer(r"(?<![\w@])\S", typed[-len(name) - 1 :]):
        begun = typed[-len(name) - 1 :][start.start() :]
        if whole.startswith(fold(begun)[0]) and not typed[: -len(begun)][-1:].isalnum():
            return len(begun)
    last = _LAST_WORD.search(typed)
    return len(last[0].lstrip("-.")) if last else 0
