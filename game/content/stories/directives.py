"""The directives that are one line and one step."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from game.content.stories.battles import read_fight
from game.content.stories.charts import read_explore
from game.content.stories.conditions import TYPE_NAMES, read_expression, read_number
from game.content.stories.declarations import DECLARATIONS
from game.content.stories.known import Known, unquote
from game.content.stories.lines import BLOCKS, Line
from game.content.stories.markup import before_colon
from game.content.stories.rolls import read_check
from game.rules.dice import Amount, read_amount
from game.rules.errors import did_you_mean
from game.story import steps
from game.story.expressions import Expression, Operation, Variable
from game.story.names import key_of
from game.story.problems import Mistake
from game.story.scenario import AWARDS
from game.story.text import Text

CHOICE_WORDS = ("needs", "only", "once", "otherwise")
_BARE = {
    "return": steps.Return,
    "disarm": steps.Disarm,
    "rearm": steps.Rearm,
    "rest": steps.Rest,
    "point": steps.Point,
}
_OF_ITEMS = {"give": steps.Give, "take": steps.Take, "use": steps.Use}
_WITH_WORDS = (
    "set", "check", "fight", "call", "end", "hurt", "heal", "award", "remember", "recall", "note", "heading",
    "emblem", "image", "sound", "was", "join", "leave", "explore",
    *_OF_ITEMS,
)  # fmt: skip
_LONGEST_NAME = 12  # words
_EVERY = (*_BARE, *_WITH_WORDS, *BLOCKS, *CHOICE_WORDS, "again", *DECLARATIONS)


def refuse_words(line: Line) -> None:
    if line.text not in ("", ":"):
        fix = " Put that on the next line, indented." if line.takes_block else ""
        if line.word == "else" and line.text.casefold().startswith("if "):
            fix = " Did you mean '@elif'?"
        raise Mistake("syntax", f"Nothing may follow @{line.word} on its line, but '{line.text}' does.{fix}")


def read_directive(line: Line, known: Known, prose: Callable[[str], Text]) -> steps.Step | None:
    """None for a directive that has no effect on play."""
    word, text, number = line.word, line.text, line.number
    if word in _PLAIN:
        if (step := known.steps.get((word, text))) is None:
            step = known.steps[word, text] = _PLAIN[word](number, _some(line), known)
        return replace(step, line=number)
    if word in _BARE:
        refuse_words(line)
        return _BARE[word](number)
    if word in _WITH_WORDS:
        _some(line)
    match word:
        case "fight":
            return read_fight(line, known)
        case "explore":
            return read_explore(number, text, known)
        case "call":
            return steps.Call(number, known.scene(text))
        case "end":
            return _end(number, text, prose)
        case "give" | "take" | "use":
            return _OF_ITEMS[word](number, known.item(text))
        case "hurt" | "heal":
            companion, amount = _whom(text, known)
            return (steps.Hurt if word == "hurt" else steps.Heal)(number, _amount(amount, known), companion)
        case "join" | "leave":
            return (steps.Join if word == "join" else steps.Leave)(number, known.ally(text))
        case "award":
            return steps.Award(number, read_number(text, known))
        case "remember":
            if "=" in text:
                raise Mistake("syntax", "@remember takes only a name. To keep a value, name a variable.")
            return steps.Remember(number, key_of(unquote(text)))
        case "recall":
            return steps.Recall(number, known.variable(text))
        case "note":
            return steps.Note(number, prose(text))
        case "heading":
            return steps.Heading(number, prose(text))
        case "emblem":
            return steps.Emblem(number, known.icon(line, text))
        case "image":
            file, description = before_colon(text)
            return steps.Image(number, known.file(file), prose(description))
        case "sound":
            return steps.Sound(number, known.file(text))
        case "was":
            return None
    hint = did_you_mean(f"@{word}", (f"@{each}" for each in _EVERY)) or " For a plain @, write \\@."
    raise Mistake("unknown-directive", f"There is no directive '@{word}'.{hint}")


def _some(line: Line) -> str:
    if not line.text:
        raise Mistake("syntax", f"Something must follow @{line.word} on its line.")
    return line.text


def _set(number: int, text: str, known: Known) -> steps.Set:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not (equals and name and value):
        raise Mistake("syntax", "@set takes a variable and a value: @set coins = 3, or @set coins += 1")
    sign = {"+": "+", "-": "-", "−": "-", "–": "-", "*": "*", "/": "/"}.get(name[-1], "")
    key = known.variable(name[:-1] if sign else name)
    declared = known.variables[key]
    expression, kind = read_expression(value, known)
    holds = type(declared.value)
    if kind is not holds or (sign and holds is not int):
        cannot = "be used in a sum" if kind is holds else f"take {TYPE_NAMES[kind]}"
        raise Mistake("type", f"'{declared.name}' holds {TYPE_NAMES[holds]}, so it cannot {cannot}.")
    return steps.Set(number, key, Operation(sign, Variable(key), expression) if sign else expression)


def _end(number: int, text: str, prose: Callable[[str], Text]) -> steps.End:
    kind, title = (part.strip() for part in text.partition(":")[::2])
    if (key := key_of(kind)) not in AWARDS:
        hint = did_you_mean(kind, AWARDS) or " Write it as: @end victory: Title"
        raise Mistake("syntax", f"An ending is a victory, a defeat or other, not '{kind}'.{hint}")
    return steps.End(number, key, prose(title or ("The End" if key == "other" else key.title())))


def _whom(text: str, known: Known) -> tuple[str, str]:
    """The companion that the line starts with, if any, and the rest of it."""
    words = text.split()
    if key_of(text) in known.variables:
        return "", text
    if key_of(unquote(text)) in known.allies:
        raise Mistake("syntax", f"Say how much, after the name: {text} 2, or {text} d6")
    for cut in range(min(len(words) - 1, _LONGEST_NAME), 0, -1):
        if (key := key_of(unquote(" ".join(words[:cut]).rstrip(",:")))) in known.allies:
            return key, " ".join(words[cut:])
    if match := re.fullmatch(r"([^\W\d][^\d+*/()−–-]*)\s(\d*[dD]?\d+)", text):
        return known.ally(match[1]), match[2]
    return "", text


def _amount(text: str, known: Known) -> Amount | Expression:
    if key_of(text) not in known.variables and (amount := read_amount(text)):
        return amount
    dice = re.findall(r"\b\d*d\d+\b", text.casefold())
    if any(read_amount(word) and word not in known.variables for word in dice):
        raise Mistake("syntax", "Dice may have only a number added, as in 2d6+1. Give the rest its own line.")
    return read_number(text, known)


# These are common, slow to read, and mean the same wherever they stand.
_PLAIN: dict[str, Callable[[int, str, Known], steps.Step]] = {"set": _set, "check": read_check}
