"""Passages as Markdown, or as one HTML page. Whatever anyone wrote stays text in both."""

import re
from collections.abc import Iterable
from html import escape

from game.narration.control_codes import printable
from game.narration.passages import Chosen, Divider, Heading, Jotting, Passage, Prose, as_text
from game.story.text import Span

_MARKS = re.compile(r"[\\`*_\[\]<>&#|~$]|^[-+=]|:(?=//)|(?<=www)\.|@", re.M)
_NUMBERED = re.compile(r"^([ \t]*\d+)([.)])(?=\s|$)", re.M)  # it would start a list
_STYLE = """
body { font: 1.1rem/1.55 Literata, Georgia, serif; color: #2a221c; background: #f7f1e1;
       max-width: 40rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h2 { color: #7a4f12; margin: 2rem 0 .5rem }
.chosen { border-left: 3px solid #b9892b; padding-left: .8rem; font-style: italic }
.aside { font: .9rem/1.4 system-ui, sans-serif; color: #65563f }
.note { background: #efe2b8; padding: .6rem .9rem; border-radius: .3rem }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; vertical-align: top; padding: .25rem .6rem .25rem 0;
         border-bottom: 1px solid #bfae86 }
.boxes { font-size: 1.5rem; letter-spacing: .15rem }
@media print { body { background: none; margin: 0 auto; font-size: 11pt } h2 { margin-top: 1rem } }
"""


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


def _html_span(span: Span) -> str:
    words = escape(span.text).replace("\n", "<br>")
    words = f"<em>{words}</em>" if span.italic else words
    return f"<strong>{words}</strong>" if span.bold else words


def html_page(title: str, blocks: Iterable[str]) -> str:
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    head += f"<title>{escape(title)}</title><style>{_STYLE}</style>"
    page = "\n".join(
        [
            "<!doctype html>",
            f"<html><head>{head}</head><body>",
            f"<h1>{escape(title)}</h1>",
            *blocks,
            "</body></html>\n",
        ]
    )
    return printable(page)


def as_html(title: str, byline: str, passages: Iterable[Passage]) -> str:
    blocks = [f"<p><em>{escape(byline)}</em></p>"]
    for passage in passages:
        words = escape(as_text(passage))
        match passage:
            case Heading():
                blocks.append(f"<h2>{words}</h2>")
            case Prose(spans):
                blocks.append(f"<p>{''.join(map(_html_span, spans))}</p>")
            case Divider():
                blocks.append("<hr>")
            case Chosen():
                blocks.append(f'<p class="chosen">{words}</p>')
            case Jotting():
                blocks.append(f'<p class="note">{words}</p>')
            case _:
                blocks.append(f'<p class="aside">{words}</p>')
    return html_page(title, blocks)
