"""Writing foes as the `@foe` blocks of a story, and reading such a block back."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from game.compiler.read_scenario import read_scenario
from game.content.tables import archetypes
from game.errors import RuleBroken
from game.rules.gear import Gear
from game.rules.skills import ATTRIBUTES
from game.story.foes import Foe
from game.story.problems import ContentError

_MOMENTS = {
    "start": "at start",
    "ready": "when ready",
    "hit": "on a hit",
    "half": "at half",
    "out": "when out",
}


def _literal(speech: str) -> str:
    """Keep a pair of slashes from starting a comment."""
    return re.sub(r"(^|\s)//", r"\1/ /", speech)


def writable(name: str) -> str:
    """Return the name without the few characters that a name in a story cannot contain."""
    return " ".join(re.sub(r'["“”„\\{}]', " ", name).split())


def _quoted(name: str) -> str:
    plain = re.fullmatch(r"[^\W\d][\w' -]*", name) and not re.search(
        r"(?i)^random\b|\son\s|\sas set out$", name
    )
    return name if plain else f'"{name}"'


def _gear(gear: Gear | None) -> str:
    if gear is None:
        return "none"
    return f"{gear.kind} ({gear.name})" if gear.name else gear.kind


def archetype_of(foe: Foe) -> str:
    return next(name for name, archetype in archetypes().items() if archetype.tactic is foe.tactic)


def write_foe(foe: Foe) -> str:
    name, profile = archetype_of(foe), foe.profile
    usual = archetypes()[name].profile.specialisms
    kept = usual if profile.specialisms[: len(usual)] == usual else ()
    fields = [
        ("look", foe.look),
        *((attribute, f"d{getattr(profile, attribute)}") for attribute in ATTRIBUTES),
        ("hits", str(profile.hits)),
        ("weapon", _gear(foe.weapon)),
        ("armour", _gear(foe.armour)),
        ("specialism", "" if kept == usual else "none"),
        *(("specialism", ", ".join(skills)) for skills in profile.specialisms[len(kept) :]),
        ("quirk", foe.quirk.name or foe.quirk.text),
        ("mindless", "yes" if foe.mindless else ""),
        ("never yields", "yes" if foe.never_yields else ""),
        ("moves", foe.moves),
        ("falls", foe.falls),
        ("icon", foe.icon),
        ("abilities", ", ".join(foe.abilities)),
        ("always", ", ".join(foe.traits)),
        *((f"says {_MOMENTS[moment]}", _literal(text)) for moment, text in foe.lines),
    ]
    return "\n".join(
        [f"@foe {_quoted(foe.name)}: {name}", *(f"  {key}: {value}" for key, value in fields if value)]
    )


def write_fight(foes: Sequence[Foe]) -> str:
    """Return the foes' declarations, followed by the `@fight` line that uses them."""
    counts = Counter(foes)
    names = (f"{n} x {_quoted(foe.name)}" if n > 1 else _quoted(foe.name) for foe, n in counts.items())
    return "\n".join([*map(write_foe, counts), f"@fight {', '.join(names)}"])


def read_foe(block: str) -> Foe:
    """Read one `@foe` block. Raise RuleBroken if it has an error."""
    # The block is read as an ally, which is declared in the same way, because a scenario keeps only its
    # allies by name.
    story = f"@ally{block.removeprefix('@foe')}\n# A\n@end other: A\n"
    try:
        return next(iter(read_scenario(Path("foe.story"), story).allies.values()))
    except ContentError as error:
        raise RuleBroken(error.problems[0].message.replace("@ally", "@foe")) from None
