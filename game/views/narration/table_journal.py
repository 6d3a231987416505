"""An open table's history as a story to read: chapters by their titles, and each fight in one paragraph."""

from collections.abc import Iterable
from itertools import pairwise

from msgspec.structs import replace

from game.engine import events
from game.rules.plans import Plan
from game.rules.ruleset import Rules
from game.views.narration.narrator import narrate
from game.views.narration.open_table import word_chapter
from game.views.narration.passages import Heading, Jotting, Notice, Passage, Rolled

_BOOKKEEPING = (events.PointEarned, events.Equipped, events.EncounterStarted, events.AmountRolled)
_OF_A_FIGHT = (
    events.FoeIntroduced,
    events.Fell,
    events.FightEnded,
    events.HealthReported,
    events.ProseShown,
    events.Ended,
)
# Each of these has a paragraph to itself. Other notices run on, so that they do not drown the story.
_APART = (events.OracleAnswered, events.PromptDrawn, events.FreeDiceRolled, events.ChapterClosed)


def _in_brief(rolled: Rolled, plan: Plan) -> Rolled:
    rival = f" against {plan.against.name}" if plan.against.attribute else ""
    verdict = f"{rolled.verdict} ({plan.actor.attribute.title()}{rival})"
    return replace(rolled, verdict=verdict, working=rolled.beside_dice)


def _ticks_on(event: object, following: object) -> bool:
    """A clock that is moved twice running is told of once."""
    if not (isinstance(event, events.CardChanged) and isinstance(following, events.CardChanged)):
        return False
    first, then, last = event.before, event.after, following.after
    return bool(
        first and then and last and then == following.before and first.filled != then.filled != last.filled
    )


def chronicle(rules: Rules, happened: Iterable[events.Event | Jotting]) -> list[Passage]:
    told: list[Passage] = []
    heading: int | None = None  # where the open chapter's is
    fighting = runs_on = False
    for each, following in pairwise([*happened, None]):
        if each is None or _ticks_on(each, following):
            continue
        if isinstance(each, _BOOKKEEPING) or (fighting and not isinstance(each, (Jotting, *_OF_A_FIGHT))):
            continue
        if (passage := each if isinstance(each, Jotting) else narrate(rules, each)) is None:
            continue
        if isinstance(each, events.FoesEngaged):
            fighting, runs_on = True, False
        elif isinstance(each, events.HealthReported):
            fighting = False
        elif isinstance(each, events.ChapterClosed) and heading is not None:
            told[heading] = Heading(word_chapter(each))
        joins = isinstance(passage, Notice) and not isinstance(each, _APART)
        if joins and runs_on and isinstance(last := told[-1], Notice) and isinstance(passage, Notice):
            told[-1] = replace(last, text=f"{last.text} {passage.text}")
        else:
            heading = len(told) if isinstance(passage, Heading) else heading
            if isinstance(passage, Rolled) and isinstance(each, events.CheckRolled | events.Struck):
                passage = _in_brief(passage, each.roll.plan)
            told.append(passage)
        runs_on = joins
    # A chapter that has only just been opened is no part of the story yet.
    return told[:-1] if told[1:] and isinstance(told[-1], Heading) else told
