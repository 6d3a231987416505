"""Wounds, healing and the pool of consequences, in words."""

from collections import Counter
from collections.abc import Sequence

from game.engine import events
from game.engine.party.hero import HERO
from game.rules.plans import OldWound
from game.rules.ruleset import Health
from game.views.narration.passages import Notice
from game.views.narration.words import capital, dice, so_many


def word_standing(standing: Health, fighting: bool = True) -> str:
    """What someone "has". A party with a pool has grit only while it fights."""
    left = f"{standing.left} of {standing.full} {standing.unit}"
    if not standing.pool_holds:
        return f"{left}, injured" if standing.injured else left
    pool = f"{len(standing.pool)} of {standing.pool_holds} dice in the consequence pool"
    return f"{left}, and {pool}" if fighting else pool


def word_old_wound(wound: OldWound) -> str:
    whose = "your" if wound.who == HERO else f"{wound.name}'s"
    fight = f"the fight with {wound.by} in " if wound.by else ""
    return f"{whose} wound from {fight}“{wound.scene}”"


def word_drawn(wounds: Sequence[OldWound], verb: str = "tells") -> str:
    return " ".join(
        f"{capital(word_old_wound(wound))} {verb}: {dice(number)} for the other side."
        for wound, number in Counter(wounds).items()
    )


def narrate(event: events.Event) -> Notice | None:
    match event:
        case events.OldWoundsDrawn(wounds):
            return Notice(word_drawn(wounds), "bleeding-wound", "bad")
        case events.Wounded():
            return _pooled(event) if event.standing.pool_holds else _wounded(event)
        case events.Healed(_, _, before, standing) if standing.pool_holds:
            gone = len(before.pool) - len(standing.pool)
            left = f"which now holds {len(standing.pool)}" if standing.pool else "which is now empty"
            leave = "leaves" if gone == 1 else "leave"
            return Notice(f"{dice(gone)} {leave} the consequence pool, {left}.", "heart-plus", "good")
        case events.Healed(who, name, before, standing):
            name, s, has, is_ = _person(who, name)
            sentences = []
            if gain := standing.left - before.left:
                sentences.append(
                    f"{name} regain{s} {so_many(gain, standing.unit)}, and {has} {standing.left}."
                )
            if before.injured and not standing.injured:
                sentences.append(f"{name} {is_} no longer injured.")
            return Notice(" ".join(sentences), "heart-plus", "good")
    return None


def _person(who: str, name: str) -> tuple[str, str, str, str]:
    return ("You", "", "have", "are") if who == HERO else (capital(name), "s", "has", "is")


def _pooled(event: events.Wounded) -> Notice:
    wound, held = event.wound, len(event.standing.pool)
    name, _, _, is_ = _person(wound.who, event.name)
    lead = "" if event.in_fight else f"{name} {is_} hurt. "
    if not wound.pooled:
        return Notice(f"{lead}The consequence pool is already full.", "bleeding-wound", "bad")
    goes = "goes" if wound.pooled == 1 else "go"
    told = f"{lead}{dice(wound.pooled)} {goes} into the consequence pool, which holds {held}."
    return Notice(told, "bleeding-wound", "bad")


def _wounded(event: events.Wounded) -> Notice | None:
    wound, standing = event.wound, event.standing
    name, s, has, is_ = _person(wound.who, event.name)
    loss = so_many(wound.amount, standing.unit)
    sentences = []
    if wound.cost and wound.who == HERO:
        sentences.append(f"The spell costs you {loss}, leaving {standing.left}.")
    elif wound.spared:
        blow = wound.amount + wound.spared
        sentences.append(f"{name} take{s} a blow of {blow:,}, but only a fight can take the last Hit.")
    elif wound.amount and not event.in_fight:
        sentences.append(f"{name} lose{s} {loss}, and {has} {standing.left} left.")
    if wound.injures and standing.left:
        until = " until you rest or are treated" if wound.who == HERO else ""
        sentences.append(f"{name} {is_} injured{until}.")
    tone = "bad" if event.friend else "good"
    return Notice(" ".join(sentences), "bleeding-wound", tone) if sentences else None
