"""What a Twine passage means, as a tree that is the same for every story format."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

ITALIC, BOLD = 1, 2
MAX_NESTING = 60
STYLING = "The words are kept, without this styling."
NOT_FILLED_IN = "The answer is not filled in beforehand."
Loss = Literal["left out", "changed", "styling"]


class CannotImport(Exception):
    """Something has no counterpart in a story file. The message says why, as a sentence."""


class Source(Struct, frozen=True):
    """A piece of the Twine story as it was written, and where it stands."""

    file: str
    line: int
    passage: str = ""
    text: str = ""


NOWHERE = Source("", 0)  # the place of what the importer adds


class Const(Struct, frozen=True):
    value: bool | Fraction | str | None


class Var(Struct, frozen=True):
    name: str  # with its sign, as in "$gold", "_temporary" or "$player.gold"


class Op(Struct, frozen=True):
    name: str
    args: "tuple[Expr, ...]" = ()


Expr = Const | Var | Op


class Text(Struct, frozen=True):
    text: str
    style: int = 0


class Break(Struct, frozen=True):
    kind: Literal["line", "paragraph", "rule"] = "line"


class Print(Struct, frozen=True):
    value: Expr
    at: Source
    style: int = 0


class Set(Struct, frozen=True):
    name: str
    value: Expr
    at: Source


class Arm(Struct, frozen=True):
    condition: Expr | None  # It is None for an "else", and for the arms of a random choice.
    body: "Nodes"
    at: Source


class If(Struct, frozen=True):
    arms: tuple[Arm, ...]
    at_random: bool = False

    @property
    def is_complete(self) -> bool:
        return self.arms[-1].condition is None


class Link(Struct, frozen=True):
    """Something to click. If its body goes nowhere, the reader stays in the passage."""

    label: "Nodes"
    body: "Nodes"
    at: Source
    repeats: bool = False
    in_prose: bool = True  # whether its words are part of the passage's text
    regions: tuple[str, ...] = ()  # the named hooks and elements that it stands in
    framing: bool = False  # whether it comes from a header or a footer
    # A link in a passage that another link includes is known by a number. Its body is kept once, at the
    # scene's end, and it has none where it is shown. So passages may include one another.
    number: int = 0
    is_kept: bool = False


class Goto(Struct, frozen=True):
    target: Expr
    at: Source
    waits: bool = False  # whether the reader must first choose to go on


class End(Struct, frozen=True):
    dead_end: str = ""  # why the story stops here, if the author did not mean it to


class Ask(Struct, frozen=True):
    name: str
    question: "Nodes"
    at: Source
    number: bool = False
    is_box: bool = False  # A box is filled in after the whole passage has been shown.


class Include(Struct, frozen=True):
    """Another passage, or a widget, that is shown in this place."""

    target: Expr
    at: Source
    args: tuple[Expr, ...] | None = None  # Only a widget has these.
    body: "Nodes" = ()


class Group(Struct, frozen=True):
    """Nodes that share a setting. Once passages are expanded, only those with a `passage` remain."""

    body: "Nodes"
    muted: bool | None = None  # It is False for what is put in another place, and so leaves its regions.
    style: int = 0
    regions: tuple[str, ...] = ()
    passage: str = ""


class Clear(Struct, frozen=True):
    """Takes away the links in a named hook or element."""

    region: str


class Picture(Struct, frozen=True):
    address: str
    description: str
    at: Source


class Comment(Struct, frozen=True):
    text: str


class Note(Struct, frozen=True):
    """Something that did not come as it was written."""

    at: Source
    loss: Loss
    reason: str
    may_lead: bool = False  # whether it may have been a way out of the passage


Node = (
    Text
    | Break
    | Print
    | Set
    | If
    | Link
    | Goto
    | End
    | Ask
    | Include
    | Group
    | Clear
    | Picture
    | Comment
    | Note
)
Nodes = tuple[Node, ...]
_WITH_BLOCKS = {If, Link, Ask, Group, Include}


def number(value: int) -> Const:
    return Const(Fraction(value))


def op(name: str, *args: Expr) -> Op:
    return Op(name, args)


def unknown(reason: str) -> Op:
    return op("unknown", Const(reason))


def is_op(value: Expr | None, *names: str) -> bool:
    return isinstance(value, Op) and value.name in names


def args_of(value: Expr | None, *names: str) -> tuple[Expr, ...]:
    """Return the operands if the expression is one of these operations, or else nothing."""
    return value.args if isinstance(value, Op) and value.name in names else ()


def text_of(value: Expr | None) -> str | None:
    return value.value if isinstance(value, Const) and isinstance(value.value, str) else None


def slot_of(value: Expr) -> Var | None:
    """Return the variable that stands for a numbered place in a list, if the expression names one."""
    match args_of(value, "index"):
        case (Var(name), Const(Fraction() as index)) if index >= 0 and index.denominator == 1:
            return Var(f"{name}.{index}")
    return None


def parts_of(value: Expr) -> Iterator[Expr]:
    """Yield the expression and everything in it."""
    pending = [value]
    while pending:
        yield (part := pending.pop())
        if isinstance(part, Op):
            pending += part.args


def variables_in(value: Expr) -> set[str]:
    return {part.name for part in parts_of(value) if isinstance(part, Var)}


def rewritten(value: Expr, change: Callable[[Expr], Expr]) -> Expr:
    """Return the expression with `change` applied to each part, from the inside out."""
    if isinstance(value, Op):
        value = Op(value.name, tuple(rewritten(arg, change) for arg in value.args))
    return change(value)


def blocks_of(node: Node) -> tuple[Nodes, ...]:
    if isinstance(node, If):
        return tuple(arm.body for arm in node.arms)
    if isinstance(node, Link):
        return node.label, node.body
    if isinstance(node, Ask):
        return (node.question,)
    return (node.body,) if isinstance(node, Group | Include) else ()


def walk(nodes: Iterable[Node], into_links: bool = True) -> Iterator[Node]:
    """Yield every node, in the order written."""
    pending = list(nodes)[::-1]
    while pending:
        yield (node := pending.pop())
        if type(node) in _WITH_BLOCKS and (into_links or not isinstance(node, Link)):
            for block in blocks_of(node)[::-1]:
                pending += block[::-1]


def holds(nodes: Iterable[Node], *kinds: type, into_links: bool = True) -> bool:
    return any(isinstance(node, kinds) for node in walk(nodes, into_links))


def has_words(nodes: Iterable[Node]) -> bool:
    """Return whether the nodes show anything but white space, outside their links."""
    return any(
        isinstance(node, Print) or (isinstance(node, Text) and bool(node.text.strip()))
        for node in walk(nodes, into_links=False)
    )


def plain_words(nodes: Iterable[Node]) -> str:
    return " ".join("".join(node.text for node in walk(nodes) if isinstance(node, Text)).split())


def expressions_of(node: Node) -> Iterator[tuple[Expr, Source]]:
    """Yield the node's own expressions, and not those in its blocks."""
    if isinstance(node, Print | Set):
        yield node.value, node.at
    elif isinstance(node, Goto | Include):
        yield node.target, node.at
    elif isinstance(node, If):
        yield from ((arm.condition, arm.at) for arm in node.arms if arm.condition is not None)


def with_blocks(node: Node, change: Callable[[Nodes], Nodes]) -> Node:
    if isinstance(node, If):
        return replace(node, arms=tuple(replace(arm, body=change(arm.body)) for arm in node.arms))
    if isinstance(node, Link):
        return replace(node, label=change(node.label), body=change(node.body))
    if isinstance(node, Ask):
        return replace(node, question=change(node.question))
    return replace(node, body=change(node.body)) if isinstance(node, Group | Include) else node


def with_expressions(node: Node, change: Callable[[Expr], Expr]) -> Node:
    """Return the node with `change` applied to each part of its own expressions."""
    if isinstance(node, Print | Set):
        return replace(node, value=rewritten(node.value, change))
    if isinstance(node, Include) and node.args:
        return replace(node, args=tuple(rewritten(arg, change) for arg in node.args))
    if isinstance(node, Goto | Include):
        return replace(node, target=rewritten(node.target, change))
    if isinstance(node, If):
        arms = (
            replace(arm, condition=arm.condition and rewritten(arm.condition, change)) for arm in node.arms
        )
        return replace(node, arms=tuple(arms))
    return node


def mapped(nodes: Nodes, change: Callable[[Node], Iterable[Node]]) -> Nodes:
    """Return the tree with each node but text replaced by what `change` gives for it, from the inside out."""
    found: list[Node] = []
    for node in nodes:
        if type(node) is Text:
            found.append(node)
        else:
            found += change(
                with_blocks(node, lambda body: mapped(body, change)) if type(node) in _WITH_BLOCKS else node
            )
    return tuple(found)


def with_all_expressions(nodes: Nodes, change: Callable[[Expr], Expr]) -> Nodes:
    return mapped(nodes, lambda node: [with_expressions(node, change)])


def when(condition: Expr, body: Nodes, at: Source) -> If:
    return If((Arm(condition, body, at),))


def always_leaves(nodes: Nodes) -> bool:
    return any(
        isinstance(node, Goto | End)
        or (isinstance(node, Group) and always_leaves(node.body))
        or (isinstance(node, If) and node.is_complete and all(always_leaves(arm.body) for arm in node.arms))
        for node in nodes
    )
