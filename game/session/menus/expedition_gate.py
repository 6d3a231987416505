"""The menu before an expedition, where the player picks its genre, its tier and its seed."""

from datetime import date

from msgspec.structs import replace

from game.errors import RuleBroken
from game.expeditions.expedition import Order, daily_order, expedition
from game.expeditions.part_files import read_parts
from game.expeditions.record import records_of
from game.session.menus.settings import PlayerSettings
from game.session.menus.start_game import OpenedGame, new_game
from game.session.modes.arena import new_seed, seed_typed
from game.session.player import Player
from game.session.value_cycling import cycled
from game.story.grounds import GENRES
from game.story.problems import ContentError, Problem
from game.views.menus.arena_gate import NOT_A_SEED
from game.views.menus.expedition_gate import ExpeditionGateView, expedition_gate_view, seed_prompt
from game.views.menus.menu import ProblemReport, Prompt


class ExpeditionGate:
    def __init__(self, player: Player, settings: PlayerSettings) -> None:
        self._player, self._settings = player, settings
        self._records = records_of(player.hero)
        self._order = Order(new_seed(), tier=len(self._records), scored=True)
        read_parts(problems := list[Problem]())
        self._problems = tuple(problems)

    @property
    def _daily(self) -> Order:
        return daily_order(date.today(), tier=self._order.tier)

    def view(self) -> ExpeditionGateView:
        return expedition_gate_view(
            self._order, self._daily, self._records, len(self._problems), self._player.warning
        )

    def choose(self, key: str) -> OpenedGame | ProblemReport | Prompt | None:
        """Return where an entry leads, or None if this menu stays. A prompt's answer goes to `set_seed`."""
        order = self._order
        match key:
            case "go" | "daily":
                return self._set_out(order if key == "go" else self._daily)
            case "seed":
                return seed_prompt(order.seed)
            case "problems":
                return ProblemReport("These are left out of expeditions", self._problems)
            case "genre":
                self._order = replace(order, genre=cycled(("", *GENRES), order.genre, 1))
            case "tier":
                self._order = replace(order, tier=order.tier % len(self._records) + 1)
            case "scored":
                self._order = replace(order, scored=not order.scored)
        return None

    def set_seed(self, typed: str) -> None:
        """Use the typed seed, or a new one if nothing is typed.

        Raises RuleBroken if it is not a whole number.
        """
        if (seed := seed_typed(typed) if typed.strip() else new_seed()) is None:
            raise RuleBroken(NOT_A_SEED)
        self._order = replace(self._order, seed=seed)

    def _set_out(self, order: Order) -> OpenedGame | ProblemReport:
        try:
            scenario = expedition(order)
        except ContentError as error:
            return ProblemReport("This expedition cannot be made", error.problems)
        setup = replace(self._settings.setup, seed=order.seed, iron=order.scored)
        return new_game(scenario, self._player, self._settings, setup)
