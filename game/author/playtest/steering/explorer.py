"""Playing the steered games. Every position in them is one that a real player can come to.

The first games play from the start, and take the choices that have been taken least. Each of the rest picks
something unseen, takes up the nearest position of any game so far, and searches onward from it. It may roll
again, spend a narrator point, run from a fight or throw one.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from msgspec import Struct, field
from msgspec.structs import replace

from game.author.playtest.coverage import Phrases
from game.author.playtest.foe_cache import FoeCache
from game.author.playtest.likely_answers import LikelyAnswers
from game.author.playtest.steering.goals import Goal, GoalDistance, StoryMap, goals_in
from game.author.playtest.steering.pasts import Pasts
from game.engine.commands import (
    Accept,
    Answer,
    Begin,
    ChangeRoll,
    Choose,
    Command,
    Dash,
    EndTurn,
    Flee,
    Go,
    MeetEncounter,
    PlayOut,
)
from game.engine.party.hero import Ending, Hero
from game.engine.state import FoeRequest, State, World
from game.engine.step import initial_state, step
from game.engine.step_draft import StepPosition
from game.engine.story import choices, exploring
from game.engine.story.prose import label
from game.errors import NotAllowed, RuleBroken
from game.rules.dice import Dice
from game.story.problems import ContentError, Problem, UnplacedError
from game.story.text import plain

_STEPS_A_GAME = 250  # This is what the games may take on average.
_LONGEST_WALK, _LONGEST_SEARCH, _PATIENCE, _FIGHT_STEPS = 600, 500, 12, 10
_TRIES, _TRIES_FOR_AN_ENDING = 4, 25
_KEPT_IN_A_SCENE, _STARTS, _LONGEST_FIGHT = 60, 240, 60
_WIN, _RUN, _LOSE = "won", "fled", "lost"

Move = tuple[str, Command | str]  # a label, and a command or the outcome to try for in a fight


class Steered(Struct):
    """What the steered games saw."""

    games: int = 0
    steps: int = 0
    ran: set[StepPosition] = field(default_factory=set)
    offered: set[str] = field(default_factory=set)
    walked: set[tuple[str, str]] = field(default_factory=set)
    endings: set[Ending] = field(default_factory=set)
    faults: dict[Problem, tuple[int, tuple[str, ...]]] = field(default_factory=dict)  # a hero, and a path


class _Position(Struct, frozen=True):
    state: State
    who: int
    label: str = ""  # that of the choice which led here
    before: "_Position | None" = None

    def path(self) -> tuple[str, ...]:
        labels, position = [], self
        while position.before:
            labels.append(position.label)
            position = position.before
        return tuple(filter(None, labels[::-1]))


class Explorer:
    def __init__(
        self,
        worlds: Sequence[World],
        heroes: Sequence[Hero],
        foes: Sequence[FoeCache],
        seed: int,
        with_pasts: bool,
    ) -> None:
        self.worlds, self.heroes, self.foes, self.rng = worlds, heroes, foes, Random(seed)
        self.scenario = scenario = worlds[0].scenario
        self.pasts = Pasts(scenario) if with_pasts else None
        self.story, self.answers = StoryMap(scenario), LikelyAnswers(scenario)
        self.phrases = Phrases(scenario)
        self.found = Steered()
        self.taken = Counter[object]()
        self.kept: dict[str, list[_Position]] = defaultdict(list)  # by scene
        self.known: dict[str, set[object]] = defaultdict(set)  # the facts that have held in each scene

    def play(self, games: int) -> Steered:
        found, idle = self.found, 0

        def may_go_on(share: float = 1) -> bool:
            return found.games < games * share and found.steps < games * share * _STEPS_A_GAME

        while may_go_on(0.25) and idle < _PATIENCE:
            seen = self.seen
            self.walk(self.start(), _LONGEST_WALK)
            found.games, idle = found.games + 1, 0 if self.seen > seen else idle + 1
        goals = [goal for key, scene in self.scenario.scenes.items() for goal in goals_in(key, scene)]
        for attempt in range(_TRIES_FOR_AN_ENDING):
            goals = [
                goal for goal in goals if not self.has_seen(goal) and (goal.is_ending or attempt < _TRIES)
            ]
            for goal in self.in_order(goals):
                if not may_go_on():
                    return found
                if not self.has_seen(goal):
                    found.games += 1
                    self.walk(self.search(goal), _PATIENCE)
        return found

    def in_order(self, goals: list[Goal]) -> list[Goal]:
        """Put the goals that are worth most first, with only one in each scene that has not been entered."""
        order: dict[object, Goal] = {}
        worth = Counter[object]()
        for goal in sorted(goals, key=lambda goal: -goal.worth):
            key, at = goal.spot
            is_entered = (key, 0) in self.found.ran
            # Steps under the same conditions come together.
            group = (
                (key, self.story.guards(key)[at], goal.conditions, at * goal.is_ending) if is_entered else key
            )
            order.setdefault(group, goal)
            worth[group] += goal.worth
        return [order[group] for group, _ in worth.most_common()]

    @property
    def seen(self) -> int:
        return len(self.found.ran) + len(self.phrases.told)

    def has_seen(self, goal: Goal) -> bool:
        return (goal.spot, goal.phrase) in self.phrases.told if goal.phrase else goal.spot in self.found.ran

    def start(self) -> _Position | None:
        who = self.found.games % len(self.heroes)
        hero = self.pasts.given(self.heroes[who], self.rng) if self.pasts else self.heroes[who]
        first = _Position(initial_state(self.worlds[who], hero, Dice(0)), who)
        return self.after(first, ("", Begin(self.scenario.start)))

    def walk(self, position: _Position | None, patience: int) -> None:
        """Play on, until the game ends or that many steps have shown nothing new."""
        idle = 0
        while position and idle < patience and (moves := self.moves(position)):
            seen, frame = self.seen, position.state.frames[-1]
            if position.state.mode in ("fight", "roll"):
                move = moves[0] if self.rng.random() < 0.75 else self.rng.choice(moves)
            else:
                weights = [1 / (1 + self.taken[frame.scene, command]) ** 2 for _, command in moves]
                [move] = self.rng.choices(moves, weights)
            self.taken[frame.scene, move[1]] += 1
            position = self.after(position, move)
            idle = 0 if self.seen > seen else idle + 1

    def search(self, goal: Goal) -> _Position | None:
        """Search from the nearest positions first, and return the one at which the goal is seen."""
        to_goal, order, known = GoalDistance(self.story, goal, self.rng), count(), set()
        pending: list[tuple[float, int, _Position]] = []

        def add(position: _Position, delay: float) -> None:
            if not position.state.ending and (key := _key(position)) not in known:
                known.add(key)
                distance = to_goal.distance(self.worlds[position.who], position.state)
                heapq.heappush(pending, (distance + delay + self.rng.random(), next(order), position))

        for position in self.starts(to_goal):
            add(position, 0)
        last_step = self.found.steps + _LONGEST_SEARCH
        while pending and self.found.steps < last_step:
            distance, _, position = heapq.heappop(pending)
            moves, is_lucky = self.moves(position), False
            if position.state.mode == "fight":
                moves = [move for move in moves if move[1] in to_goal.outcomes or move[1] == _WIN]
            for move in moves:
                onward = self.after(position, move)
                if self.has_seen(goal):
                    return onward
                if onward:
                    add(onward, -0.5)
                    is_lucky |= bool(onward.state.dice.rolled or onward.state.dice.drawn)
            if is_lucky:  # It may go another way with other dice.
                heapq.heappush(pending, (distance + 0.7, next(order), position))
        return None

    def starts(self, to_goal: GoalDistance) -> Iterator[_Position]:
        """Yield positions from the scenes nearest the goal, some from anywhere before it, and a new game."""
        scenes = [key for key in self.story.distances(to_goal.scene) if key in self.kept]
        near = [position for key in scenes[:8] for position in self.kept[key]]
        yield from self.rng.sample(near, min(len(near), _STARTS // 2))
        yield from (
            self.rng.choice(self.kept[self.rng.choice(scenes)]) for _ in range(_STARTS // 2) if scenes
        )
        yield from filter(None, [self.start()])

    def moves(self, position: _Position) -> list[Move]:
        """List what can be done, without the odds, which would take most of the time."""
        world, state = self.worlds[position.who], position.state
        try:
            match state.mode:
                case "story":
                    rows = choices.shown(world, state, choices.current(world, state).choices)
                    self.found.offered.update(choice.key for choice, _ in rows)
                    return [
                        (plain(label(world, state, one.label)), Choose(one.key))
                        for one, unmet in rows
                        if not unmet
                    ]
                case "explore":
                    return [
                        (place.name, Go(n))
                        for n, (place, way) in exploring.places(world, state).items()
                        if way
                    ]
                case "ask":
                    return [(text, Answer(text)) for text in self.answers.to_try(world, state)]
                case "roll":
                    return [("", Accept()), ("(a narrator point)", ChangeRoll())]
                case "fight":
                    return [("", _WIN), ("(throw the fight)", _LOSE), ("(flee)", _RUN)]
        except ContentError as error:
            self.fault(error, position)
        except UnplacedError:
            pass  # A label is at fault. The random games report that with its line.
        return []

    def after(self, position: _Position, move: Move) -> _Position | None:
        """Return the position after a move with fresh dice, or None if the story meets a fault."""
        (words, command), who = move, position.who
        state = replace(position.state, dice=Dice(self.rng.getrandbits(30)))
        if isinstance(command, Go):
            place = exploring.step_of(self.worlds[who], state).places[command.place]
            self.found.walked.add((state.frames[-1].scene, place.scene))
        try:
            state = (
                self.fight(who, state, command)
                if isinstance(command, str)
                else self.take(who, state, command)
            )
            while isinstance(state.request, FoeRequest):
                state = self.take(who, state, MeetEncounter(self.foes[who].answer(state, state.request)))
        except ContentError as error:
            self.fault(error, _Position(state, who, words, position))
            return None
        onward = _Position(state, who, words, position)
        if state.ending:
            self.found.endings.add(state.ending)
        else:
            self.keep(onward)
        return onward

    def take(self, who: int, state: State, command: Command) -> State:
        trace: list[StepPosition] = []
        self.found.steps += _FIGHT_STEPS if isinstance(command, PlayOut) else 1
        try:
            state, happened = step(self.worlds[who], state, command, trace)
        finally:
            self.found.ran.update(trace)
        self.phrases.watch(trace, happened)
        return state

    def fight(self, who: int, state: State, outcome: str) -> State:
        """Play a fight as advised, or else run from it or stand still for as long as that is allowed."""
        for _ in range(0 if outcome == _WIN else _LONGEST_FIGHT):
            try:
                state = self.take(who, state, _giving_up(state, outcome))
            except (NotAllowed, RuleBroken):
                break
            if not state.fight or state.mode not in ("fight", "roll"):
                return state
        for _ in range(_LONGEST_FIGHT):
            state = self.take(who, state, Accept() if state.mode == "roll" else PlayOut())
            if not (state.fight and state.mode == "roll"):
                break
        return state

    def fault(self, error: ContentError, position: _Position) -> None:
        path, faults = position.path(), self.found.faults
        if (problem := error.problems[0]) not in faults or len(path) < len(faults[problem][1]):
            faults[problem] = position.who, path

    def keep(self, position: _Position) -> None:
        """Keep a position to start from, if something holds in it that never has in its scene."""
        state = position.state
        scene = state.frames[-1].scene
        known, kept = self.known[scene], self.kept[scene]
        facts = (position.who, state.frames[-1].at, *state.variables.items(), *state.pack, *state.companions)
        past = state.hero.adventures[-1].marks if state.hero.adventures else ()
        if not known.issuperset(facts) or not known.issuperset(past) or self.rng.random() < 0.02:
            known.update(facts, past)
            if len(kept) < _KEPT_IN_A_SCENE:
                kept.append(position)
            else:
                kept[self.rng.randrange(len(kept))] = position


def _giving_up(state: State, outcome: str) -> Command:
    if state.mode == "roll" or not state.fight:
        return Accept()
    if state.fight.acted:
        return EndTurn()
    return Flee() if outcome == _RUN else Dash(state.fight.acting.square)


def _key(position: _Position) -> object:
    """Return what tells one position from another, for a search. It need not be exact."""
    state = position.state
    places = tuple((frame.scene, frame.at) for frame in state.frames)
    visits = min(state.visits.get(places[-1][0], 0), 4)
    held = tuple(state.variables.values()), tuple(state.pack.items()), state.companions
    return (
        position.who,
        str(state.hero.adventures[-1].marks) if state.hero.adventures else "",
        places,
        state.mode,
        held,
        len(state.seen),
        len(state.visits),
        len(state.marks),
        visits,
    )
