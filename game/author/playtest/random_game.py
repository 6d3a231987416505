"""Plays one game automatically: story options at random, fights as advised, and every roll accepted."""

from random import Random

from msgspec import Struct

from game.author.playtest.coverage import Phrases
from game.author.playtest.foe_cache import FoeCache
from game.author.playtest.likely_answers import LikelyAnswers
from game.author.playtest.loop_detection import LoopDetector
from game.engine import events
from game.engine.commands import Answer, Begin, Choose, Command, Go, MeetEncounter
from game.engine.options import options
from game.engine.party.hero import Ending, Hero
from game.engine.state import FoeRequest, State, World
from game.engine.step import initial_state, step
from game.engine.step_draft import StepPosition
from game.engine.story import exploring
from game.rules.dice import Dice
from game.rules.roll_plans import Roll
from game.story import steps
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario
from game.story.text import plain
from game.views.narration.narrator import narrate
from game.views.narration.passages import as_text

WORDS_A_MINUTE = 200
SECONDS_A_CHOICE = 5
SECONDS_A_MOVE = 3  # A move is a turn in a fight, or accepting a roll.
_LATEST: list[LikelyAnswers] = []


class Run(Struct):
    """The record of one game, which has either an `ending` or a `fault`.

    If the game never ends, its path stops at the last step that ran something new.
    """

    seed: int
    ending: Ending | None = None
    fault: Problem | None = None
    path: list[str] = []  # These are the labels of the choices and places taken.
    replies: list[int | str] = []  # These are the options taken and the answers, as for `play --json`.
    exact: bool = True  # This turns false when cached foes replace those that `play` would generate.
    steps: int = 0
    choices: int = 0
    words: int = 0
    ran: set[StepPosition] = set()
    offered: set[str] = set()  # These are the keys of the choices that were shown.
    walked: set[tuple[str, str]] = set()  # Each pair is a scene with a map and the scene of a place on it.
    rolls: list[tuple[StepPosition, float]] = []  # Each roll comes with its exact chance.
    fights: list[tuple[StepPosition, str]] = []  # Each fight comes with its outcome.

    @property
    def seconds(self) -> int:
        """Estimate how many seconds a person would take to play this game."""
        thinking = self.choices * SECONDS_A_CHOICE + (self.steps - self.choices) * SECONDS_A_MOVE
        return self.words * 60 // WORDS_A_MINUTE + thinking


def play_one(world: World, hero: Hero, seed: int, foes: FoeCache, phrases: Phrases | None = None) -> Run:
    """Play one game with the dice of `play --seed`. Share `foes` between one hero's games, to search less."""
    playing = _RandomGame(world, hero, seed, foes, phrases)
    try:
        playing.play()
    except ContentError as error:
        playing.run.fault = error.problems[0]
        playing.run.ran.update(playing.trace)
    return playing.run


class _RandomGame:
    def __init__(self, world: World, hero: Hero, seed: int, foes: FoeCache, phrases: Phrases | None) -> None:
        self.world, self.foes, self.phrases = world, foes, phrases
        self.state: State = initial_state(world, hero, Dice(seed))
        self.run = Run(seed)
        self.answers = _likely_answers(world.scenario)
        self.trace: list[StepPosition] = []
        self.random = Random(seed).random
        self.battle: StepPosition = ("", 0)
        self.irrelevant_dice = 0  # This counts the last step's dice that could not have changed the result.

    def play(self) -> None:
        run, detector = self.run, LoopDetector(self.world.scenario)
        self.take(Begin(self.world.scenario.start))
        labels = replies = 0
        while not self.state.ending:
            before, known = self.state, len(run.ran)
            if isinstance(before.request, FoeRequest):
                run.exact = False
                self.take(MeetEncounter(self.foes.answer(before, before.request)))
                command = None
            else:
                self.take(command := self.decide())
            if new := len(run.ran) > known:
                labels, replies = len(run.path), len(run.replies)
            dice = self.state.dice
            lucky = (
                dice.rolled - self.irrelevant_dice != before.dice.rolled or dice.drawn != before.dice.drawn
            )
            progressed = new or lucky
            if not self.state.ending and (problem := detector.count(before, command, self.state, progressed)):
                del run.path[labels:], run.replies[replies:]
                raise ContentError(problem)
        run.ending = self.state.ending

    def decide(self) -> Command:
        run, state = self.run, self.state
        if state.mode == "ask":
            texts = self.answers.to_try(self.world, state)
            run.path.append(text := texts[int(self.random() * len(texts))])
            run.replies.append(f"answer {text}")
            run.choices += 1
            run.steps += 1
            return Answer(text)
        offered, number = options(self.world, state), 0
        if state.mode in ("story", "explore"):
            open_ = [number for number, option in enumerate(offered) if option.enabled]
            number = open_[int(self.random() * len(open_))]
            labels = [plain(option.label) for option in offered]
            run.words += _count_words(" ".join(labels))
            run.path.append(labels[number])
            run.choices += 1
            run.offered.update(option.command.key for option in offered if isinstance(option.command, Choose))
        command = offered[number].command
        if isinstance(command, Go):
            place = exploring.step_of(self.world, state).places[command.place]
            run.walked.add((state.frames[-1].scene, place.scene))
        run.replies.append(number + 1)
        run.steps += 1
        return command

    def take(self, command: Command) -> None:
        run, rules, trace = self.run, self.world.rules, self.trace
        # A fight with generated foes begins one step after the story reached it.
        del trace[: -1 if isinstance(command, MeetEncounter) else None]
        self.state, happened = step(self.world, self.state, command, trace)
        run.ran.update(trace)
        if self.phrases:
            self.phrases.watch(trace, happened)
        self.irrelevant_dice = 0
        # Events do not say where they came from, but they come in the order of the steps that made them.
        scenes = self.world.scenario.scenes
        rolling = (
            at for at in trace if isinstance(scenes[at[0]].steps[at[1]], steps.Check | steps.StartFight)
        )
        for event in happened:
            if passage := narrate(rules, event):
                run.words += _count_words(as_text(passage))
            if isinstance(event, events.CheckRolled):
                self.count_roll(next(rolling), event.roll)
            elif isinstance(event, events.FightBegan):
                self.battle = next(rolling)
            elif isinstance(event, events.FightEnded):
                run.fights.append((self.battle, event.outcome))

    def count_roll(self, spot: StepPosition, roll: Roll) -> None:
        check, odds = self.world.scenario.scenes[spot[0]].steps[spot[1]], self.world.rules.odds(roll.plan)
        assert isinstance(check, steps.Check)
        self.run.rolls.append((spot, odds.successes / odds.throws))
        if odds.successes in (0, odds.throws) and check.written <= {"success", "failure"}:
            self.irrelevant_dice += len(roll.actor.faces) + len(roll.against.faces)


def _likely_answers(scenario: Scenario) -> LikelyAnswers:
    """Keep those of the latest scenario, so that each of its games need not read it through again."""
    if not _LATEST or _LATEST[0].scenario is not scenario:
        _LATEST[:] = [LikelyAnswers(scenario)]
    return _LATEST[0]


def _count_words(text: str) -> int:
    return text.count(" ") + 1
