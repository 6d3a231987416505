"""Decides where the window waits for the reader, so that no picture or passage goes by unseen.

Each function takes the page's fresh entries, which are those since the player last did something.
"""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from game.frontends.shared.telling import has_more_to_read, is_to_read, replaces_picture
from game.views import beats
from game.views.beats import Beat
from game.views.narration.passages import Heading, Illustration, PageBreak, Passage, Prose, as_text

_FITS_THE_LOG = 240  # This many characters stay in view beside the board when the turn comes.


def shows_ground(beat: Beat) -> bool:
    return isinstance(beat.cue, beats.EnterMap | beats.StartFight)


def would_hide_picture(fresh: Sequence[Passage], beat: Beat, later: Sequence[Beat], on_map: bool) -> bool:
    """Return whether this beat leads to a map or a new picture before the last has been seen."""
    if not (isinstance(beat.passage, Heading | Illustration) or shows_ground(beat)):
        return False
    pictures = [(n, entry.file) for n, entry in enumerate(fresh) if isinstance(entry, Illustration)]
    if not (pictures and pictures[-1][1] and any(map(is_to_read, fresh[pictures[-1][0] :]))):
        return False
    if shows_ground(beat):
        return not on_map and any(isinstance(entry, Prose) for entry in fresh[pictures[-1][0] :])
    scene = takewhile(lambda each: not isinstance(each.passage, Heading | PageBreak), later)
    if isinstance(beat.passage, Heading) and any(map(shows_ground, scene)):
        return True
    coming = (beat, *later)
    return has_more_to_read(coming) and replaces_picture(coming, pictures[-1][1])


def from_first_prose(fresh: Sequence[Passage]) -> list[Passage]:
    """Return the entries from the first that the story itself tells, or none if it has told nothing."""
    return list(dropwhile(lambda entry: not isinstance(entry, Prose), fresh))


def would_overflow_log(fresh: Sequence[Passage]) -> bool:
    """Return whether the start of the story's words would be scrolled out of a fight's log."""
    return sum(len(as_text(entry)) for entry in from_first_prose(fresh)) > _FITS_THE_LOG
