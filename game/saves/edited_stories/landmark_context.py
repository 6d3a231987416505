"""Checksums of what comes before and after each landmark, to tell apart landmarks that are written alike."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any
from zlib import crc32

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.rules import dice
from game.story import expressions, steps, text
from game.story.landmarks import Landmark
from game.story.scenario import Scene

# Saves store checksums of these forms, so a form never changes, whatever its class and fields are called.
# A field that is added at the end of a class is left out, and so is a kind of step that has no form.
_FORMS: dict[type, str] = {
    steps.Set: "Set(line={}, variable={}, value={})",
    steps.Give: "Give(line={}, item={})",
    steps.Take: "Take(line={}, item={})",
    steps.Use: "Use(line={}, item={})",
    steps.Disarm: "Disarm(line={})",
    steps.Rearm: "Rearm(line={})",
    steps.Hurt: "Hurt(line={}, amount={}, companion={})",
    steps.Heal: "Heal(line={}, amount={}, companion={})",
    steps.Rest: "Rest(line={})",
    steps.GivePoint: "Point(line={})",
    steps.Join: "Join(line={}, companion={})",
    steps.Leave: "Leave(line={}, companion={})",
    steps.Remember: "Remember(line={}, mark={})",
    steps.Recall: "Recall(line={}, variable={})",
    steps.Note: "Note(line={}, text={})",
    steps.Award: "Award(line={}, points={})",
    steps.Heading: "Heading(line={}, text={})",
    steps.Emblem: "Emblem(line={}, icon={})",
    steps.Image: "Image(line={}, file={}, description={})",
    steps.Sound: "Sound(line={}, file={})",
    steps.End: "End(line={}, kind={}, title={})",
    expressions.Constant: "Constant(value={})",
    expressions.Variable: "Variable(name={})",
    expressions.Fact: "Fact(kind={}, subject={})",
    expressions.Not: "Not(operand={})",
    expressions.Operation: "Operation(operator={}, left={}, right={})",
    text.ValueSlot: "Blank(value={})",
    text.HeroSlot: "HeroBlank(field={})",
    text.Conditional: "Either(condition={}, then={}, otherwise={})",
    text.Cycle: "Cycle(key={}, turns={})",
    text.Emphasis: "Emphasis(text={}, bold={})",
    dice.Amount: "Amount(plus={}, count={}, sides={})",
}


def landmarks_with_context(scene: Scene, pictures: bool = True) -> list[Landmark]:
    """Return the scene's landmarks, with `around` filled in. Without `pictures`, no `@image` counts in it."""
    stops = sorted({-1, len(scene.steps), *(mark.at for mark in scene.landmarks)})
    between = [_checksums(scene.steps[a + 1 : b], pictures) for a, b in pairwise(stops)]
    places = {at: n for n, at in enumerate(stops)}
    marks = (_with_link(scene, mark) if mark.kind == "pause" else mark for mark in scene.landmarks)
    return [replace(mark, around=between[places[mark.at] - 1] + between[places[mark.at]]) for mark in marks]


def _with_link(scene: Scene, pause: Landmark) -> Landmark:
    """Give a `@pause` that goes straight to a scene the checksum of a choice that does only that."""
    following = next(step for step in scene.steps[pause.at + 1 :] if type(step) is not steps.Break)
    return replace(pause, body=crc32(following.scene.encode())) if type(following) is steps.Goto else pause


def _checksums(run: Sequence[steps.Step], pictures: bool) -> tuple[int, int]:
    """Return a checksum of the steps' prose and effects, and one of their effects alone."""
    words = effects = 0
    for step in run:
        if isinstance(step, steps.Say):
            words = crc32(" ".join(part for part in step.text if isinstance(part, str)).encode(), words)
        elif type(step) in _FORMS and not (type(step) is steps.Image and (step.lasting or not pictures)):
            written = _written(replace(step, line=0)).encode()
            words, effects = crc32(written, words), crc32(written, effects)
    return words, effects


def _written(value: Any) -> str:
    if type(value) is tuple:
        return f"({', '.join(map(_written, value))}{',' if len(value) == 1 else ''})"
    if isinstance(value, Struct):
        return _FORMS.get(type(value), "").format(*map(_written, astuple(value)))
    return repr(value)
