"""Writing one scene. Twine shows a whole passage and then waits, so its links become choices at the end."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.author.importing.passes.navigation import NOT_IMPORTED
from game.author.importing.tree import (
    NOWHERE,
    Arm,
    Ask,
    Break,
    CannotImport,
    Clear,
    Comment,
    End,
    Goto,
    Group,
    If,
    Link,
    Node,
    Nodes,
    Note,
    Picture,
    Print,
    Set,
    Source,
    Text,
    expressions_of,
    has_words,
    holds,
    mapped,
    plain_words,
    text_of,
    variables_in,
    walk,
)
from game.author.importing.writing.blocks import Branches, Indented, Item, Prose, lay_out
from game.author.importing.writing.choices import Choices, Guard, Offer, has_a_way_out, is_sure_to_lead_on
from game.author.importing.writing.prose import Braces, Piece, comment_lines, escaped, line_of
from game.author.importing.writing.story import Story
from game.author.importing.writing.sums import Sums
from game.author.importing.writing.values import COMPARISON, NO, YES, Value, joined, negated
from game.author.importing.writing.variables import NOTHING, NUMBER, TEXT, TRUTH
from game.story.scenario import DEAD_END

_MAX_INLINE_ARMS = 16
_SHORT = 80  # A condition with no more text than this is written within its line.


class SceneWriter:
    def __init__(self, story: Story, name: str, helper_prefix: str = "") -> None:
        self.story, self.name, self.variables = story, name, story.declarations.variables
        self.sums = Sums(self.variables, story.names, story.dialect, helper_prefix)
        self.out: list[Item] = []
        self.line: list[Piece] = []
        self.line_reads: set[str] = set()
        self.inline = False
        self.has_shown = False
        self.guards: list[Guard] = []
        self.time = 0
        self.choices = Choices(self.variables)
        self.lost_way: Source | None = None  # something left out that may have been a way on

    def called_scene(self, body: Nodes) -> list[str]:
        self.block(body)
        self.flush()
        return lay_out([*self.out, "@return"])

    def scene(self, body: Nodes) -> list[str]:
        declarations, resets = self.story.declarations, list[Item]()
        for name in sorted(declarations.to_reset[self.name]):
            values = self.variables.first_values(self.variables[name], declarations.unset)
            resets += [f"@set {slot} = {value}" for slot, value in values.items()]
        leaves = self.block(body)
        self.paragraph()
        main = [resets, *self.out]
        if leaves:
            return lay_out(main)
        has_a_way = has_a_way_out(body)
        for offer in self.choices.offers:  # The list grows, since a link may show more links.
            self.choice(offer, has_a_way)
        rows, is_sure = self.choices.row(resets)
        stuck = f"no way on from {self.story.names[self.name]}" if has_a_way else ""
        ending = self.ending(NOT_IMPORTED if self.lost_way else stuck)
        if not has_a_way and any(offer.link.framing and offer.lasts for offer in self.choices.offers):
            rows.append(Indented("* The end", [ending]))  # The header's or the footer's links would hide it.
        elif not (is_sure or (is_sure_to_lead_on(body) and not self.choices.clears)):
            rows.append(ending)
        if (at := self.lost_way) and not has_a_way:
            reason = f"'{self.name}' has no way out but what is left out here, so it is marked as a dead end."
            rows.insert(0, [*self.story.noted(Note(Source(at.file, at.line, self.name), "changed", reason))])
        return lay_out([*main, *rows])

    def ending(self, dead_end: str) -> str:
        return (
            f"@end other: {escaped(DEAD_END + dead_end if dead_end else self.story.names[self.name]).strip()}"
        )

    def note(self, note: Note) -> None:
        self.lost_way = self.lost_way or (note.at if note.may_lead else None)
        self.out += self.story.noted(note)

    def flush(self, breaks: bool = False) -> bool:
        text, self.line, self.line_reads = line_of(self.line), [], set()
        if text:
            self.out.append(Prose(text, breaks))
            self.has_shown = True
        return bool(text)

    def paragraph(self) -> None:
        if not self.flush():
            ends = (item for item in reversed(self.out) if item == "" or not isinstance(item, str | list))
            if isinstance(last := next(ends, None), Prose):
                last.breaks = False
        self.out.append("")

    def block(self, nodes: Nodes) -> bool:
        """Write the nodes, and return whether they always leave the scene."""
        for index, node in enumerate(nodes):
            if self.node(node, nodes[index + 1 : index + 2]):
                self.never_reached(nodes[index + 1 :])
                return True
        return False

    def never_reached(self, nodes: Nodes) -> None:
        self.out += self.story.as_comments(nodes)

    def node(self, node: Node, following: Nodes) -> bool:
        if isinstance(node, Text):
            self.line.append(node)
        elif isinstance(node, Break):
            if node.kind != "line" or not self.flush(breaks=True):
                self.paragraph()
            self.out += ["* * *", ""] * (node.kind == "rule")
        elif isinstance(node, Print):
            with self.translating(node.at):
                self.line += self.sums.shown(node.value, node.style)
                self.line_reads |= variables_in(node.value)
        elif isinstance(node, Set):
            self.before_writing({node.name})
            self.assign(node)
        elif isinstance(node, If):
            return self.branches(node, following)
        elif isinstance(node, Link):
            self.link(node)
        elif isinstance(node, Group):
            return self.included(node)
        elif isinstance(node, Goto | End):
            self.leave(node)
            return True
        elif isinstance(node, Ask):
            self.ask(node)
        elif isinstance(node, Picture):
            self.picture(node)
        elif isinstance(node, Clear):
            self.out.append(place := list[Item]())
            self.choices.clears.append((node.region, place))
        elif isinstance(node, Note):
            self.note(node)
        elif isinstance(node, Comment):
            self.out += comment_lines(node.text)
        return False

    @contextmanager
    def translating(self, at: Source, otherwise: str = "") -> Iterator[None]:
        """Write the rolls that the expressions within need, or if one cannot be imported, say so."""
        self.sums.start()
        start = len(self.out)
        try:
            yield
        except CannotImport as why:
            self.note(Note(at, "left out", f"{why}{otherwise}"))
            return
        before: list[Item] = []
        for loss, reason in dict.fromkeys(self.sums.changes if at != NOWHERE else ()):
            before += self.story.noted(Note(at, loss, reason))
        for name, sides, is_dice in self.sums.rolls:
            helper = self.variables.helper(name, "0")
            lots: list[tuple[Value | None, list[Item]]] = [
                (None, [f"@set {helper} = {n + 1}"]) for n in range(sides * (not is_dice))
            ]
            before.append(f"@set {helper} = d{sides}" if is_dice else Branches(lots, at_random=True))
        self.out[start:start] = before

    def before_writing(self, names: set[str]) -> None:
        """A directive goes above the line that it stands in, unless that line shows what it changes."""
        if names & self.line_reads:
            self.flush()
        self.time += 1
        self.choices.written_at.update(dict.fromkeys(names, self.time))

    def assignment(self, name: str, value: Value) -> dict[str, str]:
        variable, slot = self.variables[name], self.variables.slot
        values = {slot(variable, "holds"): f'"{value.kind}"'} if variable.kinds[1:] else {}
        if value.is_recased:
            self.sums.parts(value)
        if value.kind == NOTHING:
            return values
        code = self.sums.hundredths(value).code if value.kind == NUMBER and variable.per > 1 else value.code
        return {slot(variable, value.kind): code} | values

    def assign(self, node: Set) -> None:
        with self.translating(node.at):
            block, cases = Branches(), self.sums.cases(node.value)
            for index, (guard, value) in enumerate(cases, 1):
                lines: list[Item] = []
                for slot, code in self.assignment(node.name, value).items():
                    if len(cases) == 1 and len(self.sums.rolls) == 1 and self.sums.rolls[0][2]:
                        roll, words = self.variables.named(self.sums.rolls[0][0], ""), code.split(" ")
                        if value.kind == NUMBER and words.count(roll) == code.count(roll) == 1:
                            code = code.replace(roll, f"d{self.sums.rolls.pop()[1]}")
                    start, sign, rest = (*code.split(" ", 2), "", "")[:3]
                    is_step = start == slot and sign in ("+", "-") and " " not in rest
                    lines.append(f"@set {slot} {sign}= {rest}" if is_step else f"@set {slot} = {code}")
                block.arms.append((None if index == len(cases) else guard, lines))
            self.out.append([block])

    def leave(self, node: Goto | End) -> None:
        self.flush()
        if isinstance(node, End):
            self.out.append(self.ending(node.dead_end))
            return
        if self.has_shown and node.at.text and not node.waits:
            self.note(Note(node.at, "styling", "The words before it are shown, though Twine leaves at once."))
        jump = f"-> {self.story.names[text_of(node.target) or '']}"
        # With the arrow on a line of its own, an @if around this choice does not join it to the scene's row.
        self.out += ["* Go on", "", jump] if node.waits else [jump]

    def ask(self, node: Ask) -> None:
        self.paragraph()
        self.before_writing({node.name})
        variable, question = self.variables[node.name], self.words(node.question)
        kind = NUMBER if node.number else TEXT
        slot = self.variables.slot(variable, kind)
        self.out.append(f"@ask {slot}: {line_of(question) or 'Your answer:'}")
        self.out += [f"@set {slot} *= 100"] * (node.number and variable.per > 1)
        self.out += [f'@set {self.variables.slot(variable, "holds")} = "{kind}"' for _ in variable.kinds[1:2]]

    def picture(self, node: Picture) -> None:
        try:
            file = self.story.picture(node)
        except CannotImport as why:
            self.note(Note(node.at, "left out", str(why)))
            return
        self.paragraph()
        words = escaped(node.description).strip()
        self.out.append(f"@image {file}: {words}" if words else f"@image {file}")

    def included(self, node: Group) -> bool:
        scene, body = self.story.called.get(node.passage, ("", ()))
        if not scene or body != node.body or self.inline:
            self.out += comment_lines(f"From the passage '{node.passage}':")
            return self.block(node.body)
        self.before_writing({inner.name for inner in walk(body) if isinstance(inner, Set)})
        if has_words(body):
            self.flush()
        leading = (inner.at for inner in walk(body) if isinstance(inner, Note) and inner.may_lead)
        self.lost_way = self.lost_way or next(leading, None)
        self.out.append(f"@call {scene}")
        return False

    def words(self, nodes: Nodes) -> list[Piece]:
        """Return the pieces of a label or a question, which is one line."""
        outer = self.line, self.inline
        self.line, self.inline = [], True
        self.block(_only_words(nodes))
        pieces, (self.line, self.inline) = self.line, outer
        return pieces

    def link(self, node: Link) -> None:
        pieces = self.words(node.label)
        self.line += pieces if node.in_prose else []
        label = line_of(pieces)
        if not (label and any(isinstance(piece, Text) and piece.text.strip() for piece in pieces)):
            last = node.body[-1] if node.body else None
            target = self.story.names.get(text_of(last.target) or "", "") if isinstance(last, Goto) else ""
            # A choice whose label comes out empty is not offered.
            label = f"{label}…" if label else escaped(target) or "Go on"
        self.out.append(place := list[Item]())
        if node.number and not node.is_kept:
            self.choices.places[node.number].append((node, place))
        else:
            self.choices.offers.append(Offer(node, label, self.guards.copy(), place))

    def conditions(self, node: If) -> list[tuple[Value | None, Arm]]:
        arms: list[tuple[Value | None, Arm]] = []
        for index, arm in enumerate(node.arms):
            condition: Value | None = None
            if arm.condition is not None:
                condition, failed = NO, True
                with self.translating(arm.at, " The condition is taken never to hold."):
                    condition, failed = self.sums.condition(arm.condition), False
                if failed and holds(arm.body, Goto, End):
                    self.lost_way = arm.at
                if condition == NO and not failed and arm.at.passage != self.name:
                    self.story.skipped[arm.at] = arm.body  # It may be for other passages, or other arguments.
                    continue
            self.story.taken.add(arm.at)
            arms.append((None if condition == YES else condition, arm))
            if condition == YES:
                self.story.skipped.update((later.at, later.body) for later in node.arms[index + 1 :])
                break
        return arms

    def branches(self, node: If, following: Nodes) -> bool:
        inside = list(walk([node], into_links=False))
        reads = {name for value, _ in expressions_of(node) for name in variables_in(value)}
        arms = self.conditions(node)
        if not arms or (len(arms) == 1 and arms[0][0] is None):
            return bool(arms) and self.block(arms[0][1].body)
        worded = has_words([node]) or any(isinstance(one, Link) and one.in_prose for one in inside)
        acts = any(isinstance(one, Picture | Ask | Goto | End) for one in inside)
        mid_line = bool(line_of(self.line[-3:])) or has_words(following)
        inline = self.inline or (
            worded
            and not (acts or any(isinstance(one, Break | Set | Group) for one in inside))
            and sum(len(one.arms) for one in inside if isinstance(one, If)) <= _MAX_INLINE_ARMS
            and (mid_line or (len(arms) < 3 and len(plain_words([node])) <= _SHORT))
        )
        if inline and node.at_random:
            with self.translating(NOWHERE):
                lot = self.sums.roll(len(arms), False)
                arms = [
                    (Value(TRUTH, f"{lot.code} = {n}", COMPARISON), arm) for n, (_, arm) in enumerate(arms, 1)
                ]
        elif (not inline and (worded or acts)) or {
            one.name for one in inside if isinstance(one, Set)
        } & self.line_reads:
            self.flush()
        block, halves, leaves = Branches(at_random=node.at_random and not inline), [], arms[-1][0] is None
        outer, time, shown = (self.out, self.line, self.line_reads, self.inline), self.time, self.has_shown
        passed: list[Value] = []
        for condition, arm in arms:
            self.out, self.line, self.line_reads, self.inline, self.has_shown = [], [], set(), inline, shown
            tests = joined("and", *passed, condition or YES)
            self.guards.append(Guard(None if block.at_random else tests, reads, time))
            passed += [negated(condition)] if condition and not node.at_random else []
            leaves &= self.block(arm.body)
            self.guards.pop()
            if inline:
                halves.append(self.line)
                outer[2].update(self.line_reads, reads)
            else:
                self.flush()
            block.arms.append((condition, self.out if worded else [item for item in self.out if item != ""]))
        self.out, self.line, self.line_reads, self.inline = outer
        self.has_shown = shown
        self.out.append(block if worded and not inline else [block])
        if inline and node.at_random:
            self.line.append(Braces(f"pick {lot.code}", halves))
        elif inline:
            pieces: list[Piece] = []
            for (condition, _), half in zip(arms[::-1], halves[::-1], strict=True):
                pieces = [Braces(f"if {condition.code}", [half, pieces])] if condition else half
            self.line += pieces
        return leaves

    def choice(self, offer: Offer, has_a_way: bool) -> None:
        """Write what a link does. One that stays in the passage is followed by the choices again."""
        link, written_at = offer.link, self.choices.written_at.copy()
        self.out, self.guards, self.has_shown = offer.body, [Guard(None, set(), 0)], False
        self.out.append(used := list[Item]())
        leaves = self.block(link.body)
        self.paragraph()
        while self.out and self.out[-1] == "":
            self.out.pop()
        if leaves:
            self.choices.written_at = written_at
            return
        self.out.append("@again")
        # Where nothing leads on, the choices must run out, so that the story can end.
        offer.lasts = link.repeats and has_a_way
        if not offer.lasts:
            used.append(f"@set {self.choices.flag(offer)} = no")


def _only_words(nodes: Nodes) -> Nodes:
    """Return a label's nodes without what a label cannot hold. A link in it is only its words."""

    def kept(node: Node) -> Nodes:
        if isinstance(node, Link | Group):
            return node.label if isinstance(node, Link) else node.body
        if isinstance(node, Set | Goto | Ask | Picture):
            return (Note(node.at, "left out", "A choice's label holds only words."),)
        return (Text(" "),) if isinstance(node, Break) else () if isinstance(node, End) else (node,)

    return mapped(nodes, kept)
