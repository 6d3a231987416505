"""The list of rulesets. To add a ruleset to the game, add it here."""

from collections.abc import Callable

from msgspec import Struct

from game.errors import RuleBroken, did_you_mean
from game.rules.fights.tables import ReadTable, fight_tables
from game.rules.hero_range import HeroRange
from game.rules.ruleset import Rules
from game.rules.simu.hero_range import SimuHeroRange
from game.rules.simu.ruleset import Simu
from game.rules.switches import Switches
from game.rules.usr.hero_range import UsrHeroRange
from game.rules.usr.ruleset import Usr
from game.rules.usr.sheet import listed_specialisms


class Entry(Struct, frozen=True):
    title: str
    credit: str
    make: Callable[[Switches, ReadTable], Rules]
    hero_range: HeroRange  # its legal heroes, for a proof that must hold for all of them


# Each key is the name that hero files and saves use.
RULESETS = {
    "usr": Entry(
        "USR",
        "USR 15th Anniversary Edition is by Scott Malthouse",
        lambda switches, read_table: Usr(
            switches, fight_tables(read_table, switches.plain), listed_specialisms(read_table)
        ),
        UsrHeroRange(),
    ),
    "simu": Entry(
        "SIMU",
        "SIMU from justcrunch.com",
        lambda switches, read_table: Simu(switches, fight_tables(read_table, switches.plain)),
        SimuHeroRange(),
    ),
}
DEFAULT_RULESET = "usr"


def make_ruleset(name: str, switches: Switches, read_table: ReadTable) -> Rules:
    """Return the ruleset of that name. Raises RuleBroken if there is none."""
    if name not in RULESETS:
        hint = did_you_mean(name, RULESETS)
        raise RuleBroken(f"The rules are {' or '.join(map(repr, RULESETS))}, not '{name}'.{hint}", "rules")
    return RULESETS[name].make(switches, read_table)


def credits() -> tuple[str, ...]:
    return tuple(entry.credit for entry in RULESETS.values())
