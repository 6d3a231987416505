"""The title menu."""

from msgspec import Struct

from game.rules import rulesets
from game.saves.save_files import SaveSummary
from game.views.menus.menu import FrontEnd, Menu, MenuEntry
from game.views.menus.settings import SETTINGS_SUMMARY
from game.views.narration.words import count, listing


class TitleView(Struct, frozen=True):
    menu: Menu
    tagline: str
    credit: str


def title_view(
    latest: SaveSummary | None, unreadable_saves: int, settings_faulty: bool, front_end: FrontEnd
) -> TitleView:
    """Describe the title menu. `latest` is the game to continue, if there is one."""
    saves = f"{count(unreadable_saves, 'save')} cannot be read" if unreadable_saves else ""
    settings = "There is a problem with their file" if settings_faulty else SETTINGS_SUMMARY[front_end]
    entries = [
        MenuEntry("play", "Play", "Pick a hero and an adventure", "open-book"),
        MenuEntry("expedition", "Expeditions", "A new adventure every time", "stone-path"),
        MenuEntry("arena", "The arena", "Fight generated foes", "crossed-swords"),
        MenuEntry("table", "The open table", "Play with no script: a journal and an oracle", "crystal-ball"),
        MenuEntry("make", "Make a hero", "Share out the dice yourself", "quill-ink"),
        MenuEntry("saves", "Saved games", saves or "Every game, and its journal", "scroll-quill"),
        MenuEntry("rules", "Rulebook", listing(list(rulesets.titles())), "rule-book"),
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
