"""The page before the arena, where the player picks a seed and goes in."""

from msgspec.structs import replace

from game.session.menus.settings import PlayerSettings
from game.session.menus.start_game import OpenedGame, new_game
from game.session.modes.arena import arena, best_score, new_seed, seed_typed
from game.session.player import Player
from game.session.session import Session
from game.views.menus.arena_gate import NOT_A_SEED, ArenaGateView, describe_result
from game.views.menus.menu import ProblemReport


class ArenaGate:
    def __init__(self, player: Player, settings: PlayerSettings) -> None:
        self._player, self._settings = player, settings
        self._last_result = self._complaint = ""

    def view(self) -> ArenaGateView:
        player = self._player
        heading, best = f"{player.hero.name}’s best run", str(best_score(player.hero) or "None yet")
        return ArenaGateView(heading, best, self._last_result, self._complaint, player.warning)

    def first_seed(self) -> str:
        """Return the seed that the command line gave, or else a new one."""
        given = self._settings.flags.seed
        return self.new_seed() if given is None else str(given)

    def new_seed(self) -> str:
        self._complaint = ""
        return str(new_seed())

    def enter(self, typed_seed: str) -> OpenedGame | ProblemReport | None:
        """Start a visit. If the seed is not a whole number, return None and say so in the view."""
        if (seed := seed_typed(typed_seed)) is None:
            self._complaint = NOT_A_SEED
            return None
        self._complaint = ""
        return new_game(arena(seed), self._player, self._settings, replace(self._settings.setup, seed=seed))

    def record_result(self, session: Session) -> None:
        """Remember how a visit ended, to show it at the gate."""
        state = session.game.state
        assert state.ending is not None
        score = state.variables["score"] if state.variables["run"] else None
        self._last_result = describe_result(state.dice.seed, state.ending.title, score)
