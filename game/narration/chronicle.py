"""An open table's history as a story to read: chapters by their titles, and each fight in one paragraph."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine import events
from game.narration.narrator import narrate
from game.narration.open_table import word_chapter
from game.narration.passages import Heading, Jotting, Notice, Passage, Rolled
from game.rules.ruleset import Rules

_BOOKKEEPING = (events.PointEarned, events.Equipped, events.Met)
_OF_A_FIGHT = (events.Engaged, events.Introduced, events.Fell, events.FightEnded, events.Stood)


def chronicle(rules: Rules, happened: Iterable[events.Event | Jotting]) -> list[Passage]:
    told: list[Passage] = []
    heading: int | None = None  # where the open chapter's is
    fight: Notice | None = None  # its paragraph so far, while one goes on
    for each in happened:
        if isinstance(each, Jotting):
            told.append(each)
            continue
        if isinstance(each, _BOOKKEEPING) or not (passage := narrate(rules, each)):
            continue
        if isinstance(each, events.Engaged):
            assert isinstance(passage, Notice)
            told.append(fight := passage)
        elif fight and isinstance(each, _OF_A_FIGHT):
            assert isinstance(passage, Notice)
            # What the player writes in mid-fight breaks the paragraph.
            so_far = [fight.text] if told[-1] is fight and told.pop() else []
            told.append(fight := replace(fight, text=" ".join([*so_far, passage.text])))
            fight = None if isinstance(each, events.Stood) else fight
        elif not fight or isinstance(each, events.Told | events.Ended):
            heading = len(told) if isinstance(passage, Heading) else heading
            if isinstance(each, events.Closed) and heading is not None:
                told[heading] = Heading(word_chapter(each))
            told.append(
                replace(passage, working=passage.beside_dice) if isinstance(passage, Rolled) else passage
            )
    # A chapter that has only just been opened is no part of the story yet.
    return told[:-1] if told[1:] and isinstance(told[-1], Heading) else told
