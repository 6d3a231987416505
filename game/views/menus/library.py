"""The library: where a hero can go next, and the cover of each adventure."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from game.engine.party.hero import Ending, Hero
from game.library.installed_scenarios import FIRST, LONGEST, LibraryEntry
from game.story.names import key_of
from game.views.menus.endings_found import endings_found
from game.views.menus.menu import FrontEnd, Menu, MenuEntry
from game.views.narration.words import capital, count, word_length
from game.views.note_lists import NoteList

_ADVENTURES, _FIGHTS, _BETWEEN = "Adventures", "Fights", "Between adventures"


class Progress(Struct, frozen=True):
    """How far one adventure has been played."""

    finished: bool  # by this hero
    scene: str | None  # where this hero's unfinished game is, if they have one
    endings: tuple[Ending, ...]  # found with any hero


class CoverView(Struct, frozen=True):
    title: str
    emblem: str
    byline: str
    about: str
    cautions: tuple[str, ...]
    endings: NoteList
    picture: Path | None = None


def library_menu(
    hero: Hero,
    adventures: Mapping[str, LibraryEntry],
    progress: Mapping[str, Progress],
    front_end: FrontEnd,
    *,
    best_score: int,
    can_advance: bool,
    warning: str,
) -> Menu:
    best = f"best {best_score}" if best_score else ""
    entries = [
        *_adventure_entries(adventures, progress),
        MenuEntry("expedition", "Expeditions", "A new one every time", "stone-path", section=_ADVENTURES),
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


def no_hero_menu(adventures: Mapping[str, LibraryEntry], progress: Mapping[str, Progress]) -> Menu:
    message = "" if adventures else "No story that needs no hero is installed."
    return Menu("What will you read?", tuple(_adventure_entries(adventures, progress)), message)


def _adventure_entries(
    adventures: Mapping[str, LibraryEntry], progress: Mapping[str, Progress]
) -> list[MenuEntry]:
    """List each series under its name, and then the adventures that stand alone."""
    series: dict[str, str] = {}
    entries = []
    for key, adventure in adventures.items():
        name = _series_of(adventure) if adventure.part else ""
        section = series.setdefault(key_of(name), name) or _ADVENTURES
        entries.append(_adventure_entry(key, adventure, progress[key], section))
    return sorted(entries, key=lambda entry: entry.section == _ADVENTURES)


def _series_of(adventure: LibraryEntry) -> str:
    cover = adventure.cover
    return cover.series if cover.series != cover.id else ""


def _adventure_entry(key: str, adventure: LibraryEntry, progress: Progress, section: str) -> MenuEntry:
    cover = adventure.cover
    # An adventure is read only when it is opened, so only then is it known to be faulty.
    if adventure.known_problems:
        detail = f"Cannot be played: {count(len(adventure.known_problems), 'problem')}"
        return MenuEntry(key, cover.title, detail, "hazard-sign", section=section, kind="problem")
    playing = progress.scene is not None
    status = "In progress" if playing else "Finished" if progress.finished else "New"
    details = [f"Part {adventure.part}"] if adventure.part else []
    if cover.heroless:
        details.append("no hero, no dice")
    if playing:
        details.append(f"at “{progress.scene}”")
    elif progress.endings:
        others = "" if progress.finished else " with other heroes"
        details.append(f"{count(len(progress.endings), 'ending')} found{others}")
    elif adventure.path.name == FIRST:
        details.append("15 minutes: start here")
    elif adventure.path.name == LONGEST:
        details.append("the long one: two hours or more")
    return MenuEntry(
        key,
        cover.title,
        " · ".join(map(capital, details)) or "A story of its own",
        cover.emblem,
        status,
        section,
        help=cover.about,
        suggested=playing or not progress.finished,
        part=adventure.part,
    )


def cover_view(adventure: LibraryEntry, found: Sequence[Ending], deadly: bool) -> CoverView:
    cover, series = adventure.cover, _series_of(adventure)
    words, written = cover.extent
    if adventure.part:
        series = f"Part {adventure.part} of {series}" if series else f"Part {adventure.part}"
    byline = " · ".join(filter(None, (series, cover.author and f"by {cover.author}", word_length(words))))
    # Hints would give away a story that has not been played.
    endings = endings_found(found, written, hints=bool(found))
    warned = cautions(deadly, cover.content)
    return CoverView(cover.title, cover.emblem, byline, cover.about, warned, endings, cover.picture)


def cautions(deadly: bool, content: str) -> tuple[str, ...]:
    """Return what a player should know before they start an adventure."""
    lines = "Deadly: to fall ends the adventure." if deadly else "", content and f"Content: {content}"
    return tuple(filter(None, lines))
