"""Turning objects and lists into plain variables: one for each field, and one for each thing in a list."""

from collections import defaultdict
from collections.abc import Iterator

from game.author.importing.passes.navigation import Scenes
from game.author.importing.tree import (
    Arm,
    Ask,
    Comment,
    Const,
    Expr,
    If,
    Node,
    Note,
    Op,
    Print,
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
    slot_of,
    text_of,
    walk,
    when,
    with_all_expressions,
)

_MAX_ENTRIES, _MAX_SHOWN = 50, 25
_CHANGES = {"push": "add", "push new": "add new", "delete": "remove", "+": "add", "-": "remove"}


def without_containers(scenes: Scenes) -> Scenes:
    scenes = _with_slots({name: mapped(body, _fields) for name, body in scenes.items()})
    lists = _Lists([node for body in scenes.values() for node in walk(body)])
    scenes = {
        name: with_all_expressions(mapped(body, lists.changed), lists.read) for name, body in scenes.items()
    }
    return {name: mapped(body, _at_random) for name, body in scenes.items()}


def _fields(node: Node) -> Iterator[Node]:
    if isinstance(node, Set) and is_op(node.value, "record"):
        args = args_of(node.value, "record")
        if len(args) % 2 == 0 and all(text_of(key) is not None for key in args[::2]):
            for key, value in zip(args[::2], args[1::2], strict=True):
                yield from _fields(Set(f"{node.name}.{text_of(key)}", value, node.at))
            return
    yield node


def _with_slots(scenes: Scenes) -> Scenes:
    """Give a variable to each place in a list whose places are set by number, unless it changes otherwise."""
    sets = [node for body in scenes.values() for node in walk(body) if isinstance(node, Set)]

    def owner(name: str) -> str:
        whole, _, last = name.rpartition(".")
        return whole if last.isdecimal() else ""

    numbered = {owner(node.name) for node in sets} - {""}
    moving = {node.name for node in sets if not is_op(node.value, "list")} & numbered
    fixed = numbered - moving

    def read(value: Expr) -> Expr:
        return slot if (slot := slot_of(value)) and owner(slot.name) in fixed else value

    def written(node: Node) -> Iterator[Node]:
        if isinstance(node, Set) and owner(node.name) in moving:
            yield Note(node.at, "left out", "A place is set by number in a list that changes in other ways.")
        elif isinstance(node, Set) and node.name in fixed:
            for index, value in enumerate(args_of(node.value, "list")):
                yield from _fields(Set(f"{node.name}.{index}", value, node.at))
        else:
            yield node

    if not numbered:
        return scenes
    return {name: with_all_expressions(mapped(body, written), read) for name, body in scenes.items()}


def _at_random(node: Node) -> Iterator[Node]:
    if isinstance(node, Set) and (lots := args_of(node.value, "either"))[1:]:
        node = If(tuple(Arm(None, (Set(node.name, one, node.at),), node.at) for one in lots), at_random=True)
    yield node


def _change(node: Set) -> tuple[str, tuple[Expr, ...]] | None:
    """Return what the node does to a list and with which things, or None if it does not change one."""
    value = node.value
    if not isinstance(value, Op):
        return None
    if value.name in ("list", "set"):
        return "fill", value.args
    if value.name not in _CHANGES or value.args[0] != Var(node.name):
        return None
    if value.name not in "+-":
        things = value.args[1:]
        return _CHANGES[value.name], (args_of(things[0], "list") or things) if things else ()
    other = value.args[1]
    if not is_op(other, "list", "set"):
        return None
    how = "add new" if is_op(other, "set") and value.name == "+" else _CHANGES[value.name]
    return how, args_of(other, "list", "set")


class _Lists:
    def __init__(self, nodes: list[Node]) -> None:
        self.things: dict[str, dict[Const, None]] = {}  # all that each list ever holds, in order
        values: dict[str, set[Expr]] = defaultdict(set)
        for node in nodes:
            if isinstance(node, Set):
                values[node.name].add(node.value)
                if change := _change(node):
                    known = self.things.setdefault(node.name, {})
                    known.update(dict.fromkeys(thing for thing in change[1] if isinstance(thing, Const)))
        # A list that never changes is written out wherever it is used.
        self.tables = {
            name: value
            for name in self.things
            for value in values[name]
            if len(values[name]) == 1
            and is_op(value, "list", "set")
            and all(isinstance(thing, Const) for thing in args_of(value, "list", "set"))
        }
        # What a text contains is known if it is only ever given fixed texts.
        asked = {node.name for node in nodes if isinstance(node, Ask)}
        self.texts = {
            Var(name): sorted(text_of(value) or "" for value in given)
            for name, given in values.items()
            if name not in asked and all(text_of(value) is not None for value in given)
        }
        self.things = {name: things for name, things in self.things.items() if len(things) <= _MAX_ENTRIES}
        parts = (part for node in nodes for value, _ in expressions_of(node) for part in parts_of(value))
        self.counted = {args[0] for part in parts if (args := args_of(part, "length", "count"))}

    def entry(self, name: str, thing: Const) -> Var:
        return Var(f"{name}.{'' if isinstance(thing.value, str) else 'the '}{thing.value} held")

    def listed(self, node: Print) -> Iterator[Node]:
        """Show the things in a list, if that is what the node prints."""
        owner, *rest = args_of(node.value, "join") or (node.value,)
        between = text_of(rest[0]) if rest else ", "
        things = self.things.get(owner.name) if isinstance(owner, Var) else None
        if not (isinstance(owner, Var) and things and len(things) <= _MAX_SHOWN and between is not None):
            yield node
            return
        yield Note(node.at, "changed", "Its things are shown once each, in the order of the story's text.")
        earlier: list[Expr] = []
        for thing in things:
            is_held = Const(True) if owner.name in self.tables else self.entry(owner.name, thing)
            gap = when(op("or", Const(False), *earlier), (Text(between, node.style),), node.at)
            yield when(is_held, (*[gap] * bool(earlier), Print(thing, node.at, node.style)), node.at)
            earlier.append(is_held)

    def changed(self, node: Node) -> Iterator[Node]:
        if isinstance(node, Print):
            yield from self.listed(node)
            return
        if isinstance(node, Set) and node.name in self.tables:
            yield Comment(f"This list is written out wherever it is used: {node.at.text}")
            return
        change = _change(node) if isinstance(node, Set) and node.name in self.things else None
        if not (isinstance(node, Set) and change and all(isinstance(thing, Const) for thing in change[1])):
            yield node
            return
        (how, things), counted = change, Var(node.name) in self.counted
        for thing in self.things[node.name]:
            entry, times = self.entry(node.name, thing), things.count(thing)
            if not times and how != "fill":
                continue
            value: Expr = (
                number(0 if how == "remove" else times) if counted else Const(times > 0 and how != "remove")
            )
            if counted and how.startswith("add"):
                value = op("+", entry, value) if how == "add" else op("max", entry, number(1))
            yield Set(entry.name, value, node.at)

    def read(self, value: Expr) -> Expr:
        if isinstance(value, Var):
            return self.tables.get(value.name, value)
        if not isinstance(value, Op) or not value.args:
            return value
        owner, *rest = value.args
        if value.name == "either":
            return Op(
                "either", tuple(one for arg in value.args for one in args_of(arg, "list", "set") or (arg,))
            )
        if is_op(owner, "list", "set"):
            return _of_a_table(value, args_of(owner, "list", "set"))
        if value.name == "contains" and isinstance(owner, Var) and owner in self.texts and len(rest) == 1:
            if (part := text_of(rest[0])) is None:
                return value
            return op(
                "or",
                Const(False),
                *(op("===", owner, Const(text)) for text in self.texts[owner] if part in text),
            )
        if not (isinstance(owner, Var) and owner.name in self.things):
            return value
        entries = {thing: self.entry(owner.name, thing) for thing in self.things[owner.name]}
        if value.name == "length":
            total: Expr = number(0)
            for entry in entries.values():
                total = op("+", total, entry)
            return total
        if value.name == "===" and rest == [op("list")]:
            return op("not", op("or", Const(False), *entries.values()))
        if value.name == "count" and len(rest) == 1 and isinstance(rest[0], Const):
            return entries.get(rest[0], number(0))
        if value.name == "contains" and len(rest) == 1:
            held = (
                op("and", op("===", rest[0], thing), op("not", op("not", entry)))
                for thing, entry in entries.items()
            )
            return op("or", Const(False), *held)
        return value


def _of_a_table(value: Op, things: tuple[Expr, ...]) -> Expr:
    """Return what is asked of a list that is written out."""
    if value.name == "length":
        return number(len(things))
    if len(value.args) != 2 or len(things) > _MAX_ENTRIES:
        return value
    asked = value.args[1]
    if value.name == "contains":
        return op("or", Const(False), *(op("===", asked, thing) for thing in things))
    if value.name == "index" and things and (asked == Const("last") or text_of(asked) is None):
        if asked == Const("last"):
            return things[-1]
        return op("pick", asked, *things)
    return value
