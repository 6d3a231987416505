"""One game, from its first scene to its ending."""

import secrets
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.content.tables import foe_tables, ruleset
from game.engine.commands import Answer, Choose, Command, Faces, Go, MeetEncounter
from game.engine.events import Event, SaveAdjusted
from game.engine.options import Option, options, sheet_options
from game.engine.party import advancement
from game.engine.party.hero import Hero
from game.engine.simulation.simulated_fights import FightSetup
from game.engine.state import DiceCall, FoeRequest, Question, State, World
from game.engine.step import start, step
from game.engine.step_draft import EventStates
from game.errors import NotAllowed, RuleBroken, describe_os_error
from game.generation import foe_search
from game.rules import fields
from game.rules.dice import Dice, NoSuchFace
from game.rules.switches import switches_of
from game.saves import save_files
from game.saves.step_log import StepLog
from game.session.commands import MAX_NOTE_LENGTH
from game.session.history import History, header_for
from game.session.lookahead.forecasts import Forecast, Forecasts, KeptForecasts
from game.session.modes import no_hero
from game.session.modes.author_trial import begun_at
from game.session.player import Change, Player
from game.session.setup import Setup
from game.story.problems import ContentError
from game.story.scenario import Scenario
from game.story.text import plain


class Payout(Struct, frozen=True):
    worth: int
    paid: int  # less than its worth if an earlier ending of this scenario was paid for


class SaveReceipt(Struct, frozen=True):
    sentence: str
    replaced: bool


class Resumed(Struct, frozen=True):
    log: StepLog
    hero: Hero  # as they began the game
    file: Path | None  # the autosave to continue; None for a named save, which is never added to
    notices: tuple[str, ...] = ()


class Game:
    """A game in progress. `events` is from the last step. A step that fails leaves the game as it was."""

    state: State
    events: tuple[Event, ...]
    event_states: EventStates
    options: tuple[Option, ...]

    def __init__(
        self,
        scenario: Scenario,
        player: Player,
        setup: Setup,
        resumed: Resumed | None = None,
        *,
        patient: bool = False,
        keep: bool = False,
    ) -> None:
        """Start or resume a game. With `keep`, it is autosaved.

        If `patient`, the caller finds generated foes by calling `search_for_foes`. Otherwise the game does.
        """
        if scenario.heroless:
            player, setup = no_hero.player_for(scenario), replace(setup, rules=no_hero.RULES)
        self.player = player
        self.resumed = resumed is not None
        self.payout: Payout | None = None
        self._patient, self._ask, self._setup = patient, setup.ask, setup
        self._search: foe_search.Search | None = None
        self._kept_forecasts: KeptForecasts = {}
        player.refresh()
        self._hero = resumed.hero if resumed else player.hero
        log = resumed.log if resumed else StepLog(header_for(scenario, player, setup))
        scenario = begun_at(scenario, log.header.at or "")
        # A save of the first release names no kind of fight, and goes on with the kind that it began with.
        switches = switches_of({"fights": "plain", **log.header.rules})
        self.world = World(scenario, ruleset(self._hero.rules, switches))
        self.history = History(self.world, self._hero, log, keep, resumed.file if resumed else None)
        if resumed is None:
            self._begin()
            return
        self._go_back(len(log.steps) - 1, resumed.notices)
        if setup.faces and not self.state.request:
            self._change_dice(given=setup.faces)
        self.ask_for_dice(setup.ask or (self.state.mode == "dice" and not setup.faces))

    def _begin(self, notices: Sequence[str] = ()) -> None:
        setup = self._setup
        seed = secrets.randbits(63) if setup.seed is None else setup.seed
        state, events = self._start(Dice(seed, setup.faces, ask=setup.ask))
        self._arrive(state, (*map(SaveAdjusted, notices), *events))

    def _start(self, dice: Dice) -> tuple[State, tuple[Event, ...]]:
        return start(self.world, self._hero, dice)

    @property
    def iron(self) -> bool:
        return self.history.log.header.iron

    @property
    def warning(self) -> str:
        """Return why the game or the hero could not be stored, or "" if both are stored."""
        autosave = self.history.autosave
        return self.player.warning or (autosave.warning if autosave else "") or self.history.ending_warning

    def take(self, command: Command) -> None:
        """Take a step. Raises NotAllowed, ContentError for a story fault, or RuleBroken for bad input."""
        chosen = (option.label for option in self.options if option.command == command)
        label = plain(next(chosen, ())) if isinstance(command, Choose | Go) else ""
        if isinstance(command, Answer) and isinstance(self.state.request, Question):
            label = f"{self.state.request.text} “{command.text.strip()}”"
        try:
            event_states: EventStates = []
            self._arrive(*step(self.world, self.state, command, None, event_states), label)
            self.event_states = event_states
        except ContentError:
            if self.state.request:
                self._leave_roll()
            raise
        except NoSuchFace as wrong:
            given = self.state.dice.given
            at = len(given) - wrong.later - 1
            self._change_dice(given=given[:at] + given[at + 1 :])
            raise RuleBroken(f"{wrong} That face is dropped from the list of dice: choose again.") from None

    def _leave_roll(self) -> None:
        """Go back to the choice before a roll that leads to a fault, since the roll cannot be got past."""
        for entry in reversed(self.history.steps):
            if entry.mode not in ("roll", "dice", "foes"):
                self._go_back(entry.depth)
                return

    def _change_dice(self, **changes: object) -> None:
        self.state = replace(self.state, dice=replace(self.state.dice, **changes))

    def _arrive(self, state: State, events: tuple[Event, ...], chose: str = "") -> None:
        while answer := self._own_answer(state):
            state, more = step(self.world, state, answer)
            events += more
        self._show(state, events)
        # The hero is paid first. If the game is killed in between, taking the step again pays nothing more.
        self.player.store_again()
        self._pay()
        paid = (self.payout.worth, self.payout.paid) if self.payout and not self.player.warning else None
        self.history.record(state, events, chose, paid)

    def _show(self, state: State, events: tuple[Event, ...]) -> None:
        self.options = options(self.world, state)
        self.state, self.events, self.payout, self.event_states = state, events, None, []
        self._search = self._search_for(state) if isinstance(state.request, FoeRequest) else None
        self._forecasts = Forecasts(self.world, self._kept_forecasts)

    def _go_back(self, depth: int, notices: Sequence[str] = ()) -> None:
        state, changes = self.history.restore(depth)
        if state is None:
            self._begin((*notices, *changes))
            return
        last = self.history.steps[-1]
        events = (*self.history.told(last), *map(SaveAdjusted, (*notices, *changes)))
        if isinstance(state.request, FoeRequest) and not self._patient:
            self._arrive(state, ())
            self.events = events + self.events
            return
        self._show(state, events)
        if last.paid and self.player.file:
            self.payout = Payout(*last.paid)
        elif state.ending:
            self._pay()
        self.ask_for_dice(self._ask)

    def rewind(self, depth: int) -> None:
        """Go back to that step of the history. Raises NotAllowed."""
        steps = self.history.steps
        if self.iron:
            raise NotAllowed("This is an iron game, so it cannot be rewound.")
        if not 0 <= depth < len(steps) - 1:
            raise NotAllowed("There is nothing to go back to.")
        self._go_back(depth)
        self.history.log.add_rewind()
        self.history.write_new_steps()

    def stops(self) -> list[int]:
        """Return the depths of the earlier steps at which the player made a decision."""
        return [entry.depth for entry in self.history.steps[:-1] if entry.mode != "foes"]

    def undo(self, count: int = 1) -> None:
        stops = self.stops()
        self.rewind(stops[max(0, len(stops) - count)] if stops else -1)

    def save(self, name: str) -> SaveReceipt:
        """Save by name. Raises NotAllowed, or RuleBroken for the name."""
        if self.iron:
            raise NotAllowed("This is an iron game, so it has only its autosave.")
        try:
            replaced = save_files.save_as(self.history.log, name := save_files.save_name(name))
        except OSError as error:
            raise NotAllowed(
                f"It could not be saved in {save_files.folder()}: {describe_os_error(error)}."
            ) from None
        except ContentError as newer:
            raise NotAllowed(f"{newer.problems[0].message} Choose another name.") from None
        older = f", in place of {self._hero.name}’s older save of that name" if replaced else ""
        return SaveReceipt(f"Saved as “{name}”{older}.", replaced)

    def add_guest_to_roster(self) -> None:
        """Add a guest to the roster, and record that in the save, so that it no longer opens with a guest."""
        self.player.enrol()
        if not self.player.warning:
            log = self.history.log
            log.header = replace(log.header, hero_file=self.player.file_name)
            if self.history.autosave:
                self.history.autosave.rewrite()

    def note(self, text: str) -> None:
        if not (note := fields.line_of_text(text, "A note", MAX_NOTE_LENGTH)):
            raise NotAllowed("A note needs some words.")
        self.history.log.add_note(note)
        self.history.write_new_steps()

    def _own_answer(self, state: State) -> Command | None:
        """Return the answer to a request for foes or dice, if the game is to answer it itself."""
        if isinstance(state.request, FoeRequest) and not self._patient:
            return MeetEncounter(foe_search.finish(self._search_for(state)))
        return Faces() if isinstance(state.request, DiceCall) and not self._ask else None

    def _search_for(self, state: State) -> foe_search.Search:
        assert isinstance(state.request, FoeRequest)
        return foe_search.generate(self.world, state, foe_tables(), state.request)

    def search_for_foes(self) -> MeetEncounter | None:
        """Simulate one more fight in search of suitable foes. Return them once they are found."""
        assert self._search is not None
        if (found := foe_search.advance(self._search)) is None:
            return None
        self._search = self._search_for(self.state)  # The step with these foes may be refused.
        return MeetEncounter(found)

    @property
    def sheet_options(self) -> tuple[Option, ...]:
        return sheet_options(self.world, self.state)

    def ask_for_dice(self, ask: bool) -> None:
        """Say whether the player rolls their own dice, from the next step on. This may change in mid-game."""
        self._ask = ask
        if not isinstance(self.state.request, DiceCall) and ask != self.state.dice.ask:
            self._change_dice(ask=ask)

    def _pay(self) -> None:
        if self.state.ending and not self.world.scenario.heroless:
            settle = partial(advancement.after_ending, self.world, self.state, self.history.log.playthrough)
            self._reward(settle, advancement.ending_points(self.world, self.state))

    def _reward(self, change: Change, worth: int) -> None:
        """Change the hero, and set `payout` to the points that the change gave them."""
        self.player.refresh()
        before = self.player.hero
        self.payout = Payout(worth, change(before).points - before.points)
        self.player.change(change)

    def forecast(self, option: Option | None = None) -> Forecast | None:
        """Return the forecast of the fight that an option leads straight to, or else of the present fight."""
        if option:
            return self._forecasts.of(option.command, option.prospect) if option.prospect else None
        return self._forecasts.of(None, FightSetup(self.state)) if self.state.mode == "fight" else None
