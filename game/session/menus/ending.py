"""What follows a game's ending: its reward, keeping the hero, the sequel, or playing it again."""

from msgspec import Struct
from msgspec.structs import replace

from game.expeditions.record import is_expedition
from game.session.foes.trial_fight import TRIAL
from game.session.game import Game
from game.session.menus.library import Destination, Library
from game.session.menus.recap import recap_of
from game.session.modes.arena import ARENA
from game.session.modes.expedition import ANY_EXPEDITION
from game.session.player import Player
from game.session.session import Session
from game.views.menus.ending import EndingPage, ending_entries, ending_page
from game.views.menus.menu import Menu
from game.views.narration.words import word_payout


class Reward(Struct, frozen=True):
    sentences: tuple[str, ...]
    player: Player | None  # who can spend the points; None for a guest


class EndingMenu:
    def __init__(self, session: Session, library: Library) -> None:
        self._session, self._library = session, library
        self._game = session.game
        self._recap = recap_of(session)
        self._sequel = library.sequel_of(self._game.world.scenario)

    @property
    def player(self) -> Player:
        return self._game.player

    @property
    def can_keep_hero(self) -> bool:
        """Whether the hero is a guest who may join the roster. An author's trial from a scene keeps none."""
        scenario = self._game.world.scenario
        return self.player.file is None and not (scenario.at or scenario.heroless)

    def view(self) -> EndingPage:
        player, scenario, ending = self.player, self._game.world.scenario, self._session.view().ending
        assert ending is not None
        payout = _describe_payout(self._game)
        can_advance = bool(payout and player.affordable(self._game.world.rules.switches))
        entries = ending_entries(
            player.hero,
            self._sequel,
            can_advance=can_advance,
            can_keep=self.can_keep_hero,
            generated=bool(scenario.text),
        )
        menu = Menu(scenario.title, entries, player.warning or self._session.view().warning)
        page = ending_page(ending, self._recap, player.hero, menu, payout, can_advance)
        return replace(page, picture=self._session.path_of(self._session.view().picture))

    def choose(self, key: str) -> Destination | None:
        """Return where an entry leads, or None if this menu stays. The front end handles "library"."""
        if key == "enrol":
            self._game.add_guest_to_roster()
            return None
        if key == "advance":
            return "advance"
        played = self._game.world.scenario
        again = ANY_EXPEDITION if is_expedition(played.id) else played
        return self._library.begin(self._sequel if key == "next" and self._sequel else again)


def reward_of(session: Session) -> Reward | None:
    """Return what the ending has just paid, or None if this game pays nothing."""
    game = session.game
    if not (payout := _describe_payout(game)):
        return None
    if game.player.file is None:
        return Reward((payout, "This hero is not in the roster, so the points are not kept."), None)
    return Reward((payout,), game.player)


def _describe_payout(game: Game) -> str:
    world, payout = game.world, game.payout
    if payout is None or not world.rules.switches.advancement or world.scenario.id in (ARENA, TRIAL):
        return ""
    return word_payout(game.player.hero.name, payout.paid, payout.worth)
