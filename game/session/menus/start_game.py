"""Starting a new game or loading a saved one. Either gives a session to play, or the reason why not."""

from pathlib import Path

from msgspec import Struct

from game.errors import RuleBroken
from game.session.foes.trial_fight import TRIAL
from game.session.game import Game
from game.session.loading import resume
from game.session.menus.settings import PlayerSettings
from game.session.modes.arena import ARENA
from game.session.open_table.opening import session_for
from game.session.player import Player
from game.session.session import Session
from game.session.setup import Setup
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario
from game.views.menus.library import cautions
from game.views.menus.menu import ProblemReport


class OpenedGame(Struct, frozen=True):
    session: Session
    player: Player  # a saved game brings its own
    in_arena: bool
    introduction: tuple[str, ...] = ()  # of a new adventure, for a front end that has not shown its cover


def new_game(
    scenario: Scenario, player: Player, settings: PlayerSettings, setup: Setup | None = None
) -> OpenedGame | ProblemReport:
    """Start a game, set up as the settings say unless `setup` is given. All but a trial fight are saved."""
    setup, trouble = setup or settings.setup, f"{scenario.title} cannot start"
    try:
        game = Game(
            scenario, player, setup, patient=settings.searches_between_frames, keep=scenario.id != TRIAL
        )
    except ContentError as error:
        return ProblemReport(trouble, error.problems)
    except RuleBroken as error:
        return ProblemReport(trouble, (Problem("--dice", 0, "dice", str(error)),))
    deadly = setup.switches.for_story(scenario.style).deadly
    introduction = filter(None, (scenario.about, *cautions(deadly, scenario.content)))
    return _opened(game, settings, () if scenario.id == ARENA else tuple(introduction))


def load_game(
    file: Path, settings: PlayerSettings, scenario: Scenario | None = None
) -> OpenedGame | ProblemReport:
    """Load a save. Its story is looked for, unless `scenario` is given."""
    try:
        game = resume(file, settings.setup_for_loading, scenario, patient=settings.searches_between_frames)
    except ContentError as error:
        return ProblemReport("This game cannot be loaded", error.problems)
    return _opened(game, settings)


def _opened(game: Game, settings: PlayerSettings, introduction: tuple[str, ...] = ()) -> OpenedGame:
    session = session_for(game, settings.values.hide_odds)
    return OpenedGame(session, game.player, game.world.scenario.id == ARENA, introduction)
