"""An open table's history as a story to read. Chapters get their titles, and a fight gets one paragraph."""

from collections.abc import Iterable
from itertools import pairwise

from msgspec.structs import replace

from game.engine import events
from game.rules.roll_plans import Plan
from game.rules.ruleset import Rules
from game.views.narration.narrator import narrate
from game.views.narration.open_table import word_chapter
from game.views.narration.passages import Heading, Jotting, Notice, Passage, Rolled

_NEVER_TOLD = (
    events.TickOffered,
    events.PointEarned,
    events.Equipped,
    events.EncounterStarted,
    events.AmountRolled,
)
_TOLD_IN_A_FIGHT = (
    events.FoeIntroduced,
    events.Fell,
    events.FightEnded,
    events.HealthReported,
    events.ProseShown,
    events.Ended,
)
# Each of these has a paragraph to itself. Other notices are joined, so that they take less room.
_OWN_PARAGRAPH = (events.OracleAnswered, events.PromptDrawn, events.FreeDiceRolled, events.ChapterClosed)


def _in_brief(rolled: Rolled, plan: Plan) -> Rolled:
    rival = f" against {plan.against.name}" if plan.against.attribute else ""
    verdict = f"{rolled.verdict} ({plan.actor.attribute.title()}{rival})"
    return replace(rolled, verdict=verdict, working=rolled.beside_dice)


def _is_ticked_again(event: object, following: object) -> bool:
    """Return whether the next event moves the same clock again. Only the last such move is told."""
    if not (isinstance(event, events.CardChanged) and isinstance(following, events.CardChanged)):
        return False
    first, then, last = event.before, event.after, following.after
    return bool(
        first and then and last and then == following.before and first.filled != then.filled != last.filled
    )


def table_passages(rules: Rules, happened: Iterable[events.Event | Jotting]) -> list[Passage]:
    """Return the events and the player's notes as passages to read."""
    told: list[Passage] = []
    heading: int | None = None  # the index of the current chapter's heading
    fighting = runs_on = False
    for event, following in pairwise([*happened, None]):
        if event is None or _is_ticked_again(event, following):
            continue
        if isinstance(event, _NEVER_TOLD) or (
            fighting and not isinstance(event, (Jotting, *_TOLD_IN_A_FIGHT))
        ):
            continue
        if (passage := event if isinstance(event, Jotting) else narrate(rules, event)) is None:
            continue
        if isinstance(event, events.FoesEngaged):
            fighting, runs_on = True, False
        elif isinstance(event, events.HealthReported):
            fighting = False
        elif isinstance(event, events.ChapterClosed) and heading is not None:
            told[heading] = Heading(word_chapter(event))
        joins = isinstance(passage, Notice) and not isinstance(event, _OWN_PARAGRAPH)
        if joins and runs_on and isinstance(last := told[-1], Notice) and isinstance(passage, Notice):
            told[-1] = replace(last, text=f"{last.text} {passage.text}")
        else:
            heading = len(told) if isinstance(passage, Heading) else heading
            if isinstance(passage, Rolled) and isinstance(event, events.CheckRolled | events.Struck):
                passage = _in_brief(passage, event.roll.plan)
            told.append(passage)
        runs_on = joins
    # A chapter that has only just been opened is not yet a part of the story.
    return told[:-1] if told[1:] and isinstance(told[-1], Heading) else told
