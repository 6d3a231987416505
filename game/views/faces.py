"""Which face a hero or a foe has. A face is a file, spelt as `PageView.picture` is."""

from functools import cache

from msgspec import Struct

from game.content.stock_art import stock
from game.content.tables import foe_tables, table
from game.engine.party.hero import Hero
from game.story.foe_tables import Faction, Kind
from game.story.foes import Foe
from game.story.names import key_of
from game.story.scenario import Scenario

QUESTION = "Which face?"


class FaceChoice(Struct, frozen=True):
    name: str
    file: str
    description: str
    chosen: bool


def hero_face(hero: Hero) -> FaceChoice:
    """Return the face that was chosen for the hero, or else one that suits their icon and pronouns."""
    name = hero.face
    if not name:
        by_icon = table("bios")["faces"]
        faces = by_icon.get(hero.icon, by_icon["hood"])
        name = faces.get(hero.bio.pronouns.partition("/")[0].casefold(), faces["they"])
    face = stock("faces")[name]
    return FaceChoice(name, face.file, face.description, True)


def face_choices(hero: Hero) -> tuple[FaceChoice, ...]:
    """Return the faces that are offered to heroes."""
    worn = hero_face(hero).name
    return tuple(
        FaceChoice(name, face.file, face.description, name == worn)
        for name, face in stock("faces").items()
        if face.for_heroes
    )


def foe_face(foe: Foe, scenario: Scenario | None = None) -> str:
    """Return the face that the story gives a foe or a companion, or else a generated foe's, or else ""."""
    if scenario and (given := scenario.faces.get(key_of(foe.name))):
        return given
    if not foe.look or foe.look not in _kinds_by_look():
        return ""
    faction, kind = _kinds_by_look()[foe.look]
    first_name = foe.name.partition(" ")[0]
    if first_name not in faction.names:
        return stock("faces")[kind.face].file
    other = kind.womans_face if first_name in faction.women else kind.mans_face
    return stock("faces")[other or kind.face].file


@cache
def _kinds_by_look() -> dict[str, tuple[Faction, Kind]]:
    """Return the faction and the kind of each generated foe, by its look.

    A generated foe is known by its look, which it keeps in a save and when it is copied into a story.
    """
    return {
        look: (faction, kind)
        for genre in foe_tables().factions.values()
        for faction in genre
        for kind in faction.kinds
        for look in kind.looks
    }
