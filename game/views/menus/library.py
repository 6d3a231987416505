"""The library: where a hero can go next, and the cover of each adventure."""

from collections.abc import Mapping

from msgspec import Struct

from game.engine.party.hero import Hero
from game.library.cover import Cover
from game.library.installed_scenarios import FIRST, LibraryEntry
from game.rules.roll_plans import Line
from game.views.menus.menu import FrontEnd, Menu, MenuEntry
from game.views.narration.passages import ENDINGS
from game.views.narration.words import count, word_length

_MAX_UNFOUND_LISTED = 20
_ADVENTURES, _FIGHTS, _BETWEEN = "Adventures", "Fights", "Between adventures"


class EndingsFound(Struct, frozen=True):
    heading: str
    lines: tuple[Line, ...]


class CoverView(Struct, frozen=True):
    title: str
    emblem: str
    byline: str
    about: str
    cautions: tuple[str, ...]
    endings: EndingsFound


def library_menu(
    hero: Hero,
    adventures: Mapping[str, LibraryEntry],
    front_end: FrontEnd,
    *,
    best_score: int,
    can_advance: bool,
    warning: str,
) -> Menu:
    best = f"best {best_score}" if best_score else ""
    entries = [
        *(_adventure_entry(key, adventure, hero) for key, adventure in adventures.items()),
        MenuEntry("table", "The open table", "Play with no script", "crystal-ball", section=_ADVENTURES),
        MenuEntry("arena", "The arena", "Foes made to measure", "crossed-swords", best, _FIGHTS),
        MenuEntry("bestiary", "Bestiary", "Your odds against each archetype", "wolf-head", section=_FIGHTS),
    ]
    if front_end != "terminal":
        detail = "Make one, try it, copy it out"
        entries.append(MenuEntry("workshop", "Foe workshop", detail, "anvil", section=_FIGHTS))
    if can_advance:
        detail = f"{count(hero.points, 'point')} to spend"
        entries.append(MenuEntry("advance", "Spend advancement points", detail, "upgrade", section=_BETWEEN))
    detail = "Adventures and endings; print, export, copy or retire"
    entries.append(MenuEntry("record", "Their record", detail, "scroll-quill", section=_BETWEEN))
    return Menu(f"Where will {hero.name} go?", tuple(entries), warning)


def _adventure_entry(key: str, adventure: LibraryEntry, hero: Hero) -> MenuEntry:
    cover = adventure.cover
    # An adventure is read only when it is opened, so only then is it known to be faulty.
    if adventure.known_problems:
        detail = f"Cannot be played: {count(len(adventure.known_problems), 'problem')}"
        return MenuEntry(key, cover.title, detail, "hazard-sign", section=_ADVENTURES, kind="problem")
    if done := hero.adventure(cover.id):
        detail = f"{count(len(done.endings), 'ending')} found"
    else:
        detail = "Start here: ten minutes" if adventure.path.name == FIRST else "Not yet finished"
    return MenuEntry(
        key, cover.title, detail, cover.emblem, section=_ADVENTURES, help=cover.about, suggested=not done
    )


def cover_view(cover: Cover, hero: Hero, deadly: bool) -> CoverView:
    words, endings = cover.extent
    series = cover.series if cover.series != cover.id else ""
    byline = " · ".join(filter(None, (series, cover.author and f"by {cover.author}", word_length(words))))
    found = endings_found(hero, cover.id, endings)
    return CoverView(cover.title, cover.emblem, byline, cover.about, cautions(deadly, cover.content), found)


def cautions(deadly: bool, content: str) -> tuple[str, ...]:
    """Return what a player should know before they start an adventure."""
    lines = "Deadly: to fall ends the adventure." if deadly else "", content and f"Content: {content}"
    return tuple(filter(None, lines))


def endings_found(hero: Hero, adventure_id: str, total: int) -> EndingsFound:
    done = hero.adventure(adventure_id)
    found = [Line(ending.title, ENDINGS[ending.kind]) for ending in done.endings] if done else []
    total = max(len(found), total)
    unfound = [Line("?", "not yet found")] * min(_MAX_UNFOUND_LISTED, total - len(found))
    return EndingsFound(f"Endings found: {len(found)} of {total}", (*found, *unfound))
