"""Decides how a step's beats go on to the page: what is written, and where the reader is asked to go on."""

from collections.abc import Callable, Iterable
from itertools import takewhile
from pathlib import Path

from msgspec.structs import replace

from game.session.commands import Action, Answer, PickOption
from game.story.text import Span
from game.views.beats import Beat, MoveFighter, PlaySound, ShowWound, WalkHero
from game.views.narration.passages import Chosen, Illustration, Notice, Passage, Prose, Rolled
from game.views.page import PageView

# These are on the button, while the telling waits for the reader.
READ_ON, BEGIN_FIGHT, FIGHT_ON, GO_ON = "Read on", "Begin the fight", "On with the fight", "Go on"
STORY_FAULT = "The story went wrong. You are where you were."


def chosen_words(before: PageView, action: Action) -> Chosen | None:
    """Return the player's choice or typed answer, which is written above what comes of it."""
    if isinstance(action, PickOption) and (option := before.options[action.index]).kind == "choice":
        return Chosen(option.label)
    if isinstance(action, Answer) and before.ask:
        return Chosen((Span(f"{before.ask.question} “{action.text.strip()}”"),))
    return None


def with_counts_at(beat: Beat, before: PageView) -> PageView:
    """Return the view from before a step, with its counts as they were at this beat. Chances do not move."""
    if beat.counts is None:
        return before
    chances = {one.label: one for one in before.shown if one.is_chance}
    counts = (chances.get(one.label) if one.is_chance else one for one in beat.counts)
    return replace(before, shown=tuple(filter(None, counts)))


def is_only_spoken(beat: Beat) -> bool:
    """Return whether a beat's words stay off the page. A map shows moves, and an ending has a screen."""
    if isinstance(beat.cue, MoveFighter):
        return beat.cue.how != "charged"  # A charge is an attack, even one that meets nobody.
    return isinstance(beat.cue, WalkHero) or beat.signals("ending")


def is_to_read(passage: Passage | None) -> bool:
    return isinstance(passage, Prose | Notice | Rolled)


def has_more_to_read(coming: Iterable[Beat]) -> bool:
    return any(is_to_read(beat.passage) and not beat.signals("ending") for beat in coming)


def replaces_picture(coming: Iterable[Beat], file: str) -> bool:
    """Return whether a picture other than this one comes before the next words to read."""
    before_words = takewhile(lambda beat: not is_to_read(beat.passage), coming)
    return any(isinstance(beat.passage, Illustration) and beat.passage.file != file for beat in before_words)


def dice_primer(beat: Beat) -> Notice | None:
    """Return how to read the beat's dice, if they need explaining."""
    return Notice(beat.roll.primer, "open-book", "strong") if beat.roll and beat.roll.primer else None


def sound_of(beat: Beat, path_of: Callable[[str], Path | None]) -> str | Path | None:
    """Return the name of the game's sound that goes with the beat, or the path of the story's."""
    if isinstance(beat.passage, Rolled) and not beat.passage.automatic:
        return "dice"
    match beat.cue:
        case PlaySound(file):
            return path_of(file)
        case ShowWound():
            return "blow"
    return "ending" if beat.signals("ending") else None
