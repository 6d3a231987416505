"""The menu in the middle of a game."""

from game.rules.fields import MAX_NAME_LENGTH
from game.views.menus.menu import Menu, MenuEntry, Prompt
from game.views.page import PageView


def pause_menu(page: PageView, *, autosaved: bool, can_rewind: bool, watched: bool, saved_as: str) -> Menu:
    """Describe the menu. `saved_as` is the answer to the last save by name, if there was one."""
    can_save = autosaved and can_rewind
    saving = "Load it from Saved games, on the title screen" if can_save else "Not in this game"
    leaving = (
        "It is saved, and you can continue it" if autosaved and not page.warning else "This game is not saved"
    )
    save = MenuEntry("save", "Save by name", saved_as or saving, "scroll-quill", enabled=can_save)
    author = MenuEntry(
        "author", "Author's panel", "Variables, scenes and rolls. F2 opens it too", "quill-ink"
    )
    entries = (
        MenuEntry("back", "Back to the story", "Where you left it", "open-book"),
        author if watched else save,
        MenuEntry("rules", "Rulebook", "Every rule, and whose it is", "rule-book"),
        MenuEntry("settings", "Settings", "Text, sound, voice and rules", "cog"),
        MenuEntry("leave", "Leave this adventure", leaving, "run"),
        MenuEntry("quit", "Quit Long Odds", leaving, "wooden-sign"),
    )
    return Menu("Menu", entries)


def save_prompt(page: PageView) -> Prompt:
    whose = "you have of this story" if page.heroless else "this hero has of this adventure"
    about = f"It replaces any save of the same name that {whose}."
    suggestion = (page.heading if page.heroless else f"{page.hero.name}, {page.heading}")[:MAX_NAME_LENGTH]
    return Prompt("Save by name", about, "Save", MAX_NAME_LENGTH, suggestion)
