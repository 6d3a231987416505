"""Filling in the blanks of prose and labels."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from game.engine.conditions import about_hero, as_text, evaluate, holds
from game.engine.draft import Draft, tidy
from game.engine.state import State, World
from game.story.text import Blank, Cycle, Either, Emphasis, HeroBlank, Span, Spans, Text, plain

_CLOSING = tuple(".,;:!?)")


def tell(draft: Draft, text: Text) -> Spans:
    """Prose as it is told: each cycle in it moves on."""
    if len(text) == 1 and type(text[0]) is str:
        return (Span(text[0]),)
    return tuple(_fill(draft.world, draft.state, text, draft.see))


def tell_plainly(draft: Draft, text: Text) -> str:
    return plain(tidy(list(tell(draft, text))))


def label(world: World, state: State, text: Text) -> Spans:
    """A label may be looked at any number of times, so its cycles go by visits to the scene."""
    if len(text) == 1 and type(text[0]) is str:
        return _plain_label(text[0])
    return tidy(_fill(world, state, text, lambda _: state.visits[state.frames[-1].scene] - 1))


@lru_cache(maxsize=1024)
def _plain_label(text: str) -> Spans:
    return tidy([Span(text)])


def _fill(world: World, state: State, text: Text, turn: Callable[[str], int]) -> list[Span]:
    spans: list[Span] = []
    emptied = False
    for part in text:
        if type(part) is str:
            # "You wait {if again: once more}." must not leave a space before its full stop.
            if emptied and spans and part.startswith(_CLOSING):
                spans[-1] = replace(spans[-1], text=spans[-1].text.rstrip(" "))
            spans.append(Span(part))
            emptied = False
            continue
        match part:
            case Either(condition, then, otherwise):
                filled = _fill(world, state, then if holds(world, state, condition) else otherwise, turn)
            case Emphasis(inner, bold):
                style = {"bold" if bold else "italic": True}
                filled = [replace(span, **style) for span in _fill(world, state, inner, turn)]
            case Cycle(key, turns):
                filled = _fill(world, state, turns[turn(key) % len(turns)], turn)
            case Blank(value):
                filled = [Span(as_text(evaluate(world, state, value)))]
            case HeroBlank(field):
                filled = [Span(about_hero(world, state, field))]
        count = len(spans)
        spans += [span for span in filled if span.text]
        emptied = len(spans) == count
    return spans
