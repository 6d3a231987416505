"""How a game ended, what it paid, and what can be done next."""

from pathlib import Path

from msgspec import Struct

from game.engine.party.hero import Hero
from game.story.scenario import Scenario
from game.views.menus.menu import Menu, MenuEntry
from game.views.narration.passages import ENDINGS
from game.views.narration.words import count, listing
from game.views.note_lists import NoteList
from game.views.page import EndingView

_EMBLEMS = {"victory": "laurels", "defeat": "broken-shield", "other": "wooden-sign"}


class EndingPage(Struct, frozen=True):
    menu: Menu  # its title is the adventure's
    kind: str  # such as "Victory"
    title: str
    emblem: str
    payout: str  # empty in a game without advancement
    notes: tuple[str, ...]
    recap: tuple[NoteList, ...]
    picture: Path | None = None  # the last that the story showed


def ending_page(
    ending: EndingView, recap: tuple[NoteList, ...], hero: Hero, menu: Menu, payout: str, can_advance: bool
) -> EndingPage:
    notes = []
    if payout and hero.points and not can_advance:
        notes.append("Points are kept until there are enough to buy something.")
    if hero.keepsakes:
        kept = listing(list(dict.fromkeys(keepsake.name for keepsake in hero.keepsakes)))
        notes.append(f"Kept for later adventures: {kept}.")
    kind = ending.kind
    return EndingPage(menu, ENDINGS[kind], ending.title, _EMBLEMS[kind], payout, tuple(notes), recap)


def ending_entries(
    hero: Hero, sequel: Scenario | None, *, can_advance: bool, can_keep: bool, generated: bool
) -> tuple[MenuEntry, ...]:
    entries = []
    if can_advance:
        detail = f"{count(hero.points, 'point')} to spend, now or later"
        entries.append(MenuEntry("advance", "Spend advancement points", detail, "upgrade"))
    if can_keep:
        detail = "Copies them into your roster; their file is not changed"
        entries.append(MenuEntry("enrol", "Keep this hero", detail, "quill-ink"))
    if sequel:
        icon = sequel.emblem or "open-book"
        entries.append(MenuEntry("next", f"Go on to {sequel.title}", "The next adventure", icon))
    again = (
        ("Set out again", "On a new expedition")
        if generated
        else ("Play it again", "Look for another ending")
    )
    return (
        *entries,
        MenuEntry("again", *again, "rolling-dices"),
        MenuEntry("library", "Back to the library", "Choose an adventure", "open-book"),
    )
