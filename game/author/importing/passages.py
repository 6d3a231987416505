"""Telling what each passage is for, and reading it in the story's format."""

import re
from collections import Counter
from dataclasses import replace

from game.author.importing.formats.harlowe import HarloweReader
from game.author.importing.formats.markup import NO_SCRIPTS, NO_STYLE_SHEETS, PassageReader, split_link
from game.author.importing.formats.other_formats import OtherReader
from game.author.importing.formats.sugarcube import SugarCubeReader
from game.author.importing.tree import (
    CannotImport,
    Const,
    Goto,
    Link,
    Nodes,
    Note,
    Print,
    Source,
    Text,
    holds,
    plain_words,
)
from game.author.importing.twine_files import Passage, TwineStory, refusal

_READERS: dict[str, type[PassageReader]] = {
    "Harlowe": HarloweReader, "SugarCube": SugarCubeReader, "Twine 1": SugarCubeReader,
}  # fmt: skip
_HEADERS = {"StoryAuthor": "Author", "StorySubtitle": "About"}
_AROUND_THE_PAGE = {
    *("StoryBanner", "StoryCaption", "StoryMenu", "StoryShare", "StoryInterface", "StoryDisplayTitle"),
    *("StorySettings", "StoryIncludes", "MenuOptions", "MenuShare", "MenuStory", *_HEADERS),
}
_ROLES_BY_NAME = {
    "StoryInit": "init", "PassageReady": "ready", "PassageHeader": "header", "PassageFooter": "footer",
    "PassageDone": "done",
}  # fmt: skip
_PLAIN_LINK = re.compile(r"\[\[([^\[\]\n]+)\]")


class Passages:
    def __init__(self, story: TwineStory, path: str) -> None:
        self.notes = list(story.notes)  # those that belong to no scene
        self.headers: dict[str, str] = {}
        self.roles: dict[str, list[str]] = {}
        self.embedded: dict[str, str] = {}
        self.by_name: dict[str, Passage] = {}  # those that can be shown
        self.widget_passages: list[Passage] = []
        self.counted: list[str] = []  # all but scripts, style sheets, embedded files and the story's data
        self.widgets: dict[str, Nodes] = {}
        self.widget_sources: dict[str, Passage] = {}
        self.dialect = _dialect(story)
        self.reader = _READERS.get(self.dialect, OtherReader)
        self.names = frozenset(passage.name for passage in story.passages)
        for passage in self.without_duplicates(story.passages):
            self.sort(passage)
        ordinary = [name for name in self.by_name if not any(name in names for names in self.roles.values())]
        if not self.by_name:
            raise refusal(path, "The story has no passage that a reader could be shown.")
        self.start = next((name for name in (story.start, "Start") if name in self.by_name), "")
        if not self.start or story.start not in ("", self.start):
            self.start = self.start or next(iter(ordinary or self.by_name))
            missing = story.start or "Start"
            reason = f"There is no passage called '{missing}', so the story starts at '{self.start}'."
            first = self.by_name[self.start]
            self.notes.append(Note(Source(first.file, first.line), "changed", reason))
        self.bodies = {name: self.read(passage) for name, passage in self.by_name.items()}
        for passage in self.widget_passages:
            self.notes += [node for node in self.read(passage) if isinstance(node, Note)]

    def without_duplicates(self, passages: list[Passage]) -> list[Passage]:
        """Where passages share a name, links lead to the last, as in Twine. The others are given a number."""
        left, found = Counter(passage.name for passage in passages), []
        for passage in passages:
            left[passage.name] -= 1
            if left[passage.name] and passage.is_prose and passage.name not in ("StoryTitle", "StoryData"):
                name = f"{passage.name} (replaced, line {passage.line})"
                while name in self.names:
                    name += "'"
                self.names |= {name}
                passage, old = replace(passage, name=name), passage.name
                reason = (
                    f"A later passage is also called '{old}', and links lead there. This one is '{name}'."
                )
                self.notes.append(Note(passage.source(""), "changed", reason))
            found.append(passage)
        return found

    def sort(self, passage: Passage) -> None:
        name, tags, whole = passage.name, passage.tags, passage.source(passage.text)
        if "Twine.image" in tags:
            self.embedded[name] = passage.text
        elif "stylesheet" in tags:
            self.notes += [Note(whole, "styling", NO_STYLE_SHEETS)] * bool(passage.text.strip())
        elif not passage.is_prose:
            reason = NO_SCRIPTS if "script" in tags else "Sounds and films are not imported."
            self.notes += [Note(whole, "left out", reason)] * bool(passage.text.strip())
        elif name not in ("StoryTitle", "StoryData"):
            self.counted.append(name)
            self.sort_prose(passage)

    def sort_prose(self, passage: Passage) -> None:
        name, tags, whole = passage.name, passage.tags, passage.source(passage.text)
        is_harlowe = self.dialect == "Harlowe"
        body = self.read(passage) if name in _HEADERS else ()
        if body and not holds(body, Note, Link, Print):
            self.headers[_HEADERS[name]] = plain_words(body)
        elif name in _AROUND_THE_PAGE and not (is_harlowe and name not in ("StorySettings", "StoryIncludes")):
            advice = {
                "StoryIncludes": "Put the files that it names in one folder, and import the folder.",
                "StorySettings": "The game has its own settings.",
            }.get(name, "There is no side bar. To keep a value in view, use @show.")
            self.notes += [Note(whole, "left out", advice)] * bool(passage.text.strip())
        elif {"Twine.private", "annotation", "debug-header", "debug-footer", "debug-startup"} & set(tags):
            self.notes.append(Note(whole, "left out", "Its tag keeps it from readers."))
        elif "widget" in tags and self.reader is SugarCubeReader:
            self.widget_passages.append(passage)
        else:
            self.by_name[name] = passage
            if is_harlowe:
                roles = [tag for tag in tags if tag in ("startup", "header", "footer")]
            else:
                roles = (
                    ["init"] if "init" in tags else [_ROLES_BY_NAME[name]] if name in _ROLES_BY_NAME else []
                )
            for role in roles:
                self.roles.setdefault(role, []).append(name)

    def read(self, passage: Passage) -> Nodes:
        reader = self.reader(passage, self.names)
        try:
            body = reader.read()
        except CannotImport as why:
            return only_links(passage, str(why))
        if isinstance(reader, SugarCubeReader):
            self.widgets |= reader.widgets
            self.widget_sources |= dict.fromkeys(reader.widgets, passage)
        return body

    def markup(self, text: str, at: Source) -> Nodes:
        """Read a string that the story prints."""
        return self.reader(Passage(at.passage, (), text, at.file, at.line, 0), self.names).read()


def only_links(passage: Passage, why: str) -> Nodes:
    """Return what stands for a passage that cannot be read: its text as a comment, and its plain links."""
    note = Note(passage.source(passage.text), "left out", f"{why} Only its plain links are kept.", True)
    links = dict.fromkeys(split_link(inside) for inside in _PLAIN_LINK.findall(passage.text))
    at = passage.source("")
    return note, *(
        Link((Text(label),), (Goto(Const(name), at),), at, in_prose=False) for label, name in links
    )


def _dialect(story: TwineStory) -> str:
    """Return the story's format, which is judged from its macros if the story does not name it."""
    named = story.format.casefold()
    for key, dialect in (("harlowe", "Harlowe"), ("sugarcube", "SugarCube")):
        if key in named:
            return dialect
    if named:
        return "Twine 1" if named in ("sugarcane", "jonah", "responsive") else story.format
    text = "\n".join(passage.text for passage in story.passages if passage.is_prose)
    harlowe = len(
        re.findall(r"\((?:set|if|else|link[\w-]*|go-?to|display|print|either|put|click[\w-]*):", text)
    )
    if harlowe > text.count("<<") or (story.ifid and "<<" not in text):
        return "Harlowe"
    return "SugarCube" if story.ifid or re.search(r"<</|<<(?:=|link|include|goto|run)\b", text) else "Twine 1"
