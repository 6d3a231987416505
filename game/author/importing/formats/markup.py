"""What the story formats have in common: text, emphasis, HTML, links, timers and fields to fill in."""

import html
import re
from bisect import bisect
from collections.abc import Callable, Iterable
from html.parser import HTMLParser
from typing import Any, ClassVar

from game.author.importing.formats.javascript import script_statements
from game.author.importing.tree import (
    BOLD,
    ITALIC,
    MAX_NESTING,
    NOT_FILLED_IN,
    STYLING,
    Ask,
    Break,
    CannotImport,
    Comment,
    Const,
    End,
    Expr,
    Goto,
    Group,
    Link,
    Loss,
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
    parts_of,
    plain_words,
    slot_of,
    text_of,
)
from game.author.importing.twine_files import Passage

# Each format's pattern names its groups after the methods that read them.
COMMON = (
    r"(?P<html_comment><!--)"
    r"""|(?P<tag></?[A-Za-z][\w-]*+(?:[\s/](?:"[^"]*+"|'[^']*+'|[^<>"']++){0,80}+)?>)"""
    r"""|(?P<address>\b(?:https?|ftp|file)://(?:(?!''|//\s|//$)[^\s<>\[\]"])++)"""
    r"|(?P<entity>&#?\w{1,30};)|(?P<newline>\n)"
)
NO_SCRIPTS = "Scripts are never run."
ADDED_BELOW = "Its words are added below, since what has been shown stays on the page."
WORDS_STAY = "Words that have been shown stay on the page."
NOT_IN_A_BOX = "Its words are shown on the page, and not in a box."
NO_UNDO = "It goes back, but does not undo what has happened."
NO_STYLE_SHEETS = "Style sheets are not used."
_NO_WEB_LINKS = "A story cannot link to the web, so only the words are kept."
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_EMPHASIS = {
    **dict.fromkeys(("i", "em", "cite"), ITALIC),
    **dict.fromkeys(("b", "strong", *_HEADINGS), BOLD),
}
_PARAGRAPHS = {"p", "div", "center", "blockquote", "ul", "ol", "table", "section", "pre", *_HEADINGS}
_PLAIN_TAGS = {*_EMPHASIS, "p", "div", "span", "br", "hr", "ul", "li", "body", "html", "label", "section"}
_WHOLE_TAGS = {"script", "style", "svg", "iframe", "audio", "video", "canvas", "select", "textarea", "object"}
_VOID_TAGS = {"img", "br", "hr", "input", "source", "meta", "link", "area", "embed", "wbr"}
_LEADS = re.compile(r"\[\[|go-?to|link|click|passage|\.play\b|display|include|redirect|href", re.I)
_WEB_ADDRESS = re.compile(r"(?:https?|ftp|mailto|file|javascript):|www\.", re.I)
_RESCANS = 30  # A passage may be looked through this many times over, in search of closing marks.


class _Tag(HTMLParser):
    def __init__(self, written: str) -> None:
        super().__init__()
        self.given: dict[str, str] = {}
        self.feed(written)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.given = {name: value or "" for name, value in attrs}


def split_link(inside: str) -> tuple[str, str]:
    """Return a link's label and target. The last -> or |, or else the first <-, stands between them."""
    for arrow in ("->", "|"):
        if arrow in inside:
            label, _, target = inside.rpartition(arrow)
            return label, target
    target, arrow, label = inside.partition("<-")
    return (label if arrow else target), target


def why_unknown(value: Expr) -> str:
    """Return why the expression cannot be imported, if the parser already knows that it cannot."""
    reasons = (text_of(args[0]) for part in parts_of(value) if (args := args_of(part, "unknown")))
    return next(filter(None, reasons), "")


def effects(statements: Iterable[Expr], at: Source) -> list[Node]:
    """Return the nodes for statements of code."""
    nodes: list[Node] = []
    for statement in statements:
        args = statement.args if isinstance(statement, Op) else ()
        if is_op(statement, "=") and isinstance(args[0], Var):
            if inner := args_of(args[1], "="):
                nodes += effects([args[1]], at)
            nodes.append(Set(args[0].name, inner[0] if inner else args[1], at))
        elif is_op(statement, "=") and (slot := slot_of(args[0])):
            nodes.append(Set(slot.name, args[1], at))
        elif is_op(statement, "push", "push new", "delete") and isinstance(args[0], Var):
            nodes.append(Set(args[0].name, statement, at))
        elif is_op(statement, "goto") and args:
            nodes.append(Goto(args[0], at))
        elif is_op(statement, "restart"):
            nodes += [Note(at, "changed", "It ends the game, which can then be started again."), End()]
        else:
            reason = why_unknown(statement) or "It does not give a plain variable a value."
            nodes.append(Note(at, "left out", reason, may_lead=not is_op(statement, "=")))
    return nodes


class PassageReader:
    """Reads one passage. A subclass gives the `pattern` of its format's marks, and a method for each."""

    pattern: ClassVar[re.Pattern[str]]

    def __init__(self, passage: Passage, names: frozenset[str], depth: int = 0) -> None:
        self.passage, self.names, self.text = passage, names, passage.text
        self.at, self.depth = 0, depth
        self.out: list[Node] = []
        self.marks: set[str] = set()  # the marks of emphasis that are open
        self.elements: list[tuple[str, tuple[str, ...]]] = []  # each open tag, with its id and classes
        self.collapsing = 0
        self.line_starts = [found.end() for found in re.finditer("\n", self.text)]
        self.allowance = _RESCANS * len(self.text) + 100_000

    def read(self) -> Nodes:
        return self.block()[0]

    def block(self) -> tuple[Nodes, re.Match[str] | None]:
        """Read up to a mark whose method returns True. Return the nodes, and that mark if there is one."""
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise CannotImport(f"It is nested more than {MAX_NESTING} deep.")
        outer, self.out = self.out, []
        while found := self.pattern.search(self.text, self.at):
            self.say(self.text[self.at : found.start()])
            self.at = found.end()
            method: Callable[[re.Match[str]], Any] = getattr(self, f"on_{found.lastgroup}")
            if method(found):
                break
        else:
            self.say(self.text[self.at :])
            self.at = len(self.text)
        nodes, self.out = tuple(self.out), outer
        self.depth -= 1
        return nodes, found

    def inner(self, text: str, at: Source) -> Nodes:
        """Read markup that stands in a string or a label."""
        if not self.pattern.search(text):
            return (Text(text, self.style),)
        passage = Passage(at.passage, (), text, at.file, at.line, 0)
        return (Group(type(self)(passage, self.names, self.depth + 5).read(), style=self.style),)

    def shown(self, value: Expr, at: Source) -> Nodes:
        text = text_of(value)
        return (Print(value, at, self.style),) if text is None else self.inner(text, at)

    @property
    def style(self) -> int:
        marks = {*self.marks, *(tag for tag, _ in self.elements)} if self.elements else self.marks
        return sum({_EMPHASIS.get(mark, ITALIC if mark in ("*", "//", "_") else 0) for mark in marks} | {
            BOLD for mark in marks if mark in ("**", "''", "heading")
        })  # fmt: skip

    @property
    def regions(self) -> tuple[str, ...]:
        return tuple(name for _, names in self.elements for name in names)

    def say(self, text: str) -> None:
        if text:
            self.out.append(Text(text, self.style))

    def source(self, start: int, end: int | None = None) -> Source:
        passage = self.passage
        line = passage.first_line + bisect(self.line_starts, start) if passage.first_line else passage.line
        return Source(passage.file, line, passage.name, self.text[start : self.at if end is None else end])

    def note(self, at: Source, loss: Loss, reason: str) -> None:
        self.out.append(Note(at, loss, reason))

    def leave_out(self, at: Source, reason: str, may_lead: bool = False) -> None:
        self.out.append(Note(at, "left out", reason, may_lead or bool(_LEADS.search(at.text))))

    def spend(self, characters: int) -> None:
        self.allowance -= characters
        if self.allowance < 0:
            raise CannotImport("Too many of its brackets and marks are never closed.")

    def find(self, closer: str) -> int:
        """Return where the closing mark next stands, or -1."""
        found = self.text.find(closer, self.at)
        self.spend((len(self.text) if found < 0 else found) - self.at)
        return found

    def up_to(self, closer: str) -> str | None:
        """Return the text before the closing mark and move past that, or return None if it never comes."""
        if (end := self.find(closer)) < 0:
            return None
        text, self.at = self.text[self.at : end], end + len(closer)
        return text

    def comment(self, found: re.Match[str], closer: str) -> None:
        text = self.up_to(closer)
        self.out.append(Text(found[0], self.style) if text is None else Comment(text.strip()))

    def verbatim(self, found: re.Match[str], closer: str) -> None:
        text = self.up_to(closer)
        for index, line in enumerate((found[0] if text is None else text).split("\n")):
            self.out += [Break()] * bool(index) + [Text(line, self.style)]

    def on_html_comment(self, found: re.Match[str]) -> None:
        self.comment(found, "-->")

    def on_address(self, found: re.Match[str]) -> None:
        self.say(html.unescape(found[0]) if "&amp;" in found[0] else found[0])

    def on_entity(self, found: re.Match[str]) -> None:
        self.say(html.unescape(found[0]))

    def on_newline(self, found: re.Match[str]) -> None:
        self.marks.discard("heading")
        self.out.append(Text(" ") if self.collapsing else Break())

    def on_joined_line(self, found: re.Match[str]) -> None:
        """A backslash joins two lines, so there is nothing to show."""

    def on_rule(self, found: re.Match[str]) -> None:
        self.out.append(Break("rule"))

    def on_heading(self, found: re.Match[str]) -> None:
        self.marks.add("heading")

    def on_bullet(self, found: re.Match[str]) -> None:
        self.say("• ")

    def on_layout(self, found: re.Match[str]) -> None:
        self.note(self.source(found.start()), "styling", STYLING)

    def on_emphasis(self, found: re.Match[str]) -> None:
        mark = found[0]
        if mark == "***":
            self.marks ^= {"*", "**"}
        elif mark in self.marks:
            self.marks.remove(mark)
        elif (end := self.find(mark)) < 0:
            self.say(mark)
        else:
            self.marks.add(mark)
            if mark not in ("*", "//", "_", "**", "''"):
                self.note(self.source(found.start(), end + len(mark)), "styling", STYLING)

    def on_tag(self, found: re.Match[str]) -> None:
        name = re.split(r"[\s/>]", found[0].lstrip("</"), maxsplit=1)[0].lower()
        if name in _PARAGRAPHS or (name in ("li", "tr") and found[0][1] != "/"):
            self.out.append(Break("paragraph" if name in _PARAGRAPHS else "line"))
        if found[0][1] == "/":
            opened = [index for index, (tag, _) in enumerate(self.elements) if tag == name]
            if opened:
                del self.elements[opened[-1]]
            return
        given = _Tag(found[0]).given if "=" in found[0] else {}
        at = self.source(found.start())
        if name in _WHOLE_TAGS:
            self.up_to(f"</{name}>")
            at = self.source(found.start())
            if name == "style":
                self.note(at, "styling", NO_STYLE_SHEETS)
            else:
                reason = NO_SCRIPTS if name == "script" else f"Long Odds has nothing like <{name}>."
                self.leave_out(at, reason, may_lead=name == "script")
        elif name == "img":
            address = given.get("src") or given.get("data-passage", "")
            self.out.append(Picture(address, given.get("alt") or given.get("title", ""), at))
        elif passage := given.get("data-passage") or given.get("passage-name"):
            label = None if name in _VOID_TAGS else self.up_to(f"</{name}>")
            setter = effects(script_statements(given.get("data-setter", "")), at)
            target = Const(passage)
            self.link(
                self.inner(label or given.get("alt", ""), at), target, self.source(found.start()), setter
            )
        else:
            self.element(name, given, at)

    def element(self, name: str, given: dict[str, str], at: Source) -> None:
        if name in ("br", "hr"):
            self.out.append(Break("line" if name == "br" else "rule"))
        if any(key.startswith("on") for key in given) or given.get("href", "").startswith("javascript:"):
            self.leave_out(at, NO_SCRIPTS, may_lead=True)
        elif name == "a" and given.get("href", "#") != "#":
            self.note(at, "left out", _NO_WEB_LINKS)
        elif name in ("input", "embed", "area", "button"):
            self.leave_out(at, f"Long Odds has nothing like <{name}>.")
        elif given.keys() - {"id"} or name not in _PLAIN_TAGS:
            self.note(at, "styling", STYLING)
        if name not in _VOID_TAGS and len(self.elements) < MAX_NESTING:
            names = [f"#{given['id']}"] if "id" in given else []
            self.elements.append((name, (*names, *(f".{one}" for one in given.get("class", "").split()))))
        self.say({"li": "• ", "td": " ", "th": " ", "rt": " "}.get(name, ""))

    def link(self, label: Nodes, target: Expr, at: Source, before: Iterable[Node] = ()) -> None:
        name = text_of(target) or ""
        if name not in self.names and _WEB_ADDRESS.match(name.strip()):
            self.note(at, "left out", _NO_WEB_LINKS)
            self.out += label
        else:
            self.out.append(Link(label, (*before, Goto(target, at)), at, regions=self.regions))

    def go_back(self, label: Nodes, at: Source, undoes: bool) -> None:
        if undoes:
            self.note(at, "changed", NO_UNDO)
        self.link(label, op("previous"), at)

    def delayed(self, body: Nodes, at: Source, repeats: bool) -> Nodes:
        """Return what stands for a timer. There is no clock, so the reader chooses when to wait."""
        if holds(body, Goto, End, into_links=False) or (repeats and holds(body, Set, into_links=False)):
            note = Note(at, "changed", "There is no clock, so it is a choice, 'Wait'.")
            return note, Link((Text("Wait"),), body, at, repeats, in_prose=False, regions=self.regions)
        loss: Loss = "changed" if repeats or holds(body, Set, into_links=False) else "styling"
        return Note(at, loss, "There is no clock, so it comes at once."), *body

    def box(self, name: Expr, first: Expr, at: Source, is_number: bool = False) -> None:
        """Add a box to type in. Its question is made of the last words before it."""
        if not isinstance(name, Var):
            self.leave_out(at, "What is typed here goes into no plain variable.")
            return
        words = ""
        for node in self.out[:-40:-1]:
            if isinstance(node, Ask) or (isinstance(node, Break) and words.strip()):
                break
            words = node.text + words if isinstance(node, Text) else words
        question = re.split(r"(?<=[.!?。！？])\s+", " ".join(words.split()))[-1]
        asked = Text(question if re.search(r"\w", question) else "Your answer:")
        if first not in (Const(""), op("number", Const(""))):
            self.note(at, "styling", NOT_FILLED_IN)
        self.out += [Set(name.name, first, at), Ask(name.name, (asked,), at, is_number, is_box=True)]

    def options(
        self, name: Expr | None, options: list[tuple[Nodes, Expr]], at: Source, first: int = 0
    ) -> None:
        """Add a list to pick from. Each option is a choice that sets the variable."""
        if not options or not (name is None or isinstance(name, Var)):
            self.leave_out(at, "Its options, or its variable, cannot be told without running it.")
            return
        self.note(at, "styling", "Each of its options is a choice.")
        self.out += [Set(name.name, options[first][1], at)] if name else []
        self.out += options[first][0]
        for label, value in options:
            body = (Set(name.name, value, at), *label) if name else label
            if plain_words(label) or holds(label, Print):
                self.out.append(Link(label, body, at, name is not None, False, self.regions))
