"""The list of heroes to pick from."""

from game.engine.party.hero import Hero
from game.views.character import hero_card
from game.views.faces import hero_face
from game.views.menus.menu import MenuEntry, Prompt
from game.views.narration.words import count

TITLE = "Who will you be?"
YOUR_HEROES, NEW_HEROES = "Your heroes", "Start a new hero"
OTHER_ENTRIES = (
    MenuEntry("make", "Make your own", "Under either ruleset", "quill-ink", section=NEW_HEROES),
    MenuEntry("import", "Import a hero", "From a file", "scroll-quill", section=NEW_HEROES),
)
NO_HERO = MenuEntry("no hero", "Nobody", "Read a story that has no hero and no dice", "open-book")
IMPORT_PROMPT = Prompt("Import a hero", "Type the path of a hero's TOML file.", "Import", max_length=1000)


def stored_hero_entry(key: str, hero: Hero, finished: int) -> MenuEntry:
    """Describe a hero of the roster, who has finished so many adventures."""
    detail = f"{count(finished, 'adventure')} finished" if finished else "Yet to finish an adventure"
    note = f"{count(hero.points, 'point')} to spend" if hero.points else hero.rules.upper()
    return MenuEntry(
        key, hero.name, detail, hero.icon, note, YOUR_HEROES, suggested=True, face=hero_face(hero).file
    )


def ready_made_entry(key: str, hero: Hero, in_roster: bool) -> MenuEntry:
    """Describe a ready-made hero. With `in_roster`, the roster has an unchanged copy of them."""
    card, rules = hero_card(hero), hero.rules.upper()
    return MenuEntry(
        key,
        hero.name,
        card.attributes_in_words,
        hero.icon,
        rules,
        NEW_HEROES,
        suggested=True,
        duplicate=in_roster,
        face=card.face,
    )
