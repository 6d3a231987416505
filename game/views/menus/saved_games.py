"""The list of saved games, and the offer to continue one."""

import time
from collections.abc import Mapping, Sequence

from game.saves.save_files import SaveSummary
from game.story.problems import Problem
from game.views.menus.menu import Menu, MenuEntry, Prompt, unreadable_entry
from game.views.narration.words import capital, count


def describe_save(saved: SaveSummary) -> tuple[str, str]:
    """Return what a save is called, and a line with its hero, scene and date."""
    header, last = saved.header, saved.last
    title = f"{header.name} ({header.title})" if header.name else header.title
    place = "finished" if last.mode == "end" else f"in “{last.scene}”"
    date = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.written / 1e9))
    steps = count(last.depth, "step") + (", iron" if header.iron else "")
    where = f"{header.hero_name}, {place}" if header.hero_name else capital(place)
    return title, f"{where}, after {steps}. {date}"


def saved_games_menu(saves: Sequence[SaveSummary], unreadable: Mapping[str, Problem], limit: int) -> Menu:
    """List up to `limit` saves in each section. The key of a save is its file's path."""
    sections = {
        "In progress": [saved for saved in saves if saved.in_progress],
        "Saved by name": [saved for saved in saves if saved.header.name],
        "Finished": [saved for saved in saves if not (saved.header.name or saved.in_progress)],
    }
    entries = []
    for section, members in sections.items():
        for saved in members[:limit]:
            icon = str(saved.header.hero.get("icon")) if saved.header.hero_name else "open-book"
            entries.append(MenuEntry(str(saved.file), *describe_save(saved), icon, section=section))
        if len(members) > limit:
            entries.append(MenuEntry(f"more {section}", "Older ones", section=section))
    for key, problem in unreadable.items():
        entries.append(unreadable_entry(key, "save", problem.message, "Cannot be read"))
    empty = "None yet. A game is saved by itself after every step."
    return Menu("Saved games", tuple(entries), "" if entries else empty)


def delete_prompt(saved: SaveSummary) -> Prompt:
    label, detail = describe_save(saved)
    return Prompt(f"Delete {label}?", f"{detail}. Its journal goes with it.", "Delete")


def continue_menu(saved: SaveSummary) -> Menu:
    entries = (
        MenuEntry("continue", "Continue", describe_save(saved)[1], "footsteps"),
        MenuEntry("again", "Start again", "The old game stays in Saved games", "rolling-dices"),
    )
    return Menu(saved.header.title, entries)
