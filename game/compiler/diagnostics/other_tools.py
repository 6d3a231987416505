"""Recognising the markup of ink, Twine, ChoiceScript and Markdown, and advising what to write instead."""

import re
from functools import cache

from game.compiler.syntax.lines import ARROW

_SET = "'@set coins = 0'"
_IF = "'@if coins > 2', with its block indented below and nothing to close it"
_CHOICE = "'* Label -> Scene'"
_END = "'@end victory: Title', or defeat, or other"
# Our way to write each thing, by another tool's word for it. People also try these words after an @.
OUR_WAYS = {
    word: ours
    for words, ours in {
        "set put move unset let run setref inc dec add": _SET,
        "create temp declare variable const define": "'@var coins = 0', at the left margin",
        "if when switch case": _IF,
        "unless": "'@if not warned', with its block indented below",
        "elseif elsif else_if else-if elif": "'@elif coins > 2'",
        "else": "'@else'",
        "endif fi endelse endfirst endcheck endrandom": "nothing, since a block ends with its indent",
        "goto go go-to go_to goto_scene jump divert redirect": "'-> Scene'",
        "gosub gosub_scene include display tunnel": "'@call Scene', and '@return' in that scene",
        "return": "'@return'",
        "label scene knot passage": "'# Name'",
        "choice fake_choice option link link-goto link-reveal button click": f"{_CHOICE} for each choice",
        "finish ending gameover": _END,
        "page_break": "'@pause'",
        "input input_text input_number textbox prompt": "'@ask name: What is your name?'",
        "line_break": "a \\ at the end of the line",
        "comment": "'// …'",
        "print say text": "plain prose, with '{coins}' for a value",
        "rand either random": "'@random', with a '* …' block below it for each outcome",
        "roll test": "'@check stealth vs hard'",
        "selectable_if require requires": "'@needs coins > 2', indented under the choice",
        "hide_reuse disable_reuse": "'@once', indented under the choice",
        "remove drop": "'@take Torch'",
        "get gain": "'@give Torch'",
        "damage": "'@hurt 2'",
        "title": "'Title: …'",
        "author": "'Author: …'",
        "image": "'@image file: description'",
        "sound": "'@sound file'",
        "achieve": "'@remember name'",
    }.items()
    for word in words.split()
}
_COMMANDS = (
    "set|create|temp|if|elseif|elsif|else|goto|goto_scene|gosub|gosub_scene|return|label|choice|fake_choice|"
    r"finish|ending|comment|rand|print|title|author|image|sound|achieve|achievement|[a-z]+_[a-z_]+"
)
CHOICESCRIPT = re.compile(rf"\*({_COMMANDS})(?![\w*])(?!.*\S\*(?!\w))")
_MACRO = re.compile(r"(?<!\\)<<(/?[a-z=-][\w-]*)(?:[^<>]|>(?!>))*>>")
_HARLOWE = re.compile(r"(?<!\\)\(([a-z][a-z-]*):(?=([^)]*[$\"]|\s*_\w|\)|[^)]*\)\[)?)")
_AT_THE_START = [
    (r"~\s*(?:temp\s+)?[^\W\d][\w.]*\s*(?:[-+*/]?=|\+\+|--|\()", "ink", _SET),
    (r"(?:VAR|CONST|LIST)\s+\w+\s*=", "ink", OUR_WAYS["create"]),
    (r"INCLUDE\s+\S+\.\w+$", "ink", "nothing, since every .story file in the folder is read"),
    (r"={2,}\s*\w|=\s*[^\W\d]\w*$", "ink", "'# Name'"),
    (r"<-\s*\w+$", "ink", OUR_WAYS["gosub"]),
    (r"\+(?:\s*\+)*(?:\s+[^\d\s]|[\[{(]|[^\W\d_])", "ink", _CHOICE),
    (
        r"-\s*\(\w+\)|-(?:\s+-)*$",
        "ink",
        "nothing, since choices meet again below their row",
    ),
    (r"-\s*else\s*:", "ink", "'@else'"),
    (
        rf"\*{{2,}}(?:\s+[^*\s]|[^*]+{ARROW})[^*]*$",
        "ink",
        "one '* ', indented under the choice that it follows",
    ),
    (r"TODO:", "ink", "'// …'"),
    (r"::\s*\w", "Twine", "'# Name'"),
    (rf"(?:-|>|\d+[.)])\s.*{ARROW}\s*\S|-\s+\[", "Markdown", _CHOICE),
    (r"(?:-{3,}|_{3,}|\*{3,})$", "Markdown", "'* * *'"),
    (r"={3,}$", "Markdown", "'# Name' for a scene, or '* * *' for a divider"),
    (r"```", "Markdown", "plain prose"),
]
_ANYWHERE = [
    (r"\[\[.+\]\]", "Twine", _CHOICE),
    (r"(?<![\w$])\$!{0,2}\{|(?<!\w)@\{", "ChoiceScript", "'{coins}', or '{if warned: this | that}'"),
    (r"(?<![\w$])\$(?:[a-z]|[A-Z][a-z])\w*", "Twine", "'{coins}'"),
    (r"(?<=\s)# [a-z]\w*(?::.*)?$", "ink", "'// …' for a note, or '@image' or '@sound' on a line of its own"),
    (r"^<>|<>$", "ink", "nothing, since lines of prose are joined"),
    (r"<!--|/\*\s|/\*.*\*/|/%.*%/", "Twine", "'// …'"),
    (r"(?i:</?(?:i|b|em|strong|u|p|br|hr|span|div|img|a)(?:\s[^<>]*=[^<>]*|\s*/)?>)", "HTML", "{style}"),
    (r"\[/[ib]\]|\[n/\]", "ChoiceScript", "{style}"),
    (r"(?<![\w:/])//[^\s/][^/]*(?<![\s:])//|(?<![\w'])''\w[^']*''", "Twine", "{style}"),
    (r"(?<![\w/])(?:__?)[^\W_][^_]*(?<!\s)__?(?!\w)|~~\w[^~]*~~", "Markdown", "{style}"),
    (r"!\[[^\]]*\]\([^)]+\)", "Markdown", OUR_WAYS["image"]),
    (r"\[[^\]]+\]\((?:#[^)]+|[^)\s]+)\)", "Markdown", _CHOICE),
]
# Each of those needs one of these signs. They are slow, so they are not tried on a line that has none.
_SIGNS = re.compile(r"[\[$@#</~]|''|_(?<![^\W_]_)")
_IN_A_LABEL = [
    (
        r"^(?:\{[^}]*\}\s*)*\[[^\]]*\]$|\w\[[^\]\w]*\]",
        "ink",
        "the label with no brackets, and its prose below it",
    ),
    (r"^\([a-z]\w*_\w+\)|^\(\w+\)\s*\[", "ink", "'@set' under the choice, to note that it was taken"),
    (r"^\*\s[^*]|^\*\s\*\s\S", "ink", "one '* ', indented under the choice that it follows"),
    (r"^(?:if|selectable_if)\s*\(", "ChoiceScript", "'@only coins > 2', indented under the choice"),
]
_STYLE = "*italic*, **bold**, and a \\ at the end of a line to break it"
_LONGEST = 2000  # the most characters that are searched, since some of the patterns backtrack


@cache
def _patterns(label: bool, anywhere: bool) -> list[tuple[re.Pattern[str], str, str]]:
    """Return the compiled patterns. They are compiled on first use, since many stories never need them."""
    own = _IN_A_LABEL if label else [(rf"^(?:{regex})", tool, ours) for regex, tool, ours in _AT_THE_START]
    more = [(rf"(?<!\\)(?:{regex})", tool, ours) for regex, tool, ours in _ANYWHERE if anywhere]
    return [(re.compile(regex), tool, ours) for regex, tool, ours in own + more]


def other_markup(text: str, label: bool = False) -> str:
    """Return advice if a line of prose or a label has another tool's markup, or else ""."""
    text = text[:_LONGEST]
    if found := CHOICESCRIPT.match(text):
        return _advice(found[0], "ChoiceScript", OUR_WAYS.get(found[1], ""))
    if "<<" in text and (found := _MACRO.search(text)):
        word = "endif" if found[1][0] == "/" else "print" if found[1][0] in "=-" else found[1]
        return _advice(found[0], "SugarCube", OUR_WAYS.get(word, ""))
    for found in _HARLOWE.finditer(text) if "(" in text else ():
        # "(note: mind the step)" is prose, so a macro must also have a sign that prose lacks.
        if found[2] is not None and (found[1] in OUR_WAYS or "$" in found[2] or found[2].endswith("[")):
            return _advice(found[0], "Harlowe", OUR_WAYS.get(found[1], ""))
    advice: dict[str, str] = {}
    for pattern, tool, ours in _patterns(label, anywhere=bool(_SIGNS.search(text))):
        if found := pattern.search(text):
            markup = text if found.start() == 0 and found.re.pattern[0] == "^" else found[0]
            advice.setdefault(ours, _advice(markup, tool, _STYLE if ours == "{style}" else ours))
    return " ".join(advice.values())


def is_only_inline_markup(text: str) -> bool:
    """Return whether the other tool's markup only styles words or shows a value, in a line of prose."""
    text = text[:_LONGEST]
    for pattern, _, ours in _patterns(label=False, anywhere=True):
        if ours in ("{style}", "'{coins}'"):
            text = pattern.sub("x", text)
    return not other_markup(text)


def _advice(markup: str, tool: str, ours: str) -> str:
    fix = f"Our way is {ours}." if ours else "There is nothing like it here."
    return f"'{markup[:40].strip()}' looks like {tool}, and is only text to this game. {fix}"
