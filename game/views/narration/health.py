"""Wounds and healing as notices to read. The ruleset supplies the words."""

from game.engine import events
from game.rules.health import Person
from game.rules.ruleset import Rules
from game.views.narration.passages import Notice


def narrate(rules: Rules, event: events.Event) -> Notice | None:
    """Return the notice for an event about health, or None if there is nothing to say."""
    match event:
        case events.OldWoundsDrawn(wounds):
            return Notice(rules.health.describe_drawn(wounds, "tells"), "bleeding-wound", "bad")
        case events.Wounded(name, wound, health, friend, in_fight):
            text = rules.health.describe_wound(Person(wound.who, name), wound, health, in_fight)
            return Notice(text, "bleeding-wound", "bad" if friend else "good") if text else None
        case events.Healed(who, name, before, after):
            text = rules.health.describe_healing(Person(who, name), before, after)
            return Notice(text, "heart-plus", "good")
    return None
