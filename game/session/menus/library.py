"""One hero's library, and where each of its entries leads. With no hero, it has the stories for none."""

from collections.abc import Callable
from typing import Literal

from game.library.installed_scenarios import installed_scenarios, sequel
from game.saves.found_endings import Found, found_by_player
from game.saves.save_files import SaveSummary, list_saves
from game.session.loading import game_in_progress
from game.session.menus.settings import PlayerSettings
from game.session.menus.start_game import OpenedGame, load_game, new_game
from game.session.modes.arena import ARENA, arena, best_score
from game.session.modes.expedition import ANY_EXPEDITION
from game.session.modes.no_hero import is_reader, reader
from game.session.open_table.game import NO_STORY
from game.session.player import Player
from game.story.names import key_of
from game.story.problems import Problem
from game.story.scenario import Scenario
from game.views.character import CharacterCard, hero_card
from game.views.menus.library import CoverView, Progress, cover_view, library_menu, no_hero_menu
from game.views.menus.menu import Menu, ProblemReport
from game.views.menus.saved_games import continue_menu


class ContinueOffer:
    """The question of whether to continue a game that is in progress, or to start again."""

    def __init__(
        self, saved: SaveSummary, load: Callable[[], "Destination"], start: Callable[[], "Destination"]
    ) -> None:
        self._saved, self._load, self._start = saved, load, start

    def view(self) -> Menu:
        return continue_menu(self._saved)

    def choose(self, key: str) -> "Destination":
        return self._load() if key == "continue" else self._start()


Place = Literal["table", "arena", "expedition", "bestiary", "workshop", "advance", "record"]
Destination = OpenedGame | ContinueOffer | ProblemReport | Place
_PLACES: tuple[Place, ...] = ("table", "bestiary", "workshop", "advance", "record")  # opened with no question


class Library:
    def __init__(self, player: Player, settings: PlayerSettings) -> None:
        self.player, self._settings = player, settings
        self._no_hero = is_reader(player)
        self.reload()

    def reload(self) -> None:
        """Look again at which adventures are installed."""
        listed = (entry for entry in installed_scenarios() if entry.cover.heroless or not self._no_hero)
        self._adventures = {str(adventure.path): adventure for adventure in listed}
        self._known_progress: dict[str, Progress] | None = None  # forgotten whenever a game is opened

    @property
    def _progress(self) -> dict[str, Progress]:
        if self._known_progress is None:
            found = found_by_player(self.player.hero)
            playing: dict[str, list[SaveSummary]] = {}
            for saved in list_saves()[0]:
                if saved.in_progress and not saved.header.at:
                    playing.setdefault(key_of(saved.header.scenario), []).append(saved)
            self._known_progress = {}
            for key, adventure in self._adventures.items():
                cover, story = adventure.cover, key_of(adventure.cover.id)
                player, endings = (
                    reader() if cover.heroless else self.player,
                    found.get(story, Found()).endings,
                )
                scenes = (saved.last.scene for saved in playing.get(story, ()) if player.owns(saved.header))
                finished = endings if cover.heroless else player.hero.adventure(cover.id)
                self._known_progress[key] = Progress(bool(finished), next(scenes, None), endings)
        return self._known_progress

    def view(self) -> Menu:
        player, settings = self.player, self._settings
        if self._no_hero:
            return no_hero_menu(self._adventures, self._progress)
        return library_menu(
            player.hero,
            self._adventures,
            self._progress,
            settings.front_end,
            best_score=best_score(player.hero),
            can_advance=settings.setup.switches.advancement
            and bool(player.affordable(settings.setup.switches)),
            warning=player.warning,
        )

    def preview(self, key: str) -> CoverView | Problem | CharacterCard | None:
        """Return what to show beside an entry: an adventure's cover or first fault, or else the hero."""
        if (adventure := self._adventures.get(key)) is None:
            return None if self._no_hero else hero_card(self.player.hero, self._settings.setup.switches)
        if adventure.known_problems:
            return adventure.known_problems[0]
        deadly = self._settings.setup.switches.for_story(adventure.cover.style).deadly
        return cover_view(adventure, self._progress[key].endings, deadly)

    def choose(self, key: str) -> Destination:
        if key == "arena":
            return self.begin(arena(0))
        if key == "expedition":
            return self.begin(ANY_EXPEDITION)
        if (adventure := self._adventures.get(key)) is None:
            return next(place for place in _PLACES if place == key)
        if adventure.scenario is None:
            return ProblemReport(f"Cannot be played yet: {adventure.path.name}", adventure.problems)
        return self.begin(adventure.scenario)

    def begin(self, scenario: Scenario) -> Destination:
        """Start the scenario, or first offer to continue this hero's game of it."""
        if scenario is NO_STORY:
            return "table"
        if (saved := game_in_progress(scenario, self.player)) is None:
            return self._start(scenario)
        return ContinueOffer(saved, lambda: self._load(saved, scenario), lambda: self._start(scenario))

    def sequel_of(self, scenario: Scenario) -> Scenario | None:
        adventure = sequel(scenario, list(self._adventures.values()))
        return adventure.scenario if adventure else None

    def _start(self, scenario: Scenario) -> Destination:
        self._known_progress = None
        if scenario is ANY_EXPEDITION:
            return "expedition"
        return "arena" if scenario.id == ARENA else new_game(scenario, self.player, self._settings)

    def _load(self, saved: SaveSummary, scenario: Scenario) -> Destination:
        self._known_progress = None
        opened = load_game(saved.file, self._settings, scenario)
        if isinstance(opened, OpenedGame) and not scenario.heroless:
            self.player = opened.player
        return opened
