"""Finding a saved game, its story and its hero, and going on with it."""

import unicodedata
from pathlib import Path

from msgspec.structs import replace

from game.compiler.read_scenario import read_scenario
from game.content.hero_format import read_hero
from game.engine.open_table.notebook import TABLE
from game.engine.party.hero import Hero
from game.errors import RuleBroken, did_you_mean
from game.expeditions.record import is_expedition
from game.library.installed_scenarios import installed_scenarios
from game.saves import roster, save_files
from game.saves.step_log import Header
from game.saves.store import current_store
from game.session.game import Game, Resumed
from game.session.modes.arena import ARENA, arena
from game.session.modes.no_hero import player_for
from game.session.open_table.game import NO_STORY, OpenTable
from game.session.player import Player
from game.session.setup import Setup
from game.story.names import key_of, storable
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario

AUTOSAVE = "autosave"


def _is_of(header: Header, scenario: Scenario) -> bool:
    """Return whether a save is of this scenario. Every expedition counts as one, since a save has its own."""
    if is_expedition(scenario.id):
        return is_expedition(header.scenario)
    return key_of(header.scenario) == key_of(scenario.id)


def find_save(
    scenario: Scenario, name: str, warnings: list[Problem] | None = None, player: Player | None = None
) -> Path:
    """Find a save by name. "autosave" finds the autosave, unless a save has that name. Raises ContentError.

    Where several heroes have such a save, it is the player's own, or else the latest.
    """
    name = unicodedata.normalize("NFC", " ".join(storable(name).split()))
    saves, problems = save_files.list_saves()
    own = [saved for saved in saves if _is_of(saved.header, scenario)]
    named = [saved for saved in own if name and key_of(saved.header.name) == key_of(name)]
    autosaves = [saved for saved in own if not saved.header.name and key_of(name) == AUTOSAVE]
    if found := named or autosaves:
        found = [saved for saved in found if player and player.owns(saved.header)] or found
        first, *others = [saved for saved in found if saved.header.name == name] or found
        if warnings is not None:
            # One that cannot be read may be the one that was meant.
            warnings += (problem.as_warning() for problem in problems)
            if named and others:
                whose = f"{first.header.hero.get('name')}’s, the latest"
                message = f"Several heroes have a save of that name. This is {whose}; --hero picks another."
                warnings.append(Problem(name, 0, "several-saves", message, "warning"))
        return first.file
    names = list(dict.fromkeys(saved.header.name or AUTOSAVE for saved in own))
    other = next((saved for saved in saves if name and key_of(saved.header.name) == key_of(name)), None)
    hint = f" That one is of {other.header.title}." if other else did_you_mean(name, names)
    hint = hint or (f" Its saves are: {', '.join(names[:20])}." if names else "")
    raise ContentError(
        Problem(name, 0, "no-save", f"{scenario.title} has no save of that name.{hint}"), *problems
    )


def game_in_progress(scenario: Scenario, player: Player) -> save_files.SaveSummary | None:
    """Return this hero's latest unfinished game of the scenario. An author's trial from a scene has none."""
    player = player_for(scenario, player)
    for saved in () if scenario.at else save_files.list_saves()[0]:
        header = saved.header
        same_story = _is_of(header, scenario) and not header.at
        if saved.in_progress and same_story and player.owns(header):
            return saved
    return None


def find_story(header: Header) -> Scenario:
    """Return a save's scenario, from where it was or else from the library. Raises ContentError."""
    if header.story:
        from game.expeditions.expedition import from_text  # It is slow to import.

        return from_text(header.story)
    if header.scenario == ARENA:
        return arena(0)
    if header.scenario == TABLE:
        return NO_STORY
    trouble: tuple[Problem, ...] = ()
    try:
        if key_of((scenario := read_scenario(Path(header.path))).id) == key_of(header.scenario):
            return scenario
    except ContentError as error:
        trouble = error.problems
    for entry in installed_scenarios():
        if key_of(entry.cover.id) == key_of(header.scenario) and entry.scenario:
            return entry.scenario
    cause = f"{header.title} cannot be played from here, and is not installed. The save is kept."
    raise ContentError(Problem(header.path, 0, "no-scenario", cause), *trouble)


def resume(
    file: Path, setup: Setup, scenario: Scenario | None = None, patient: bool = False, keep: bool = True
) -> Game:
    """Continue a saved game. Without `keep`, the save and the roster never change. Raises ContentError."""
    warnings: list[Problem] = []
    log = save_files.load(file, warnings)
    header = log.header
    notices = [f"{warning.place}: {warning.message}" for warning in warnings]
    if changed := [name for name, value in setup.rules.items() if header.rules.get(name) != value]:
        notices += [f"This game keeps the rules that it began with, so {', '.join(changed)} stays as it was."]
    log.header = replace(header, name="")
    try:
        hero = read_hero(header.hero)
        player = _player(header, hero, notices) if keep else Player(hero)
        hero = replace(hero, face=player.hero.face)  # A new face shows in games that were begun before it.
        resumed = Resumed(log, hero, None if header.name else file, tuple(notices))
        kind = OpenTable if header.scenario == TABLE else Game
        scenario = None if header.story else scenario
        game = kind(scenario or find_story(header), player, setup, resumed, patient=patient, keep=keep)
    except (RuleBroken, LookupError, TypeError, ValueError, AttributeError) as error:
        cause = f"This save makes no sense to this version ({error!r}). It is left as it is."
        raise ContentError(Problem(str(file), 0, "save", cause)) from None
    if isinstance(game, OpenTable):
        game.catch_up()
    return game


def load_or_start_table(player: Player, setup: Setup, file: Path | None, patient: bool = False) -> OpenTable:
    """Continue the open table in that file, or start a new one if there is no file. Raises ContentError."""
    if file is None:
        return OpenTable(NO_STORY, player, setup, patient=patient, keep=True)
    table = resume(file, setup, patient=patient)
    assert isinstance(table, OpenTable)
    if setup.seed is not None:
        table.reseed(setup.seed)
    return table


def _player(header: Header, hero: Hero, notices: list[str]) -> Player:
    if not header.hero_file:
        return Player(hero)
    file = roster.folder() / Path(header.hero_file).name
    if stored := roster.list_heroes()[0].get(file):
        return Player(stored, file)
    if current_store().exists(file) or roster.has_retired(file):
        notices.append(
            f"{hero.name} has retired, or their file cannot be read, so they will not keep this ending."
        )
        return Player(hero)
    # A ready-made hero joins the roster only at their first ending.
    return Player(hero, file)
