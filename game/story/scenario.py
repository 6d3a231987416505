"""A whole compiled scenario. Its mappings use keys, not names as written (see `names.key_of`)."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

from msgspec import Struct

from game.grid.grid import Square
from game.rules.dice import Amount
from game.rules.fights.tables import Entries
from game.story.expressions import Expression, Fact, Value
from game.story.foes import Foe
from game.story.grounds import Ground
from game.story.items import Item
from game.story.landmarks import Landmark
from game.story.maps import Map, Marker
from game.story.names import key_of
from game.story.problems import Problem
from game.story.steps import (
    Break,
    EndOfScene,
    Image,
    Introduce,
    Jump,
    Music,
    Sound,
    Step,
)

MAX_DEPTH = 50  # levels of nesting, or of @call
DEAD_END = "Dead end: "  # An ending whose title starts so stands for a way on that is missing.
AWARDS = {"victory": 3, "other": 2, "defeat": 1}  # the kinds of ending, and the points for each
_FLOW = frozenset((Break, Jump, EndOfScene))  # These are many, and nothing asks for them.
_S = TypeVar("_S", bound=Step)


class Scene(Struct, frozen=True, gc=False):
    name: str
    file: str
    line: int
    steps: tuple[Step, ...]
    landmarks: tuple[Landmark, ...] = ()
    was: tuple[str, ...] = ()
    death: str = ""  # the story's `death`, if the hero can die in this scene


class VariableDeclaration(Struct, frozen=True):
    """A declared variable, with its name as it is written and its first value."""

    name: str
    value: Value
    # For text with braces in it, the expression that fills them as the game begins.
    filled: Expression | None = None
    rolled: Amount | None = None  # for a variable of the compiler's own, the dice whose total it holds


class Gauge(Struct, frozen=True):
    """What a `@show` keeps in view: a value, perhaps out of a whole, or else the chance in a scene."""

    value: Expression | None = None
    of: Expression | None = None
    scene: str = ""


class KnownEnding(Struct, frozen=True):
    kind: str
    title: str  # as it is written
    hint: str = ""


class Figure(Struct, frozen=True):
    """A person or a thing that stands on a map, while `only` holds."""

    name: str
    kind: str
    square: Square
    icon: str
    face: str = ""
    only: Expression | None = None


class Journey(Struct, frozen=True):
    """The places of a journey. With no `map`, they are from `@place` lines, and the game draws them."""

    map: str
    places: Mapping[str, Marker]


class Scenario(Struct, frozen=True, dict=True):
    id: str
    title: str
    start: str
    scenes: Mapping[str, Scene]
    variables: Mapping[str, VariableDeclaration]
    items: Mapping[str, Item]
    allies: Mapping[str, Foe]
    maps: Mapping[str, Map]  # this and `grounds` are keyed by the file's path in the folder
    grounds: Mapping[str, Ground]
    series: str
    style: str = "heroic"
    author: str = ""
    about: str = ""
    content: str = ""
    emblem: str = ""
    next: str = ""
    folder: str = ""  # where its pictures and sounds are
    path: str = ""
    edition: int = 0  # a checksum of its text
    renamed: Mapping[str, str] = {}  # from a scene's @was to its key
    # The same for a "variable", an "item" and a "foe", who may be a companion.
    renamed_declarations: Mapping[str, Mapping[str, str]] = {}
    warnings: tuple[Problem, ...] = ()
    facts: frozenset[Fact] = frozenset()  # every fact that its conditions and sums ask about
    at: str = ""  # the scene to start at instead, when an author is testing
    heroless: bool = False
    points: int | None = None  # the narrator points to start with, if not the usual number
    part: int = 0  # its number in its series, if it has one
    cover: str = ""  # a picture's file
    endings: tuple[KnownEnding, ...] = ()
    mark_words: Mapping[str, str] = {}  # the words of each mark, where they have nothing to fill in
    faces: Mapping[str, str] = {}  # the files of foes' and companions' faces
    gauges: Mapping[str, Gauge] = {}
    labelled: Mapping[str, tuple[str, ...]] = {}  # the keys of the choices that each `chose` asks about
    figures: Mapping[str, tuple[Figure, ...]] = {}  # by the map's file
    journey: Journey | None = None
    indexes: tuple[str, ...] = ()  # the files that describe its own pictures
    fights: Entries | None = None  # its own abilities and statuses
    text: str = ""  # for a story that is in no file, such as an expedition, the text that its saves carry
    summoned: Mapping[str, Foe] = {}  # those whom its abilities summon, by their keys as creatures
    death: str = ""  # the scene that tells the hero's death, in the deadly style
    barred: frozenset[str] = frozenset()  # the keys of the abilities that the hero cannot use here

    @property
    def declared(self) -> dict[str, VariableDeclaration]:
        """The variables that the author declared."""
        return {key: variable for key, variable in self.variables.items() if variable.rolled is None}

    @cached_property
    def _by_kind(self) -> dict[type, list[tuple[Scene, Any]]]:
        found = defaultdict(list)
        for scene in self.scenes.values():
            for step in scene.steps:
                if type(step) not in _FLOW:
                    found[type(step)].append((scene, step))
        return found

    def steps_of(self, kind: type[_S]) -> Sequence[tuple[Scene, _S]]:
        """Return every step of a kind that is not in `_FLOW`, each after its scene, in the story's order."""
        assert kind not in _FLOW
        return self._by_kind.get(kind, ())

    def media(self) -> set[str]:
        """Return the file of every picture, face, sound and piece of music that the story uses."""
        found = {self.cover, *self.faces.values()}
        found.update(figure.face for figures in self.figures.values() for figure in figures)
        for step in (step for scene in self.scenes.values() for step in scene.steps):
            if isinstance(step, Image | Sound | Music | Introduce):
                found.add(step.face if isinstance(step, Introduce) else step.file)
        return found - {""}

    def may_be_brought(self, key: str) -> bool:
        """Return whether a hero's keepsake can be this story's item of that key."""
        in_series = bool(self.next) or key_of(self.series) != key_of(self.id)
        return not self.heroless and key in self.items and (self.items[key].keepsake or in_series)
