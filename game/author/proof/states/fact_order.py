"""The order of the facts in a diagram. Related facts must be close together, or diagrams grow huge."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from game.author.proof.states.facts import Fact, facts_in
from game.author.proof.states.story_index import StoryIndex, gates, written_by
from game.story import steps
from game.story.links import links

_LARGEST_GROUP = 8
_MAX_PARTNERS = 12  # a fact that is related to more facts than this is not placed near any of them
_DEEPEST = 4  # how many scenes are followed from a choice


def ordered(index: StoryIndex) -> list[Fact]:
    """Return the facts from the top of a diagram to the bottom."""
    groups = [[fact for fact in dict.fromkeys(group) if fact in index.facts] for group in _groups(index)]
    partners: dict[Fact, dict[Fact, None]] = defaultdict(dict)
    for group in sorted(groups, key=len):
        for fact in group if len(group) <= _LARGEST_GROUP else ():
            partners[fact] |= dict.fromkeys(group)
    written = dict.fromkeys([*(fact for group in groups for fact in group), *index.facts])
    # A fact that many others are related to goes on top, where it is tested only once.
    order = dict.fromkeys(fact for fact in written if len(partners[fact]) > _MAX_PARTNERS)
    for first in written:
        pending = [first]
        while pending:
            if (fact := pending.pop()) not in order:
                order[fact] = None
                pending += reversed(partners[fact])
    return list(order)


def _groups(index: StoryIndex) -> Iterator[list[Fact]]:
    """Yield groups of facts that are tested or changed together."""
    scenes = index.scenario.scenes
    ways_in = Counter(target for scene in scenes.values() for target in set(links(scene)))

    def touched(key: str, first: int, stop: int | None, depth: int, followed: set[str]) -> Iterator[Fact]:
        """Follow each scene once, however many of the choices on the way lead to it."""
        followed.add(key)
        index.budget.spend(len(run := scenes[key].steps[first:stop]))
        for step in run:
            if fact := written_by(step):
                yield fact
            if type(step) is steps.If:
                yield from facts_in(step.condition, key)
            elif (
                isinstance(step, steps.Goto | steps.Call)
                and depth
                and ways_in[step.scene] == 1
                and step.scene not in followed
            ):
                yield from touched(step.scene, 0, None, depth - 1, followed)

    yield from ([fact, *line.slopes] for fact, line in index.differences.items())
    for kind, key in index.facts:
        if kind in ("kept", "taken", "harmed"):
            yield [(other, key) for other in ("var", "kept", "mark", "item", "taken", "with", "harmed")]
    tested: dict[Fact, list[Fact]] = {}  # what is asked by the @if that a choice stands in
    for key, scene in scenes.items():
        for at, step in enumerate(scene.steps):
            if type(step) is steps.Menu:
                stops = [*(choice.body for choice in step.choices[1:]), step.after]
                for choice, stop in zip(step.choices, stops, strict=True):
                    group = [("offered", choice.key), ("seen", choice.key), *facts_in(gates(choice), key)]
                    group += tested.get(group[0], [])
                    if choice.conditional or choice.once or group[2:]:
                        yield [*group, *touched(key, choice.body, stop, _DEEPEST, set())]
            elif isinstance(step, steps.If | steps.IfFirstVisit):
                block = scene.steps[at + 1 : step.otherwise]
                offers = [("offered", inner.key) for inner in block if type(inner) is steps.Offer]
                yield [*touched(key, at, max(at + 1, step.otherwise), 0, set()), *offers]
                tested |= {offer: facts_in(step, key) for offer in offers}
            elif type(step) is steps.Set:
                yield [("var", step.variable), *facts_in(step.value, key)]
