"""One game, from its first scene to its ending."""

import secrets
from collections.abc import Generator

from msgspec import Struct
from msgspec.structs import replace

from game.content.data import menagerie, ruleset
from game.engine import career, generator
from game.engine.commands import Command, Faces, Meet
from game.engine.events import Event
from game.engine.hero import Hero
from game.engine.options import Option, options, sheet_options
from game.engine.rehearsal import Prospect
from game.engine.state import DiceCall, FoeCall, State, World
from game.engine.step import start, step
from game.play.forecast import Forecast
from game.play.player import Player
from game.play.setup import Setup
from game.rules.dice import Dice, NoSuchFace
from game.rules.errors import RuleBroken
from game.story.problems import Faulty
from game.story.scenario import Scenario
from game.story.things import Encounter


class Payout(Struct, frozen=True):
    worth: int
    paid: int  # less than its worth if an earlier ending of this scenario was paid for


class Game:
    """`events` is what the last step brought. A step that fails leaves the game where it was."""

    state: State
    events: tuple[Event, ...]
    options: tuple[Option, ...]

    def __init__(self, scenario: Scenario, player: Player, setup: Setup, patient: bool = False) -> None:
        """A `patient` game stops in the mode "foes", for its driver to `summon` them a little at a time."""
        self._patient, self._ask = patient, setup.ask
        self._search: Generator[None, None, Encounter] | None = None
        switches = replace(setup.switches, style=setup.switches.style or scenario.style)
        self.world = World(scenario, ruleset(player.hero.rules, switches))
        self.player = player
        self.payout: Payout | None = None
        self._at_rest: State | None = None  # the last state that waited for no roll and no dice
        seed = secrets.randbits(63) if setup.seed is None else setup.seed
        self._arrive(*start(self.world, player.hero, Dice(seed, setup.faces, ask=setup.ask)))

    def take(self, command: Command) -> None:
        """Raises NotAllowed, Faulty for a fault in the story, or RuleBroken for an impossible face."""
        try:
            self._arrive(*step(self.world, self.state, command))
        except Faulty:
            # The roll that led here cannot be left, so the player goes back to the choice before it.
            if self.state.request and self._at_rest:
                self._arrive(self._at_rest, ())
            raise
        except NoSuchFace as wrong:
            given = self.state.dice.given
            at = len(given) - wrong.later - 1
            self.state = replace(
                self.state, dice=replace(self.state.dice, given=given[:at] + given[at + 1 :])
            )
            raise RuleBroken(f"{wrong} That face is dropped from the list of dice: choose again.") from None

    def _arrive(self, state: State, events: tuple[Event, ...]) -> None:
        while answer := self._own_answer(state):
            state, more = step(self.world, state, answer)
            events += more
        self.options = options(self.world, state)
        self._search = self._search_for(state) if isinstance(state.request, FoeCall) else None
        self.state = state
        self.events = events
        self._at_rest = self._at_rest if state.request else state
        self._forecasts: dict[Command | None, Forecast] = {}
        if state.ending:
            self.player.change(self._paid)

    def _own_answer(self, state: State) -> Command | None:
        """To a request that is not the player's to answer."""
        if isinstance(state.request, FoeCall) and not self._patient:
            return Meet(generator.finish(self._search_for(state)))
        return Faces() if isinstance(state.request, DiceCall) and not self._ask else None

    def _search_for(self, state: State) -> Generator[None, None, Encounter]:
        assert isinstance(state.request, FoeCall)
        return generator.generate(self.world, state, menagerie(), state.request)

    def summon(self) -> Meet | None:
        """Plays one more fight in search of the foes that are called for. Gives them, once they are found."""
        assert self._search is not None
        try:
            next(self._search)
        except StopIteration as found:
            self._search = self._search_for(self.state)  # in case the step with them is refused
            return Meet(found.value)
        return None

    @property
    def sheet_options(self) -> tuple[Option, ...]:
        return sheet_options(self.world, self.state)

    def ask_for_dice(self, ask: bool) -> None:
        """From the next step on. Whose dice are used is no rule, so it may change in mid-game."""
        self._ask = ask
        if not isinstance(self.state.request, DiceCall):
            self.state = replace(self.state, dice=replace(self.state.dice, ask=ask))

    def _paid(self, hero: Hero) -> Hero:
        after = career.after_ending(self.world, self.state, hero)
        self.payout = Payout(career.worth(self.world, self.state), after.points - hero.points)
        return after

    def forecast(self, option: Option | None = None) -> Forecast | None:
        """For the fight that an option leads straight to, or with no option, for the fight going on."""
        prospect = option.prospect if option else Prospect(self.state) if self.state.mode == "fight" else None
        if prospect is None:
            return None
        key = option.command if option else None
        if key not in self._forecasts:
            self._forecasts[key] = Forecast(self.world, prospect)
        return self._forecasts[key]
