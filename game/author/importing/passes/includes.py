"""Putting included passages and widgets in their places, and reading the markup in text that is printed."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from game.author.importing.formats.sugarcube import widget_arguments
from game.author.importing.passes.navigation import PossibleTexts
from game.author.importing.tree import (
    MAX_NESTING,
    Arm,
    Ask,
    Break,
    CannotImport,
    Clear,
    Comment,
    Const,
    End,
    Expr,
    Goto,
    Group,
    If,
    Include,
    Link,
    Node,
    Nodes,
    Note,
    Op,
    Picture,
    Print,
    Set,
    Source,
    Text,
    Var,
    args_of,
    holds,
    is_op,
    op,
    plain_words,
    text_of,
    walk,
    with_blocks,
    with_expressions,
)
from game.author.importing.twine_files import Passage

MAX_NODES_IN_A_SCENE = 200_000
_MARKUP = re.compile(r"""\[\[|<[A-Za-z/<]|//|''|\*|\([\w-]+:|\$[A-Za-z]|&#?\w+;|["“”„\n]""")
_MAX_MARKED_VALUES = 30


class _Setting(Struct, frozen=True):
    muted: bool = False
    style: int = 0
    regions: tuple[str, ...] = ()
    framing: bool = False
    inside: tuple[str, ...] = ()  # the passages, widgets and printed variables that are being put in
    args: tuple[Expr, ...] | None = None
    contents: "tuple[Nodes, _Setting] | None" = None
    depth: int = 0
    in_link: bool = False


class Expander:
    def __init__(
        self, bodies: dict[str, Nodes], widgets: dict[str, Nodes], read: Callable[[str, Source], Nodes]
    ) -> None:
        self.bodies, self.widgets, self.read = bodies, widgets, read
        everything = [node for body in (*bodies.values(), *widgets.values()) for node in walk(body)]
        self.texts = PossibleTexts(everything, bodies)
        self.assigned = {node.name.partition(".")[0] for node in everything if isinstance(node, Set)}
        targets = {node.target for node in everything if isinstance(node, Include)}
        self.includable = {name for target in targets for name in self.texts.passages(target)}
        self.passage = Passage("", (), "", "", 0, 0)
        self.included: set[str] = set()  # what the latest scene includes
        self.widgets_used: set[str] = set()
        self.count = 0
        self.numbers: dict[tuple[Source, object], int] = {}
        self.kept: list[tuple[Link, _Setting]] = []

    def scene(self, passage: Passage, parts: list[tuple[Nodes, bool]]) -> Nodes:
        """Expand the parts of a scene. Each comes with whether it is a header, a footer or the like."""
        self.passage, self.included, self.count = passage, set(), 0
        self.numbers, self.kept, nodes = {}, [], list[Node]()
        for body, framing in parts:
            nodes += self.block(body, _Setting(framing=framing, inside=(passage.name,)))
        for link, setting in self.kept:  # The list grows as these are expanded.
            nodes.append(replace(self.link(link, replace(setting, depth=0)), in_prose=False, is_kept=True))
        return tuple(nodes)

    def link(self, node: Link, setting: _Setting) -> Link:
        body = self.block(node.body, replace(setting, inside=(), in_link=True))
        regions = (*setting.regions, *node.regions)
        label = self.block(node.label, setting)
        return replace(node, label=label, body=body, regions=regions, framing=setting.framing)

    def block(self, nodes: Nodes, setting: _Setting) -> Nodes:
        self.count += len(nodes) + 1
        if self.count > MAX_NODES_IN_A_SCENE or setting.depth > MAX_NESTING:
            raise CannotImport("With what it includes, it is too long or is nested too deeply.")
        setting = replace(setting, depth=setting.depth + 1)
        return tuple(new for node in nodes for new in self.node(node, setting))

    def folded(self, value: Expr, setting: _Setting) -> Expr:
        """Fill in what is known once it is known which passage the reader is in."""
        here = Const(self.passage.name)
        if value == op("passage"):
            return here
        if value == op("tags"):
            return Op("list", tuple(map(Const, self.passage.tags)))
        if value in (op("visits"), op("visits", here)):
            return op("visits here")
        if value == op("seen", here):
            return Const(True)
        return value if setting.args is None else widget_arguments(value, setting.args)

    def node(self, node: Node, setting: _Setting) -> Iterator[Node]:
        node = with_expressions(node, lambda value: self.folded(value, setting))
        if isinstance(node, Group):
            muted = setting.muted if node.muted is None else node.muted
            own = (_region(name, setting) for name in node.regions)
            regions = (*(() if node.muted is False else setting.regions), *own)
            yield from self.block(
                node.body, replace(setting, muted=muted, style=setting.style | node.style, regions=regions)
            )
        elif isinstance(node, Include):
            yield from self.include(node, setting)
        elif setting.muted and isinstance(node, Text | Break | Print | Link | Picture | Ask):
            # Twine does not show these either.
            words = node.text if isinstance(node, Text) else "" if isinstance(node, Break) else node.at.text
            yield from [Comment(words.strip())] if words.strip() else ()
        elif isinstance(node, Text):
            yield Text(node.text, node.style | setting.style) if setting.style else node
        elif isinstance(node, Print):
            yield from self.printed(node.value, node.at, replace(setting, style=setting.style | node.style))
        elif isinstance(node, Link) and setting.in_link and setting.inside:
            key = node.at, (setting.args, plain_words(node.label), setting.contents and setting.contents[0])
            if key not in self.numbers:
                self.numbers[key] = len(self.numbers) + 1
                self.kept.append((replace(node, number=self.numbers[key]), setting))
            yield self.link(replace(node, body=(), number=self.numbers[key]), setting)
        elif isinstance(node, Link):
            yield self.link(node, setting)
        elif isinstance(node, Clear):
            yield Clear(_region(node.region, setting))
        elif isinstance(node, Note) and setting.framing:
            yield replace(node, may_lead=False)
        else:
            yield with_blocks(node, lambda body: self.block(body, setting))

    def include(self, node: Include, setting: _Setting) -> Nodes:
        name, at = text_of(node.target), node.at
        if name is None:
            lots = args_of(node.target, "either")
            targets = lots or tuple(map(Const, self.texts.passages(node.target)))
            if not targets:
                return (
                    Note(at, "left out", "Which passage it shows cannot be told without running it.", True),
                )
            arms = (
                Arm(None if lots else op("===", node.target, one), (Include(one, at),), at) for one in targets
            )
            return self.block((If(tuple(arms), at_random=bool(lots)),), setting)
        is_widget = node.args is not None and name in self.widgets
        name = name if name in self.bodies or is_widget else name.strip()
        if (key := f"<<{name}>>" if is_widget else name) in setting.inside:
            return (Note(at, "left out", "It would include itself."),)
        inner = replace(setting, inside=(*setting.inside, key))
        if is_widget:
            self.widgets_used.add(name)
            return self.block(
                self.widgets[name], replace(inner, args=node.args, contents=(node.body, setting))
            )
        if name in self.bodies and not node.body:
            self.included.add(name)
            return (Group(self.block(self.bodies[name], inner), passage=name),)
        if node.args is None:
            return (Note(at, "left out", f"There is no passage called '{name}'.", True),)
        reason = f"<<{name}>> is not a macro that the importer knows."
        if node.body and not holds(node.body, Set, Goto, End, into_links=False):
            opening = replace(at, text=at.text[: at.text.find(">>") + 2])
            return Note(opening, "changed", f"{reason} Its words are kept."), *self.block(
                node.body, replace(setting, muted=False)
            )
        return (Note(at, "left out", reason, may_lead=True),)

    def printed(self, value: Expr, at: Source, setting: _Setting) -> Nodes:
        if bare := args_of(value, "bare"):
            value, written = bare[0], text_of(bare[1]) or ""
            if re.split(r"[.\[]", written)[0] not in (*self.assigned, "_contents", "_args", "$args"):
                note = Note(at, "changed", "No passage gives it a value, so its name is shown.")
                return *[note] * (written[0] == "$"), Text(written, setting.style)
        if value == Var("_contents") and setting.contents:
            body, outer = setting.contents
            return self.block(
                body, replace(setting, args=outer.args, contents=outer.contents, inside=outer.inside)
            )
        if (text := text_of(value)) is not None:
            return self.block(self.read(text, at), setting)
        if (lots := args_of(value, "either"))[1:]:
            return self.block(
                (If(tuple(Arm(None, (Print(one, at),), at) for one in lots), at_random=True),), setting
            )
        if cases := args_of(value, "if"):
            arms = Arm(cases[0], (Print(cases[1], at),), at), Arm(None, (Print(cases[2], at),), at)
            return self.block((If(arms),), setting)
        terms = _terms(value)
        if any(_MARKUP.search(text_of(term) or "") for term in terms):
            return self.joined(terms, at, setting)
        plain = Print(value, at, setting.style)
        if isinstance(value, Var) and value.name not in setting.inside:
            marked = sorted(filter(_MARKUP.search, self.texts.given.get(value.name, ())))
            if 0 < len(marked) <= _MAX_MARKED_VALUES:
                inner = replace(setting, inside=(*setting.inside, value.name))
                known = (
                    Arm(op("===", value, Const(one)), self.block(self.read(one, at), inner), at)
                    for one in marked
                )
                return (If((*known, Arm(None, (plain,), at))),)
            if marked:
                return Note(at, "changed", "Any markup in its value is shown as it is."), plain
        return (plain,)

    def joined(self, terms: list[Expr], at: Source, setting: _Setting) -> Nodes:
        """Read markup that is put together from strings and variables, such as "[[" + $next + "]]"."""
        pieces = [term.name if isinstance(term, Var) else text_of(term) for term in terms]
        follows = (text_of(after) or "x" for term, after in pairwise(terms) if isinstance(term, Var))
        if None in pieces or any(re.match(r"\w", text) for text in follows):
            if any(re.search(r"\[\[|<<|\([\w-]+:|<img", text_of(term) or "") for term in terms):
                return (
                    Note(at, "left out", "It writes markup that cannot be told without running it.", True),
                )
            return tuple(node for term in terms for node in self.printed(term, at, setting))
        return self.block(self.read("".join(filter(None, pieces)), at), setting)


def _region(name: str, setting: _Setting) -> str:
    """Return the region's name, which a widget may have been given as an argument."""
    found = re.fullmatch(r"[$_]args\[([0-9])\]", name)
    given = (setting.args or ())[int(found[1]) :] if found else ()
    return (text_of(given[0]) or "") if given else name


def _terms(value: Expr) -> list[Expr]:
    """Return the pieces of text that are added together. Numbers before any text stay a sum."""
    if is_op(value, "+") and any(text_of(term) is not None for term in _all_terms(value)):
        left, right = args_of(value, "+")
        return [*_terms(left), right]
    return [value]


def _all_terms(value: Expr) -> list[Expr]:
    sides = args_of(value, "+")
    return [*_all_terms(sides[0]), sides[1]] if sides else [value]
