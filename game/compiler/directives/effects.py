"""Compiling the directives that are one line long and become one step."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from game.compiler.diagnostics.other_tools import OUR_WAYS
from game.compiler.directives.ability_names import lesson
from game.compiler.directives.check import read_check
from game.compiler.directives.declarations import DECLARATIONS
from game.compiler.directives.fight import read_fight, read_scout
from game.compiler.directives.fight_blocks import ONLY_IN_A_FIGHT
from game.compiler.directives.journey import place_named
from game.compiler.directives.maps import read_explore
from game.compiler.directives.media import read_image, read_music
from game.compiler.directives.tracking import TRACKING, read_tracking
from game.compiler.symbols import SymbolTable, unquote
from game.compiler.syntax.expressions import TRUTHS, TYPE_NAMES, read_expression, read_number
from game.compiler.syntax.lines import BLOCKS, Line
from game.compiler.syntax.markup import before_colon
from game.errors import did_you_mean
from game.rules.dice import Amount, read_amount
from game.story import steps
from game.story.expressions import Expression, Operation, Variable
from game.story.names import key_of, loose_key
from game.story.problems import UnplacedError
from game.story.scenario import AWARDS, KnownEnding
from game.story.text import Text

CHOICE_WORDS = ("needs", "only", "once", "otherwise", "costs", "about")
_BARE = {
    "return": steps.Return,
    "disarm": steps.Disarm,
    "rearm": steps.Rearm,
    "rest": steps.Rest,
    "point": steps.GivePoint,
}
_OF_ITEMS = {"give": steps.Give, "take": steps.Take, "use": steps.Use}
_WITH_WORDS = (
    "set", "check", "fight", "scout", "call", "end", "hurt", "heal", "award", "recall", "note", "heading",
    "emblem", "image", "sound", "music", "was", "join", "leave", "explore", "ask", "reach", "learn",
    *_OF_ITEMS, *TRACKING,
)  # fmt: skip
WITH_DICE = frozenset(("set", "check", "hurt", "heal", "award"))
OF_A_HERO = frozenset(
    (
        "check",
        "fight",
        "scout",
        "hurt",
        "heal",
        "rest",
        "point",
        "award",
        "join",
        "leave",
        "disarm",
        "rearm",
        "learn",
    )
)
_SIGNS_BEFORE_EQUALS = {"+": "+", "-": "-", "−": "-", "–": "-", "*": "*", "/": "/"}
_MINUS_AFTER_EQUALS = re.compile(r"=(?:[−–-]\s+\w|(?<=\s=)[−–-]\w)")
_MAX_NAME_LENGTH = 12  # words
DIRECTIVES = (
    *_BARE,
    *_WITH_WORDS,
    *BLOCKS,
    *CHOICE_WORDS,
    "again",
    "pause",
    "travel",
    "win",
    *ONLY_IN_A_FIGHT,
    *DECLARATIONS,
)


def refuse_words(line: Line) -> None:
    """Raise an error if anything follows the directive on its line."""
    if line.text not in ("", ":"):
        fix = " Put that on the next line, indented." if line.takes_block else ""
        if line.word == "else" and re.search(r"[=<>]|^(?:has|not|visited)\s", line.text):
            fix = " For a condition, write '@elif'."
        if line.word == "else" and line.text.casefold().startswith("if "):
            fix = " Did you mean '@elif'?"
        raise UnplacedError(
            "syntax", f"Nothing may follow @{line.word} on its line, but '{line.text}' does.{fix}"
        )


def read_directive(line: Line, symbols: SymbolTable, prose: Callable[[str], Text]) -> steps.Step | None:
    """Return the directive's step, or None if it has no effect on play."""
    word, text, number = line.word, line.text, line.number
    if word in _CACHED:
        if (step := symbols.steps.get((word, text))) is None:
            step = _CACHED[word](number, _required_text(line), symbols)
            if not (symbols.pending_warnings or symbols.dice):
                symbols.steps[word, text] = step
        return replace(step, line=number)
    if word in _BARE:
        refuse_words(line)
        return _BARE[word](number)
    if word in _WITH_WORDS:
        _required_text(line)
    match word:
        case "fight":
            return read_fight(line, symbols)
        case "explore":
            return read_explore(number, text, symbols)
        case "call":
            return steps.Call(number, symbols.scene(text))
        case "end":
            return _end(number, text, symbols, prose)
        case "give" | "take" | "use":
            return _OF_ITEMS[word](number, symbols.item(text))
        case "hurt" | "heal":
            companion, amount = _split_companion(text, symbols)
            return (steps.Hurt if word == "hurt" else steps.Heal)(number, _amount(amount, symbols), companion)
        case "join" | "leave":
            return (steps.Join if word == "join" else steps.Leave)(number, symbols.ally(text))
        case "award":
            return steps.Award(number, read_number(text, symbols))
        case "ask":
            return _ask(number, text, symbols, prose)
        case "reach" | "travel":  # With a journey map, every @travel has been written out as choices.
            return steps.Reach(number, place_named(text, symbols))
        case "scout":
            return read_scout(line, symbols)
        case "learn":
            return lesson(line, symbols)
        case "recall":
            return steps.Recall(number, symbols.variable(text))
        case "note":
            return steps.Note(number, prose(text))
        case "heading":
            return steps.Heading(number, prose(text))
        case "emblem":
            return steps.Emblem(number, symbols.icon(line, text))
        case "image":
            return read_image(number, text, symbols, prose)
        case "music":
            return read_music(number, text, symbols)
        case "sound":
            return steps.Sound(number, symbols.file(text))
        case "was":
            return None
    if word in ONLY_IN_A_FIGHT and word not in OUR_WAYS:
        raise UnplacedError("syntax", f"@{word} belongs in a @when block, below a @fight.")
    if word in TRACKING:
        return read_tracking(line, symbols, prose)
    raise UnplacedError(
        "unknown-directive", f"There is no directive '@{word}'.{_directive_meant(word, text)}"
    )


def _directive_meant(word: str, text: str) -> str:
    if word in OUR_WAYS:
        return f" Our way is {OUR_WAYS[word]}."
    if word in ("win", "lose", "die"):
        return f" For how a fight ended, write @won or @lost. To finish, write {OUR_WAYS['finish']}."
    if word in ("forget", "unremember"):
        return " A mark cannot be taken back. Use a variable for what can change."
    if not word and (first := key_of(text).split()[:1]) and first[0] in DIRECTIVES:
        return " Leave out the space after the @."
    if hint := did_you_mean(f"@{word}", (f"@{directive}" for directive in DIRECTIVES), 0.75):
        return hint
    if start := max(
        (directive for directive in DIRECTIVES if word.startswith(directive)), key=len, default=""
    ):
        return f" If it is @{start}, put a space after that. If the line is prose, start it with \\@."
    return " If the line is prose, start it with \\@."


def _required_text(line: Line) -> str:
    """Return the text after the directive. Raise an error if there is none."""
    if not line.text:
        if line.word == "end":
            fix = f"To finish the story, write {OUR_WAYS['finish']}. A block needs nothing to close it."
            raise UnplacedError("syntax", f"Something must follow @end on its line. {fix}")
        raise UnplacedError("syntax", f"Something must follow @{line.word} on its line.")
    return line.text


def _set(number: int, text: str, symbols: SymbolTable) -> steps.Set:
    name, equals, value = text.partition("=")
    name, (value, term) = name.strip(), before_colon(value)
    if not (equals and name and value):
        raise UnplacedError("syntax", "@set takes a variable and a value: @set coins = 3, or @set coins += 1")
    sign = _SIGNS_BEFORE_EQUALS.get(name[-1], "")
    key = symbols.variable(name[:-1], "0") if sign else symbols.variable(name, _first_value_like(value))
    declared = symbols.variables[key]
    if (
        type(declared.value) is str
        and value[0].isalpha()
        and not symbols.find("variable", value, symbols.variables)
    ):
        raise UnplacedError("type", f"'{declared.name}' holds text, which goes in quotes: \"{value}\".")
    if type(declared.value) is int and not sign and _MINUS_AFTER_EQUALS.search(text):
        symbols.add_warning(
            "bare-value", f"This sets '{declared.name}' to {value}. To take away, write '-='."
        )
    expression, kind = read_expression(value, symbols)
    holds = type(declared.value)
    if kind is not holds or (sign and holds is not int):
        cannot = "be used in a sum" if kind is holds else f"take {TYPE_NAMES[kind]}"
        raise UnplacedError("type", f"'{declared.name}' holds {TYPE_NAMES[holds]}, so it cannot {cannot}.")
    if term and sign not in ("+", "-"):
        raise UnplacedError("syntax", "Only += and -= take a name: @set edge += 2: The black spear")
    total = Operation(sign, Variable(key), expression) if sign else expression
    return steps.Set(number, key, total, unquote(term))


def _first_value_like(value: str) -> str:
    """Return how a variable that is set to this would be declared, or "" if that is not plain."""
    return "0" if value.isdecimal() else '""' if value[0] in '"“' else "no" if key_of(value) in TRUTHS else ""


def _end(number: int, text: str, symbols: SymbolTable, prose: Callable[[str], Text]) -> steps.End:
    kind, title = (part.strip() for part in text.partition(":")[::2])
    if (key := loose_key(kind)) not in AWARDS:
        hint = (
            did_you_mean(kind, AWARDS) or " Write the kind, a colon and the title, as in '@end other: Title'."
        )
        if key in ("if", "first", "check", "random", "choice"):
            hint = " A block needs nothing to close it: it ends where its indent does."
        raise UnplacedError("syntax", f"An ending is a victory, a defeat or other, not '{kind}'.{hint}")
    title = title or ("The End" if key == "other" else key.title())
    symbols.endings.setdefault((key, key_of(title)), KnownEnding(key, title))
    return steps.End(number, key, prose(title))


def _ask(number: int, text: str, symbols: SymbolTable, prose: Callable[[str], Text]) -> steps.Ask:
    name, question = before_colon(text)
    if not (name and question):
        raise UnplacedError(
            "syntax", "@ask takes a variable and a question: @ask word: What is the password?"
        )
    key = symbols.variable(name, '""')
    if type(symbols.variables[key].value) is bool:
        message = f"'{name}' holds yes or no, and an answer is text or a number. Offer two choices instead."
        raise UnplacedError("type", message)
    return steps.Ask(number, key, prose(question))


def _split_companion(text: str, symbols: SymbolTable) -> tuple[str, str]:
    """Return the key of the companion whom the text starts with, or "", and the rest of the text."""
    words = text.split()
    if key_of(text) in symbols.variables:
        return "", text
    if key_of(unquote(text)) in symbols.allies:
        raise UnplacedError("syntax", f"Say how much, after the name: {text} 2, or {text} d6")
    for cut in range(min(len(words) - 1, _MAX_NAME_LENGTH), 0, -1):
        if (key := key_of(unquote(" ".join(words[:cut]).rstrip(",:")))) in symbols.allies:
            return symbols.used("foe", key), " ".join(words[cut:])
    if match := re.fullmatch(r"([^\W\d][^\d+*/%()−–-]*)\s(\d*[dD]?\d+)", text):
        return symbols.ally(match[1]), match[2]
    return "", text


def _amount(text: str, symbols: SymbolTable) -> Amount | Expression:
    if key_of(text) not in symbols.variables and (amount := read_amount(text)):
        return amount
    return read_number(text, symbols)


# These are cached, since they are common, are slow to parse, and mean the same on any line.
_CACHED: dict[str, Callable[[int, str, SymbolTable], steps.Step]] = {"set": _set, "check": read_check}
