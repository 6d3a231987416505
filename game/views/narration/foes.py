"""Describes foes in words."""

from collections import Counter
from collections.abc import Sequence

from game.rules.ruleset import Rules
from game.story.items_and_foes import Encounter, Foe, Quirk
from game.story.quirks import describe_quirk
from game.views.narration.words import capital, listing


def word_quirk(quirk: Quirk, rules: Rules) -> str:
    text = describe_quirk(quirk, rules)
    return f"{capital(quirk.name)}: {text}" if quirk.name else text


def _sentences(lines: Sequence[str]) -> str:
    return " ".join(f"{capital(line.rstrip('.'))}." for line in lines if line)


def describe_foe(foe: Foe, rules: Rules) -> str:
    lines = foe.manner, "mindless" if foe.mindless else "", word_quirk(foe.quirk, rules)
    return _sentences(lines)


def introduce(foe: Foe, number: int, rules: Rules) -> str:
    name = foe.name if number == 1 else f"{number} × {foe.called.removeprefix('the ')}"
    gear = listing([gear.name for gear in (foe.weapon, foe.armour) if gear and gear.name])
    lines = f"{name} ({gear})" if gear else name, foe.look, word_quirk(foe.quirk, rules)
    return _sentences(lines)


def word_band(foes: Sequence[Foe]) -> str:
    names = Counter(foe.called for foe in foes).items()
    return listing([name if n == 1 else f"{n} × {name.removeprefix('the ')}" for name, n in names])


def word_shortfall(encounter: Encounter) -> str:
    if encounter.reached:
        return ""
    wanted, share = (f"{chance:.0%}" for chance in (encounter.wanted, encounter.share))
    return f"No foes could be found that give a {wanted} chance. These are the nearest, at about {share}."
