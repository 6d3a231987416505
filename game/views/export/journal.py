"""Writing a journal as Markdown or as one HTML page. In both, no one's text is taken as markup."""

import re
from collections.abc import Iterable

from game.story.text import Span
from game.views.export.control_codes import printable
from game.views.export.html import render_page
from game.views.narration.passages import Chosen, Divider, Heading, Jotting, Passage, Prose, as_text

_MARKS = re.compile(r"[\\`*_\[\]<>&#|~$]|^[-+=]|:(?=//)|(?<=www)\.|@", re.M)
_NUMBERED = re.compile(r"^([ \t]*\d+)([.)])(?=\s|$)", re.M)  # Markdown would take this for a list.
_HTML_KINDS: dict[type, str] = {
    Heading: "heading", Prose: "prose", Divider: "divider", Chosen: "chosen", Jotting: "note",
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


def as_markdown(title: str, byline: str, passages: Iterable[Passage]) -> str:
    blocks = [f"# {_markdown(title)}", _markdown(byline)]
    for passage in passages:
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
    return "\n\n".join(blocks) + "\n"


def as_html(title: str, byline: str, passages: Iterable[Passage]) -> str:
    with_kinds = ((_HTML_KINDS.get(type(passage), "aside"), passage) for passage in passages)
    return render_page("journal.html", title=title, byline=byline, passages=with_kinds, as_text=as_text)
