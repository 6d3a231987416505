"""Compiling one choice: its label, and the directives below it that say when it can be taken."""

import re

from msgspec.structs import replace

from game.compiler.directives.ability_names import subject_of
from game.compiler.directives.costs import read_costs
from game.compiler.directives.effects import CHOICE_WORDS, refuse_words
from game.compiler.problem_collector import FAULTS
from game.compiler.scene_builder import SceneBuilder
from game.compiler.syntax.labels import split_guards, unless_empty
from game.compiler.syntax.lines import Line
from game.compiler.syntax.markup import before_colon, is_plain
from game.story import steps
from game.story.expressions import Expression
from game.story.problems import UnplacedError
from game.story.text import Text

_ENDS_EMPHASIS = re.compile(r"[^\s\\\d]\*(?!\w)")


def compile_choice(
    scene: SceneBuilder, line: Line, written: str, conditional: bool
) -> tuple[steps.Choice, list[Line]]:
    """Compile a choice's label and conditions. Return it, and the lines of its block that remain."""
    if written and is_plain(written):
        if not (line.block or conditional):
            return steps.Choice(line.number, scene.place, (written,), len(scene.steps)), []
        label: Text = (written,)
        only: list[Expression] = []
    else:
        label, only = _label(scene, line, written)
    needs, flags, rest, priced, about = [], [], [], [], None
    for child in line.block:
        if (word := child.word) not in CHOICE_WORDS:
            rest.append(child)
        elif word == "only":
            only.append(scene.condition(child, child.text))
        elif word == "costs":
            priced.append(child)
        elif word == "about":
            with scene.findings.on(child):
                about = subject_of(child.text, scene.symbols)
        elif word == "needs":
            with scene.findings.on(child):
                condition, reason = before_colon(child.text)
                needs.append(steps.Need(scene.condition(child, condition), scene.prose(reason)))
            scene.symbols.report_warnings(child)
        else:
            flags.append(word)
            with scene.findings.on(child):
                refuse_words(child)
    if "{" in written:
        # This comes last, since an @only may prevent a division by zero in the label.
        only += unless_empty(label, scene.symbols)
    choice = steps.Choice(line.number, scene.place, label, len(scene.steps), (), tuple(only))
    if not (needs or flags or priced or about or conditional):
        return choice, rest
    costs = list(read_costs(priced, scene.symbols)) if priced else []
    scene.steps += (step for cost in costs for step in cost.payment)
    return replace(
        choice,
        needs=(*needs, *(cost.need for cost in costs)),
        once="once" in flags,
        otherwise="otherwise" in flags,
        conditional=conditional,
        prices=tuple(cost.price for cost in costs),
        about=about,
    ), rest


def _label(scene: SceneBuilder, line: Line, written: str) -> tuple[Text, list[Expression]]:
    """Compile a choice's label. Return it, and the conditions that it starts with."""
    label: Text = ()
    guards: list[Expression] = []
    try:
        if written.count("*") == 1 and _ENDS_EMPHASIS.search(written):
            message = "This line is a choice, since a space follows its first *. For italics, leave it out."
            scene.findings.warn(line, "stray-mark", message)
        guards, written = split_guards(written, scene.symbols)
        if not (label := scene.prose(written)):
            fix = "One for when no other can be taken has a label too, and @otherwise below it."
            raise UnplacedError("syntax", f"A choice needs a label after its '*'. {fix}")
    except FAULTS as fault:
        scene.findings.add_fault(line, fault)
    scene.symbols.report_warnings(line)
    return label, guards
