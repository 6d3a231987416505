"""Tells a blow in a few words that fit the action, the weapon and how hard it was.

No phrase gives anyone hands, blood or a voice, since a fighter may be a crab or a machine.
"""

import re
from zlib import crc32

from game.engine.events import Struck
from game.rules.gear import Gear
from game.rules.health import HERO
from game.rules.roll_plans import WEAPON_ACTIONS, Action
from game.story.names import uncapitalised
from game.views.narration.combat.fighter_names import does, name_of, third_person, whose
from game.views.narration.words import capital

Phrases = tuple[str, ...]
_LIGHT, _SOLID = 2, 5  # the most Hits that a light blow deals, and a solid one
_NEAR = 1  # a miss by no more than this is a near one

# A phrase follows the striker's name, unless it starts with a capital, and {it} is the target. The striker
# always comes first, as their dice do in the working that follows.
# Hits are light, solid and heavy.
_HITS: dict[Action, tuple[Phrases, Phrases, Phrases]] = {
    Action.ATTACK: (
        ("clip {it}", "graze {it}", "just catch {it}", "land a glancing blow on {it}"),
        ("hit {it}", "catch {it} squarely", "get through to {it}", "land a solid blow on {it}"),
        ("hammer {it}", "tear into {it}", "hit {it} with full force", "land a crashing blow on {it}"),
    ),
    Action.SHOOT: (
        ("wing {it}", "nick {it} with a shot", "graze {it} with a shot"),
        ("shoot {it}", "put a shot into {it}", "land a clean shot on {it}"),
        ("shoot {it} dead centre", "rock {it} with a shot", "land a perfect shot on {it}"),
    ),
    Action.OUTWIT: (
        ("keep {it} guessing", "get half a step ahead of {it}", "distract {it}"),
        ("outwit {it}", "send {it} the wrong way", "draw {it} into a mistake"),
        ("run rings round {it}", "fool {it} completely", "lead {it} into a blunder"),
    ),
    Action.DAUNT: (
        ("give {it} pause", "unsettle {it}", "make {it} waver"),
        ("daunt {it}", "rattle {it}", "face {it} down"),
        ("shake {it} badly", "make {it} quail", "leave {it} cowed"),
    ),
    Action.CAST: (
        ("sting {it} with a spell", "brush {it} with a spell", "catch {it} with the edge of a spell"),
        ("strike {it} with a spell", "drive a spell into {it}", "jolt {it} with a spell"),
        ("rack {it} with a spell", "bring a spell down on {it}", "engulf {it} in a spell"),
    ),
    Action.SHOVE: (
        ("jostle {it}", "jar {it}"),
        ("barge into {it}", "heave {it} aside"),
        ("send {it} flying", "slam into {it}"),
    ),
}
_WEAPON_HITS: tuple[Phrases, Phrases, Phrases] = (
    ("A touch of {weapon} stings {it}", "A glancing blow from {weapon} finds {it}"),
    ("A swipe of {weapon} catches {it}", "A blow from {weapon} rocks {it}"),
    ("The full force of {weapon} lands on {it}", "A savage blow from {weapon} staggers {it}"),
)
_SHOT_HITS: tuple[Phrases, Phrases, Phrases] = (
    ("A shot from {weapon} nicks {it}",),
    ("A shot from {weapon} finds {it}",),
    ("A shot from {weapon} slams into {it}",),
)
_HEAVY_WEAPON_HITS: tuple[Phrases, Phrases, Phrases] = (
    ("A clumsy swing of {weapon} jars {it}",),
    ("The weight of {weapon} tells on {it}",),
    ("The whole weight of {weapon} comes down on {it}",),
)
# Misses are near and wide.
_MISSES: dict[Action, tuple[Phrases, Phrases]] = {
    Action.ATTACK: (
        ("just miss {it}", "miss {it} by a hair", "nearly catch {it}"),
        ("go for {it} in vain", "miss {it}", "lunge well short of {it}", "find no way through to {it}"),
    ),
    Action.SHOOT: (
        ("shoot just wide of {it}", "miss {it} by an inch", "nearly wing {it}"),
        ("shoot wide of {it}", "waste a shot on {it}", "shoot high over {it}"),
    ),
    Action.OUTWIT: (
        ("almost fool {it}", "cannot quite outwit {it}"),
        ("fail to outwit {it}", "do not fool {it}", "waste a trick on {it}"),
    ),
    Action.DAUNT: (
        ("cannot quite daunt {it}", "almost rattle {it}"),
        ("fail to daunt {it}", "leave {it} unmoved", "make no impression on {it}"),
    ),
    Action.CAST: (
        ("cast just wide of {it}", "cannot quite make a spell take on {it}"),
        ("cast at {it} in vain", "waste a spell on {it}", "send a spell sputtering past {it}"),
    ),
    Action.SHOVE: (("cannot quite shift {it}",), ("fail to shove {it}", "cannot budge {it}")),
    Action.FLEE: (("cannot quite get away from {it}",), ("cannot get away from {it}",)),
}
# A foe who never yields is not fooled or frightened, so a trick is told by what it does to its body.
_UNYIELDING_HITS: dict[Action, tuple[Phrases, Phrases, Phrases]] = {
    Action.OUTWIT: (
        ("make {it} overreach", "draw {it} off balance"),
        ("make {it} strike the ground", "lead {it} into a hard fall"),
        ("bring {it} down full length", "draw {it} on until something tears"),
    ),
    Action.DAUNT: (
        ("check {it}", "make {it} falter"),
        ("make {it} recoil", "stop {it} short"),
        ("make {it} recoil so hard that something tears",),
    ),
}
_UNYIELDING_MISSES: dict[Action, tuple[Phrases, Phrases]] = {
    Action.OUTWIT: (("cannot quite draw {it} off",), ("cannot draw {it} off", "fail to turn {it} aside")),
    Action.DAUNT: (("cannot quite check {it}",), ("cannot check {it}", "fail to slow {it}")),
}
_UNYIELDING_ATTEMPTS = {Action.OUTWIT: "try to draw {it} off", Action.DAUNT: "try to check {it}"}
# An author may name a weapon with any words, such as "whatever he is carrying". Only these can follow "your".
_PLAIN_NAME = re.compile(r"(?i)((the|an?|your) )?(?!(his|her|its|their|my|wh\w*ever|\w+thing)\b)\S+( \S+)?")
_HARMLESS = {Action.SHOVE: "shove {it}", Action.FLEE: "break away from {it}"}
_STOPPED = ("hit {it}, but the armour holds", "strike only {its} armour", "cannot get through {its} armour")
_ATTEMPTS = {
    Action.ATTACK: "attack {it}",
    Action.SHOOT: "shoot at {it}",
    Action.OUTWIT: "set out to outwit {it}",
    Action.DAUNT: "set out to daunt {it}",
    Action.CAST: "cast at {it}",
    Action.SHOVE: "try to shove {it}",
    Action.FLEE: "run from {it}",
}


def word_attempt(action: Action, actor: str, target: str) -> str:
    return f"{capital(actor)} {third_person(_ATTEMPTS[action]).format(it=target)}"


def word_blow(struck: Struck) -> str:
    """Return what came of a roll in a fight, with no full stop."""
    roll, wound, action = struck.roll, struck.wound, struck.roll.plan.action
    assert action is not None
    if struck.ability and not roll.plan.wounds and not (action is Action.SHOVE and struck.ability == "Shove"):
        result = "works on" if roll.success else "fails against"
        return f"{capital(whose(struck.fighter))} {struck.ability} {result} {name_of(struck.target)}"
    unit = " grit" if _counts_successes(struck) else ""
    if wound and wound.who == struck.fighter.id:
        attempt = (_UNYIELDING_ATTEMPTS if _tricks_the_unyielding(struck) else _ATTEMPTS)[action]
        tries, comes = _tell(struck, (attempt,)), "come" if struck.fighter.id == HERO else "comes"
        told = f"{tries} and {comes} off worse, by {wound.amount}{unit}"
    elif not roll.success:
        near = -roll.margin <= (0 if _counts_successes(struck) else _NEAR)
        misses = _UNYIELDING_MISSES if _tricks_the_unyielding(struck) else _MISSES
        told = _tell(struck, misses[action][not near])
    elif not roll.plan.wounds:
        told = _tell(struck, (_HARMLESS.get(action, "get the better of {it}"),))
    elif wound:
        told = f"{_tell(struck, _hits(struck, action, wound.amount))}, for {wound.amount}{unit}"
    else:
        told = (
            _tell(struck, _STOPPED)
            if action in WEAPON_ACTIONS
            else f"{_tell(struck, _hit_phrases(struck, action)[0])}, to no effect"
        )
    lead = "Free strike" if struck.free else struck.ability
    return f"{lead}. {told}" if lead else told


def _tricks_the_unyielding(struck: Struck) -> bool:
    foe = struck.target.foe
    return foe is not None and foe.never_yields and struck.roll.plan.action in _UNYIELDING_HITS


def _hit_phrases(struck: Struck, action: Action) -> tuple[Phrases, Phrases, Phrases]:
    return (_UNYIELDING_HITS if _tricks_the_unyielding(struck) else _HITS)[action]


def _counts_successes(struck: Struck) -> bool:
    return struck.roll.actor.counted is not None


def _weapon(struck: Struck) -> Gear | None:
    fighter, action = struck.fighter, struck.roll.plan.action
    holder = fighter.shooter if action is Action.SHOOT else fighter.actor if action is Action.ATTACK else None
    return holder.weapon if holder and holder.weapon and holder.weapon.name else None


def _hits(struck: Struck, action: Action, amount: int) -> Phrases:
    if _counts_successes(struck):
        force = min(2, max(struck.roll.margin, amount - 1))
    else:
        force = (amount > _LIGHT) + (amount > _SOLID)
    phrases, weapon = _hit_phrases(struck, action)[force], _weapon(struck)
    # A charge or a low blow is not dealt with the weapon, though the weapon counts in its roll.
    if weapon is None or struck.ability or not _PLAIN_NAME.fullmatch(weapon.name):
        return phrases
    if weapon.ranged:
        return phrases + _SHOT_HITS[force]
    return phrases + _WEAPON_HITS[force] + (_HEAVY_WEAPON_HITS[force] if weapon.weight == "heavy" else ())


def _tell(struck: Struck, phrases: Phrases) -> str:
    """Pick a phrase by what the event holds, so that a blow is told alike whenever it is read again."""
    fighter, target, roll = struck.fighter, struck.target, struck.roll
    facts = fighter.id, fighter.square, target.square, roll.actor.faces, roll.against.faces
    phrase = phrases[crc32(repr(facts).encode()) % len(phrases)]
    weapon = re.sub(r"(?i)^(the|an?|your) ", "", held.name) if (held := _weapon(struck)) else ""
    told = phrase.format(
        it=name_of(target), its=whose(target), weapon=f"{whose(fighter)} {uncapitalised(weapon)}"
    )
    return told if phrase[0].isupper() else does(fighter, told)
