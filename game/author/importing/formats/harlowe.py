"""Reading a passage that is written in Harlowe."""

import re

from msgspec.structs import replace

from game.author.importing.formats.harlowe_code import POSSESSIVE, harlowe_arguments, harlowe_value, macro_key
from game.author.importing.formats.markup import (
    ADDED_BELOW,
    COMMON,
    NO_UNDO,
    NOT_IN_A_BOX,
    WORDS_STAY,
    PassageReader,
    effects,
    split_link,
    why_unknown,
)
from game.author.importing.formats.tokens import STRING
from game.author.importing.tree import (
    BOLD,
    ITALIC,
    STYLING,
    Arm,
    Break,
    Clear,
    Comment,
    Const,
    Expr,
    Goto,
    Group,
    If,
    Include,
    Link,
    Nodes,
    Note,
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
    text_of,
    walk,
    when,
)
from game.author.importing.twine_files import Passage

_NAME = r"(?=\w*[^\W\d_])[\w]+"
_LATIN_NAME = r"(?=\d*[A-Za-z_À-ÿ])[0-9A-Za-z_À-ÿŐőŰű]+"  # Prose in Chinese follows a name with no space.
_MACRO = r"\(([$_]?[A-Za-z][\w-]*):(?!/)"
_LINK = r"\[\[(?!\[)((?:[^\]\[\n]|\[(?!\[)|\](?!\])(?=[^\[\]\n]*\]\])){1,1000}?)\]\]"
_HOOK = r"(?:\|([\w-]+)([>)]))?\[(=*)"
_NEXT_MACRO = re.compile(rf"\s*\+\s*(?:{_MACRO}|[$_]{_LATIN_NAME})")
_ATTACHED = re.compile(rf"\s*(?:(?P<link>{_LINK})|(?P<hook>{_HOOK}))")
_ATTACHED_COMMAND = re.compile(r"[ \t]*(?=\((?:link|go-?to|print|display))")
_HOOK_NAME = re.compile(r"([<(])([\w-]+)\|")
_BRACKETS = re.compile(rf"{POSSESSIVE}|{STRING}|[()]", re.S)
_STYLES = re.compile(
    r"(?:text)?(?:colou?r|size|style|rotate[xyz]?|indent)|font|css|align|b(?:ackground|g|ox|utton|4r\w*|order\w*)"
    r"|t(?:8n|ransition)\w*|(?:hover|link|line|char)style|opacity|cornerradius|floatbox|enchant\w*|change|animate"
    r"|collapse|nobr|verbatim|action|scroll"
)
_NEVER_LEAD = re.compile(
    r"savegame|track|playlist|group|masteraudio|openurl|icon\w+|meter|metadata|seed|forget\w+"
)
_REVEALS = re.compile(r"link(?:reveal|append|replace|repeat|rerun)?|more")
_CLICKS = re.compile(r"(?:click|mouseover|mouseout)(replace|append|prepend|rerun|goto)?")
_CONDITIONS = ("if", "unless", "elseif", "else")

Macro = tuple[str, tuple[Expr, ...], Source]  # its key, its values and its text


class HarloweReader(PassageReader):
    pattern = re.compile(
        rf"(?P<joined_line>\\\n\\?|\n\\)|{COMMON}|(?P<macro>{_MACRO})|(?P<link>{_LINK})|(?P<hook>{_HOOK})"
        rf"|(?P<hook_end>\])|(?P<variable>(?:\$|(?<![0-9A-Za-z_])_){_LATIN_NAME})|(?P<verbatim>`+)"
        r"|(?P<rule>^[ \t]*-{3,}[ \t]*$)|(?P<heading>^[ \t]*#{1,6}[ \t]*)"
        r"|(?P<bullet>^[ \t]*(?:\*+|(?:0\.)+)[ \t]+)"
        r"|(?P<layout>^[ \t]*(?:==+>|<=+|=+><=+|<==+>|=+\|+=*|\|+=+\|?)[ \t]*$)"
        r"|(?P<emphasis>//|''|~~|\^\^|\*{1,3})|(?P<collapse>\{=*)|(?P<collapse_end>\})|(?P<old_macro><<[^<>\n]+>>)",
        re.M,
    )

    def __init__(self, passage: Passage, names: frozenset[str], depth: int = 0) -> None:
        super().__init__(passage, names, depth)
        self.open_hooks = 0
        self.hooks: dict[str, Nodes] = {}
        self.hidden: dict[str, tuple[Nodes, Source]] = {}
        self.revealed: set[str] = set()

    def read(self) -> Nodes:
        nodes = super().read()
        if self.hooks:  # A macro may name a hook that stands below it.
            again = HarloweReader(self.passage, self.names, self.depth)
            again.hooks, again.hidden = self.hooks, self.hidden
            nodes = again.block()[0]
            for name, (body, at) in self.hidden.items():
                if name not in again.revealed:
                    reason = "Nothing in its passage shows this hidden hook."
                    nodes += (Note(at, "left out", reason, holds(body, Goto)),)
        return nodes

    def on_old_macro(self, found: re.Match[str]) -> None:
        self.leave_out(self.source(found.start()), "Harlowe has no macros in double angle brackets.")

    def on_verbatim(self, found: re.Match[str]) -> None:
        self.verbatim(found, found[0])

    def on_collapse(self, found: re.Match[str]) -> None:
        if "=" in found[0] or self.find("}") >= 0:
            self.collapsing += 1
        else:
            self.say("{")

    def on_collapse_end(self, found: re.Match[str]) -> None:
        if self.collapsing:
            self.collapsing -= 1
        else:
            self.say("}")

    def on_link(self, found: re.Match[str]) -> None:
        at = self.source(self.at - len(written := found[0].lstrip()))
        label, name = split_link(written[2:-2])
        target: Expr = Const(name)
        if name not in self.names and re.fullmatch(rf"\s*(?:[$_]{_NAME}|\([\w-]+:.*\))\s*", name):
            target = harlowe_arguments(name)[0]
        self.link(self.inner(label, at), target, at)

    def on_hook_end(self, found: re.Match[str]) -> bool:
        if not self.open_hooks:
            self.say("]")
        return bool(self.open_hooks)

    def on_hook(self, found: re.Match[str]) -> None:
        if found[0] == "[" and self.find("]") < 0:
            self.say("[")
        else:
            self.out += self.hook(found[0])

    def hook(self, opener: str, hidden: bool = False) -> Nodes:
        """Read a hook, whose opening marks have just been passed."""
        start, parts = self.at - len(opener), re.fullmatch(_HOOK, opener)
        assert parts is not None
        name, mark, runs_on = parts.groups()
        outer = self.marks.copy(), self.collapsing
        self.open_hooks += 0 if runs_on else 1
        body, closer = self.block()
        self.open_hooks -= 0 if runs_on else 1
        self.marks, self.collapsing = outer
        if runs_on and closer:
            self.at = closer.start()  # That bracket closes the hook around this one.
        elif not runs_on and not closer:
            reason = "This hook is never closed, so it is taken to run to the end of the passage."
            body = (Note(self.source(start, start + 40), "changed", reason), *body)
        elif after := _HOOK_NAME.match(self.text, self.at):
            self.at, mark, name = after.end(), after[1], after[2]
        if not name:
            return (Note(self.source(start), "left out", "It is hidden."),) if hidden else body
        key = macro_key(name)
        self.hooks.setdefault(key, body)
        body = (Group(body, regions=(key,)),)
        if hidden or mark in "()":
            self.hidden[key] = body, self.source(start)
            return ()
        return body

    def on_variable(self, found: re.Match[str]) -> None:
        value: Expr = Var(found[0])
        if found[0][0] == "_" and not re.search(rf"(?:set:|,|into|each)\s*{found[0]}\b", self.text):
            self.spend(len(self.text))
            self.say(found[0])  # It is more likely to be a mark of emphasis from another tool.
            return
        at = self.source(found.start())
        if self.text.startswith(("[", "+("), self.at) and not re.compile(_LINK).match(self.text, self.at):
            self.changers([("variable", (value,), at)])
        else:
            self.out.append(Print(value, at, self.style))

    def macro(self, start: int, name: str) -> Macro | None:
        """Read a macro, whose colon has just been passed. Return None if it is never closed."""
        depth = 1
        for found in _BRACKETS.finditer(self.text, self.at):
            depth += (found[0] == "(") - (found[0] == ")")
            if not depth:
                args, self.at = harlowe_arguments(self.text[self.at : found.start()]), found.end()
                return macro_key(name), args, self.source(start)
        self.spend(5 * (len(self.text) - self.at))
        return None

    def on_macro(self, found: re.Match[str]) -> None:
        if not (macro := self.macro(found.start(), found[0][1:-1])):
            self.leave_out(self.source(found.start()), "This macro is never closed.", may_lead=True)
        elif not self.command(*macro):
            self.changers([macro])

    def command(self, key: str, args: tuple[Expr, ...], at: Source) -> bool:
        """Add a macro that takes no hook. Return False if this is not one."""
        bound = next((args_of(arg, "bind")[0] for arg in args[:1] if is_op(arg, "bind")), None)
        rest = args[1:] if bound else args
        value = harlowe_value(key, args)
        if key in ("set", "put"):
            is_styling = all(map(_is_styling, args))
            self.out += [Note(at, "styling", STYLING)] if is_styling else effects(args, at)
        elif key in ("print", "verbatimprint") and args:
            self.out.append(Print(args[0], at, self.style))
        elif key in ("goto", "redirect") and args:
            self.out.append(Goto(args[0], at))
        elif key == "display" and args:
            self.out.append(Group((Include(args[0], at),), style=self.style, regions=self.regions))
        elif key == "linkgoto" and args:
            self.link(self.shown(args[0], at), args[-1], at)
        elif key == "linkundo" and args:
            self.go_back(self.shown(args[0], at), at, undoes=True)
        elif key == "undo":
            self.note(at, "changed", NO_UNDO)
            self.out.append(Goto(op("previous"), at))
        elif key in ("restart", "reload"):
            self.out += effects([op("restart")], at)
        elif key in ("show", "linkshow"):
            self.show(key, args, at)
        elif key == "hide":
            self.note(at, "styling", WORDS_STAY)
            self.out += [Clear(name) for name in _hook_names(args)]
        elif (click := _CLICKS.fullmatch(key)) and click[1] == "goto" and len(args) == 2:
            self.out.append(Link(self.clicked(args[0]), (Goto(args[1], at),), at, in_prose=False))
        elif key in ("input", "inputbox") and bound:
            texts = [
                arg
                for arg in rest
                if not re.fullmatch("=*[^=]+=*", text_of(arg) or "=") or arg is not rest[0]
            ]
            self.box(bound, next((arg for arg in texts if text_of(arg) is not None), Const("")), at)
        elif key in ("dropdown", "cyclinglink", "seqlink"):
            self.options(bound, [(self.shown(arg, at), arg) for arg in rest if text_of(arg) != ""], at)
        elif key == "checkbox" and bound and rest:
            label = self.shown(rest[0], at)
            self.options(
                bound, [((Text("[ ] "), *label), Const(False)), ((Text("[x] "), *label), Const(True))], at
            )
        elif key in ("alert", "dialog") and rest:
            self.note(at, "styling", NOT_IN_A_BOX)
            self.out += [Break("paragraph"), *self.shown(rest[0], at), Break("paragraph")]
            if bound:
                self.options(bound, [(self.shown(arg, at), arg) for arg in rest[1:]], at)
        elif key == "stop":
            self.out.append(Comment(at.text))
        elif not is_op(value, "unknown") and not self.text.startswith("[", self.at):
            self.out.append(Print(value, at, self.style))
        else:
            return False
        return True

    def show(self, key: str, args: tuple[Expr, ...], at: Source) -> None:
        names = _hook_names(args)
        self.revealed.update(names)
        body = tuple(node for name in names if name in self.hidden for node in self.hidden[name][0])
        self.spend(20 * sum(1 for _ in walk(body)))
        if not body:
            self.leave_out(at, "It names no hidden hook in its own passage.", may_lead=True)
        elif key == "show":
            self.out += body
        else:
            self.out.append(Link(self.shown(args[0], at), body, at, regions=self.regions))

    def clicked(self, target: Expr) -> Nodes:
        """Return the label for a click on some words, on a hook or on the page."""
        if names := _hook_names((target,)):
            return (Text(plain_words(self.hooks.get(names[0], ())) or "Go on"),)
        return (Text(text_of(target) or "Go on"),)

    def changers(self, macros: list[Macro]) -> None:
        """Read the macros that are added to the first, and the hook that they are attached to."""
        while joined := _NEXT_MACRO.match(self.text, self.at):
            start, self.at = joined.end() - len(joined[0].lstrip().lstrip("+").lstrip()), joined.end()
            if joined[1] is None:
                macros.append(("variable", (Var(self.text[start : self.at]),), self.source(start)))
            elif macro := self.macro(start, joined[1]):
                macros.append(macro)
        start, keys = self.at, [key for key, _, _ in macros]
        body = self.attached("hidden" in keys, keys)
        if body is None:
            for key, args, at in macros:
                if key == "linkrevealgoto" and args:
                    self.link(self.shown(args[0], at), args[-1], at)
                elif _STYLES.fullmatch(key):
                    self.note(at, "styling", STYLING)
                elif key in _CONDITIONS or _REVEALS.fullmatch(key):
                    self.leave_out(at, "No hook follows it.")
                else:
                    self.unknown(key, at)
            return
        whole = replace(macros[0][2], text="".join(at.text for *_, at in macros) + self.text[start : self.at])
        for macro in sorted(macros, key=lambda macro: macro[0] in _CONDITIONS):
            if macro[0] in ("else", "elseif"):
                self.otherwise(Arm(macro[1][0] if macro[1] else None, body, macro[2]))
                return
            body = self.changed(body, *macro, whole)
        self.out += body

    def attached(self, hidden: bool, keys: list[str]) -> Nodes | None:
        found = _ATTACHED.match(self.text, self.at)
        if found and found["hook"]:
            self.at = found.end()
            return self.hook(found["hook"], hidden)
        command = _ATTACHED_COMMAND.match(self.text, self.at)
        if not (found or command) or not all(key in _CONDITIONS for key in keys):
            return None
        outer, self.out = self.out, []
        if found:
            self.at = found.end()
            self.on_link(found)
        elif command and (macro := re.compile(_MACRO).match(self.text, command.end())):
            self.at = macro.end()
            self.on_macro(macro)
        body, self.out = tuple(self.out), outer
        return body

    def changed(self, body: Nodes, key: str, args: tuple[Expr, ...], at: Source, whole: Source) -> Nodes:
        """Return the hook as one macro changes it."""
        if key in ("if", "unless") and args:
            return (when(args[0] if key == "if" else op("not", args[0]), body, at),)
        if key == "variable":
            return (when(op("attached", args[0]), body, at),)
        if _REVEALS.fullmatch(key):
            label = self.shown(args[0], at) if args else (Text("Go on"),)
            return (Link(label, body, at, key in ("linkrepeat", "linkrerun"), bool(args), self.regions),)
        if key == "linkrevealgoto" and args:
            return (Link(self.shown(args[0], at), (*body, Goto(args[-1], at)), at, regions=self.regions),)
        if (click := _CLICKS.fullmatch(key)) and args:
            names = _hook_names(args[:1])
            cleared = [Clear(name) for name in names if click[1] == "replace"]
            return (Link(self.clicked(args[0]), (*cleared, *body), at, click[1] == "rerun", False, names),)
        if key in ("replace", "append", "prepend"):
            names = _hook_names(args)
            note = Note(at, "styling", ADDED_BELOW)
            cleared = [Clear(name) for name in names if key == "replace"]
            return (
                note,
                *cleared,
                Break("paragraph"),
                Group(body, muted=False, regions=names),
                Break("paragraph"),
            )
        if key in ("after", "live"):
            stops = any(isinstance(node, Comment) and node.text.startswith("(stop") for node in body)
            return self.delayed(body, at, repeats=key == "live" and not stops)
        if key == "event" and args:
            if "time" in why_unknown(args[0]):
                return self.delayed(body, at, repeats=False)
            note = Note(at, "changed", "It is tested once, as the passage is shown.", holds(body, Goto))
            return note, when(args[0], body, at)
        if key == "hidden":
            return body
        if _STYLES.fullmatch(key):
            named = [text_of(arg) for arg in args] if key == "textstyle" else []
            style = ITALIC * ("italic" in named) + BOLD * ("bold" in named)
            is_whole = named and set(named) <= {"italic", "bold"}
            return *([] if is_whole else [Note(at, "styling", STYLING)]), Group(body, style=style)
        return (
            Note(whole, "left out", f"Long Odds has nothing like {_name(at)}.", holds(body, Goto, Include)),
        )

    def otherwise(self, arm: Arm) -> None:
        """Add an (else:) or an (else-if:) to the last condition, which need not stand just before it."""
        index = next((at for at in range(len(self.out))[:-200:-1] if isinstance(self.out[at], If)), None)
        chain = None if index is None else self.out[index]
        if index is None or not isinstance(chain, If) or chain.is_complete:
            reason = "No (if:) is open before it, so it is never shown."
            self.out += [Note(arm.at, "changed", reason), when(Const(False), arm.body, arm.at)]
        elif all(map(_is_blank, self.out[index + 1 :])):
            self.out[index:] = [
                If((*chain.arms, arm)),
                *(n for n in self.out[index:] if isinstance(n, Comment)),
            ]
        else:
            name = f"_shown {len(self.out)} {self.depth}"
            arms = (replace(one, body=(Set(name, Const(True), arm.at), *one.body)) for one in chain.arms)
            self.out[index : index + 1] = [Set(name, Const(False), arm.at), If(tuple(arms))]
            self.out.append(If((Arm(Var(name), (), arm.at), arm)))

    def unknown(self, key: str, at: Source) -> None:
        reason = f"Long Odds has nothing like {_name(at)}."
        self.out.append(Note(at, "left out", reason, may_lead=not _NEVER_LEAD.fullmatch(key)))


def _name(at: Source) -> str:
    return at.text.partition(":")[0][:40] + ":)"


def _is_blank(node: object) -> bool:
    return isinstance(node, Break | Comment) or (isinstance(node, Text) and not node.text.strip())


def _hook_names(args: tuple[Expr, ...]) -> tuple[str, ...]:
    return tuple(
        text_of(named[0]) or "" for arg in args for part in parts_of(arg) if (named := args_of(part, "hook"))
    )


def _is_styling(statement: Expr) -> bool:
    """Return whether the statement only keeps a colour, a font or the like in a variable."""
    keys = [
        text_of(args[-1]) or "" for part in parts_of(statement) if len(args := args_of(part, "unknown")) > 1
    ]
    return bool(keys) and all(map(_STYLES.fullmatch, keys))
