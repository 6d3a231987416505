"""The rules that a player may turn on or off. They are fixed for a game when it starts."""

from collections.abc import Iterable

from msgspec import Struct

from game.rules.errors import RuleBroken, did_you_mean


class Switches(Struct, frozen=True):
    advancement: bool = True
    injuries: bool = True
    gear_limits: bool = True
    tricks: bool = True
    order: str = "initiative"
    style: str | None = None  # None leaves it to the story
    narrator_points: bool = False
    resources: bool = False
    only_ones_cancel: bool = False


STYLES = ("heroic", "deadly")
_WORDED = {"order": ("initiative", "table"), "style": STYLES}
NAMES = tuple(field.replace("_", "-") for field in Switches.__struct_fields__)


def read_switches(settings: Iterable[str]) -> Switches:
    """Reads settings such as "injuries=off"; the last word on each rule stands."""
    chosen: dict[str, str | bool] = {}
    for setting in settings:
        name, _, value = (part.strip().casefold() for part in setting.partition("="))
        if name not in NAMES:
            hint = did_you_mean(name, NAMES) or f" The rules are {', '.join(NAMES)}."
            raise RuleBroken(f"There is no rule called '{name}'.{hint}")
        values = _WORDED.get(name, ("on", "off"))
        if value not in values:
            raise RuleBroken(f"The rule '{name}' is {' or '.join(values)}, as in {name}={values[0]}.")
        chosen[name.replace("-", "_")] = value if name in _WORDED else value == "on"
    return Switches(**chosen)  # type: ignore[arg-type]
