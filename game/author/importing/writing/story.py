"""What the scenes of a story share while they are written, with the notes of what did not come as it was."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from game.author.importing.tree import (
    Ask,
    Comment,
    Goto,
    Link,
    Nodes,
    Note,
    Picture,
    Print,
    Set,
    Source,
    Text,
    walk,
)
from game.author.importing.writing.declarations import Declarations
from game.author.importing.writing.prose import comment_lines

_SHORT_SOURCE = 80  # A note quotes no more of Twine's text than this within its line.


@dataclass
class Story:
    dialect: str
    names: Mapping[str, str]  # each passage's scene
    declarations: Declarations
    picture: Callable[[Picture], str]
    called: Mapping[str, tuple[str, Nodes]]  # for a passage that is run with @call, its scene and its nodes
    notes: dict[Note, None] = field(default_factory=dict)

    skipped: dict[Source, Nodes] = field(default_factory=dict)  # branches of shared passages that never hold
    taken: set[Source] = field(default_factory=set)  # the branches that some scene has

    def as_comments(self, nodes: Nodes) -> list[str]:
        """Return comments for what Twine never reaches either."""
        lines = []
        for node in walk(nodes):
            if isinstance(node, Note):
                lines += self.noted(node)
            elif isinstance(node, Comment) or (isinstance(node, Text) and node.text.strip()):
                lines += comment_lines(f"Never shown: {node.text}")
            elif isinstance(node, Set | Print | Goto | Link | Picture | Ask) and node.at.text:
                lines += comment_lines(f"Never reached: {node.at.text}")
        return list(dict.fromkeys(lines))

    def noted(self, note: Note) -> list[str]:
        """Keep the note for the list, and return the comment that stands in its place."""
        self.notes[Note(note.at, note.loss, note.reason)] = None
        head = f"{note.loss.capitalize()}, line {note.at.line}: {note.reason}"
        if "\n" in note.at.text or len(note.at.text) > _SHORT_SOURCE:
            return comment_lines(head) + comment_lines(note.at.text, "  ")
        return comment_lines(f"{head} {note.at.text}")
