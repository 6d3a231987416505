"""The title menu."""

from msgspec import Struct

from game.rules import rulesets
from game.saves.save_files import SaveSummary
from game.views.menus.menu import Menu, MenuEntry
from game.views.narration.words import count

_START_HERE = "Start here: a short story teaches the rules"


class TitleView(Struct, frozen=True):
    menu: Menu
    tagline: str
    credit: str


def title_view(
    latest: SaveSummary | None, unreadable_saves: int, settings_faulty: bool, *, has_played: bool
) -> TitleView:
    """Describe the title menu. `latest` is the game to continue, if there is one."""
    saves = f"{count(unreadable_saves, 'save')} cannot be read" if unreadable_saves else ""
    settings = "There is a problem with their file" if settings_faulty else ""
    play = "Pick a hero and an adventure" if has_played else _START_HERE
    entries = [
        MenuEntry("play", "Play", play, "open-book"),
        MenuEntry("expedition", "Expeditions", "A new adventure every time", "stone-path"),
        MenuEntry("arena", "The arena", "Fight generated foes", "crossed-swords"),
        MenuEntry("table", "The open table", "Play with no script: a journal and an oracle", "crystal-ball"),
        MenuEntry("make", "Make a hero", icon="quill-ink"),
        MenuEntry("saves", "Saved games", saves, "scroll-quill"),
        MenuEntry("rules", "Rulebook", icon="rule-book"),
        MenuEntry("settings", "Settings", settings, "cog"),
        MenuEntry("quit", "Quit", icon="wooden-sign"),
    ]
    if latest:
        game = ", in ".join(filter(None, (latest.header.hero_name, latest.header.title)))
        entries.insert(0, MenuEntry("continue", "Continue", game, "footsteps"))
    return TitleView(
        Menu("Long Odds", tuple(entries)),
        "Stories to play alone, with your chances in plain view.",
        f"{', and '.join(rulesets.credits())}.",
    )
