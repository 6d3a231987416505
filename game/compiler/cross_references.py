"""Checking the names that one line gives and another uses, once every scene has been compiled."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import astuple, force_setattr, replace

from game.compiler.symbols import SymbolTable, unquote
from game.compiler.syntax.expressions import label_key
from game.compiler.syntax.lines import Line
from game.compiler.syntax.markup import before_colon
from game.errors import did_you_mean
from game.story import steps
from game.story.expressions import Fact
from game.story.names import key_of
from game.story.scenario import KnownEnding, Scene

_LEAD_ON = (steps.Check, steps.StartFight, steps.Goto, steps.Call)


def check_tracking(scenes: Mapping[str, Scene], symbols: SymbolTable) -> None:
    """Report a `@done` with no `@goal`, a `@hide` with no `@show`, and a chance with nothing to roll."""
    tracked = [step for _, step in symbols.tracked]
    goals = {key_of(s.name): s.name for s in tracked if isinstance(s, steps.SetGoal) and s.state == "open"}
    shown = {step.subject for step in tracked if isinstance(step, steps.Show)}
    for line, step in symbols.tracked:
        if isinstance(step, steps.SetGoal) and key_of(step.name) not in goals:
            fix = did_you_mean(step.name, goals.values()) or f" Set it with '@goal {step.name}: …'."
            symbols.findings.add(line, "unknown-goal", f"There is no goal called '{step.name}'.{fix}")
        elif isinstance(step, steps.Hide) and step.subject not in shown:
            fix = did_you_mean(step.subject, sorted(shown)) or f" Show it with '@show {line.text}: …'."
            symbols.findings.warn(line, "never-shown", f"Nothing in the story shows '{line.text}'.{fix}")
        scene = scenes.get(symbols.gauges[step.gauge].scene) if isinstance(step, steps.Show) else None
        if scene and not symbols.findings.errors and not any(type(one) in _LEAD_ON for one in scene.steps):
            message = f"'{scene.name}' has no @check or @fight, so there is no chance to show."
            symbols.findings.add(line, "no-roll", message)


def mark_words(symbols: SymbolTable) -> dict[str, str]:
    """Return the words of each mark that has only one wording, with nothing to fill in."""
    wordings = defaultdict(set)
    for line, step in symbols.tracked:
        if not isinstance(step, steps.Remember):
            continue
        if Fact("remembers", whole := key_of(unquote(line.text))) in symbols.facts and whole != step.mark:
            # The story asks for the whole line, so its colon is part of the mark's name.
            force_setattr(step, "mark", whole)
            force_setattr(step, "words", ())
        if step.words:
            wordings[step.mark].add(step.words)
    only = {mark: next(iter(texts)) for mark, texts in wordings.items() if len(texts) == 1}
    return {mark: text[0] for mark, text in only.items() if len(text) == 1 and isinstance(text[0], str)}


def endings_with_hints(declarations: Sequence[Line], symbols: SymbolTable) -> tuple[KnownEnding, ...]:
    endings = dict(symbols.endings)
    for line in (line for line in declarations if line.word == "hint"):
        title, hint = before_colon(line.text)
        # A title may have a colon of its own.
        cuts = [(line.text[:at], line.text[at + 1 :]) for at, mark in enumerate(line.text) if mark == ":"]
        titles = {key for _, key in endings}
        known = (cut for cut in reversed(cuts[:8]) if key_of(cut[0]) in titles)
        title, hint = next(known, (unquote(title), hint))
        if not hint.strip():
            symbols.findings.add(line, "syntax", "A hint follows its ending's title: @hint Title: The hint")
        elif key_of(title) not in titles and not symbols.findings.errors:
            fix = did_you_mean(title, (ending.title for ending in endings.values()), 0.5)
            fix = fix or " Write its title as it is after @end, without 'victory:' or the like."
            symbols.findings.add(line, "unknown-ending", f"There is no ending called '{title}'.{fix}")
        for key in [key for key in endings if key[1] == key_of(title)]:
            endings[key] = replace(endings[key], hint=hint.strip())
    return tuple(endings.values())


def choices_asked_about(scenes: Mapping[str, Scene], symbols: SymbolTable) -> dict[str, tuple[str, ...]]:
    """Mark the choices that a `chose` asks about, and return their keys by label."""
    asked = {fact.subject for fact in symbols.facts if fact.kind == "chose"}
    found: dict[str, tuple[str, ...]] = defaultdict(tuple)
    labels = set()
    for key, scene in scenes.items() if asked else ():
        for choice in (one for step in scene.steps if type(step) is steps.Menu for one in step.choices):
            labels.add(label := label_key(written := symbols.labels[key][choice.key]))
            if label not in asked and written.startswith("{"):
                label = label_key(written.partition("}")[2])  # The braces may hold a variable's name alone.
            if label in asked:
                force_setattr(choice, "chosen_as", label)
                found[label] += (choice.key,)
    for label in sorted(asked - found.keys()):
        fix = did_you_mean(label, sorted(labels)[:2000]) or " Write the label as it is after its '*'."
        line = _first_use(Fact("chose", label), scenes)
        if line:
            symbols.findings.add(line, "unknown-choice", f'No choice has the label "{label}".{fix}')
    return dict(found)


def _first_use(fact: Fact, scenes: Mapping[str, Scene]) -> Line | None:
    for scene in scenes.values():
        for step in scene.steps:
            for holder in step.choices if isinstance(step, steps.Menu) else (step,):
                if _holds(holder, fact):
                    return Line(scene.file, holder.line)
    return None


def _holds(thing: object, fact: Fact) -> bool:
    if isinstance(thing, Struct):
        return thing == fact or _holds(astuple(thing), fact)
    return isinstance(thing, tuple) and any(_holds(part, fact) for part in thing)
