"""What harm, healing and rest do to a party. Each answer comes from running the ruleset itself."""

from functools import cache
from typing import Literal

from game.author.proof.heroes.hero_kinds import HERO_RANGES
from game.content.tables import ruleset
from game.rules.dice import Dice, DiceRoller
from game.rules.health import HERO
from game.rules.ruleset import Actor, FoeStats
from game.rules.switches import Switches

Event = Literal["harm", "heal", "rest", "roll"]

OVERWHELMING = 1000  # more harm than anyone can take
_COMPANION = "companion"


def _actor(rules: str, who: str) -> Actor:
    return Actor(who, "", HERO_RANGES[rules].weakest_sheet)


def _hurt_of(rules: str, party: object) -> int:
    return HERO_RANGES[rules].hurt_of(party, HERO)


def _harmed(rules: str, hero: Actor, amount: int) -> object:
    played = ruleset(rules)
    return played.harm(played.new_party(hero), hero, amount, "")[0]


@cache
def worst_hurt(rules: str) -> int:
    return _hurt_of(rules, _harmed(rules, _actor(rules, HERO), OVERWHELMING))


@cache
def _harm_for(rules: str, hurt: int) -> int:
    """Return the least harm that leaves an unhurt hero with this hurt, or with the worst that there is."""
    hero, wanted = _actor(rules, HERO), min(hurt, worst_hurt(rules))
    return next(n for n in range(OVERWHELMING + 1) if _hurt_of(rules, _harmed(rules, hero, n)) >= wanted)


def party_with(rules: str, hero: Actor, hurt: int) -> object:
    """Return a party of one hero, who has this hurt."""
    return _harmed(rules, hero, _harm_for(rules, hurt))


@cache
def hurt_after(rules: str, injuries: bool, hurt: int, event: Event, amount: int, companion: bool) -> int:
    """Return the hero's hurt after an event, which happens to them or to a companion."""
    played, hero = ruleset(rules, Switches(injuries=injuries)), _actor(rules, HERO)
    party, actor = party_with(rules, hero, hurt), _actor(rules, _COMPANION) if companion else hero
    party = played.add_companion(party, actor) if companion else party
    match event:
        case "harm":
            party = played.harm(party, actor, amount, "")[0]
        case "heal":
            party = played.heal(party, actor.id, amount)
        case "rest":
            party = played.rest(party)
        case "roll":
            plan = played.plan_check(party, actor, [("action",)], 1, ())
            party = played.roll(party, plan, DiceRoller(Dice(0)))[0]
    return _hurt_of(rules, party)


@cache
def largest_amount() -> int:
    """Return an amount of harm or healing that does as much to the hero's hurt as any larger one."""

    def results(amount: int) -> list[int]:
        return [
            result
            for rules in HERO_RANGES
            for result in (
                hurt_after(rules, True, 0, "harm", amount, False),
                hurt_after(rules, True, worst_hurt(rules), "heal", amount, False),
            )
        ]

    return next(amount for amount in range(OVERWHELMING + 1) if results(amount) == results(OVERWHELMING))


def shares_hurt(rules: str) -> bool:
    """Return whether harm to a companion adds to the hero's hurt."""
    return hurt_after(rules, True, 0, "harm", OVERWHELMING, True) > 0


@cache
def can_kill(rules: str, amount: int, companion: FoeStats | None = None) -> bool:
    """Return whether this harm kills the weakest hero, or an unhurt companion, in the deadly style."""
    played, victim = ruleset(rules, Switches(style="deadly")), _actor(rules, HERO)
    party = played.new_party(victim)
    if companion:
        victim = Actor(_COMPANION, "", played.foe_sheet(companion))
        party = played.add_companion(party, victim)
    return not played.health_of(played.harm(party, victim, amount, "")[0], victim.id).left
