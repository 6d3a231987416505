"""The parts of a story's graph. An edge can be taken in the states of its guard, and changes them."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from msgspec import Struct

from game.author.proof.states.decision_diagrams import ALL, Change
from game.story.expressions import Expression
from game.story.steps import Check

Item = TypeVar("Item", bound=Hashable)


class Frame(NamedTuple):
    """The part of the engine's `Frame` that says where a game is, and is not held as a fact."""

    scene: str
    at: int = 0
    outcomes: frozenset[tuple[int, frozenset[str]]] = frozenset()
    again: int | None = None


Frames = tuple[Frame, ...]


def scenes_of(frames: Frames) -> tuple[str, ...]:
    return tuple([frame.scene for frame in frames])


def moved(frames: Frames, at: int) -> Frames:
    """Return the same place, but at another step of the innermost scene."""
    scene, _, outcomes, again = frames[-1]
    return (*frames[:-1], Frame(scene, at, outcomes, again))


class Roll(NamedTuple):
    check: Check
    onward: dict[frozenset[str], int]  # the node for each outcome, counting only those that have a block


class Mark(NamedTuple):
    """Something in a story that may or may not be reached."""

    kind: str  # scene, choice, ending, branch or condition
    scene: str
    at: int = 0  # the number of a step, or the line of a branch or a condition
    condition: Expression | None = None


class Edge(Struct, eq=False, gc=False):
    source: int
    target: int
    guard: int = ALL
    changes: tuple[Change, ...] = ()
    sure: bool = True  # if not, it may be taken but cannot be counted on
    point: bool = False  # it costs a narrator point
    command: object = None  # the engine's command, if the edge is a choice or a place on a map
    steps: int = 1  # how many of the story's steps it stands for


class Node(Struct, eq=False, gc=False):
    """A place in the story.

    The player, or luck, can take any sure edge whose guard holds. At a `forced` node nobody can count on one
    edge, so the proof must hold for each edge whose guard holds.
    """

    frames: Frames
    edges: list[Edge]
    forced: bool = False
    waits: bool = False  # the game waits here for the player to choose
    internal: bool = False  # it is a stage within one step, so no real game stops here
    ending: str = ""  # the kind of the ending that is here, if any
    fault: str = ""  # the code of the fault that is here, if any


def components(roots: Iterable[Item], onward: Callable[[Item], Iterable[Item]]) -> Iterator[list[Item]]:
    """Yield the strongly connected components, each after all that it leads to (Tarjan's algorithm)."""
    numbers: dict[Item, int] = {}
    lowest: dict[Item, int] = {}
    open_: list[Item] = []
    for root in roots:
        path = [] if root in numbers else [(root, iter(onward(root)))]
        while path:
            item, others = path[-1]
            if item not in numbers:
                numbers[item] = lowest[item] = len(numbers)
                open_.append(item)
            for other in others:
                if other not in numbers:
                    path.append((other, iter(onward(other))))
                    break
                if other in lowest:
                    lowest[item] = min(lowest[item], lowest[other])
            else:
                path.pop()
                if lowest[item] < numbers[item]:
                    lowest[path[-1][0]] = min(lowest[path[-1][0]], lowest[item])
                    continue
                component = [open_.pop()]
                while component[-1] != item:
                    component.append(open_.pop())
                for member in component:
                    del lowest[member]
                yield component
