"""Reading a passage that is written in SugarCube, or in the Twine 1 formats from which it grew."""

import re

from game.author.importing.formats.javascript import script_statements, script_value
from game.author.importing.formats.markup import (
    ADDED_BELOW,
    COMMON,
    NO_SCRIPTS,
    NOT_IN_A_BOX,
    WORDS_STAY,
    PassageReader,
    effects,
    split_link,
)
from game.author.importing.formats.tokens import STRING, unquoted
from game.author.importing.tree import (
    STYLING,
    Arm,
    Break,
    Clear,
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
    Picture,
    Print,
    Set,
    Source,
    Text,
    Var,
    args_of,
    holds,
    is_op,
    number,
    op,
    parts_of,
    text_of,
    when,
)
from game.author.importing.twine_files import Passage

_SQUARE = r"\[(?:[<>]?[Ii][Mm][Gg])?\[(?:[^\[\]\n]++|\]\[|\[[^\[\]\n]*+\]){1,60}+\]\]"
_STRING = r""""(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'"""  # A lone quote must not hide a macro's end.
_MACRO = re.compile(rf"<<(/?[A-Za-z][\w-]*|[=-])((?:{_SQUARE}|{_STRING}|`[^`]*+`|[^>]|>(?!>))*+)>>", re.S)
_VARIABLE = r"(?:\$|(?<![0-9A-Za-z_])_)[A-Za-z][A-Za-z0-9_]*+"
_NAKED = rf"""{_VARIABLE}(?:\.[A-Za-z_]\w*+|\[(?:\d+|"[^"\n]*"|'[^'\n]*'|{_VARIABLE})\]){{0,20}}"""
_ARGUMENT = re.compile(rf"{_SQUARE}|{STRING}|`[^`]*`|\S+", re.S)
_CLOSER = re.compile(r"<<(?:/|end)([\w-]+)\s*>>")
_PARTS = {
    "if": ("elseif", "else"),
    "switch": ("case", "default"),
    "timed": ("next",),
    **dict.fromkeys(("cycle", "listbox"), ("option", "optionsfrom")),
}
_REVEALS = ("linkappend", "linkprepend", "linkreplace")
_LINKS = ("link", "button", "click")
_CONTAINERS = {*_PARTS, *_LINKS, *_REVEALS, "nobr", "silently", "silent", "widget", "repeat", "type", "for"}
_PLAYS = re.compile(r"""(?:Engine\.play|state\.(?:play|display))\(\s*["']([^"'\n]+)["']\s*[,)]""")
_SOUNDS = re.compile(r"\w*(?:audio|playlist|sound)\w*|track")

Section = tuple[str, str, Source, Nodes]  # a tag's name, its arguments and its text, and what follows it


class SugarCubeReader(PassageReader):
    pattern = re.compile(
        r"(?P<joined_line>\\[ \t]*(?:\n|\Z)|\n[ \t]*\\)|(?P<macro><<(?=/?[A-Za-z]|[=-]))"
        r"|(?P<short_print><<\$[^<>\n]+>>)|(?P<verbatim>\"\"\"|<nowiki>|\{\{\{)|"
        rf"{COMMON}|(?P<square>{_SQUARE})|(?P<comment>/\*|/%)|(?P<dollar>\$\$)|(?P<variable>(?a:{_NAKED}))"
        r"|(?P<rule>^-{4,}[ \t]*$)|(?P<heading>^!{1,6})|(?P<bullet>^[*#]+)"
        r"|(?P<layout>^>+)|(?P<dash>(?<!-)--(?!-))"
        r"|(?P<emphasis>//|''|__|==|~~|\^\^)|(?P<styled>@@(?:[.#][\w.#-]+;|[\w-]+ ?:[^;|\n@]{1,200};)*)",
        re.M,
    )

    def __init__(self, passage: Passage, names: frozenset[str], depth: int = 0) -> None:
        super().__init__(passage, names, depth)
        self.collapsing = int("nobr" in passage.tags)
        self.closed = set(_CLOSER.findall(self.text))
        self.open: list[str] = []
        self.stop: tuple[str, str, Source] | None = None  # the tag at which the last block stopped
        self.widgets: dict[str, Nodes] = {}

    def on_comment(self, found: re.Match[str]) -> None:
        self.comment(found, found[0][::-1])

    def on_verbatim(self, found: re.Match[str]) -> None:
        self.verbatim(found, {"<nowiki>": "</nowiki>", "{{{": "}}}"}.get(found[0], found[0]))

    def on_dollar(self, found: re.Match[str]) -> None:
        self.say("$")

    def on_dash(self, found: re.Match[str]) -> None:
        self.say("—")

    def on_styled(self, found: re.Match[str]) -> None:
        if found[0] == "@@" and any(tag == "@@" for tag, _ in self.elements):
            self.elements = [element for element in self.elements if element[0] != "@@"]
        else:
            self.elements = [*self.elements[:50], ("@@", tuple(re.findall(r"[.#][\w-]+", found[0])))]
            self.note(self.source(found.start()), "styling", STYLING)

    def on_variable(self, found: re.Match[str]) -> None:
        at = self.source(found.start())
        self.out.append(Print(op("bare", script_value(found[0]), Const(found[0])), at, self.style))

    def on_short_print(self, found: re.Match[str]) -> None:
        self.out.append(Print(script_value(found[0][2:-2]), self.source(found.start()), self.style))

    def on_square(self, found: re.Match[str]) -> None:
        at = self.source(found.start())
        label, target, setter = self.square(found[0], at)
        if target is not None:
            self.link(label, target, at, setter)

    def square(self, written: str, at: Source) -> tuple[Nodes, Expr | None, list[Node]]:
        """Return the label, the target and the setter of a link or a picture. A picture is added here."""
        first, *rest = written[written.index("[", 1) + 1 : -2].split("][", 1 if written[1] == "[" else 2)
        words, name = (part.strip() for part in split_link(first))
        if written[1] != "[":
            self.out.append(Picture(name, "" if words == name else words, at))
            if not rest:
                return (), None, []
            words, name = "" if words == name else words, rest.pop(0).strip()
        label, target = self.worked_out(words), self.worked_out(name)
        return self.shown(label, at), target, effects(script_statements("".join(rest)), at)

    def worked_out(self, text: str) -> Expr:
        """Return a part of a link. SugarCube takes it for an expression if it is one, and for text if not."""
        if text in self.names or not re.search(r"""^["']|[$_][A-Za-z]|\w\(""", text):
            return Const(text)
        value = script_value(text)
        return Const(text) if any(is_op(part, "unknown") for part in parts_of(value)) else value

    def on_macro(self, found: re.Match[str]) -> bool:
        if not (tag := _MACRO.match(self.text, found.start())):
            self.spend(10 * (len(self.text) - self.at))
            self.leave_out(self.source(found.start(), self.at + 20), "This macro is never closed.", True)
            self.say("<<")
            return False
        self.at = tag.end()
        name, written, at = tag[1], tag[2].strip(), self.source(tag.start())
        if name == "else" and re.match(r"if\b", written):
            name, written = "elseif", written[2:]
        closes = name[1:] if name[0] == "/" else name[3:] if name.startswith("end") else ""
        if closes in self.open or (self.open and name in _PARTS.get(self.open[-1], ())):
            self.stop = (f"/{closes}" if closes else name), written, at
            return True
        if name[0] == "/" or closes in _CONTAINERS or any(name in parts for parts in _PARTS.values()):
            self.note(at, "left out", "It belongs to no macro that is open here.")
        elif name == "script":
            self.script(tag.start())
        elif name in _CONTAINERS or name in self.closed:
            self.container(name, self.sections(name, written, at), self.source(tag.start()))
        else:
            self.command(name, written, at)
        return False

    def script(self, start: int) -> None:
        code = self.up_to("<</script>>") or self.up_to("<<endscript>>") or ""
        statements = script_statements(code)
        if len(statements) == 1 and is_op(statements[0], "goto", "restart"):
            self.out += effects(statements, self.source(start))
        elif len(named := set(_PLAYS.findall(code))) == 1 and set(self.open) & set(_LINKS):
            at, name = self.source(start), named.pop()
            self.note(at, "left out", f"{NO_SCRIPTS} This one names '{name}', so the link leads there.")
            self.out.append(Goto(Const(name), at))
        else:
            self.leave_out(self.source(start), NO_SCRIPTS, may_lead=True)

    def sections(self, name: str, written: str, at: Source) -> list[Section]:
        sections, tag, outer = [], (name, written, at), (self.marks, self.collapsing)
        self.open.append(name)
        while True:
            self.marks, self.collapsing = outer[0].copy(), outer[1] + (name == "nobr")
            body, stopped = self.block()
            sections.append((*tag, body))
            if not (stopped and self.stop) or self.stop[0][0] == "/":
                break
            tag = self.stop
        self.open.pop()
        self.marks, self.collapsing = outer
        if not (stopped and self.stop and self.stop[0] == f"/{name}"):
            self.at = stopped.start() if stopped else self.at
            self.note(at, "changed", "It is never closed, so it is taken to run as far as it can.")
        return sections

    def arguments(self, written: str) -> list[Expr]:
        values: list[Expr] = []
        for word in _ARGUMENT.findall(written):
            if word[0] in "\"'" and len(word) > 1 and word[-1] == word[0]:
                values.append(Const(unquoted(word)))
            elif word.startswith("[[") and word.endswith("]]"):
                values.append(self.worked_out(split_link(word[2:-2].split("][")[0])[1].strip()))
            elif re.match(r"[`$_]|setup\.|-?[\d.]+$|(?:true|false|null|undefined)$|\w+\(\)$", word):
                values.append(script_value(word.strip("`")))
            else:
                values.append(Const(word))
        return values

    def labelled(self, written: str, at: Source) -> tuple[Nodes, Expr | None, list[Node]]:
        """Return the label, the target and the setter that a macro's arguments give."""
        if found := re.match(_SQUARE, written):
            return self.square(found[0], at)
        args = self.arguments(written)
        return (self.shown(args[0], at) if args else ()), (args[1] if args[1:] else None), []

    def command(self, name: str, written: str, at: Source) -> None:
        args = self.arguments(written)
        if name in ("set", "run", "remember"):
            self.out += effects(script_statements(written), at)
        elif name in ("unset", "forget"):
            self.out += [Set(variable, Const(None), at) for variable in re.findall(_VARIABLE, written)]
        elif name in ("print", "=", "-"):
            self.out.append(Print(script_value(written), at, self.style))
        elif name in ("goto", "include", "display") and args:
            # Twine 1 takes an expression here, and SugarCube a list of arguments.
            target = args[0] if not re.search(r"[+(]", written) else script_value(written.strip("`"))
            target = args[0] if is_op(target, "unknown", "list") else target
            self.out.append(Goto(target, at) if name == "goto" else self.grouped(Include(target, at)))
        elif name == "popup" and args and text_of(args[0]) in self.names:  # Chapel's, which many stories use
            self.note(at, "styling", NOT_IN_A_BOX)
            self.out.append(
                Group((Break("paragraph"), Include(args[0], at), Break("paragraph")), muted=False)
            )
        elif name in ("back", "return"):
            label, named, _ = self.labelled(written, at)
            if named is None:
                self.go_back(label or (Text(name.title()),), at, undoes=name == "back")
            else:
                self.link(label, named, at)
        elif name in ("choice", "actions"):
            self.menu(name, written, at)
        elif name in ("textbox", "textarea", "numberbox", "textinput") and args:
            first = args[1] if args[1:] and name != "textinput" else Const("")
            self.box(
                _receiver(args[0]),
                op("number", first) if name == "numberbox" else first,
                at,
                name == "numberbox",
            )
            if name != "textarea" and args[2:] and text_of(args[2]) != "autofocus":
                self.out.append(Link((Text("Go on"),), (Goto(args[2], at),), at, in_prose=False))
        elif name in ("radiobutton", "checkbox") and len(args) > 1 + (name == "checkbox"):
            self.tick(name, args, at)
        elif name == "remove" and args:
            self.note(at, "styling", WORDS_STAY)
            self.out.append(Clear(text_of(args[0]) or ""))
        elif name in ("addclass", "removeclass", "toggleclass"):
            self.note(at, "styling", STYLING)
        elif _SOUNDS.fullmatch(name):
            self.note(at, "left out", "Sounds are not imported. Add them with @sound or @music.")
        elif name != "stop":
            self.out.append(self.grouped(Include(Const(name), at, tuple(args))))

    def grouped(self, node: Node) -> Group:
        return Group((node,), style=self.style, regions=self.regions)

    def menu(self, name: str, written: str, at: Source) -> None:
        """Add the links of <<actions>>, each of which can be taken once, or the one link of <<choice>>."""
        words = _ARGUMENT.findall(written)
        for word in words if name == "actions" else words[:1]:
            label, target, setter = self.labelled(word, at)
            target = target or self.arguments(word)[0]
            if name == "choice" and words[1:]:
                label = self.shown(self.arguments(words[1])[0], at)
            taken = f"$took {text_of(target)}" if name == "actions" else f"$chose in {self.passage.name}"
            link = Link(
                label, (*setter, Set(taken, Const(True), at), Goto(target, at)), at, regions=self.regions
            )
            self.out += [when(op("not", Var(taken)), (link,), at), *[Break()] * (name == "actions")]

    def tick(self, name: str, args: list[Expr], at: Source) -> None:
        """Add a radio button or a check box. Its label is made of the words that follow it."""
        variable, ticked = _receiver(args[0]), Const("checked") in args[2:]
        words = re.sub(r"<[^<>]*>", "", re.split(r"\n|<<|<br|</label", self.text[self.at : self.at + 200])[0])
        label = (
            self.inner(words.strip(), at) if words.strip() else (Print(args[1 + (name == "checkbox")], at),)
        )
        if name == "checkbox":
            states = [((Text("[ ] "), *label), args[1]), ((Text("[x] "), *label), args[2])]
            shown = len(self.out)
            self.options(variable, list(states), at, int(ticked))
            self.out[shown:] = [
                node for node in self.out[shown:] if not isinstance(node, Text | Group | Print)
            ]
        elif isinstance(variable, Var):
            self.note(at, "styling", "It is a choice.")
            setting = Set(variable.name, args[1], at)
            self.out += [*[setting] * ticked, Link(label, (setting, *label), at, True, False, self.regions)]
        else:
            self.leave_out(at, "What is picked here goes into no plain variable.")

    def container(self, name: str, sections: list[Section], whole: Source) -> None:
        _, written, at, body = sections[0]
        args = self.arguments(written)
        if name == "if":
            arms = [
                Arm(None if tag == "else" else script_value(text), body, at)
                for tag, text, at, body in sections
            ]
            self.branches(arms)
        elif name == "switch":
            subject: Expr = script_value(written)
            if not isinstance(subject, Var):
                self.out.append(Set(kept := f"_switch {len(self.open)}", subject, at))
                subject = Var(kept)
            tests = [[op("===", subject, one) for one in self.arguments(text)] for _, text, _, _ in sections]
            cases = zip(tests[1:], sections[1:], strict=True)
            self.branches(
                [Arm(op("or", *test) if test else None, body, at) for test, (*_, at, body) in cases]
            )
        elif name in _LINKS:
            label, target, setter = self.labelled(written, at)
            if target is None:
                self.out.append(Link(label, (Group(body, muted=True),), at, True, regions=self.regions))
            else:
                self.link(label, target, at, (Group(body, muted=True), *setter))
        elif name in _REVEALS and args:
            self.out.append(Link(self.shown(args[0], at), body, at, regions=self.regions))
        elif name in ("replace", "append", "prepend") and args:
            regions = tuple(part.strip() for part in (text_of(args[0]) or written.split()[0]).split(","))
            self.note(at, "styling", ADDED_BELOW)
            self.out += [Clear(region) for region in regions if name == "replace"]
            self.out.append(Group((Break("paragraph"), *body, Break("paragraph")), False, regions=regions))
        elif name in ("silently", "silent", "done"):
            self.out.append(Group(body, muted=True))
        elif name in ("nobr", "capture", "type", "do"):
            self.out += [*[Note(at, "styling", STYLING)] * (name == "type"), *body]
        elif name in ("timed", "repeat"):
            later: Nodes = ()
            for *_, at, body in sections[::-1]:
                later = self.delayed((*body, *later), at, repeats=name == "repeat")
            self.out += later
        elif name in ("cycle", "listbox") and args and all(tag != "optionsfrom" for tag, *_ in sections):
            rows = [row for _, text, _, _ in sections[1:] if (row := self.arguments(text))]
            first = next((index for index, row in enumerate(rows) if Const("selected") in row[1:]), 0)
            values = [row[1] if row[1:] and row[1] != Const("selected") else row[0] for row in rows]
            labels = [self.shown(row[0], at) for row in rows]
            self.options(_receiver(args[0]), list(zip(labels, values, strict=True)), at, first)
        elif name == "widget" and args:
            self.widgets[text_of(args[0]) or ""] = body
        elif name in _CONTAINERS or _SOUNDS.fullmatch(name):
            leads = any(holds(body, Goto, End, Include) for *_, body in sections)
            self.out.append(Note(whole, "left out", f"Long Odds has nothing like this <<{name}>>.", leads))
        else:
            self.out.append(self.grouped(Include(Const(name), whole, tuple(args), body)))

    def branches(self, arms: list[Arm]) -> None:
        last = next((index for index, arm in enumerate(arms) if arm.condition is None), len(arms))
        self.out += [If(tuple(arms[: last + 1]))] if arms else []
        for arm in arms[last + 1 :]:
            self.note(arm.at, "changed", "It follows the last branch, so it is never shown.")
            self.out.append(when(Const(False), arm.body, arm.at))


def _receiver(value: Expr) -> Expr:
    """Return the variable that a field names, which SugarCube has in quotes."""
    return script_value(text) if (text := text_of(value)) else value


def widget_arguments(value: Expr, args: tuple[Expr, ...]) -> Expr:
    """Return what a part of an expression in a widget stands for, when it is given these arguments."""
    owner = args_of(value, "index", "length")
    if not owner or owner[0] not in (Var("$args"), Var("_args")):
        return value
    if is_op(value, "length"):
        return number(len(args))
    given = (arg for index, arg in enumerate(args) if owner[1] == number(index))
    return next(given, Const(None)) if isinstance(owner[1], Const) else value
