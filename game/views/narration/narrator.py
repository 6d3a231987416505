"""Turns each event of the engine into a passage to read."""

from collections.abc import Sequence

from game.engine import events
from game.rules.fights.wording import describe_grants
from game.rules.ruleset import Rules
from game.views.narration import health, open_table
from game.views.narration.combat import fight_events
from game.views.narration.ground import word_offset
from game.views.narration.items import with_traits
from game.views.narration.passages import (
    ENDINGS,
    Divider,
    Heading,
    Illustration,
    Introduction,
    Notice,
    PageBreak,
    Passage,
    Prose,
    rolled,
)
from game.views.narration.words import capital, count, listing, word_term

_GOAL_STATES = {
    "new": ("New aim", "plain"),
    "open": ("Aim", "plain"),
    "done": ("Done", "good"),
    "failed": ("Failed", "bad"),
}
_POINT_USES = {
    "success": "it is a success after all",
    "benefit": "the success brings its benefit",
    "hit": "it is a hit after all, for {dealt}",
    "miss": "it misses after all",
    "escape": "you break away after all",
    "heal": "things are not as bad as they looked",
    "item": "just the thing turns up",
}


def narrate_step(rules: Rules, happened: Sequence[events.Event]) -> list[Passage]:
    """Return the passages for the events of one step."""
    shared = fight_events.shared_statuses(rules, happened)
    told = (shared[n] if n in shared else narrate(rules, event) for n, event in enumerate(happened))
    return [passage for passage in told if passage]


def narrate(rules: Rules, event: events.Event) -> Passage | None:
    """Return the passage for an event, or None if the event has no words of its own."""
    # Nearly every event is one of these, and a `match` is slow.
    if type(event) is events.ProseShown:
        return Prose(event.spans)
    if type(event) is events.SceneEntered:
        return Heading(event.heading)
    if type(event) is events.CheckRolled:
        return rolled(rules, event.roll, _verdict(event), mine=True)
    match event:
        case events.PointEarned():
            return _point_earned(event)
        case events.DividerShown():
            return Divider()
        case events.PictureShown(description, file):
            return Illustration(file, description)
        case events.PageTurned():
            return PageBreak()
        case events.PersonMet(person):
            return Introduction(person.name, person.about, person.face)
        case events.TermCounted(name, added):
            return Notice(word_term(name, added), "scales", "good" if added > 0 else "bad")
        case events.GoalChanged(goal, is_new):
            lead, tone = _GOAL_STATES["new" if is_new else goal.state]
            return Notice(f"{lead}: {goal.text}", "scroll-quill", tone)
        case events.AmountRolled(amount, faces, total):
            shown = listing([str(face) for face in faces])
            adds = f", making {total}" if amount.plus or len(faces) > 1 else ""
            return Notice(f"The {amount} shows {shown}{adds}.", "rolling-dices")
        case events.PointSpent(use, points, dealt):
            result = _POINT_USES[use].format(dealt=dealt)
            left = f"You have {count(points, 'point')} left."
            return Notice(f"You spend a narrator point, and {result}. {left}", "quill-ink", "good")
        case events.CompanionJoined(companion):
            return Notice(f"{capital(companion.called)} joins you.", companion.icon, "good")
        case events.CompanionLeft(companion, dead=True):
            return Notice(f"{capital(companion.called)} is dead.", companion.icon, "bad")
        case events.CompanionLeft(companion):
            return Notice(f"{capital(companion.called)} is no longer with you.", companion.icon)
        case events.OrdersChanged(orders):
            how = "wait for your orders" if orders else "fight in their own way"
            return Notice(f"Your companions will {how}.", "three-friends")
        case events.Walked(path) if len(path) > 1:
            return Notice(f"You walk {word_offset(path[0], path[-1])}.", "footsteps")
        case events.SaveAdjusted(text):
            return Notice(text, "hazard-sign", "bad")
        case events.DebugChange(text):
            return Notice(text, "cog")
        case events.AbilityLearned(key, name, icon, is_status):
            does = describe_grants(rules, statuses=[key]) if is_status else describe_grants(rules, [key])
            return Notice(f"You learn {capital(name)}. {does}".strip(), icon or "upgrade", "good")
        case events.Noted(text):
            return Notice(f"Noted: {text}", "quill-ink")
        case events.Ended(ending):
            return Notice(f"{ENDINGS[ending.kind]}: {ending.title}", "open-book")
    return (
        _of_the_pack(rules, event)
        or health.narrate(rules, event)
        or fight_events.narrate(rules, event)
        or open_table.narrate(rules, event)
    )


def _of_the_pack(rules: Rules, event: events.Event) -> Notice | None:
    match event:
        case events.ItemGained(item, barred):
            cannot = f" You can only carry it. {barred}" if barred else ""
            return Notice(f"Gained: {with_traits(rules, item)}.{cannot}", "knapsack", "good")
        case events.ItemLost(item):
            return Notice(f"No longer carried: {item.name}.", "knapsack")
        case events.ItemUsed(item):
            return Notice(f"Used: {item.name}.", "health-potion")
        case events.UsageRolled(item, face, emptied):
            left, tone = ("that was the last of it", "bad") if emptied else ("there is some left", "plain")
            return Notice(f"{item.name}: the usage die shows {face}, so {left}.", "rolling-dices", tone)
        case events.Equipped(name, in_use):
            return Notice(f"{'Equipped' if in_use else 'Put away'}: {name}.", "broadsword")
        case events.Disarmed():
            return Notice("Your weapons and armour are taken.", "broadsword", "bad")
        case events.Rearmed():
            return Notice("You have your weapons and armour back.", "broadsword", "good")
    return None


def _verdict(checked: events.CheckRolled) -> str:
    roll = checked.roll
    verdict = "Success" if roll.success else "Failure"
    if checked.by:
        verdict = f"{capital(checked.by)} {'succeeds' if roll.success else 'fails'}"
    if checked.rewarded:
        verdict += ", with a benefit" if roll.benefit else ", with a complication"
    return verdict


def _point_earned(earned: events.PointEarned) -> Notice:
    cause = "That" if earned.given else "The complication"
    if earned.gained:
        return Notice(f"{cause} earns you a narrator point. You have {earned.points}.", "quill-ink", "good")
    return Notice(f"{cause} would earn a narrator point, but {earned.points} is the most.", "quill-ink")
