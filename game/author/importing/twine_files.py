"""Reading the passages of a Twine story from Twee, from a folder of Twee, or from a published page."""

import codecs
import json
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path

from game.author.importing.tree import Note, Source
from game.content.source import MEGABYTE
from game.platform.text_files import read_text
from game.story.problems import ContentError, Problem

MAX_BYTES = 50 * MEGABYTE
MAX_PASSAGES = 10_000
MAX_TEXT = 4_000_000  # characters in passages, apart from scripts, style sheets and embedded files
_MAX_TAGS = 500_000
_TWEE_SUFFIXES = (".twee", ".tw", ".tw2", ".twee2")
_HEADER = re.compile(r"^\ufeff?::(.*)\n?", re.M)
_HEADER_PARTS = re.compile(r"((?:\\.?|[^\\\[{])*+)(?:\[((?:\\.|[^\\\]])*+)\])?\s*(.*)")
_POSITION = re.compile(r"\s*<-?[\d.]+, ?-?[\d.]+>\s*$")  # Twee2 ends a header with this.
_EMBEDDED = re.compile(r"base64,[\w+/=\s]+")
_NOT_PROSE = {"script", "stylesheet", "Twine.image", "Twine.audio", "Twine.video", "Twine.vtt"}


@dataclass(frozen=True)
class Passage:
    name: str
    tags: tuple[str, ...]
    text: str
    file: str
    line: int  # of its header
    first_line: int  # of its text, or 0 if the file has all of its text on the line of its header

    @property
    def is_prose(self) -> bool:
        return _NOT_PROSE.isdisjoint(self.tags)

    def source(self, text: str) -> Source:
        return Source(self.file, self.line, self.name, text)


@dataclass
class TwineStory:
    folder: Path  # Pictures are looked for here.
    title: str = ""
    ifid: str = ""
    format: str = ""
    start: str = ""
    passages: list[Passage] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


def refusal(path: Path | str, cause: str, line: int = 0) -> ContentError:
    return ContentError(Problem(str(path), line, "import", cause))


def read_twine(path: Path, warnings: list[Problem]) -> TwineStory:
    """Raise `ContentError` if the path holds no Twine story, or one that is past a limit."""
    story = TwineStory(path if path.is_dir() else path.parent)
    if path.is_dir():
        files = sorted(file for file in path.rglob("*") if file.suffix.lower() in _TWEE_SUFFIXES)
        files = [file for file in files if file.is_file()]
        if not files:
            raise refusal(path, "This folder has no .twee or .tw file. For a published page, name its file.")
        if sum(file.stat().st_size for file in files) > MAX_BYTES:
            raise refusal(path, f"Its Twee files are past the limit of {MAX_BYTES // MEGABYTE} MB.")
        for file in files:
            _read_twee(read_text(file, MAX_BYTES, warnings), str(file), story)
    elif path.suffix.lower() == ".tws":
        raise refusal(path, "This is a Twine 1 project. In Twine, choose File, Export, Twee Source Code.")
    else:
        text = read_text(path, MAX_BYTES, warnings)
        if not text.lstrip().startswith("::") and re.search(r"<tw-storydata|\stiddler=", text, re.I):
            _read_page(text, str(path), story)
        else:
            _read_twee(text, str(path), story)
    if not story.passages:
        advice = "Twee starts each with a line such as ':: Start'. In Twine, choose Build, Publish to File."
        raise refusal(path, f"There is no Twine passage here. {advice}")
    prose = (passage.text for passage in story.passages if passage.is_prose)
    if sum(len(_EMBEDDED.sub("", text)) for text in prose) > MAX_TEXT:
        raise refusal(path, f"Its passages are past the limit of {MAX_TEXT:,} characters.")
    _read_story_data(story)
    return story


def _add(passage: Passage, story: TwineStory) -> None:
    story.passages.append(passage)
    if len(story.passages) > MAX_PASSAGES:
        raise refusal(passage.file, f"The story is past the limit of {MAX_PASSAGES:,} passages.")


def _read_twee(text: str, file: str, story: TwineStory) -> None:
    header = _HEADER.search(text)
    before = text[: header.start()] if header else text
    if before.strip():
        at = Source(file, 1 + before[: -len(before.lstrip())].count("\n"), "", before.strip())
        story.notes.append(Note(at, "left out", "It stands before the first passage."))
    line = 1 + before.count("\n")
    while header:
        following = _HEADER.search(text, header.end())
        body = text[header.end() : following.start() if following else len(text)]
        parts = _HEADER_PARTS.match(_POSITION.sub("", header[1][:2000].strip()))
        assert parts is not None
        name, tags = (re.sub(r"\\(.)", r"\1", part or "").strip() for part in parts.group(1, 2))
        content = re.sub(r"^\\(?=::)", "", body.rstrip(), flags=re.M)
        _add(passage := Passage(name, tuple(tags.split()), content, file, line, line + 1), story)
        if parts[3] and _json_object(parts[3]) is None:
            reason = "This part of the header is neither tags nor JSON."
            story.notes.append(Note(passage.source(parts[3]), "left out", reason))
        line += 1 + body.count("\n")
        header = following


def _json_object(text: str) -> dict[str, object] | None:
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return found if isinstance(found, dict) else None


def _read_story_data(story: TwineStory) -> None:
    for passage in story.passages:
        if passage.name == "StoryTitle":
            story.title = story.title or passage.text.strip()
        elif passage.name == "StoryData":
            if (data := _json_object(passage.text)) is None:
                reason = "It is not a JSON object, so the format and the start are judged from the passages."
                story.notes.append(Note(passage.source(passage.text), "left out", reason))
            given = {key: value for key, value in (data or {}).items() if isinstance(value, str)}
            story.ifid = story.ifid or given.get("ifid", "")
            story.format = story.format or given.get("format", "")
            story.start = story.start or given.get("start", "")


class _Page(HTMLParser):
    """Collects the passages of Twine 2's <tw-storydata>, or of Twine 1's store area."""

    def __init__(self, file: str, story: TwineStory) -> None:
        super().__init__()
        self.file, self.story = file, story
        self.titles: list[str] = []
        self.start = ""
        self.in_story = False
        self.tag = ""  # that of the passage which is being read
        self.given: dict[str, str] = {}
        self.lines = 0, 0
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given, written = {name: value or "" for name, value in attrs}, self.get_starttag_text() or ""
        is_code = tag in ("script", "style") and self.in_story and not self.tag
        if tag == "tw-storydata":
            self.titles.append(given.get("name", ""))
            self.story.title, self.story.ifid = given.get("name", ""), given.get("ifid", "")
            self.story.format, self.start = given.get("format", ""), given.get("startnode", "")
            self.in_story = True
        elif tag == "tw-passagedata" or is_code or (tag == "div" and "tiddler" in given):
            self.finish()
            if is_code:
                kind = "script" if tag == "script" else "stylesheet"
                given = {"name": f"Story {kind}", "tags": kind}
            line = self.getpos()[0]
            self.tag, self.given, self.lines = tag, given, (line, line + written.count("\n"))
        elif self.tag:
            self.pieces.append(written)

    def handle_data(self, data: str) -> None:
        if self.tag:
            self.pieces.append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag in (self.tag, "tw-storydata"):
            self.finish()
            self.in_story &= tag != "tw-storydata"
        elif self.tag:
            self.pieces.append(f"</{tag}>")

    def finish(self) -> None:
        text, (line, first_line) = "".join(self.pieces).rstrip(), self.lines
        if self.tag == "div":
            escapes = {"n": "\n", "t": "\t", "s": "\\"}
            text, first_line = re.sub(r"\\([nts])", lambda found: escapes[found[1]], text), 0
        name = self.given.get("tiddler", self.given.get("name", ""))
        if self.tag and (text or self.tag not in ("script", "style")):
            tags = tuple(self.given.get("tags", "").split())
            _add(Passage(name, tags, text, self.file, line, first_line), self.story)
            if self.given.get("pid") == self.start:
                self.story.start = name
        self.tag, self.pieces = "", []


def _read_page(text: str, file: str, story: TwineStory) -> None:
    if text.count("<") > _MAX_TAGS:
        raise refusal(file, f"The page is past the limit of {_MAX_TAGS:,} tags.")
    page = _Page(file, story)
    try:
        page.feed(text)
    except AssertionError:  # This is how the library refuses a malformed declaration.
        raise refusal(file, "The page's HTML cannot be read from here on.", page.getpos()[0]) from None
    if len(page.titles) > 1:
        named = ", ".join(f"'{title}'" for title in page.titles[:5])
        advice = "In Twine, open one and choose Build, Publish to File."
        raise refusal(file, f"This is an archive of {len(page.titles)} stories, such as {named}. {advice}")
    if page.tag or page.in_story:
        raise refusal(file, "The page stops in the middle of its story. Publish it again.", page.getpos()[0])
    settings = next((passage.text for passage in story.passages if passage.name == "StorySettings"), "")
    if not page.titles and re.search(r"obfuscate:\s*(?:rot13|swap)", settings, re.I):
        story.passages[:] = map(_unscrambled, story.passages)


def _unscrambled(passage: Passage) -> Passage:
    """Undo Twine 1's ROT13, which leaves its settings and its pictures alone."""
    if passage.name == "StorySettings" or "Twine.image" in passage.tags:
        return passage
    name, text, *tags = (codecs.decode(part, "rot13") for part in (passage.name, passage.text, *passage.tags))
    return Passage(name, tuple(tags), text, passage.file, passage.line, passage.first_line)
