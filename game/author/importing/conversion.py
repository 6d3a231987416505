"""Turning a Twine story's passages into the text of a story file."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from zlib import crc32

from game.author.importing.passages import Passages, only_links
from game.author.importing.passes.containers import without_containers
from game.author.importing.passes.includes import Expander
from game.author.importing.passes.navigation import (
    Scenes,
    possible_targets,
    resolve_links,
    targets_of,
    with_an_ending,
)
from game.author.importing.passes.order import with_jumps_last, with_links_placed, with_questions_placed
from game.author.importing.pictures import Pictures
from game.author.importing.tree import (
    NOWHERE,
    Ask,
    Break,
    CannotImport,
    Clear,
    Const,
    End,
    Goto,
    Group,
    If,
    Include,
    Link,
    Node,
    Nodes,
    Note,
    Picture,
    Set,
    Text,
    expressions_of,
    holds,
    number,
    op,
    parts_of,
    variables_in,
    walk,
    when,
)
from game.author.importing.twine_files import TwineStory, refusal
from game.author.importing.writing.declarations import Declarations
from game.author.importing.writing.prose import Names, comment_lines, one_line, scene_name
from game.author.importing.writing.scenes import SceneWriter
from game.author.importing.writing.story import Story

MAX_NODES = 500_000  # pieces of text, macros and links, once every include is in its place
_FIRST_VISIT = op("===", op("visits here"), number(1))


class Conversion:
    """One attempt. The passages in `given_up` are kept as comments, each for the reason that is given."""

    def __init__(self, twine: TwineStory, passages: Passages, given_up: Mapping[str, str]) -> None:
        self.twine, self.passages = twine, passages
        self.pictures = Pictures(twine.folder, passages.embedded)
        self.loose_notes = list(passages.notes)
        scenes = with_questions_placed(with_an_ending(self.expanded(given_up), passages.start))
        if passages.dialect != "Harlowe":
            scenes = {name: with_jumps_last(body) for name, body in scenes.items()}
        self.scenes = {name: with_links_placed(body) for name, body in scenes.items()}
        self.scene_names = Names()
        self.names = {name: self.scene_names.unique(scene_name(name), "{} ({})") for name in self.scenes}
        declarations = Declarations(self.scenes, passages.start, passages.dialect)
        self.story = Story(passages.dialect, self.names, declarations, self.pictures.file_for, self.shared())
        self.owners: list[str] = []  # for each line of the text, the passage that it is written for
        self.text = self.written()

    def expanded(self, given_up: Mapping[str, str]) -> Scenes:
        """Return a scene for each passage, but for those that are only ever included in others."""
        passages, scenes, total = self.passages, Scenes(), 0
        expander = Expander(passages.bodies, passages.widgets, passages.markup)
        parts = expander.includable | {name for names in passages.roles.values() for name in names}
        included, led_to = set[str](), [passages.start]
        others = iter(sorted(passages.by_name, key=parts.__contains__))
        while (
            name := led_to.pop() if led_to else next((one for one in others if one not in included), None)
        ) is not None:
            if name in scenes or name not in passages.by_name:
                continue
            passage = passages.by_name[name]
            try:
                if name in given_up:
                    raise CannotImport(given_up[name])
                scenes[name] = expander.scene(passage, self.parts(name))
                included |= expander.included
            except CannotImport as why:
                scenes[name] = only_links(passage, str(why))
            led_to += possible_targets(scenes[name], expander.texts)
            if (total := total + expander.count) > MAX_NODES:
                cause = f"With its includes, the story is past the limit of {MAX_NODES:,} pieces of markup."
                raise refusal(passage.file, cause, passage.line)
        for passage in passages.widget_passages:
            defined = {name for name, source in passages.widget_sources.items() if source is passage}
            unused = ", ".join(f"<<{name}>>" for name in sorted(defined - expander.widgets_used))
            if unused:
                self.loose_notes.append(
                    Note(passage.source(""), "left out", f"No imported passage uses {unused}.")
                )
        return resolve_links(
            without_containers({name: scenes[name] for name in passages.by_name if name in scenes})
        )

    def parts(self, name: str) -> list[tuple[Nodes, bool]]:
        """Return the passage, with those that Twine runs before and after it."""
        roles = self.passages.roles

        def of(role: str) -> Nodes:
            named = sorted(other for other in roles.get(role, ()) if other != name)
            nodes = tuple(Include(Const(other), NOWHERE) for other in named)
            return (Group(nodes, muted=True),) if role in ("init", "ready", "done") else nodes

        first = (*of("init"), *of("startup")) if name == self.passages.start else ()
        is_framed = any(name in names for names in roles.values()) and name != self.passages.start
        before, after = (*of("ready"), *of("header")), (*of("footer"), *of("done"))
        return [
            ((when(_FIRST_VISIT, first, NOWHERE),) if first and holds(first, Include) else (), True),
            (() if is_framed else before, True),
            (self.passages.bodies[name], False),
            (() if is_framed else after, True),
        ]

    def shared(self) -> dict[str, tuple[str, Nodes]]:
        """Return the included passages that can be scenes of their own, which others run with @call."""
        uses: dict[str, Counter[Nodes]] = defaultdict(Counter)
        for body in self.scenes.values():
            for node in walk(body):
                if isinstance(node, Group):
                    uses[node.passage][node.body] += 1
        called = {}
        for name, bodies in uses.items():
            body, times = bodies.most_common(1)[0]
            nodes = list(walk(body))
            parts = {part for node in nodes for value, _ in expressions_of(node) for part in parts_of(value)}
            is_bound = holds(body, Link, Goto, End, Ask, Clear, Picture) or op("visits here") in parts
            # A few words in mid-sentence are better written where they stand.
            if times > 1 and not is_bound and holds(body, Break, Set, If, Note):
                scene = scene_name(f"{name} (included)" if name in self.scenes else name)
                called[name] = self.scene_names.unique(scene, "{} ({})"), body
        return called

    def take_first_values(self) -> None:
        """Move what the story first sets to a constant, before anything reads it, into the declarations."""
        writer, start = SceneWriter(self.story, ""), self.passages.start
        touched: set[str] = set()

        def taken(nodes: Nodes) -> Iterator[Node]:
            for node in nodes:
                if isinstance(node, Group) and node.passage not in self.story.called:
                    body = tuple(taken(node.body))
                    is_empty = all(isinstance(one, Break) or one == Text(" ") for one in body)
                    yield from () if is_empty else [Group(body, passage=node.passage)]
                    continue
                if isinstance(node, Set) and node.name[0] != "_" and node.name not in touched:
                    touched.add(node.name)
                    writer.sums.start()
                    values = _constant_slots(writer, node)
                    if values and not writer.sums.changes:
                        writer.variables[node.name].first = values
                        continue
                for inner in walk([node]):
                    touched.update(name for value, _ in expressions_of(inner) for name in variables_in(value))
                    touched.update([inner.name] if isinstance(inner, Set | Ask) else ())
                yield node

        body = list(self.scenes[start])
        for index, node in enumerate(body):
            if isinstance(node, If) and node.arms[0].condition == _FIRST_VISIT and node.arms[0].at == NOWHERE:
                body[index] = when(_FIRST_VISIT, tuple(taken(node.arms[0].body)), NOWHERE)
        self.scenes[start] = tuple(body)

    def written(self) -> str:
        self.take_first_values()
        pictured = {name for name, body in self.scenes.items() if self.shows_a_picture(walk(body))}
        after_a_picture = set().union(*(targets_of(self.scenes[name]) for name in pictured))
        blocks: list[tuple[str, list[str]]] = []
        for name in sorted(self.scenes, key=lambda name: name != self.passages.start):
            passage, body = self.passages.by_name[name], self.scenes[name]
            lines = [f"# {self.names[name]}"]
            if self.names[name] != name:
                reason = (
                    f"Its scene is called '{self.names[name]}', since the name is taken or has marks in it."
                )
                lines += self.story.noted(Note(passage.source(name), "styling", reason))
            lines += comment_lines(f"Tags: {' '.join(passage.tags)}") if passage.tags else []
            lines += ["@image none"] * (name in after_a_picture and not self.shows_a_picture(iter(body)))
            blocks.append((name, lines + _trimmed(SceneWriter(self.story, name).scene(body))))
        for name, (scene, body) in self.story.called.items():
            blocks.append(
                (name, [f"# {scene}", *SceneWriter(self.story, name, f"{scene} ").called_scene(body)])
            )
        rest = [self.story.noted(note) for note in self.loose_notes]
        for at, body in self.story.skipped.items():
            if at not in self.story.taken and (lost := self.story.as_comments(body)):
                rest.append(self.story.noted(Note(at, "left out", "This branch is never taken.")) + lost)
        for passage in self.passages.widget_passages:
            said = f"The widgets of '{passage.name}' are written out wherever they are used."
            rest.append(comment_lines(said) + comment_lines(passage.text, "  "))
        lines, self.owners = [], []
        for owner, block in [("", self.head()), *blocks, *(("", block) for block in rest)]:
            lines += [*block, ""]
            self.owners += [owner] * (len(block) + 1)
        return "\n".join(lines)

    def shows_a_picture(self, nodes: Iterator[Node]) -> bool:
        for node in nodes:
            try:
                if isinstance(node, Picture) and self.pictures.file_for(node):
                    return True
            except CannotImport:
                continue
        return False

    def head(self) -> list[str]:
        twine, declarations = self.twine, self.story.declarations
        title = " ".join(one_line(twine.title).split())
        # The id comes from the story, so that saves still open after it is imported again.
        ifid = "-".join(re.findall("[0-9a-z]+", twine.ifid.lower()))[:63]
        key = ifid or f"{crc32(chr(10).join([title, *self.scenes]).encode(errors='replace')):08x}"
        headers = {"Title": title, **self.passages.headers, "Id": f"twine-{key}", "Hero": "none"}
        lines = [f"{name}: {_header(value)}" for name, value in headers.items() if value.strip()]
        notes = [line for note in declarations.notes.values() for line in self.story.noted(note)]
        variables = [*notes, *declarations.lines()]
        return [*lines, *[""] * bool(variables), *variables]


def _constant_slots(writer: SceneWriter, node: Set) -> dict[str, str]:
    try:
        (_, value), *others = writer.sums.cases(node.value)
        return {} if others or not value.known else writer.assignment(node.name, value)
    except CannotImport:
        return {}


def _header(value: str) -> str:
    return re.sub(r"\s//", r" \\//", " " + one_line(value)).strip()


def _trimmed(lines: list[str]) -> list[str]:
    first = next((index for index, line in enumerate(lines) if line), 0)
    return lines[first : len(lines) - (lines[-1:] == [""])]
