"""A hero's record: who they are between adventures, and what can be done with their file."""

from msgspec import Struct

from game.content.tables import ruleset
from game.engine.party.hero import Hero
from game.rules.switches import Switches
from game.views.character import CharacterCard, describe_adventure, hero_card
from game.views.faces import FaceChoice, face_choices
from game.views.hero.abilities import HEADING
from game.views.menus.menu import Menu, MenuEntry, Prompt
from game.views.narration.items import with_traits
from game.views.narration.words import count

_FILE = "Their file"


class RecordView(Struct, frozen=True):
    menu: Menu
    card: CharacterCard
    ruleset: str
    keepsakes: tuple[str, ...]
    adventures: tuple[tuple[str, str], ...]  # the title of each, and what came of it
    points: int
    faces: tuple[FaceChoice, ...]


def record_view(hero: Hero, in_roster: bool, message: str, switches: Switches | None) -> RecordView:
    card, rules = hero_card(hero, switches), ruleset(hero.rules, switches)
    section = f"Adventures, and {count(hero.points, 'point')} to spend"

    def fact(key: str, label: str, detail: str = "") -> MenuEntry:
        return MenuEntry(key, label, detail, "open-book", section=section, kind="fact")

    finished = [fact(f"done {done.id}", done.title, describe_adventure(done)) for done in hero.adventures]
    to_print = "One HTML page, to print from a browser"
    entries = (
        *(finished or [fact("none", "None finished yet")]),
        MenuEntry("sheet", "Print a character sheet", to_print, "scroll-quill", section=_FILE),
        MenuEntry("export", "Export", "A TOML file, to share or to edit", "quill-ink", section=_FILE),
        MenuEntry(
            "copy", "Copy", "A second hero, with all that this one has", "three-friends", section=_FILE
        ),
        MenuEntry("retire", "Retire", "Out of the roster", "wooden-chair", section=_FILE, enabled=in_roster),
        MenuEntry("face", "Change their face", card.face_in_words, "hood", section=_FILE, face=card.face),
        *(
            MenuEntry(f"ability {one.key}", one.name, one.does, one.icon, section=HEADING, kind="fact")
            for one in card.abilities
        ),
    )
    return RecordView(
        Menu(f"{hero.name}’s record", entries, message),
        card,
        hero.rules.upper(),
        tuple(with_traits(rules, item) for item in hero.keepsakes),
        tuple((entry.label, entry.detail) for entry in finished),
        hero.points,
        face_choices(hero),
    )


def retire_prompt(hero: Hero) -> Prompt:
    about = "They leave the roster. Their file is kept in heroes/retired, and can be imported again."
    return Prompt(f"Retire {hero.name}?", about, "Retire")
