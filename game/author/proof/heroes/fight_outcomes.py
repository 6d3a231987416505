"""Which heroes always have a chance to win a fight.

The foes withdraw after the last round, so a hero on guard can win if every strike at them can miss.
"""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.author.proof.budget import Budget
from game.author.proof.heroes.harm import party_with
from game.author.proof.heroes.hero_kinds import HERO_RANGES
from game.content.tables import quirks, ruleset
from game.engine.party.hero import HERO
from game.rules.gear import Gear
from game.rules.roll_plans import Action, Term
from game.rules.ruleset import Actor, FoeStats
from game.story.items_and_foes import DEFAULT_FOE, Foe, Quirk
from game.story.steps import StartFight

_STRIKES = (Action.ATTACK, Action.SHOOT, Action.OUTWIT, Action.DAUNT, Action.CAST)
GUARD_BONUS = Term("guard", 2)
_FOE_COST = 400


def can_outlast(rules: str, hurt: int, battle: StartFight, budget: Budget) -> bool:
    """Return whether every hero of a ruleset who has this hurt can last to the end of the fight."""
    foes: Sequence[Foe] = _worst_foes() if battle.wanted else battle.foes
    # A foe's name and its own hits make no difference, so foes that differ only in those are tried once.
    threats = {
        (replace(foe.profile, hits=1), foe.weapon and replace(foe.weapon, name=""), _bonuses(foe.quirk))
        for foe in foes
    }
    # All are tried, so that the work does not depend on the order of the set.
    missed = [
        budget.once((rules, hurt, threat), _FOE_COST, partial(_can_miss, rules, hurt, *threat))
        for threat in threats
    ]
    return all(missed)


def _bonuses(quirk: Quirk) -> tuple[int, ...]:
    """Return all that a quirk may add to a strike, as if every condition held."""
    return tuple(edge.value for edge in quirk.edges if edge.value > 0 and not edge.against)


def _worst_foes() -> list[Foe]:
    """Return foes that strike at least as well as any that can be generated."""
    profile = replace(
        DEFAULT_FOE.profile,
        specialisms=tuple(
            (ruleset(next(iter(HERO_RANGES))).fights.ability(action).skill,) for action in _STRIKES
        ),
    )
    armed = replace(DEFAULT_FOE, profile=profile, weapon=Gear("heavy"))
    return [replace(armed, quirk=quirk) for quirk in quirks().values()]


def _can_miss(
    rules: str, hurt: int, profile: FoeStats, weapon: Gear | None, bonuses: tuple[int, ...]
) -> bool:
    played = ruleset(rules)
    hero = Actor(HERO, "", HERO_RANGES[rules].weakest_sheet)
    foe = Actor("foe", "", played.foe_sheet(profile), weapon)
    party = played.begin_fight(party_with(rules, hero, hurt), [foe], "")
    terms = tuple(Term("", value) for value in bonuses)
    plans = (
        played.plan_action(party, played.fights.ability(action).contests[0], foe, hero, terms, (GUARD_BONUS,))
        for action in _STRIKES
    )
    return all(odds.successes < odds.throws for odds in map(played.odds, plans))
