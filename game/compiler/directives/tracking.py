"""Compiling the directives that keep track for the player: `@show`, `@goal`, `@person` and their kin."""

import re
from collections.abc import Callable
from contextlib import suppress

from game.compiler.directives.media import face_file
from game.compiler.symbols import SymbolTable, split_outside, unquote
from game.compiler.syntax.expressions import read_expression, read_number
from game.compiler.syntax.lines import Line
from game.compiler.syntax.markup import before_colon
from game.story import steps
from game.story.names import key_of
from game.story.problems import UnplacedError
from game.story.scenario import Gauge
from game.story.text import Text

TRACKING = ("show", "hide", "goal", "done", "failed", "person", "remember")
_OF = re.compile(r"\sof\s", re.I)


def read_tracking(line: Line, symbols: SymbolTable, prose: Callable[[str], Text]) -> steps.Step:
    name, words = before_colon(line.text)
    if not unquote(name):
        raise UnplacedError("syntax", f"@{line.word} needs a name before its colon.")
    step: steps.Step
    match line.word:
        case "show":
            subject, symbols.gauges[key_of(name)] = _gauge(name, symbols)
            plain = name.rsplit(" of ", 1)[0] if symbols.gauges[key_of(name)].of else name
            step = steps.Show(line.number, subject, key_of(name), prose(words) or (plain,))
        case "hide":
            step = steps.Hide(line.number, _gauge(name, symbols)[0])
        case "goal":
            step = steps.SetGoal(line.number, unquote(name), prose(words) or (unquote(name),))
        case "done" | "failed":
            step = steps.SetGoal(line.number, unquote(name), prose(words), line.word)
        case "person":
            who, *face = split_outside(name, r",\s*face\b", 1)
            if face and not (who and face[0]):
                raise UnplacedError("syntax", "A face is given like this: @person Sleath, face clerk: Words")
            file = face_file(face[0], symbols) if face else ""
            step = steps.Introduce(line.number, unquote(who), prose(words), file)
        case _:
            if "=" in name:
                raise UnplacedError(
                    "syntax", "@remember takes only a name. To keep a value, name a variable."
                )
            step = steps.Remember(line.number, key_of(unquote(name)), prose(words))
            if step.mark in symbols.variables:
                symbols.used("variable", step.mark)
    symbols.tracked.append((line, step))
    return step


def _gauge(text: str, symbols: SymbolTable) -> tuple[str, Gauge]:
    """Return the name by which `@hide` knows it, and what is shown."""
    with suppress(UnplacedError):
        return key_of(text), Gauge(read_expression(text, symbols)[0])
    word, _, scene = text.partition(" ")
    if key_of(word) == "chance" and ("chance" not in symbols.variables or symbols.find_scene(scene)):
        key = symbols.scene(scene)
        return f"chance {key}", Gauge(scene=key)
    cuts = [(text[: found.start()], text[found.end() :]) for found in _OF.finditer(text)][:8]
    for value, whole in cuts[:-1]:  # A name may have an "of" of its own.
        with suppress(UnplacedError):
            return key_of(value), Gauge(read_number(value, symbols), read_number(whole, symbols))
    value, whole = cuts[-1] if cuts else (text, "")
    return key_of(value), Gauge(read_number(value, symbols), read_number(whole, symbols))
