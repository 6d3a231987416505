"""Reading the files of events, items, factions and regions: the game's own, and then the player's."""

import re
import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from game.content.assets import ASSETS
from game.content.source import current_source, read_text, unreadable
from game.errors import RuleBroken, did_you_mean
from game.expeditions.part_checks import NameClaims, check_part
from game.expeditions.parts import Event, Faction, Item, ItemTable, Parts, Region
from game.story.grounds import GENRES, genre_named
from game.story.names import key_of
from game.story.problems import ContentError, Problem

_T = TypeVar("_T")
SHIPPED = ASSETS / "data" / "expeditions"
LARGEST, MAX_FILES = 200_000, 500
_HEADER = re.compile(r"\s*([A-Za-z]+)\s*:\s*(.*?)\s*")
_SCENE = re.compile(r"^#[^\S\n]*(.*?)[^\S\n]*$", re.M)
_HEADERS, _SCENES = ("title", "genre", "setting", "about"), ("event", "later", "ending")
_NAME_RULE = "a name of letters, digits and spaces, which may have any of ' . ! ? & - inside it"

Part = Event | Item | Faction | Region
_Found = Iterator[tuple[str, Part] | RuleBroken]  # a part with its genre, or why one cannot be used


def own_folder() -> Path:
    return current_source().player_folder / "expeditions"


def read_parts(warnings: list[Problem], with_own: bool = True) -> dict[str, Parts]:
    """Return the parts of each genre. A player's part that cannot be used is left out, with a warning."""
    found, claims = {genre: Parts() for genre in GENRES}, NameClaims()
    for file, genre, part in _shipped():
        _add(found[genre], part)
        claims.claim(genre, part, file)
    for file, genre, part in parts_in(own_folder(), warnings) if with_own else ():
        try:
            check_part(genre, part, file)
            claims.claim(genre, part, file)
        except ContentError as error:
            # An item has the same fault in each of its genres.
            if (warning := _left_out(error.problems[0])) not in warnings:
                warnings.append(warning)
        else:
            _add(found[genre], part)
    return found


@cache
def _shipped() -> list[tuple[Path, str, Part]]:
    found = list(parts_in(SHIPPED, problems := list[Problem]()))
    if problems:
        raise ContentError(*(replace(problem, level="error") for problem in problems))
    return found


def _add(parts: Parts, part: Part) -> None:
    lists: dict[type, list[Any]] = {Event: parts.events, Item: parts.items, Faction: parts.factions}
    lists.get(type(part), parts.regions).append(part)


def _left_out(problem: Problem) -> Problem:
    return replace(problem.as_warning(), message=f"{problem.message} It is left out of expeditions.")


def parts_in(folder: Path, warnings: list[Problem]) -> Iterator[tuple[Path, str, Part]]:
    """Yield each part that the files under a folder describe, with its file and its genre."""
    readers: dict[str, tuple[str, Callable[[str], _Found]]] = {
        "events": (".story", _event), "items": (".toml", _items), "factions": (".toml", _faction),
        "regions": (".toml", _region),
    }  # fmt: skip
    for name, (suffix, read) in readers.items():
        for file in _files(folder / name, suffix, warnings):
            try:
                found = list(read(read_text(file, LARGEST, warnings)))
            except ContentError as error:
                warnings.append(_left_out(error.problems[0]))
                continue
            except RuleBroken as broken:
                found = [broken]
            for entry in found:
                if isinstance(entry, RuleBroken):
                    warnings.append(_left_out(Problem(str(file), 0, "expedition", str(entry))))
                else:
                    yield file, *entry


def _files(folder: Path, suffix: str, warnings: list[Problem]) -> list[Path]:
    """Return a folder's files in order of name, with those of the folders directly inside it."""
    source = current_source()
    try:
        found = source.list_folder(folder) if source.is_folder(folder) else []
        found = [
            file for one in found for file in (source.list_folder(one) if source.is_folder(one) else [one])
        ]
    except OSError as error:
        warnings.append(unreadable(folder, error).as_warning())
        return []
    files = sorted(
        (file for file in found if file.name[0] != "."), key=lambda file: (key_of(file.name), file)
    )
    for stray in (file for file in files if file.suffix.casefold() != suffix):
        warnings.append(
            _left_out(Problem(str(stray), 0, "expedition", f"Its name does not end in {suffix}."))
        )
    files = [file for file in files if file.suffix.casefold() == suffix]
    if len(files) > MAX_FILES:
        message = f"It has more than {MAX_FILES} files, and only the first {MAX_FILES} are read."
        warnings.append(Problem(str(folder), 0, "limit", message, "warning"))
    return files[:MAX_FILES]


def _converted(data: Any, kind: type[_T], within: str = "") -> _T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        wanted = _NAME_RULE if r"\\W" in str(error) else "one line of text"
        cause = re.sub(r"`str` matching regex .*?(?= - at |$)", wanted, str(error))
        raise RuleBroken(f"{within}{cause.replace('`$.', '`').replace('`', chr(39))}.") from None


def _table(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise RuleBroken(f"This is not valid TOML: {error}.") from None


def _event(text: str) -> _Found:
    head, *pieces = _SCENE.split(text)
    fields, declarations = {}, list[str]()
    for line in head.splitlines():
        if not declarations and (header := _HEADER.fullmatch(line)):
            if (name := key_of(header[1])) not in _HEADERS:
                raise RuleBroken(f"An event has no header '{header[1]}'.{did_you_mean(name, _HEADERS)}")
            fields[name] = key_of(header[2]) if name == "setting" else header[2]
        elif declarations or line.lstrip().startswith("@"):
            declarations.append(line)
        elif line.strip() and not line.lstrip().startswith("//"):
            raise RuleBroken(f"'{line.strip()}' stands before '# Event', and is no header or declaration.")
    for heading, body in zip(pieces[::2], pieces[1::2], strict=True):
        if key_of(heading) not in _SCENES or key_of(heading) in fields:
            raise RuleBroken(
                f"An event has one each of '# Event', '# Later' and '# Ending', so not '# {heading}'."
            )
        fields[key_of(heading)] = body
    if missing := [name for name in (*_HEADERS, "event") if not fields.get(name, "").strip()]:
        line = "# Event" if missing[0] == "event" else f"{missing[0].title()}:"
        raise RuleBroken(f"An event needs '{line}', with something after it.")
    event = _converted({**fields, "declarations": "\n".join(declarations).strip()}, Event)
    yield genre_named(event.genre), event


def _items(text: str) -> _Found:
    for key, row in _table(text).items():
        try:
            rules = _converted(row, ItemTable, f"In [{key}]: ")
        except RuleBroken as broken:
            yield broken
            continue
        guises = {genre: guise for genre in GENRES if (guise := rules.guise(genre))}
        acts = rules.at_start or rules.after_fight or rules.at_camp
        if not guises:
            yield RuleBroken(f"[{key}] needs a name in 'fantasy', 'science-fiction' or 'pulp'.")
        elif not (rules.status or rules.ability or acts) or bool(acts) != bool(rules.does):
            yield RuleBroken(f"[{key}] needs a 'status', an 'ability', or story lines together with 'does'.")
        else:
            yield from ((genre, Item(guise.name, guise.look, rules)) for genre, guise in guises.items())


def _faction(text: str) -> _Found:
    faction = _converted(_table(text), Faction)
    yield genre_named(faction.genre), faction


def _region(text: str) -> _Found:
    region = _converted(_table(text), Region)
    yield genre_named(region.genre), region
