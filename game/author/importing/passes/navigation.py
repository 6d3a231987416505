"""Finding where each link leads, and keeping what a story asks about where the reader has been."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import count

from msgspec.structs import replace

from game.author.importing.tree import (
    NOWHERE,
    Arm,
    Const,
    End,
    Expr,
    Goto,
    If,
    Link,
    Node,
    Nodes,
    Note,
    Op,
    Set,
    Text,
    Var,
    args_of,
    expressions_of,
    is_op,
    mapped,
    number,
    op,
    parts_of,
    text_of,
    variables_in,
    walk,
    with_all_expressions,
    with_blocks,
)
from game.story.names import loose_key

Scenes = dict[str, Nodes]
NOT_IMPORTED = "the way on was not imported"
CAME_FROM, _TURNS = Var("$came from"), Var("$turns taken")
_MAX_TARGETS = 400


class PossibleTexts:
    """Tells which passages an expression may name, from the strings that the story puts in its variables."""

    def __init__(self, nodes: Iterable[Node], names: Collection[str]) -> None:
        self.names = names
        self.given: dict[str, set[str]] = defaultdict(set)
        self.values: dict[str, set[Expr]] = defaultdict(set)
        self.known: dict[Expr, list[str]] = {}
        for node in nodes:
            if isinstance(node, Set):
                self.values[node.name].add(node.value)
                lots = args_of(node.value, "either") or (node.value,)
                self.given[node.name].update(text for one in lots if (text := text_of(one)) is not None)

    def sources(self, value: Expr) -> set[Expr]:
        """Return every part of the expression, and of whatever is put in its variables."""
        found, pending = set[Expr](), [value]
        while pending:
            new = set(parts_of(pending.pop())) - found
            found |= new
            pending += (
                given for part in new if isinstance(part, Var) for given in self.values.get(part.name, ())
            )
        return found

    def passages(self, value: Expr) -> list[str]:
        if value not in self.known:
            parts = self.sources(value)
            found = {text for part in parts if (text := text_of(part)) is not None and text in self.names}
            for part in parts:
                if is_op(part, "+") and any(ends := (_edge(part, 0), _edge(part, 1))):
                    found.update(
                        name for name in self.names if name.startswith(ends[0]) and name.endswith(ends[1])
                    )
            self.known[value] = sorted(found) if len(found) <= _MAX_TARGETS else []
        return self.known[value]


def _edge(value: Expr, side: int) -> str:
    """Return the text with which a sum of texts starts (side 0) or ends (side 1)."""
    while sides := args_of(value, "+"):
        value = sides[side]
    return text_of(value) or ""


def targets_of(nodes: Nodes, into_links: bool = True) -> set[str]:
    gotos = (node for node in walk(nodes, into_links) if isinstance(node, Goto))
    return {name for node in gotos if (name := text_of(node.target)) is not None}


def named_passage(name: str, names: Collection[str]) -> str:
    """Return the passage that a link names. Twee drops the spaces at the ends of a name, so links may too."""
    return name if name in names else name.strip()


def possible_targets(nodes: Nodes, texts: PossibleTexts) -> Iterator[str]:
    for target in dict.fromkeys(node.target for node in walk(nodes) if isinstance(node, Goto)):
        for part in args_of(target, "either") or (target,):
            name = text_of(part)
            yield from texts.passages(part) if name is None else [named_passage(name, texts.names)]


def resolve_links(scenes: Scenes) -> Scenes:
    """Return the scenes with the name of one of them in every `Goto`."""
    names = set(scenes)
    if not any(
        isinstance(node, Set) and node.name == "$return" for body in scenes.values() for node in walk(body)
    ):
        scenes = {name: mapped(body, _long_return) for name, body in scenes.items()}
    scenes = {name: with_all_expressions(body, _history) for name, body in scenes.items()}
    texts = PossibleTexts((node for body in scenes.values() for node in walk(body)), names)
    looking_back = {name for name, body in scenes.items() if CAME_FROM in _parts(body)}
    before = _scenes_before(scenes, texts, looking_back) if looking_back else {}
    alike = {loose_key(name): name for name in scenes}

    def candidates(target: Expr, here: str) -> list[str]:
        if target == CAME_FROM:
            return sorted(before[here])
        kept = looking_back if CAME_FROM in texts.sources(target) else ()
        return sorted({*texts.passages(target), *(name for scene in kept for name in before[scene])})

    def resolved(node: Node, here: str) -> Iterator[Node]:
        if not isinstance(node, Goto):
            yield node
            return
        at, target = node.at, node.target
        if (name := text_of(target)) is not None:
            if (name := named_passage(name, names)) not in names:
                near = alike.get(loose_key(name))
                hint = f" Twine does not take it for '{near}'." if near else ""
                yield Note(at, "changed", f"There is no passage called '{name}', so it is a dead end.{hint}")
                yield End(f"there is no passage called {name}")
                return
            if name in looking_back and name != here:
                yield Set(CAME_FROM.name, Const(here), at)
            yield Goto(Const(name), at)
        elif lots := args_of(target, "either"):
            yield If(
                tuple(Arm(None, tuple(resolved(Goto(one, at), here)), at) for one in lots), at_random=True
            )
        elif found := candidates(target, here)[:_MAX_TARGETS]:
            target = next(iter(args_of(target, "kept")), target)
            if not isinstance(target, Var):
                yield Set("_next passage", target, at)
                target = Var("_next passage")
            arms = [
                Arm(op("===", target, Const(n)), tuple(resolved(Goto(Const(n), at), here)), at) for n in found
            ]
            yield If((*arms, Arm(None, (End("this link names no passage"),), at)))
        else:
            yield Note(
                at, "left out", "Where it leads cannot be told without running it, so it is a dead end."
            )
            yield End(NOT_IMPORTED)

    scenes = {
        name: mapped(_with_targets_fixed(body), partial(resolved, here=name)) for name, body in scenes.items()
    }
    return _with_counters(_without_endless_loops(scenes))


def with_an_ending(scenes: Scenes, start: str) -> Scenes:
    """If every passage leads on, let the story end where the only way on is to begin again."""
    ways = {name: targets_of(body) for name, body in scenes.items()}
    ends = (node for body in scenes.values() for node in walk(body) if isinstance(node, End))
    if not all(ways.values()) or any(not end.dead_end for end in ends):
        return scenes
    last = {name for name in scenes if ways[name] == {start} != {name}}
    scenes = dict(scenes)
    for name in last - ways[start] or last:  # What the start links to is more likely to be its credits.
        if link := next((node for node in walk(scenes[name]) if isinstance(node, Link)), None):
            reason = "The story has no ending, and this only begins it again, so a choice 'The end' is added."
            ending = Link((Text("The end"),), (End(),), link.at, in_prose=False)
            scenes[name] += (Note(link.at, "changed", reason), ending)
    return scenes


def _long_return(node: Node) -> Iterator[Node]:
    """SugarCube's manual gives a script that keeps the way back from a menu in $return."""
    if isinstance(node, Goto) and node.target == Var("$return"):
        yield Note(node.at, "changed", "No passage sets $return, so it leads to the passage before.")
        node = Goto(op("previous"), node.at)
    yield node


def _parts(nodes: Nodes) -> set[Expr]:
    return {part for node in walk(nodes) for value, _ in expressions_of(node) for part in parts_of(value)}


def _history(value: Expr) -> Expr:
    """Say what is asked of the history with `seen` where that is enough, and with a counter where not."""
    if not isinstance(value, Op):
        return value
    args = value.args
    if value.name in ("previous", "turns"):
        return CAME_FROM if value.name == "previous" else _TURNS
    if args[:1] == (op("history"),):
        if value.name == "length":
            return op("-", _TURNS, number(1))
        if value.name in ("contains", "count") and len(args) == 2:
            return op("seen" if value.name == "contains" else "earlier visits", args[1])
    if value.name in ("seen", "visits") and args[1:]:
        return Op("and" if value.name == "seen" else "min", tuple(op(value.name, arg) for arg in args))
    if args and (counted := args_of(args[0], "visits")):
        if (value.name, *args[1:]) in ((">", number(0)), (">=", number(1))):
            return op("seen", counted[0])
        if (value.name, *args[1:]) in (("===", number(0)), ("==", number(0)), ("<", number(1)), ("not",)):
            return op("not", op("seen", counted[0]))
    return value


def _scenes_before(scenes: Scenes, texts: PossibleTexts, looking_back: set[str]) -> dict[str, set[str]]:
    before: dict[str, set[str]] = defaultdict(set)
    returning = []
    for name, body in scenes.items():
        for other in possible_targets(body, texts):
            before[other].add(name)
        if any(isinstance(node, Goto) and node.target == CAME_FROM for node in walk(body)):
            returning.append(name)
    for name in returning:  # Going back is a way into a passage too.
        for other in before[name] & looking_back:
            before[other].add(name)
    for name, others in before.items():
        others.discard(name)
    return before


def _with_targets_fixed(body: Nodes) -> Nodes:
    """Twine works out a link's target as the link is shown, so keep it if the passage may then change it."""
    changed = {node.name for node in walk(body) if isinstance(node, Set)}
    numbers = count(1)

    def fixed(node: Node) -> Iterator[Node]:
        if isinstance(node, Link) and node.body and not node.number:
            last = node.body[-1]
            if isinstance(last, Goto) and last.at == node.at and variables_in(last.target) & changed:
                yield Set(name := f"_target {next(numbers)}", last.target, last.at)
                node = replace(
                    node, body=(*node.body[:-1], Goto(op("kept", Var(name), last.target), last.at))
                )
        yield node

    return mapped(body, fixed)


def _without_endless_loops(scenes: Scenes) -> Scenes:
    """Put a choice into every circle of passages that lead to one another with no click."""
    onward = {
        name: sorted(targets_of(body, into_links=False) & scenes.keys()) for name, body in scenes.items()
    }
    closing: dict[str, set[str]] = defaultdict(set)
    on_path: dict[str, bool] = {}
    for first in scenes:
        path = [] if first in on_path else [(first, iter(onward[first]))]
        on_path.setdefault(first, True)
        while path:
            name, rest = path[-1]
            if (target := next(rest, None)) is None:
                on_path[path.pop()[0]] = False
            elif on_path.get(target):
                closing[name].add(target)
            elif target not in on_path:
                on_path[target] = True
                path.append((target, iter(onward[target])))

    def broken(nodes: Nodes, targets: set[str]) -> Nodes:
        found: list[Node] = []
        for node in nodes:
            if isinstance(node, Goto) and text_of(node.target) in targets:
                found.append(
                    Note(node.at, "changed", "It could go round for ever, so it waits for a choice.")
                )
                found.append(replace(node, waits=True))
            else:
                found.append(
                    node if isinstance(node, Link) else with_blocks(node, lambda b: broken(b, targets))
                )
        return tuple(found)

    return {name: broken(body, closing[name]) if name in closing else body for name, body in scenes.items()}


def _with_counters(scenes: Scenes) -> Scenes:
    counted: set[str] = set()

    def counter(value: Expr, here: str) -> Expr:
        args = args_of(value, "visits", "earlier visits")
        if not args or (name := text_of(args[0])) is None:
            return value
        if name == here:
            return op("-", op("visits here"), number(int(is_op(value, "earlier visits"))))
        counted.add(name)
        return Var(f"$visits to {name}") if name in scenes else number(0)

    def step(variable: str) -> Set:
        return Set(variable, op("+", Var(variable), number(1)), NOWHERE)

    scenes = {name: with_all_expressions(body, partial(counter, here=name)) for name, body in scenes.items()}
    turns = [step(_TURNS.name)] * any(_TURNS in _parts(body) for body in scenes.values())
    return {
        name: (*turns, *[step(f"$visits to {name}")] * (name in counted), *body)
        for name, body in scenes.items()
    }
