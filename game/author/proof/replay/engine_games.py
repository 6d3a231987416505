"""Playing a story in the real engine, within a budget."""

from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.author.playtest.likely_answers import LikelyAnswers
from game.author.proof.budget import Budget
from game.content.tables import foe_tables
from game.engine import events
from game.engine.combat.tactics import advise
from game.engine.combat.turn import Turn
from game.engine.commands import Accept, Answer, ChangeRoll, Choose, Command, Flee, Go, Guard, MeetEncounter
from game.engine.options import Option
from game.engine.state import FoeRequest, State, World
from game.engine.step import step
from game.engine.step_draft import StepPosition
from game.engine.story import choices, exploring
from game.engine.story.greyed_choice_reasons import why_greyed
from game.engine.story.prose import label
from game.generation import foe_bands
from game.rules.dice import Dice, DiceRoller
from game.rules.health import HERO
from game.story.foes import Encounter
from game.story.problems import ContentError, Problem, UnplacedError
from game.story.steps import StartFight
from game.story.text import Span, plain
from game.views.narration.option_captions import caption

ROLLING = ("roll", "fight", "foes")
_LONG_RUN = 12  # this many rolls or fights, with no choice between them, are a long run
_LONGEST_RUN = 300
_LAST_STEPS = 500  # how many steps are kept of a run that ends in a fault
_STEP_COST, _STORY_COST, _OPTION_COST = 60, 5, 40
_FIGHT_COST, _FIGHTER_COST, _FOES_COST = 300, 15, 5000
_EVENTS_IN_A_FIGHT = 8  # in one that is over at once


class Playthrough(Struct, frozen=True):
    labels: tuple[str, ...] = ()
    last: tuple[str, int] | None = None  # the file and the line of the last choice
    points: bool = False  # it spends a narrator point
    fault: Problem | None = None


class EngineGames:
    def __init__(self, world: World, budget: Budget) -> None:
        self.world, self.budget = world, budget
        self._answers = LikelyAnswers(world.scenario)
        self.last_steps: list[StepPosition] = []

    def step(self, state: State, command: Command) -> tuple[State, tuple[events.Event, ...]]:
        """Take one command, and pay for the work. Raises ContentError if the story meets a fault."""
        self.budget.spend(_STEP_COST + len(state.visits) // 20)
        trace: list[StepPosition] = []
        try:
            after, happened = step(self.world, state, command, trace)
        except ContentError:
            # Fights are paid for by their events, which a fault throws away.
            ran = (self.world.scenario.scenes[scene].steps[at] for scene, at in trace)
            fighters = [len(one.foes) + 1 for one in ran if type(one) is StartFight]
            self.budget.spent += _EVENTS_IN_A_FIGHT * sum(_FIGHT_COST + _FIGHTER_COST * n for n in fighters)
            raise
        finally:
            self.last_steps = trace[-_LAST_STEPS:]
            self.budget.spent += _STORY_COST * len(trace)  # the next `spend` stops, so no fault is lost
        began = (event.fight for event in happened if isinstance(event, events.FightBegan))
        fight = state.fight or next(began, None)
        event_cost = _FIGHT_COST + _FIGHTER_COST * len(fight.fighters) if fight else _OPTION_COST
        self.budget.spend(event_cost * len(happened) + _FOES_COST * isinstance(after.request, FoeRequest))
        return after, happened

    def options(self, state: State) -> list[Option]:
        """Return the choices or places that can be taken. Raises ContentError if the story meets a fault.

        The engine's own `options` also looks ahead for odds, which can take far longer than a step does.
        """
        if state.mode == "ask":
            found = [Option(Answer(text), (Span(text),)) for text in self._answers.to_try(self.world, state)]
        elif state.exploring:
            places = exploring.places(self.world, state).items()
            found = [Option(Go(number), (Span(place.name),)) for number, (place, way) in places if way]
        else:
            found = list(self._choices(state))
        self.budget.spend(_OPTION_COST * len(found))
        return found

    def _choices(self, state: State) -> Iterator[Option]:
        for choice, unmet in choices.shown(self.world, state, choices.current(self.world, state).choices):
            self.budget.spend(_OPTION_COST * (unmet is not None))
            # The words of a greyed choice are worked out too, since they may hold a fault.
            try:
                words = label(self.world, state, choice.label) or (Span("…"),)
                if unmet is not None:
                    why_greyed(self.world, state, unmet)
            except UnplacedError as mistake:
                raise choices.fault(self.world, state, choice.line, mistake) from None
            if unmet is None:
                yield Option(Choose(choice.key), words)

    def taking(self, state: State, option: Option, before: Playthrough) -> Playthrough:
        """Return a playthrough with one more option taken."""
        scene = self.world.scenario.scenes[state.frames[-1].scene]
        at = self.world.step_at(state)
        lines = (choice.line for choice in getattr(at, "choices", ()) if option.command == Choose(choice.key))
        words = plain(
            option.label
            if isinstance(option.command, Choose | Answer)
            else caption(self.world, state, option).label
        )
        return replace(before, labels=(*before.labels, words), last=(scene.file, next(lines, at.line)))

    def settle(self, state: State, attempt: int, points: bool, stop: Callable[[State], bool]) -> State:
        """Play through any rolls and fights. Each `attempt` fights in its own way.

        In a long run of them, `stop` is asked now and then whether to return early.
        """
        roller, run = DiceRoller(Dice(attempt)), 0
        while state.mode in ROLLING and (run < _LONGEST_RUN or state.mode == "foes"):
            command: Command
            if isinstance(call := state.request, FoeRequest):
                command = MeetEncounter(
                    Encounter(foe_bands.random_band(foe_tables(), roller, call.genre).foes, call.genre)
                )
            elif state.request:
                command = ChangeRoll() if points and not state.fight and roller.draw(2) == 1 else Accept()
            else:
                turn = Turn(self.world, state)
                flees = turn.fight.can_flee and turn.me.id == HERO
                command = Guard() if attempt % 3 == 1 else Flee() if flees and attempt % 3 else advise(turn)
            state, happened = self.step(state, command)
            if any(isinstance(event, events.CheckRolled | events.FightBegan) for event in happened):
                run += 1
                if not run % _LONG_RUN and state.mode in ("roll", "fight") and stop(state):
                    break
        return state
