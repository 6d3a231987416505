"""The rules that a player may turn on or off. They are fixed for a game when it starts."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.errors import RuleBroken, did_you_mean


class Switches(Struct, frozen=True):
    advancement: bool = True
    narrator_points: bool = True
    injuries: bool = True
    resources: bool = True
    gear_limits: bool = True
    tricks: bool = True
    only_ones_cancel: bool = False
    fights: str = "tactical"
    order: str = "initiative"
    style: str | None = None  # None leaves it to the story

    @property
    def deadly(self) -> bool:
        return self.style == "deadly"

    @property
    def plain(self) -> bool:
        return self.fights == "plain"

    def for_story(self, style: str) -> "Switches":
        """Return these switches with the story's style, unless the player has chosen a style."""
        return replace(self, style=self.style or style)


STYLES = ("heroic", "deadly")
_NAMED_VALUES = {"fights": ("tactical", "plain"), "order": ("initiative", "table"), "style": STYLES}
NAMES = tuple(field.replace("_", "-") for field in Switches.__struct_fields__)

RuleSettings = Mapping[str, str]  # the rules that a player has set, such as {"injuries": "off"}


def values_of(name: str) -> tuple[str, ...]:
    return _NAMED_VALUES.get(name, ("on", "off"))


def value_of(switches: Switches, name: str) -> str | None:
    value: str | bool | None = getattr(switches, name.replace("-", "_"))
    return ("on" if value else "off") if isinstance(value, bool) else value


def read_rule_settings(settings: Iterable[str]) -> dict[str, str]:
    """Read settings such as "injuries=off". If a rule is set twice, the later setting is used."""
    found = {}
    for setting in settings:
        name, _, value = (part.strip().casefold() for part in setting.partition("="))
        if name not in NAMES:
            hint = did_you_mean(name, NAMES) or f" The rules are {', '.join(NAMES)}."
            raise RuleBroken(f"There is no rule called '{name}'.{hint}")
        if value not in (values := values_of(name)):
            raise RuleBroken(f"The rule '{name}' is {' or '.join(values)}, as in {name}={values[0]}.")
        found[name] = value
    return found


def switches_of(settings: RuleSettings) -> Switches:
    chosen: dict[str, Any] = {
        name.replace("-", "_"): value if name in _NAMED_VALUES else value == "on"
        for name, value in settings.items()
    }
    return Switches(**chosen)
