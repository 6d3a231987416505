"""Puts a fight's events into words."""

from collections.abc import Sequence

from game.engine import events
from game.engine.state import Fight, Fighter
from game.rules.fights.tables import OPENING
from game.rules.fights.wording import describe_status, state_name
from game.rules.health import HERO
from game.rules.ruleset import Rules
from game.story.foes import Tactic
from game.views.narration.combat.blows import word_blow
from game.views.narration.combat.fighter_names import all_do, does, name_of, voice_of, whose
from game.views.narration.combat.goals import word_end, word_goal
from game.views.narration.foes import foe_rule, introduce, word_archetypes, word_band, word_shortfall
from game.views.narration.ground import word_offset
from game.views.narration.passages import Notice, Passage, rolled
from game.views.narration.words import capital, listing, so_many

_GAITS = {
    Tactic.SWARM: "scurry",
    Tactic.HOLD: "advance",
    Tactic.CHARGE: "lumber",
    Tactic.SKIRMISH: "dart",
    Tactic.HUNT: "bound",
    Tactic.SCHEME: "sidle",
    Tactic.CAST: "drift",
}
_FORCED = {"pushed": "are sent", "swapped": "change places, ending", "charged": "charge", "leapt": "leap"}
# The hero never runs in this way, so the second verb need not agree with "you".
_FALLS = {"down": "fall", "yields": "give up the fight", "runs": "turn and runs"}
_FOILED = {"missed": "comes to nothing", "interrupted": "is interrupted", "countered": "is countered"}
_ENDS = {"won": ("laurels", "good"), "lost": ("broken-shield", "bad"), "fled": ("run", "plain")}


def narrate(rules: Rules, event: events.Event) -> Passage | None:
    match event:
        case events.Struck(fighter, _, roll):
            return rolled(rules, roll, word_blow(event), fighter.friend)
        case events.Moved(fighter, path, dashed, how, into):
            gait = _GAITS.get(fighter.foe.tactic) if fighter.foe and not fighter.friend else None
            verb = _FORCED.get(how) or gait or ("dash" if dashed else "move")
            own = fighter.foe.moves if fighter.foe and how not in ("pushed", "swapped", "charged") else ""
            way = word_offset(path[0], path[-1]) + (into and f", into the {into}")
            return Notice(f"{_does(fighter, own, verb)} {way}.", "footsteps")
        case events.FightBegan(fight):
            told = _order(event), *_rules_not_yet_told(rules, fight), _goal(fight), _stakes(rules, event)
            return Notice(" ".join(filter(None, told)), "crossed-swords")
        case events.EncounterStarted(encounter, ground):
            said = " ".join(filter(None, (ground and f"{ground}.", word_shortfall(encounter))))
            return Notice(said, "footsteps") if said else None
        case events.FoesScouted(foes):
            return Notice(f"Next: {word_band(foes)}. {word_archetypes(foes)}", "magnifying-glass", "strong")
        case events.FoeIntroduced(foe, number):
            return Notice(introduce(foe, number, rules), foe.icon, "strong")
        case events.Guarded(fighter):
            return Notice(f"{does(fighter, 'stand on guard')}.", "round-shield")
        case events.Fell(fighter, how):
            own = fighter.foe.falls if fighter.foe and how == "down" else ""
            return Notice(f"{_does(fighter, own, _FALLS[how])}.", "broken-shield", _tone(not fighter.friend))
        case events.AbilityUsed():
            return _used(rules, event)
        case events.IntentFoiled(fighter, name, how):
            return Notice(
                f"{capital(whose(fighter))} {name} {_FOILED[how]}.", "dodge", _tone(not fighter.friend)
            )
        case events.StatusGained(fighter):
            return _status(rules, event, [fighter])
        case events.TurnLost(fighter):
            return Notice(f"{does(fighter, 'lose a turn')}.", "knockout", _tone(not fighter.friend))
        case events.Harmed(fighter):
            return Notice(_harmed(rules, event), "bleeding-wound", _tone(not fighter.friend))
        case events.Mended(fighter, before, after):
            gain = so_many(after.left - before.left, after.unit)
            return Notice(f"{does(fighter, 'regain')} {gain}.", "heart-plus", _tone(fighter.friend))
        case events.FighterJoined(fighter, _, was) if was:
            return Notice(
                f"{capital(was)} becomes {fighter.name}.", fighter.foe.icon if fighter.foe else "", "bad"
            )
        case events.FighterJoined(fighter):
            side = "on your side" if fighter.friend else "against you"
            return Notice(
                f"{does(fighter, 'join the fight')} {side}.", "crossed-swords", _tone(fighter.friend)
            )
        case events.FoeSpoke(fighter, text):
            return Notice(
                f"{capital(fighter.name)}{f' {text[1:-1]}' if is_noise(text) else f': “{text}”'}",
                "talk",
                speaker=fighter.name,
            )
        case events.FightEnded(outcome):
            return Notice(word_end(event), *_ENDS[outcome])
    return None


def is_noise(line: str) -> bool:
    """Return whether a foe's line is a noise or a gesture, which is written in brackets."""
    return line.startswith("(") and line.endswith(")")


def _does(fighter: Fighter, own: str, usual: str) -> str:
    """Use the author's words for this fighter, if there are any."""
    return f"{capital(fighter.name)} {own}" if own else does(fighter, usual)


def _tone(welcome: bool) -> str:
    return "good" if welcome else "bad"


def _used(rules: Rules, used: events.AbilityUsed) -> Notice | None:
    fighter, name, target = used.fighter, used.name, used.target
    namesakes = [ability for ability in rules.fights.written.values() if ability.name == name]
    if used.on_thing:
        thing = f"the {target.removeprefix('shut ')}"
        return Notice(
            f"{does(fighter, f'use {name} on' if ' ' in name else name.lower())} {thing}.", used.icon
        )
    if fighter.friend and namesakes and all(ability.roll for ability in namesakes):
        return None  # its rolls are told next, each under its name
    if not fighter.friend and used.squares and namesakes:
        if all(ability.area == "lane" for ability in namesakes):
            return None  # the charge itself is told next
        if any(ability.area == "burst" for ability in namesakes):
            return Notice(f"{capital(whose(fighter))} {name} falls on the marked squares.", used.icon)
    look = next((ability.text for ability in namesakes if ability.text), "") if fighter.id == HERO else ""
    return Notice(f"{does(fighter, 'use')} {name}{target and f' on {target}'}. {look}".strip(), used.icon)


def shared_statuses(rules: Rules, happened: Sequence[events.Event]) -> dict[int, Notice | None]:
    """Word a status once if several on one side gain it together.

    Return the notice by the index of the first such event, and None by the index of each of the others.
    """
    if events.StatusGained not in map(type, happened):
        return {}
    groups: dict[tuple[int, str, bool], dict[int, events.StatusGained]] = {}
    run = 0
    for index, event in enumerate(happened):
        if isinstance(event, events.StatusGained):
            groups.setdefault((run, event.status, event.fighter.friend), {})[index] = event
        elif not isinstance(event, events.IntentFoiled):  # A status may take away an intent.
            run += 1
    notices: dict[int, Notice | None] = {}
    for group in groups.values():
        first, *others = group
        if others:
            fighters = list(dict.fromkeys(event.fighter for event in group.values()))
            notices |= {first: _status(rules, group[first], fighters), **dict.fromkeys(others)}
    return notices


def _status(rules: Rules, gained: events.StatusGained, fighters: Sequence[events.Who]) -> Notice:
    state, effect = f"are {gained.name}", ""
    if status := rules.fights.statuses.get(gained.status):
        state = "leave an opening" if gained.status == OPENING else f"are {state_name(status.name)}"
        voice = voice_of(next((one for one in fighters if one.id == HERO), gained.fighter))
        effect = describe_status(status, rules, voice)
    text = f"{all_do(fighters, state)}{effect and f': {effect}'}."
    return Notice(text, gained.icon or "hazard-sign", _tone(gained.bad != gained.fighter.friend))


def _harmed(rules: Rules, harmed: events.Harmed) -> str:
    loses, cause = f"{does(harmed.fighter, 'lose')} {rules.word_hits(harmed.hits, 'harm')}", harmed.cause
    if cause[:1].isupper():
        return f"{loses}."  # the ability has just been told of
    return f"{loses} {'in' if cause == 'a collision' else 'to'} {cause}."


def _order(began: events.FightBegan) -> str:
    names = [name_of(fighter) for fighter in began.fight.fighters]
    if not began.initiative:
        return f"A fight, in table order: {', '.join(names)}."
    sums = []
    for name, (_, throw) in zip(names, began.initiative, strict=True):
        rolled = f" (rolled {listing([str(face) for face in throw.faces])})" if throw.counted is None else ""
        sums.append(f"{throw.total} for {name}{rolled}")
    return f"A fight. Initiative: {', '.join(sums)}."


def _rules_not_yet_told(rules: Rules, fight: Fight) -> list[str]:
    """Return the rule of each kind of foe that has had no introduction of its own."""
    foes = {one.foe.tactic: one.foe for one in fight.fighters if one.foe and not one.friend}
    met = {
        one.foe.tactic
        for one in fight.fighters
        if one.foe and not one.friend and (one.foe.look or one.foe.quirk.name)
    }
    return [
        f"{capital(foe.called)} {rule[:1].lower()}{rule[1:]}"
        for tactic, foe in foes.items()
        if tactic not in met and (rule := foe_rule(foe, rules))
    ]


def _goal(fight: Fight) -> str:
    return (
        f"Your goal: {goal[:1].lower()}{goal[1:]} Beating every foe wins too."
        if (goal := word_goal(fight))
        else ""
    )


def _stakes(rules: Rules, began: events.FightBegan) -> str:
    """Under rules where the party shares its health, say what that is."""
    shared = next(filter(rules.health.is_shared, began.standings), None)
    return f"Your side has {shared.left} {shared.unit}, and loses if that runs out." if shared else ""
