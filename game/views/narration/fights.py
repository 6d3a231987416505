"""Puts a fight's events into words."""

from game.engine import events
from game.engine.party.hero import HERO
from game.engine.state import Fighter
from game.rules.roll_plans import Action
from game.rules.ruleset import Rules
from game.story.items_and_foes import Tactic
from game.views.narration.foes import introduce, word_shortfall
from game.views.narration.ground import word_offset
from game.views.narration.passages import Notice, Passage, rolled
from game.views.narration.words import capital, listing

# What a fighter does on a win, on a miss, and in trying.
_STRIKES = {
    Action.ATTACK: ("hit{s} {target}", "attack{s} {target} and miss{es}", "attack{s} {target}"),
    Action.SHOOT: ("shoot{s} {target}", "shoot{s} at {target} and miss{es}", "shoot{s} at {target}"),
    Action.OUTWIT: ("outwit{s} {target}", "fail{s} to outwit {target}", "set{s} out to outwit {target}"),
    Action.DAUNT: ("daunt{s} {target}", "fail{s} to daunt {target}", "set{s} out to daunt {target}"),
    Action.CAST: ("bespell{s} {target}", "cast{s} at {target} in vain", "cast{s} at {target}"),
    Action.SHOVE: ("shove{s} {target}", "fail{s} to shove {target}", "shove{s} at {target}"),
    Action.FLEE: ("break{s} away from {target}", "cannot get away from {target}", "run{s} from {target}"),
}
_GAITS = {
    Tactic.SWARM: "scurries",
    Tactic.HOLD: "advances",
    Tactic.CHARGE: "charges",
    Tactic.SKIRMISH: "darts",
    Tactic.HUNT: "bounds",
    Tactic.SCHEME: "sidles",
    Tactic.CAST: "drifts",
}
_FORCED = {"pushed": "stagger{s}", "swapped": "shift{s}", "charged": "charge{s}", "leapt": "leap{s}"}
_FALLS = {"down": "fall{s}", "yields": "give{s} up the fight", "runs": "turn{s} and run{s}"}
_FIGHT_ENDS = {
    "won": Notice("You have won the fight.", "laurels", "good"),
    "lost": Notice("You have lost the fight.", "broken-shield", "bad"),
    "fled": Notice("You have fled the fight.", "run"),
}


def narrate(rules: Rules, event: events.Event) -> Passage | None:
    match event:
        case events.FightBegan():
            return _began(event)
        case events.EncounterStarted(encounter, ground):
            told = " ".join(filter(None, (ground and f"{ground}.", word_shortfall(encounter))))
            return Notice(told, "footsteps") if told else None
        case events.FoeIntroduced(foe, number):
            return Notice(introduce(foe, number, rules), foe.icon, "strong")
        case events.Moved(fighter, path, _, how) if how:
            return Notice(f"{_does(fighter, _FORCED[how])} {word_offset(path[0], path[-1])}.", "footsteps")
        case events.Moved(fighter, path, dashed):
            verb = _GAITS.get(fighter.foe.tactic, "") if fighter.foe and not fighter.friend else ""
            verb = verb or ("dash{es}" if dashed else "move{s}")
            return Notice(f"{_does(fighter, verb)} {word_offset(path[0], path[-1])}.", "footsteps")
        case events.Struck(fighter, _, roll):
            return rolled(rules, roll, _verdict(event), fighter.friend)
        case events.Guarded(fighter):
            return Notice(f"{_does(fighter, 'stand{s} on guard')}.", "round-shield")
        case events.Fell(fighter, how):
            return Notice(
                f"{_does(fighter, _FALLS[how])}.", "broken-shield", "bad" if fighter.friend else "good"
            )
        case events.AbilityUsed(fighter, name, icon, target):
            return Notice(f"{_does(fighter, 'use{s}')} {name}{target and f' on {target}'}.", icon)
        case events.IntentFoiled(fighter, name, how):
            return Notice(f"{capital(fighter.name)}'s {name}: {how}.", "dodge", "good")
        case events.StatusGained(fighter, _, name, icon):
            return Notice(f"{_does(fighter, 'end{s} up')} {name}.", icon)
        case events.TurnLost(fighter):
            return Notice(f"{_does(fighter, 'lose{s} a turn')}.", "knockout")
        case events.Harmed(fighter, hits, cause):
            return Notice(
                f"{_does(fighter, 'lose{s}')} {rules.word_hits(hits)} to {cause}.", "bleeding-wound"
            )
        case events.Mended(fighter, before, after):
            return Notice(
                f"{_does(fighter, 'regain{s}')} {after.left - before.left} {after.unit}.", "heart-plus"
            )
        case events.FighterJoined(fighter):
            return Notice(f"{_does(fighter, 'join{s} the fight')}.", "crossed-swords")
        case events.FoeSpoke(fighter, text):
            return Notice(f"{capital(fighter.name)}: “{text}”", "talk")
        case events.FightEnded(withdrew=True):
            return Notice(
                "Your foes have had enough, and withdraw. You have won the fight.", "laurels", "good"
            )
        case events.FightEnded(outcome):
            return _FIGHT_ENDS[outcome]
    return None


def name_of(fighter: Fighter | events.Who) -> str:
    return "you" if fighter.id == HERO else fighter.name


def word_attempt(action: Action, actor: str, target: str) -> str:
    return f"{capital(actor)} {_STRIKES[action][2].format(s='s', target=target)}"


def _does(fighter: Fighter | events.Who, verb: str, target: Fighter | None = None) -> str:
    s, es = ("", "") if fighter.id == HERO else ("s", "es")
    return f"{capital(name_of(fighter))} {verb.format(s=s, es=es, target=target and name_of(target))}"


def _verdict(struck: events.Struck) -> str:
    roll, wound = struck.roll, struck.wound
    assert roll.plan.action is not None
    wins, misses, tries = _STRIKES[roll.plan.action]
    if wound and wound.who == struck.fighter.id:
        return f"{_does(struck.fighter, tries + ' and come{s} off worse', struck.target)}, by {wound.amount}"
    verdict = _does(struck.fighter, wins if roll.success else misses, struck.target)
    if roll.success and roll.plan.wounds:
        verdict += f" for {wound.amount}" if wound else ", to no effect"
    lead = "Free strike" if struck.free else struck.ability
    return f"{lead}: {verdict}" if lead else verdict


def _began(event: events.FightBegan) -> Notice:
    names = [name_of(fighter) for fighter in event.fight.fighters]
    if not event.initiative:
        return Notice(f"A fight, in table order: {', '.join(names)}.", "crossed-swords")
    sums = []
    for name, (_, throw) in zip(names, event.initiative, strict=True):
        rolled = f" (rolled {listing([str(face) for face in throw.faces])})" if throw.counted is None else ""
        sums.append(f"{throw.total} for {name}{rolled}")
    return Notice(f"A fight. Initiative: {', '.join(sums)}.", "crossed-swords")
