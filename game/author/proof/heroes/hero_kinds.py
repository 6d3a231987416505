"""The kinds of hero that a proof tells apart, gathered from every ruleset."""

from typing import NamedTuple

from game.engine.party.hero import Hero
from game.rules.rulesets import RULESETS

HERO_RANGES = {name: entry.hero_range for name, entry in RULESETS.items()}


class HeroKind(NamedTuple):
    rules: str  # the name of the ruleset
    build: tuple[int, ...]


HERO_KINDS = tuple(HeroKind(name, build) for name, heroes in HERO_RANGES.items() for build in heroes.builds)
RANKS = tuple(range(1 + max(heroes.top_rank for heroes in HERO_RANGES.values())))
ROLL_SWITCHES = tuple(dict.fromkeys(name for heroes in HERO_RANGES.values() for name in heroes.roll_switches))


def kind_of(hero: Hero) -> HeroKind:
    return HeroKind(hero.rules, HERO_RANGES[hero.rules].build_of(hero.sheet))


def kinds_under(rules: str) -> list[HeroKind]:
    return [kind for kind in HERO_KINDS if kind.rules == rules]


def rank_groups(rules: str) -> list[tuple[int, ...]]:
    """Return the ranks in groups that a ruleset does not tell apart."""
    top = HERO_RANGES[rules].top_rank
    return [*((rank,) for rank in RANKS[:top]), RANKS[top:]]
