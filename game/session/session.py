"""Gives a front end one game: views to draw, commands to send, and slow work to do in slices."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from game.content.stock_art import media_path
from game.engine import commands as engine
from game.engine.combat.turn import Turn
from game.engine.options import Option
from game.engine.party import members
from game.engine.state import State
from game.errors import NotAllowed
from game.rules.health import HERO
from game.rules.switches import Switches
from game.session import commands
from game.session.commands import Action, Outcome, SessionCommand
from game.session.game import Game
from game.session.journal import Journal
from game.session.lookahead.ending_risk import could_end_game, felling_blow
from game.session.lookahead.forecasts import Forecast
from game.story.problems import ContentError, Problem
from game.story.text import plain
from game.views import page
from game.views.beats import Beat, live_beats
from game.views.board.fight import TurnView, current_fight, describe_ground
from game.views.character import ChanceTable, chance_table
from game.views.exploring import explored_map
from game.views.journal_notes import JournalNotes, journal_notes
from game.views.narration.roll_explanations import Explanation, explain_plan
from game.views.options import ForecastView, OptionView, forecast_view, option_view
from game.views.page import EndingView, PageView, PayoutView
from game.views.sheet import SheetView, sheet_view
from game.views.tracking import ShownView, journey_view, shown_views

_T = TypeVar("_T")


class Session:
    """One game, as a front end sees it.

    `view` gives what is on show. The other queries give what a front end shows only on request.

    `game` is for the rest of this package. A front end never uses it.
    """

    def __init__(self, game: Game, hide_odds: bool = False) -> None:
        self.game = game
        self.hide_odds = hide_odds
        self._previous = game.state  # before the last step
        self._found_foes: engine.MeetEncounter | None = None
        self._cache: dict[object, tuple[object, Any]] = {}

    # What does not change in a game

    @property
    def resumed(self) -> bool:
        """Whether the game was loaded from a save."""
        return self.game.resumed

    @property
    def can_rewind(self) -> bool:
        return not self.game.iron

    @property
    def switches(self) -> Switches:
        return self.game.world.rules.switches

    @property
    def is_autosaved(self) -> bool:
        return self.game.history.autosave is not None

    @property
    def folder(self) -> str:
        """Where the scenario's pictures and sounds are."""
        return self.game.world.scenario.folder

    def path_of(self, file: str) -> Path | None:
        """Return where a view's picture, face or music is, or None if it names none."""
        return media_path(self.folder, file) if file else None

    @property
    def story_warnings(self) -> tuple[Problem, ...]:
        return self.game.world.scenario.warnings

    # Views

    def view(self) -> PageView:
        game = self.game
        shares = [forecast.share for forecast in self._forecasts() if forecast]
        return self._cached("page", (game.state, shares, game.warning, game.player.hero), self._page)

    def beats(self) -> tuple[Beat, ...]:
        """Return what happened in the last step."""
        game = self.game
        return tuple(live_beats(game.world, game.state, game.events, self.hide_odds, game.event_states))

    def journal(self) -> Journal:
        return Journal(self.game, self.hide_odds)

    def journal_notes(self) -> JournalNotes:
        view = self.view()
        return self._cached("notes", view, lambda: journal_notes(view, self.path_of))

    def sheet(self, previous: bool = False) -> SheetView:
        """Return the sheet. With `previous` it is as before the last step, and so gives nothing away."""
        state = self._state(previous)
        return self._cached("sheet", state, lambda: sheet_view(self.game.world, state))

    def sheet_actions(self) -> tuple[OptionView, ...]:
        """Return what can be done from the sheet, with the pack, narrator points and companions."""
        world, state = self.game.world, self.game.state

        def describe() -> tuple[OptionView, ...]:
            return tuple(option_view(world, state, one, self.hide_odds) for one in self.game.sheet_options)

        return self._cached("sheet actions", state, describe)

    def chances(self, member: str = HERO, previous: bool = False) -> ChanceTable:
        """Return the chances of the hero, or of a companion, at each difficulty."""
        world, state = self.game.world, self._state(previous)
        actor = members.actor(world, state, member)
        arguments = world.rules, actor, state.party, self.hide_odds
        return self._cached("chances", arguments, lambda: chance_table(*arguments))

    def explain_option(self, index: int) -> Explanation | None:
        """Return the whole account of an option's roll, if it leads to just one."""
        if (plan := self.game.options[index].plan) is None:
            return None
        title, rules = plain(self._options()[index].label), self.game.world.rules
        return self._cached(
            "roll", (plan, title), lambda: explain_plan(rules, plan, title, None, self.hide_odds)
        )

    def turn(self) -> TurnView | None:
        """Return where the acting fighter can go, while it is the player's turn in a fight."""
        world, state = self.game.world, self.game.state
        if state.mode != "fight":
            return None
        return self._cached("turn", state, lambda: TurnView(world, state, self.hide_odds))

    def describe_ground(self) -> str:
        """Return the size of the fight's ground, and what its kinds of terrain do."""
        fight = self.game.state.fight
        return describe_ground(self.game.world, fight) if fight else ""

    def health_fields(self, who: str) -> Mapping[str, object]:
        """Return someone's health in the keys that `play --json` has for this ruleset."""
        rules, party = self.game.world.rules, self.game.state.party
        return {**rules.report(party, who), "injured": rules.health_of(party, who).injured}

    def could_end_game(self, action: Action) -> bool:
        """Return whether the action might end the game or lose a fight."""
        return self._could_end_game(self._translate(action))

    # Commands

    def send(self, command: SessionCommand) -> Outcome:
        """Carry out a command. Raises NotAllowed, RuleBroken, or ContentError for a fault in the story."""
        game = self.game
        match command:
            case commands.SaveAs(name):
                receipt = game.save(name)
                return Outcome(message=receipt.sentence, replaced_save=receipt.replaced)
            case commands.AddNote(text):
                game.note(text)
                return Outcome(message="Noted.")
            case commands.ExportJournal(form):
                return Outcome(message=self.journal().export(form, self.journal_notes()))
            case commands.Undo(steps):
                game.undo(steps)
            case commands.Rewind(step):
                game.rewind(step)
            case _:
                aside = isinstance(command, commands.PickSheetAction | commands.MeetFoes)
                return self._take(self._translate(command), aside)
        self._previous, self._found_foes = game.state, None
        return Outcome(self.beats())

    def use_own_dice(self, own: bool) -> None:
        """Say whether the player is asked for each face, from the next step on."""
        self.game.ask_for_dice(own)

    def close(self) -> None:
        """Store all that is not yet stored, since the player is leaving the game."""
        self.game.history.close()

    # Slow work

    def work(self, fight_forecast: bool = True) -> bool:
        """Do one slice of the search for foes, or of a forecast. Return whether more is left."""
        if self.game.state.mode == "foes":
            self._found_foes = self._found_foes or self.game.search_for_foes()
            return self._found_foes is None
        forecasts = self._forecasts()[0 if fight_forecast else 1 :]
        unfinished = [forecast for forecast in forecasts if forecast and forecast.share is None]
        return bool(unfinished) and not (unfinished[0].work() and len(unfinished) == 1)

    def finish_work(self, fight_forecast: bool = True) -> None:
        while self.work(fight_forecast):
            pass

    def _take(self, command: engine.Command, aside: bool = False) -> Outcome:
        before = self.game.state
        self._found_foes = None
        try:
            self.game.take(command)
        except ContentError:
            self._previous = self.game.state  # it may have gone back from a roll that leads to the fault
            raise
        self._previous = before
        strolled = isinstance(command, engine.Walk) and self.game.state.frames is before.frames
        return Outcome(self.beats(), same_page=aside or strolled)

    def _could_end_game(self, command: engine.Command) -> bool:
        world, state = self.game.world, self.game.state
        return felling_blow(world, state) or could_end_game(world, state, command)

    def _translate(self, action: Action) -> engine.Command:
        """Return the engine's command for an action. Raises NotAllowed."""
        game = self.game
        match action:
            case commands.PickOption(index) if 0 <= index < len(game.options):
                if barred := game.options[index].barred:
                    raise NotAllowed(f"Option {index + 1} cannot be taken: {barred}")
                return game.options[index].command
            case commands.PickSheetAction(index) if 0 <= index < len(actions := game.sheet_options):
                return actions[index].command
            case commands.EnterFaces(faces):
                return engine.Faces(faces)
            case commands.Answer(text):
                return engine.Answer(text)
            case commands.MeetFoes() if self._found_foes:
                return self._found_foes
            case commands.MakeMove(move) if game.state.mode == "fight":
                return move
            case commands.GoToSquare(square) if game.state.mode == "fight":
                turn = Turn(game.world, game.state)
                return (
                    engine.Move(square)
                    if square in turn.positioning.moves or turn.fight.acted
                    else engine.Dash(square)
                )
            case commands.GoToSquare(square):
                return engine.Walk(square)
        raise NotAllowed("That cannot be done now.")

    def _state(self, previous: bool) -> State:
        return self._previous if previous else self.game.state

    def _cached(self, name: str, depends_on: object, make: Callable[[], _T]) -> _T:
        """Return what `make` last gave under this name, unless what it depends on has changed."""
        key = depends_on, self.hide_odds
        if name not in self._cache or self._cache[name][0] != key:
            self._cache[name] = key, make()
        value: _T = self._cache[name][1]
        return value

    def _forecasts(self) -> list[Forecast | None]:
        """Return the forecast of the fight that is going on, of each option, and of each thing in view."""
        game = self.game

        def begin() -> list[Forecast | None]:
            ahead = [*game.options, *(option for _, option in self._shown())]
            if self.hide_odds:
                return [None] * (len(ahead) + 1)
            return [game.forecast(), *(game.forecast(option) if option else None for option in ahead)]

        return self._cached("forecasts", (game.state, game.options), begin)

    def _options(self) -> tuple[OptionView, ...]:
        game = self.game

        def describe() -> tuple[OptionView, ...]:
            return tuple([option_view(game.world, game.state, one, self.hide_odds) for one in game.options])

        return self._cached("options", (game.state, game.options), describe)

    def _shown(self) -> list[tuple[ShownView, Option | None]]:
        world, state = self.game.world, self.game.state
        return self._cached("shown", state, lambda: shown_views(world, state, self.hide_odds))

    def _page(self) -> PageView:
        game, world, state, scenario = self.game, self.game.world, self.game.state, self.game.world.scenario
        forecast, *forecasts = map(_describe_forecast, self._forecasts())
        options = zip(self._options(), forecasts, strict=False)
        shown = zip(self._shown(), forecasts[len(game.options) :], strict=True)
        payout = game.payout
        return PageView(
            title=scenario.title,
            scene=scenario.scenes[state.frames[0].scene].name if state.frames else "",
            heading=state.page.heading,
            mode=state.mode,
            picture=state.page.image,
            emblem=state.page.emblem or scenario.emblem,
            hero=page.hero_status(world, state),
            options=tuple(replace(option, forecast=ahead) if ahead else option for option, ahead in options),
            variables={declared.name: state.variables[key] for key, declared in scenario.declared.items()},
            fight=current_fight(world, state, self.hide_odds),
            forecast=forecast,
            map=explored_map(world, state, state.exploring) if state.exploring else None,
            dice_request=self._cached("dice", state.request, lambda: page.dice_request(world, state)),
            waiting_roll=page.waiting_roll(world, state, self.hide_odds),
            felling_blow=felling_blow(world, state),
            ending=EndingView(state.ending.kind, state.ending.title) if state.ending else None,
            payout=PayoutView(payout.worth, payout.paid, game.player.hero.points) if payout else None,
            warning=game.warning,
            picture_description=state.page.caption,
            music=page.tune(world, state),
            ambience=state.ambience,
            heroless=scenario.heroless,
            ask=page.question(world, state),
            shown=tuple(replace(view, forecast=ahead) for (view, _), ahead in shown),
            goals=tuple(state.goals.values()),
            people=tuple(state.people.values()),
            journey=journey_view(world, state, game.options),
        )


def _describe_forecast(forecast: Forecast | None) -> ForecastView | None:
    return forecast_view(forecast.kind, forecast.fight_chance, forecast.share) if forecast else None
