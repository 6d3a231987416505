"""The journey map: reading its places, and writing out `@travel` as ordinary choices."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from game.compiler.directives.maps import read_map
from game.compiler.symbols import SymbolTable, split_outside, unquote
from game.compiler.syntax.expressions import read_condition
from game.compiler.syntax.lines import CHOICE, DIRECTIVE, GOTO, Line
from game.compiler.syntax.markup import before_colon
from game.errors import did_you_mean
from game.grid.grid import Square
from game.story.maps import Marker
from game.story.names import key_of
from game.story.problems import UnplacedError
from game.story.scenario import Journey

_MARKUP = re.compile(r"[\\{}|*→]|[-–—](?=>)")
_SQUARE = re.compile(r"([0-9]{1,2})(?:\s*,\s*|\s+)([0-9]{1,2})")
_PLACE_FIELDS = ("scene", "roads", "icon", "only", "region")
_HOW_TO_HAVE_ONE = "Add a header, 'Journey: road.tmx', or declare its places: '@place Saltby: 3, 5'."


def read_journey(name: str, symbols: SymbolTable) -> Journey:
    file, drawn = read_map(name, symbols)
    exits = (Marker("place", way.name, way.squares[0], way.scene, way.only) for way in drawn.exits)
    for place in (*(marker for marker in drawn.markers if marker.kind == "place"), *exits):
        try:
            scene = place.scene and symbols.scene(place.scene)
        except UnplacedError as fault:
            raise UnplacedError(fault.code, f"In {file}, at the place '{place.name}': {fault}") from None
        symbols.places.setdefault(key_of(place.name), replace(place, scene=scene))
    if not symbols.places:
        fix = "In Tiled, give an object a name and the class 'place'."
        raise UnplacedError("no-places", f"{file} has no place for a journey to come to. {fix}")
    return Journey(file, symbols.places)


def declared_journey(lines: Sequence[Line], symbols: SymbolTable) -> Journey:
    """Read the `@place` lines, for a story that has no journey map of its own."""
    declared = {}
    for line in lines:
        with symbols.findings.on(line):
            name, square = before_colon(line.text)
            if not (unquote(name) and (at := _SQUARE.fullmatch(square.strip()))):
                fix = "a name, and how far across and down it is, each from 0 to 99: @place Saltby: 3, 5"
                raise UnplacedError("syntax", f"@place takes {fix}")
            place = Marker("place", unquote(name), (int(at[1]), int(at[2])))
            if symbols.places.setdefault(symbols.keys[name], place) is not place:
                raise UnplacedError("duplicate-name", f"There is already a place called '{place.name}'.")
            declared[symbols.keys[name]] = line
    taken: dict[tuple[str, Square], str] = {}
    for key, line in declared.items():
        for entry in line.block:
            with symbols.findings.on(entry):
                symbols.places[key] = _with_field(symbols.places[key], entry, symbols)
        place = symbols.places[key]
        if (other := taken.setdefault((place.region, place.square), place.name)) != place.name:
            symbols.findings.add(line, "rule", f"{other} is there already. Move one of them.")
    return Journey("", symbols.places)


def _with_field(place: Marker, entry: Line, symbols: SymbolTable) -> Marker:
    field, value = (part.strip() for part in entry.text.partition(":")[::2])
    match key_of(field):
        case "scene":
            return replace(place, scene=symbols.scene(value))
        case "roads" | "road":
            roads = (place_named(name, symbols) for name in split_outside(value, ","))
            return replace(place, roads=(*place.roads, *roads))
        case "icon":
            return replace(place, icon=symbols.icon(entry, value))
        case "only":
            read_condition(value, symbols)
            return replace(place, only=value)
        case "region":
            return replace(place, region=unquote(value))
    hint = did_you_mean(field, _PLACE_FIELDS) or f" It may have {', '.join(_PLACE_FIELDS)}."
    raise UnplacedError("syntax", f"A place has no '{field}'.{hint}")


def place_named(name: str, symbols: SymbolTable) -> str:
    if (key := symbols.keys[name]) in symbols.places:
        return key
    if not symbols.places:
        raise UnplacedError("no-journey", f"The story has no journey map. {_HOW_TO_HAVE_ONE}")
    names = [place.name for place in symbols.places.values()]
    hint = did_you_mean(name, names) or f" Its places are {', '.join(names[:20])}."
    raise UnplacedError("unknown-place", f"The journey map has no place called '{unquote(name)}'.{hint}")


def write_out(scenes: Mapping[str, tuple[Line, list[Line]]], symbols: SymbolTable) -> None:
    """Replace each `@travel` with its choices, and start the scene of each place with a `@reach`."""
    shares = Counter(place.scene for place in symbols.places.values())
    own = {place.scene: key for key, place in symbols.places.items() if shares[place.scene] == 1}
    for key, (heading, body) in scenes.items():
        body[:] = _written_out(body, key, symbols)
        if key in own and body:
            body[0].gap = False
            body.insert(0, Line(heading.file, heading.number, DIRECTIVE, "reach", own[key]))


def _written_out(block: Sequence[Line], scene: str, symbols: SymbolTable) -> list[Line]:
    lines = []
    for line in block:
        if line.block:
            line.block = _written_out(line.block, scene, symbols)
        if line.word != "travel" and not (line.word == "reach" and line.text):
            lines.append(line)
            continue
        with symbols.findings.on(line):
            names = (
                [line.text] if symbols.keys[line.text] in symbols.places else split_outside(line.text, ",")
            )
            keys = [place_named(name, symbols) for name in names] if line.text else []
            if line.word == "reach":
                lines += [replace(line, text=key, gap=line.gap and not n) for n, key in enumerate(keys)]
            else:
                lines += _choices(line, keys, scene, symbols)
    return lines


def _choices(line: Line, keys: list[str], scene: str, symbols: SymbolTable) -> Iterator[Line]:
    keys = keys or [road for place in symbols.places.values() if place.scene == scene for road in place.roads]
    keys = keys or [key for key, place in symbols.places.items() if place.scene not in ("", scene)]
    if not keys or not all(symbols.places[key].scene for key in keys):
        lacking = next((f"'{symbols.places[key].name}'" for key in keys if not symbols.places[key].scene), "")
        fix = "Give it a 'scene', as a property in Tiled or a line under its @place."
        cause = f"{lacking} has no scene" if keys else "No other place has a scene"
        raise UnplacedError("no-places", f"{cause} to travel to. {fix}")
    for key in keys:
        place = symbols.places[key]
        block = [
            *([Line(line.file, line.number, DIRECTIVE, "only", place.only)] if place.only else []),
            Line(line.file, line.number, DIRECTIVE, "reach", key),
            Line(line.file, line.number, GOTO, text=place.scene),
        ]
        label = _MARKUP.sub(r"\\\g<0>", place.name)
        yield Line(line.file, line.number, CHOICE, text=label, gap=line.gap, block=block)
