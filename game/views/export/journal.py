"""Writing a journal as Markdown or as one HTML page. In both, no one's text is taken as markup."""

import re
from collections.abc import Iterable

from game.content.stock_art import media_path
from game.story.text import Span
from game.views.export.control_codes import printable
from game.views.export.html import picture_url, render_page
from game.views.journal_notes import JournalNotes
from game.views.narration.passages import (
    Chosen,
    Divider,
    Heading,
    Illustration,
    Jotting,
    Passage,
    Prose,
    as_text,
)
from game.views.note_lists import note_as_text

_MARKS = re.compile(r"[\\`*_\[\]<>&#|~$]|^[-+=]|:(?=//)|(?<=www)\.|@", re.M)
_NUMBERED = re.compile(r"^([ \t]*\d+)([.)])(?=\s|$)", re.M)  # Markdown would take this for a list.
_HTML_KINDS: dict[type, str] = {
    Heading: "heading", Prose: "prose", Divider: "divider", Chosen: "chosen", Jotting: "note",
    Illustration: "picture",
}  # fmt: skip


def _markdown(text: str) -> str:
    text = _MARKS.sub(lambda mark: f"\\{mark[0]}", printable(text))
    return _NUMBERED.sub(r"\1\\\2", text).replace("\n", "\\\n")


def _markdown_span(span: Span) -> str:
    if not (words := printable(span.text).strip()):
        return _markdown(span.text)
    # The stars must touch the words, so any spaces stay outside them.
    before, _, after = printable(span.text).partition(words)
    stars = ("*" if span.italic else "") + ("**" if span.bold else "")
    return f"{_markdown(before)}{stars}{_markdown(words)}{stars}{_markdown(after)}"


def as_markdown(title: str, byline: str, passages: Iterable[Passage], notes: JournalNotes) -> str:
    blocks = [f"# {_markdown(title)}", *filter(None, [_markdown(byline)])]
    for passage in filter(as_text, passages):
        words = _markdown(as_text(passage))
        match passage:
            case Heading():
                blocks.append(f"## {words}")
            case Prose(spans):
                blocks.append("".join(map(_markdown_span, spans)))
            case Divider():
                blocks.append("* * *")
            case Chosen():
                blocks.append(f"**→** {words}")
            case Jotting():
                blocks.append(f"> **Note:** {words}")
            case _:
                blocks.append(f"> {words}")
    for note_list in notes.lists:
        lines = (f"- {_markdown(note_as_text(note))}" for note in note_list.notes)
        blocks += [f"## {note_list.heading}", "\n".join(lines)]
    return "\n\n".join(blocks) + "\n"


def as_html(title: str, byline: str, passages: Iterable[Passage], notes: JournalNotes, folder: str) -> str:
    """Return one page that needs no other file. Each picture is in it once, where it first came."""
    embedded: set[str] = set()

    def picture(file: str) -> str:
        if not file or file in embedded:
            return ""
        embedded.add(file)
        return picture_url(media_path(folder, file))

    return render_page(
        "journal.html",
        title=title,
        byline=byline,
        passages=((_HTML_KINDS.get(type(passage), "aside"), passage) for passage in passages),
        notes=notes,
        as_text=as_text,
        picture=picture,
        data_url=picture_url,
    )
