"""Moving things to where a story file needs them: questions, jumps, and the words of links."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import count, groupby

from msgspec.structs import replace

from game.author.importing.passes.navigation import Scenes
from game.author.importing.tree import (
    NOT_FILLED_IN,
    NOWHERE,
    Arm,
    Ask,
    Break,
    Clear,
    Comment,
    Const,
    End,
    Expr,
    Goto,
    Group,
    If,
    Link,
    Node,
    Nodes,
    Note,
    Op,
    Picture,
    Print,
    Set,
    Text,
    Var,
    args_of,
    blocks_of,
    expressions_of,
    has_words,
    holds,
    is_op,
    mapped,
    number,
    op,
    parts_of,
    text_of,
    walk,
    when,
    with_blocks,
    with_expressions,
)

_SENTENCE_END = re.compile(r"""[.!?…:。！？：]["'”’」』»)\s]*\Z""")
_NO_WORDS = re.compile(r"\s*\d{1,2}[.)]\s*|[\s•·>|/~*+=,.;:()\[\]<→⇒►▶»›—–-]*")
_WHOLE = re.compile(r"-?[0-9]{1,9}")
_NOTHING, _SENTENCE, _WORDS = range(3)  # what stands on a line before a link


def with_questions_placed(scenes: Scenes) -> Scenes:
    """Give each prompt a line of its own, put each box after its text, and ask for numbers as such."""
    scenes = {name: _boxes_last(mapped(body, _prompts), count(1)) for name, body in scenes.items()}
    nodes = [node for body in scenes.values() for node in walk(body)]
    parts = [part for node in nodes for value, _ in expressions_of(node) for part in parts_of(value)]
    in_sums = {arg for part in parts for arg in args_of(part, "number", "<", ">", "<=", ">=", "-", "*", "/")}
    # One variable may take a number in one passage and a word in another, and the word must stay possible.
    for sides in (args_of(part, "===", "==") for part in parts):
        if any(text and not _WHOLE.fullmatch(text) for text in map(text_of, sides)):
            in_sums -= {inner for side in sides for inner in parts_of(side)}
    numbers = {Var(node.name) for node in nodes if isinstance(node, Ask)} & in_sums

    def compared(value: Expr) -> Expr:
        sides = args_of(value, "===", "==")
        if not isinstance(value, Op) or numbers.isdisjoint(sides):
            return value
        return op(value.name, *(number(int(text)) if (text := text_of(side)) else side for side in sides))

    def as_number(node: Node) -> Iterator[Node]:
        if isinstance(node, Ask) and Var(node.name) in numbers:
            node = replace(node, number=True)
        elif (
            isinstance(node, Set) and Var(node.name) in numbers and (text := text_of(node.value)) is not None
        ):
            if text and not _WHOLE.fullmatch(text):
                yield Note(node.at, "changed", f"{node.name} is typed as a number, so this text becomes 0.")
            node = replace(node, value=number(int(text) if _WHOLE.fullmatch(text) else 0))
        yield with_expressions(node, compared)

    return {name: mapped(body, as_number) for name, body in scenes.items()} if numbers else scenes


def _prompts(node: Node) -> Iterator[Node]:
    asked: list[Node] = []
    at = next((at for _, at in expressions_of(node)), None)
    whole = node.name if isinstance(node, Set) and is_op(node.value, "prompt") else ""

    def hoisted(value: Expr) -> Expr:
        if not (at and (args := args_of(value, "prompt"))):
            return value
        name = whole or f"_answer {len(asked) + 1}"
        if args[1:] and args[1] != Const(""):
            asked.append(Note(at, "styling", NOT_FILLED_IN))
        text = text_of(args[0])
        asked.append(Ask(name, (Print(args[0], at) if text is None else Text(text),), at))
        return Var(name)

    node = with_expressions(node, hoisted) if at else node
    yield from asked
    if not (whole and asked):
        yield node


def _boxes_last(body: Nodes, numbers: Iterator[int]) -> Nodes:
    last: list[Node] = []

    def moved(nodes: Nodes, is_sure: bool) -> Nodes:
        found: list[Node] = []
        for node in nodes:
            if isinstance(node, Link):
                found.append(replace(node, body=_boxes_last(node.body, numbers)))
            elif not (isinstance(node, Ask) and node.is_box):
                found.append(with_blocks(node, partial(moved, is_sure=is_sure and isinstance(node, Group))))
            elif is_sure:
                last.append(node)
            else:
                found.append(Set(name := f"_box {next(numbers)}", Const(True), node.at))
                last.append(when(Var(name), (node,), node.at))
        return tuple(found)

    return (*moved(body, True), *last) if holds(body, Ask) else body


def with_jumps_last(body: Nodes) -> Nodes:
    """SugarCube runs the rest of a passage after a <<goto>>, and the last one counts. Do the same."""
    body = mapped(
        body, lambda node: [replace(node, body=_jumps_last(node.body)) if isinstance(node, Link) else node]
    )
    return _jumps_last(body)


def _jumps_last(body: Nodes) -> Nodes:
    if not _acts_after_a_jump(body, False)[0]:
        return body
    jumps: list[Goto | End] = []
    going, at = Var("_going"), NOWHERE

    def deferred(nodes: Nodes) -> Nodes:
        found: list[Node] = []
        for acts, run in groupby(nodes, lambda node: holds([node], Set, Goto, End, into_links=False)):
            if not acts:
                rest = tuple(run)
                is_seen = has_words(rest) or holds(rest, Link, Picture, Ask)
                found += [when(op("===", going, number(0)), rest, at)] if jumps and is_seen else rest
                continue
            for node in run:
                if isinstance(node, Goto | End):
                    jumps.append(node)
                    node = Set(going.name, number(len(jumps)), at)
                found.append(with_blocks(node, deferred))
        return tuple(found)

    body = deferred(body)
    arms = tuple(Arm(op("===", going, number(index)), (jump,), at) for index, jump in enumerate(jumps, 1))
    if any(isinstance(node, Set) and node.name == going.name for node in body):
        arms = (*arms[:-1], replace(arms[-1], condition=None))
    return Set(going.name, number(0), at), *body, *(arms[0].body if arms[0].condition is None else [If(arms)])


def _acts_after_a_jump(nodes: Nodes, jumped: bool) -> tuple[bool, bool]:
    """Return whether anything is set or jumps after a jump, and whether there may have been a jump."""
    for node in nodes:
        if jumped and isinstance(node, Set | Goto | End):
            return True, True
        inner = [_acts_after_a_jump(block, jumped) for block in blocks_of(node) if not isinstance(node, Link)]
        if any(acts for acts, _ in inner):
            return True, True
        jumped = jumped or isinstance(node, Goto | End) or any(after for _, after in inner)
    return False, jumped


def with_links_placed(body: Nodes) -> Nodes:
    """Keep a link's words in the prose only where a sentence needs them, since each is a choice as well."""
    body = mapped(body, _without_idle_link)
    placer = _LinkPlacer()
    placer.forward(body, _NOTHING)
    return placer.backward(body, False, False)[0]


def _without_idle_link(node: Node) -> Iterator[Node]:
    if isinstance(node, Link) and node.number and not node.is_kept:
        yield node
        return
    if (
        not isinstance(node, Link)
        or has_words(node.body)
        or holds(node.body, Set, Goto, End, Link, Picture, Ask, Clear)
    ):
        yield node
        return
    notes = [inner for inner in walk(node.body) if isinstance(inner, Note)]
    is_lost = any(note.loss != "styling" for note in notes)
    yield Note(
        node.at, "left out" if is_lost else "styling", "This link would do nothing, so it is no choice."
    )
    yield from (inner for inner in walk(node.body) if isinstance(inner, Note | Comment))
    yield from node.label if node.in_prose else ()


def _is_worded(node: Node) -> bool:
    return isinstance(node, Print) or (isinstance(node, Text) and not _NO_WORDS.fullmatch(node.text))


class _LinkPlacer:
    """Looks along each line in both directions. The arms of a condition do not see each other."""

    def __init__(self) -> None:
        self.before: list[int] = []  # for each link, in the order written

    def forward(self, nodes: Nodes, state: int) -> int:
        for node in nodes:
            if isinstance(node, Break):
                state = _NOTHING
            elif isinstance(node, Link):
                self.before.append(state)
            elif isinstance(node, If | Group):
                ends = [self.forward(block, state) for block in blocks_of(node)]
                state = max(ends if isinstance(node, Group) or node.is_complete else [*ends, state])
            elif isinstance(node, Text) and (_is_worded(node) or (state and node.text.strip())):
                state = _SENTENCE if _SENTENCE_END.search(node.text[-20:]) else _WORDS
            elif isinstance(node, Print):
                state = _WORDS
        return state

    def backward(self, nodes: Nodes, on_line: bool, later: bool) -> tuple[Nodes, bool, bool]:
        """Return the nodes, and whether words follow their start: on the same line, and anywhere."""
        found: list[Node] = []
        for node in nodes[::-1]:
            if isinstance(node, Break):
                on_line = False
            elif isinstance(node, Link):
                before = self.before.pop()
                is_needed = on_line or before == _WORDS or (before == _SENTENCE and later)
                node = replace(node, in_prose=node.in_prose and is_needed, body=with_links_placed(node.body))
            elif isinstance(node, Group):
                body, on_line, later = self.backward(node.body, on_line, later)
                node = replace(node, body=body)
            elif isinstance(node, If):
                results = [self.backward(arm.body, on_line, later) for arm in node.arms[::-1]][::-1]
                arms = (replace(arm, body=result[0]) for arm, result in zip(node.arms, results, strict=True))
                on_line = any(result[1] for result in results) or (on_line and not node.is_complete)
                node, later = replace(node, arms=tuple(arms)), any(result[2] for result in results)
            elif _is_worded(node):
                on_line = later = True
            found.append(node)
        return _without_bullets(found[::-1]), on_line, later


def _without_bullets(nodes: list[Node]) -> Nodes:
    """Drop the bullets and dividers from a line that has nothing else but links."""
    found: list[Node] = []
    for _, run in groupby(nodes, lambda node: isinstance(node, Break)):
        line = list(run)
        inside = list(walk(line, into_links=False))
        links = [node for node in inside if isinstance(node, Link)]
        if links and not any(link.in_prose for link in links) and not any(map(_is_worded, inside)):
            line = [node for node in line if not isinstance(node, Text)]
        found += line
    return tuple(found)
