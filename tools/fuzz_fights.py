"""Writes a story with random abilities and statuses, and a fight that uses them, for the fuzzer."""

from random import Random
from typing import get_args

from game.content.tables import archetypes, quirks
from game.engine.battlefields.generate import KINDS_OF_GROUND
from game.rules.fights.entries import Condition, Flag
from tools.fuzz_mutations import fight_script

_ROLLS = ("attack", "shoot", "outwit", "daunt", "cast", "shove")
_ON_ANYONE = (
    "harm 1",
    "harm 99",
    "heal 3",
    "status Burning",
    "status Slimy",
    "clear",
    "interrupt",
    "lose track",
)
_ON_A_TARGET = (
    "push 1",
    "push 8",
    "pull 8",
    "swap",
    "order",
    "leap",
    "vault",
    "place fire",
    "place rubble",
    "place snare",
    "summon minion",
    "summon Rat",
)
_ABILITY = {
    "skill": ("lore", "action"),
    "defence": ("athletics", "ego"),
    "harms": ("yes", "no"),
    "power": (0, 10),
    "force": (1, 10),
    "cost": (1, 10),
    "exchange": ("yes",),
    "target": ("foe", "friend", "self"),
    "reach": ("beside", "sight", 3, 20),
    "nearest": (1, 2),
    "hits friends": ("yes",),
    "recharge": (1, 20),
    "area": ("around 1", "around 6", "burst 3", "spill 3", "line 12", "lane 12"),
    "quick": ("yes",),
    "when": get_args(Condition),
    "broken by": ("harm", "crowding", "outwit, daunt"),
    "countered by": ("Slimy\n  counter: harm 99", "Burning\n  counter: status Slimy, interrupt"),
}
_STATUS = {
    "until": ("start", "end"),
    "spent": ("yes",),
    "bad": ("yes",),
    "pace": (-99, -1, 6),
    "flags": get_args(Flag),
    "grants": ("Fire", "Gust"),
    "each turn": _ON_ANYONE,
    "at half": _ON_ANYONE,
}
_FOE = {
    "hits": (1, 30),
    "always": ("Slimy", "Burning"),
    "weapon": ("heavy ranged", "none"),
    "mindless": ("yes",),
    "never yields": ("yes",),
    "moves": ("creeps",),
    "falls": ("goes limp",),
    "says when out": ("Ow",),
}


def random_fight(rng: Random) -> str:
    lines = [
        "@var n = 2",
        "@foe Rat: beast",
        "@item Key",
        "@item Scroll: consumable, gives Fire, always Slimy",
    ]
    for name in ("Fire", "Frost"):
        lines += f"@ability {name}", *_ability(rng)
    for name in ("Burning", "Slimy"):
        lines += (
            f"@status {name}",
            f"  lasts: {rng.choice((0, 0, 1, 3))}",
            *_fields(_STATUS, rng),
            *_bonus(rng),
        )
    for who in ("@foe Bob", "@ally Fern"):
        lines += f"{who}: {rng.choice(list(archetypes()))}", "  abilities: Fire, Frost", *_fields(_FOE, rng)
        lines += [f"  quirk: {rng.choice(list(quirks()))}"] * rng.randint(0, 1)
    lines += "# A", "@give Scroll", "@learn Frost", *["@join Fern"] * rng.randint(0, 1)
    ground = f"{rng.choice(list(KINDS_OF_GROUND))} {rng.randrange(1, 99)}"
    lines.append(f"@fight Bob, {rng.choice(list(archetypes()))} on generated {ground}")
    lines += fight_script(rng) if rng.random() < 0.4 else ()
    return "\n".join((*lines, "@fled", "  -> A", "@lost", "  -> A", "@end victory"))


def _fields(table: dict[str, tuple[object, ...]], rng: Random) -> list[str]:
    return [f"  {name}: {rng.choice(table[name])}" for name in rng.sample(list(table), rng.randint(0, 3))]


def _ability(rng: Random) -> list[str]:
    fields = _fields(_ABILITY, rng)
    if rng.random() < 0.6:
        fields += f"  roll: {rng.choice(_ROLLS)}", f"  bonus: +10 if {rng.choice(get_args(Condition))}"
    on_self = [f"{effect} on self" for effect in rng.sample(_ON_ANYONE, 2)]
    effects = ", ".join(rng.sample((*_ON_ANYONE, *_ON_A_TARGET, *on_self), rng.randint(1, 3)))
    return [
        *fields,
        f"  effects: {effects}",
        f"  uses: {rng.choice((1, 5) if 'summon' in effects else (0, 0, 2))}",
    ]


def _bonus(rng: Random) -> list[str]:
    roll = rng.choice(_ROLLS)
    where = rng.choice(("", f" to {roll}", f" against {roll}", " against all", f" to its enemies' {roll}"))
    bonus = f"  bonus: {rng.choice(('+2', '+10', '-10'))}{where} if {rng.choice(get_args(Condition))}"
    return [bonus] if rng.random() < 0.3 else []
