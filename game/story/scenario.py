"""A whole compiled scenario. Its mappings use keys, not names as written (see `names.key_of`)."""

from collections.abc import Mapping

from msgspec import Struct

from game.story.expressions import Expression, Fact, Value
from game.story.grounds import Ground
from game.story.items_and_foes import Foe, Item
from game.story.landmarks import Landmark
from game.story.maps import Map
from game.story.names import key_of
from game.story.problems import Problem
from game.story.steps import End, Step

MAX_DEPTH = 50  # levels of nesting, or of @call
AWARDS = {"victory": 3, "other": 2, "defeat": 1}  # the kinds of ending, and the points for each


class Scene(Struct, frozen=True, gc=False):
    name: str
    file: str
    line: int
    steps: tuple[Step, ...]
    landmarks: tuple[Landmark, ...] = ()
    was: tuple[str, ...] = ()


class VariableDeclaration(Struct, frozen=True):
    """A declared variable, with its name as it is written and its first value."""

    name: str
    value: Value
    # For text with braces in it, the expression that fills them as the game begins.
    filled: Expression | None = None


class Scenario(Struct, frozen=True):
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
    warnings: tuple[Problem, ...] = ()
    facts: frozenset[Fact] = frozenset()  # every fact that its conditions and sums ask about
    at: str = ""  # the scene to start at instead, when an author is testing

    def may_be_brought(self, key: str) -> bool:
        """Return whether a hero's keepsake can be this story's item of that key."""
        in_series = bool(self.next) or key_of(self.series) != key_of(self.id)
        return key in self.items and (self.items[key].keepsake or in_series)

    def count_endings(self) -> int:
        steps = (step for scene in self.scenes.values() for step in scene.steps)
        return len({(step.kind, step.title) for step in steps if isinstance(step, End)})
