"""The one table of every setting and optional rule: its label, its help, its values and where it applies."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from msgspec import Struct

from game.content.tables import table
from game.rules.switches import NAMES, RuleSettings, values_of
from game.views.menus.menu import FrontEnd, MenuEntry


class Settings(Struct, frozen=True):
    """The player's settings. The names of the fields are the keys of the settings file."""

    rules: RuleSettings = {}
    own_dice: bool = False
    iron: bool = False
    theme: str = "dark"
    typeface: str = "Literata"
    text_size: int = 100
    full_screen: bool = False
    reduce_motion: bool = False
    volume: int = 60
    music_volume: int = 70
    ambience_volume: int = 70
    muted: bool = False
    voice: bool = False
    speech_rate: int = 175
    hide_odds: bool = False
    window_size: tuple[int, int] | None = None
    maximised: bool = False


class Setting(Struct, frozen=True):
    section: str
    label: str
    icon: str
    help: str
    values: Sequence[Any] = (False, True)
    unit: str = ""
    front_ends: tuple[FrontEnd, ...] = ("window", "terminal")
    terminal_help: str = ""  # used in place of a `help` that names the window's keys


_WINDOW: tuple[FrontEnd, ...] = ("window",)
_RULES = "Rules, from the next adventure that you start"

# Each key is a field of `Settings`. The menu lists them in this order, and then the optional rules.
SETTINGS = {
    "text_size": Setting(
        "Reading",
        "Text size",
        "magnifying-glass",
        "Everything grows with the text. When this side has no more room, L brings it forward.",
        values=(80, 90, 100, 110, 125, 150, 175, 200),
        unit="%",
        front_ends=_WINDOW,
    ),
    "typeface": Setting(
        "Reading",
        "Typeface",
        "open-book",
        "For the story and its choices. Figures are always in Atkinson Hyperlegible.",
        values=("Literata", "Atkinson Hyperlegible", "OpenDyslexic"),
        front_ends=_WINDOW,
    ),
    "theme": Setting(
        "Reading",
        "Theme",
        "palette",
        "Maps and sheets are ink on paper in each of the three.",
        values=("dark", "light", "high contrast"),
        front_ends=_WINDOW,
    ),
    "full_screen": Setting(
        "Reading", "Full screen", "expand", "F11 does this too, on any screen.", front_ends=_WINDOW
    ),
    "reduce_motion": Setting(
        "Reading",
        "Reduce motion",
        "wind-slap",
        "Dice, tokens, blows and pages come to rest at once, and maps do not glide.",
        front_ends=_WINDOW,
    ),
    "volume": Setting(
        "Listening",
        "Effects",
        "speaker",
        "The volume of the dice, the pages, the blows, and a story's own sounds.",
        values=range(0, 101, 20),
        unit="%",
        front_ends=_WINDOW,
    ),
    "music_volume": Setting(
        "Listening",
        "Music",
        "piano-keys",
        "The volume of the tunes. They dip while the voice speaks.",
        values=range(0, 101, 10),
        unit="%",
        front_ends=_WINDOW,
    ),
    "ambience_volume": Setting(
        "Listening",
        "Ambience",
        "waterfall",
        "The volume of the sound of a place: wind, rain, a river, a town.",
        values=range(0, 101, 10),
        unit="%",
        front_ends=_WINDOW,
    ),
    "muted": Setting(
        "Listening",
        "Mute",
        "ringing-bell",
        "Silences everything but the voice. S does this too, on any screen.",
        front_ends=_WINDOW,
    ),
    "voice": Setting(
        "Listening",
        "Self-voicing",
        "talk",
        "The game reads out the story, the rolls and whatever has the focus. Any key stops it, "
        "T tells the page again, and L reads this side. V turns it on and off anywhere.",
        front_ends=_WINDOW,
    ),
    "speech_rate": Setting(
        "Listening",
        "Speaking rate",
        "conversation",
        "In words a minute.",
        values=range(125, 401, 25),
        front_ends=_WINDOW,
    ),
    "hide_odds": Setting(
        "Dice",
        "Hide the odds",
        "blindfold",
        "No percentages, charts or estimates. You still see the dice, and what they need.",
    ),
    "own_dice": Setting(
        "Dice",
        "Roll your own dice",
        "rolling-dices",
        "The game says what to roll and takes the faces, your foes' as well. R lets it roll for you. "
        "This applies at once, in the middle of an adventure too.",
        terminal_help="The game says what to roll and takes the faces, your foes' as well.",
    ),
    "iron": Setting(
        _RULES,
        "Iron",
        "anvil",
        "No rewinding, and no saves by name. The game still saves itself, so you can stop and go on.",
    ),
}


@cache
def optional_rules() -> Mapping[str, Setting]:
    """Return the optional rules, by the names that `--rule` takes. Their words are in the rulebook."""
    rules = {}
    for name in NAMES:
        words = table("rulebook")["switch"][name]
        values = (None, *values_of(name)) if name == "style" else values_of(name)
        rules[name] = Setting(_RULES, words["title"], words["icon"], " ".join(words["text"].split()), values)
    return rules


def all_settings() -> Mapping[str, Setting]:
    return {**SETTINGS, **optional_rules()}


def setting_entry(name: str, value: object, front_end: FrontEnd, fixed_by: str = "") -> MenuEntry:
    """Return a setting's entry. `fixed_by` is the command-line flag that overrides it, if one does."""
    setting = all_settings()[name]
    if isinstance(value, bool):
        shown = "on" if value else "off"
    else:
        shown = "as the story says" if value is None else f"{value}{setting.unit}"
    return MenuEntry(
        name,
        setting.label,
        f"Set by {fixed_by}" if fixed_by else "",
        setting.icon,
        note=shown[0].upper() + shown[1:],
        section=setting.section,
        help=setting.terminal_help if front_end == "terminal" and setting.terminal_help else setting.help,
        enabled=not fixed_by,
        kind="range" if name in SETTINGS and not isinstance(value, bool) else "action",
    )
