"""Each event as something to read."""

from msgspec import Struct

from game.engine import events
from game.engine.hero import HERO
from game.engine.state import Fighter
from game.narration.words import capital, count, listing, so_many
from game.rules.plans import Action, Roll
from game.rules.ruleset import Rules
from game.story.text import Spans, plain
from game.story.things import Item

ENDINGS = {"victory": "Victory", "defeat": "Defeat", "other": "An ending"}


class Heading(Struct, frozen=True):
    text: str


class Prose(Struct, frozen=True):
    spans: Spans


class Divider(Struct, frozen=True):
    pass


class Notice(Struct, frozen=True):
    text: str
    icon: str
    tone: str = "plain"  # good, bad or plain


class Rolled(Struct, frozen=True):
    verdict: str
    working: str
    roll: Roll
    mine: bool  # the player's side started it


Passage = Heading | Prose | Divider | Notice | Rolled

# What a fighter does on a win, and on a loss.
_STRIKES = {
    Action.ATTACK: ("hit{s} {target}", "attack{s} {target} and miss{es}"),
    Action.SHOOT: ("shoot{s} {target}", "shoot{s} at {target} and miss{es}"),
    Action.OUTWIT: ("outwit{s} {target}", "fail{s} to outwit {target}"),
    Action.DAUNT: ("daunt{s} {target}", "fail{s} to daunt {target}"),
    Action.CAST: ("bespell{s} {target}", "cast{s} at {target} in vain"),
    Action.FLEE: ("break{s} away from {target}", "cannot get away from {target}"),
}
_FALLS = {"down": "fall{s}", "yields": "give{s} up the fight", "runs": "turn{s} and run{s}"}
_FIGHT_ENDS = {
    "won": Notice("You have won the fight.", "laurels", "good"),
    "lost": Notice("You have lost the fight.", "broken-shield", "bad"),
    "fled": Notice("You have fled the fight.", "run"),
}


def as_text(passage: Passage) -> str:
    match passage:
        case Prose(spans):
            return plain(spans)
        case Divider():
            return "* * *"
        case Rolled(verdict, working):
            return f"{verdict}: {working}."
        case _:
            return passage.text


def narrate(rules: Rules, event: events.Event) -> Passage | None:
    """None for an event that has no words of its own."""
    match event:
        case events.Entered(heading):
            return Heading(heading)
        case events.Told(spans):
            return Prose(spans)
        case events.Divided():
            return Divider()
        case events.Pictured(description) if description:
            return Notice(f"Picture: {description}", "open-book")
        case events.Checked(roll, rewarded):
            return Rolled(_verdict(roll, rewarded), rules.word_roll(roll), roll, mine=True)
        case events.AmountRolled(amount, faces, total):
            shown = listing([str(face) for face in faces])
            adds = f", making {total}" if amount.plus or len(faces) > 1 else ""
            return Notice(f"The {amount} shows {shown}{adds}.", "rolling-dices")
        case events.Gained(item, barred):
            cannot = f" You can only carry it. {barred}" if barred else ""
            return Notice(f"Gained: {with_traits(item)}.{cannot}", "knapsack", "good")
        case events.Lost(item):
            return Notice(f"No longer carried: {item.name}.", "knapsack")
        case events.Used(item):
            return Notice(f"Used: {item.name}.", "health-potion")
        case events.Disarmed():
            return Notice("Your weapons and armour are taken.", "broadsword", "bad")
        case events.Rearmed():
            return Notice("You have your weapons and armour back.", "broadsword", "good")
        case events.Wounded():
            return _wounded(event)
        case events.Healed(_, before, standing):
            gain = standing.left - before.left
            regained = f"You regain {so_many(gain, standing.unit)}, and have {standing.left}." if gain else ""
            mended = "You are no longer injured." if before.injured and not standing.injured else ""
            return Notice(f"{regained} {mended}".strip(), "heart-plus", "good")
        case events.Noted(text):
            return Notice(f"Noted: {text}", "quill-ink")
        case events.Ended(ending):
            return Notice(f"{ENDINGS[ending.kind]}: {ending.title}", "open-book")
    return _in_fight(rules, event)


def _in_fight(rules: Rules, event: events.Event) -> Passage | None:
    match event:
        case events.FightBegan():
            return _fight_began(event)
        case events.Moved(fighter, path, dashed):
            verb = "dash{es}" if dashed else "move{s}"
            return Notice(f"{_does(fighter, verb)} {count(len(path) - 1, 'square')}.", "footsteps")
        case events.Struck(fighter, target, roll, dealt):
            assert roll.plan.action is not None
            verdict = _does(fighter, _STRIKES[roll.plan.action][not roll.success], target)
            if roll.success and roll.plan.action is not Action.FLEE:
                verdict += f" for {dealt}" if dealt else ", to no effect"
            return Rolled(verdict, rules.word_roll(roll), roll, fighter.friend)
        case events.Guarded(fighter):
            return Notice(f"{_does(fighter, 'stand{s} on guard')}.", "round-shield")
        case events.Fell(fighter, how):
            return Notice(
                f"{_does(fighter, _FALLS[how])}.", "broken-shield", "bad" if fighter.friend else "good"
            )
        case events.FightEnded(withdrew=True):
            return Notice(
                "Your foes have had enough, and withdraw. You have won the fight.", "laurels", "good"
            )
        case events.FightEnded(outcome):
            return _FIGHT_ENDS[outcome]
    return None


def traits(item: Item) -> str:
    """Only those that make a difference to the player."""
    return item.traits(("consumable", "keepsake"))


def with_traits(item: Item) -> str:
    return f"{item.name} ({traits(item)})" if traits(item) else item.name


def _verdict(roll: Roll, rewarded: bool) -> str:
    verdict = "Success" if roll.success else "Failure"
    if rewarded:
        verdict += ", with a benefit" if roll.benefit else ", with a complication"
    return verdict


def _name(fighter: Fighter) -> str:
    return "you" if fighter.id == HERO else fighter.name


def _does(fighter: Fighter, verb: str, target: Fighter | None = None) -> str:
    s, es = ("", "") if fighter.id == HERO else ("s", "es")
    return f"{capital(_name(fighter))} {verb.format(s=s, es=es, target=target and _name(target))}"


def _wounded(event: events.Wounded) -> Notice | None:
    wound, standing = event.wound, event.standing
    loss = so_many(wound.amount, standing.unit)
    hurts = wound.injures and standing.left > 0
    if wound.who != HERO:
        return Notice(f"{capital(event.name)} is injured.", "bleeding-wound", "good") if hurts else None
    sentences = []
    if wound.cost:
        sentences.append(f"The spell costs you {loss}, leaving {standing.left}.")
    elif wound.amount and not event.in_fight:
        sentences.append(f"You lose {loss}, and have {standing.left} left.")
    if hurts:
        sentences.append("You are injured until you rest or are treated.")
    return Notice(" ".join(sentences), "bleeding-wound", "bad") if sentences else None


def _fight_began(event: events.FightBegan) -> Notice:
    names = [_name(fighter) for fighter in event.fight.fighters]
    if not event.initiative:
        return Notice(f"A fight, in table order: {', '.join(names)}.", "crossed-swords")
    sums = (
        f"{throw.total} for {name} (rolled {listing([str(face) for face in throw.faces])})"
        for name, throw in zip(names, event.initiative, strict=True)
    )
    return Notice(f"A fight. Initiative: {', '.join(sums)}.", "crossed-swords")
