"""Filling in the values, conditions and cycles in prose and labels."""

from collections.abc import Callable, Sequence
from zlib import crc32

from msgspec.structs import replace

from game.engine.state import State, World
from game.engine.step_draft import Draft
from game.engine.story.conditions import about_hero, as_text, evaluate
from game.rules.dice import Dice, DiceRoller
from game.story.names import uncapitalised
from game.story.spacing import closes, drop_last_spaces, space_between, tidy
from game.story.text import Conditional, Cycle, Emphasis, HeroSlot, Span, Spans, Text, ValueSlot, plain

_TRAILING = (*".,;:!?)…", '—"', "—”")
_BRACE = Span("")
_LOOKED_BACK = 8  # spans, to find the last word before some braces


def tell(draft: Draft, text: Text) -> Spans:
    """Return the prose as it is shown now, and move each cycle in it on to its next text."""
    if len(text) == 1 and type(text[0]) is str:
        return (Span(text[0]),)
    return tuple(_fill(draft.world, draft.state, text, draft.see))


def tell_as_text(draft: Draft, text: Text) -> str:
    return plain(tidy(list(tell(draft, text))))


def label(world: World, state: State, text: Text) -> Spans:
    """Return a label as it is shown now.

    A label may be looked at many times, so its cycles follow the number of visits to the scene.
    """
    return tidy(_fill(world, state, text, lambda _: state.visits[state.frames[-1].scene] - 1))


def _fill(world: World, state: State, text: Text, turn: Callable[[str], int]) -> list[Span]:
    """Fill in the text, leaving no stray space where braces give nothing.

    For example, "You wait {if again: once more}." becomes "You wait.".
    """
    spans: list[Span] = []
    emptied = braced = False
    for span in _pieces(world, state, text, turn):
        if not span.text:
            emptied, braced = emptied or span is not _BRACE, True
            continue
        if braced and spans:
            words = span.text
            if words.startswith(_TRAILING if emptied else (",", ")")) or (
                closes(words) and (emptied or words[0] == ".")
            ):
                drop_last_spaces(spans)
            elif emptied and words[0] == " " and not space_between(plain(tuple(spans[-3:])).rstrip(" "), "x"):
                span = replace(span, text=words.lstrip(" "))
        if span.text:
            spans.append(span)
        if span.text.strip(" "):
            emptied = braced = False
    return spans


def _turn_of(cycle: Cycle, told: int, seed: int) -> Text:
    """Return the text that is due, when the cycle has been `told` that many times before."""
    turns, count = cycle.turns, len(cycle.turns)
    if cycle.manner == "cycle":
        return turns[told % count]
    if cycle.manner != "shuffle":
        return turns[told] if told < count else turns[-1] if cycle.manner == "sequence" else ()
    rounds, at = divmod(told, count)
    seed ^= crc32(cycle.key.encode())
    order = _shuffled(count, seed, rounds if count > 2 else 0)
    # A new round never starts with the text that ended the last.
    if rounds and count > 2 and order[0] == _shuffled(count, seed, rounds - 1)[-1]:
        order[0], order[1] = order[1], order[0]
    return turns[order[at]]


def _shuffled(count: int, seed: int, rounds: int) -> list[int]:
    """Return an order by lot. It has a roller of its own, so the game's dice do not move."""
    roller = DiceRoller(Dice(seed, drawn=rounds * count))
    return sorted(range(count), key=lambda _: roller.draw(2**32))


def _in_mid_sentence(before: Sequence[Span]) -> bool:
    """Return whether what comes next follows a word or a comma."""
    last = plain(tuple(before)).rstrip()[-1:]
    return last.isalnum() or last in (",", ";")


def _pieces(
    world: World, state: State, text: Text, turn: Callable[[str], int], before: Sequence[Span] = ()
) -> list[Span]:
    """Return the text's spans.

    `_BRACE` marks where braces open, and an empty span where they gave nothing.
    """
    spans: list[Span] = []

    def inner(part: Text) -> list[Span]:
        if len(part) == 1 and type(part[0]) is str:
            return [Span(part[0])]
        return _pieces(world, state, part, turn, (*before[-_LOOKED_BACK:], *spans[-_LOOKED_BACK:]))

    for part in text:
        if type(part) is str:
            spans.append(Span(part))
            continue
        if type(part) is Conditional:  # This is common, and a `match` is slow.
            half = part.then if evaluate(world, state, part.condition) else part.otherwise
            spans += [_BRACE, *inner(half)] if half else [Span("")]
            continue
        match part:
            case Cycle(key):
                half = _turn_of(part, turn(key), state.dice.seed)
                spans += [_BRACE, *inner(half)] if half else [Span("")]
            case Emphasis(stressed, bold):
                style = {"bold" if bold else "italic": True}
                spans += [replace(span, **style) if span.text else span for span in inner(stressed)]
            case ValueSlot(value):
                spans.append(Span(as_text(evaluate(world, state, value))))
            case HeroSlot("weapon") if _in_mid_sentence((*before, *spans)):
                spans.append(Span(uncapitalised(about_hero(world, state, "weapon"))))
            case HeroSlot(field):
                spans.append(Span(about_hero(world, state, field)))
    return spans
