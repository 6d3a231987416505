"""Confirming a trap: playing a real hero into it, in the real engine, with the graph as a guide."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from game.author.proof.facts import GIVEN, Fact, Known
from game.author.proof.graph import Graph, TooLarge
from game.author.proof.knowledge import AWAY, DEAD, HERE
from game.author.proof.model import Model
from game.author.proof.situations import OFFERED, KnownFrame, Situation
from game.content.data import menagerie
from game.engine import bands, events
from game.engine.commands import (
    Accept,
    Begin,
    Choose,
    Command,
    Flee,
    Guard,
    Meet,
    Mend,
    Overrule,
    Produce,
    UseItem,
)
from game.engine.hero import HERO
from game.engine.manoeuvres import Turn
from game.engine.options import options, sheet_options
from game.engine.state import FoeCall, PointOffer, State, World
from game.engine.step import setting_out, step
from game.engine.tactics import advise
from game.narration.captions import caption
from game.rules.dice import Cup, Dice
from game.rules.plans import outcome
from game.story import steps
from game.story.problems import Faulty, Problem
from game.story.text import plain
from game.story.things import Encounter

_TRIES = 400  # throws of the dice, for one option
_MOST_STEPS = 30_000
_TURNS_TO_A_STEP = 8  # in a fight, on average
_LONG_RUN = 12  # stops for rolls, or fights, with no choice between
_LONGEST_RUN = 300
_MOST_AHEAD = 5_000  # situations, looking on from such a run
_ROLLING = ("roll", "fight", "foes")


class Playthrough(Struct, frozen=True):
    labels: tuple[str, ...] = ()
    last: tuple[str, int] | None = None  # the file and the line of the last choice
    points: bool = False  # it spends a narrator point
    fault: Problem | None = None


class Replay:
    def __init__(self, world: World, model: Model, graph: Graph) -> None:
        self.world, self.model, self.graph = world, model, graph
        self.steps_left = _MOST_STEPS
        self._waits: dict[object, list[int]] = defaultdict(list)
        for number, (key, node) in enumerate(zip(graph.keys, graph.nodes, strict=True)):
            if node.moves is not None and isinstance(key, Situation):
                self._waits[
                    tuple(replace(each, offered=frozenset()) for each in key.frames), key.values
                ].append(number)

    def to(self, goal: int, points: bool) -> Playthrough | None:
        """With the fewest choices: into that fault, or through that situation to where no ending is left."""
        graph, hero, order = self.graph, self.model.knowledge.hero, count()
        assert hero is not None
        far, faulty = graph.distances([goal], points), bool(graph.nodes[goal].fault)
        start = setting_out(self.world, hero, Dice(0))
        queue: list[tuple[int, int, State, Command, Playthrough]] = []
        queue.append((far.get(0, 0), 0, start, Begin(self.world.scenario.start), Playthrough()))
        seen = set()
        while queue and self.steps_left > 0:
            hoped, _, state, command, before = heappop(queue)
            for after, so_far in self._outcomes(state, command, before, points):
                if after and after.mode in _ROLLING:
                    if self._rolls_for_ever(after):
                        return so_far
                    continue
                here = self._situations(after) if after else []
                if so_far.fault or (not faulty and not graph.doomed.isdisjoint(here)):
                    return so_far
                near = min((each for each in here if each in far), key=far.__getitem__, default=None)
                if after is None or near is None:
                    continue
                if (mark := (near, *after.seen, *after.pack.items(), *after.variables.values())) not in seen:
                    seen.add(mark)
                    for onward, left in reversed(list(self._commands(after, near, far, points))):
                        heappush(queue, (len(so_far.labels) + 1 + left, -next(order), after, onward, so_far))
                if len(so_far.labels) + far[near] <= hoped:
                    break
        return None

    def _commands(
        self, state: State, number: int, far: dict[int, int], points: bool
    ) -> Iterator[tuple[Command, int]]:
        moves = self.graph.nodes[number].moves or {}
        for option in options(self.world, state):
            target = moves.get(option.command)
            left = (
                far.get(self.graph.numbers.get(target, -1))
                if isinstance(target, Situation)
                else far[number] - 1
            )
            if option.enabled and target is not None and left is not None:
                yield option.command, left
        for option in sheet_options(self.world, state):
            if option.enabled and isinstance(option.command, (UseItem, Mend, Produce) if points else UseItem):
                yield option.command, far[number] - 1

    def _outcomes(
        self, state: State, command: Command, before: Playthrough, points: bool
    ) -> Iterator[tuple[State | None, Playthrough]]:
        taken = self._taking(state, command, before)
        for attempt in range(_TRIES):
            dice = Dice(attempt)
            try:
                after = self._settle(step(self.world, replace(state, dice=dice), command)[0], attempt, points)
                options(self.world, after)
            except Faulty as faulty:
                yield None, replace(taken, fault=faulty.problems[0])
                return
            if not after.ending:
                spent = bool(state.frames) and after.points < state.points
                yield after, replace(taken, points=taken.points or spent)
            self.steps_left -= 1
            if after.dice == dice or self.steps_left <= 0:
                return

    def _taking(self, state: State, command: Command, before: Playthrough) -> Playthrough:
        if isinstance(command, Begin):
            return before
        option = next(
            each
            for each in (*options(self.world, state), *sheet_options(self.world, state))
            if each.command == command
        )
        scene = self.world.scenario.scenes[state.frames[-1].scene]
        at = scene.steps[state.frames[-1].at]
        lines = (choice.line for choice in getattr(at, "choices", ()) if command == Choose(choice.key))
        label = plain(caption(self.world, state, option).label)
        return replace(before, labels=(*before.labels, label), last=(scene.file, next(lines, at.line)))

    def _settle(self, state: State, attempt: int, points: bool) -> State:
        """Through any rolls and fights, each attempt in its own way. It may stop in a long run of them."""
        cup, run = Cup(Dice(attempt)), 0
        while state.mode in _ROLLING and (run < _LONGEST_RUN or state.mode == "foes"):
            command: Command
            if isinstance(call := state.request, FoeCall):
                command = Meet(Encounter(bands.gather(menagerie(), cup, call.genre).foes, call.genre))
            elif state.request:
                command = Overrule() if points and not state.fight and cup.draw(2) == 1 else Accept()
            else:
                turn = Turn(self.world, state)
                flees = turn.fight.can_flee and turn.me.id == HERO
                command = (advise(turn), Guard(), Flee() if flees else advise(turn))[attempt % 3]
            state, happened = step(self.world, state, command)
            if any(isinstance(each, events.Checked | events.FightBegan) for each in happened):
                run, self.steps_left = run + 1, self.steps_left - 1
                if not run % _LONG_RUN and state.mode in ("roll", "fight") and self._rolls_for_ever(state):
                    break
            if state.fight and cup.draw(_TURNS_TO_A_STEP) == 1:
                self.steps_left -= 1
        return state

    def _rolls_for_ever(self, state: State) -> bool:
        """Whether no ending is left to a game that is in the middle of a roll or a fight."""
        now = self._as_known(state)
        frames = zip(now.frames, state.frames, strict=True)
        now = replace(
            now,
            frames=tuple(
                replace(known, offered=frozenset((key, OFFERED) for key in real.offered))
                for known, real in frames
            ),
        )
        roll = self.world.scenario.scenes[now.frame.scene].steps[now.frame.at]
        if isinstance(roll, steps.Check):
            assert isinstance(state.request, PointOffer)
            fell = state.request.roll
            came = outcome(fell.success, fell.benefit, fell.complication)
            now = replace(now.after_roll(came, roll.written, now.values), pause="roll")
        try:
            return 0 in Graph(now, self.model.expand, _MOST_AHEAD).doomed
        except TooLarge:
            return False

    def _situations(self, state: State) -> list[int]:
        """Those in the graph that this real game is an instance of."""
        now = self._as_known(state)
        found = self._waits.get((now.frames, now.values), [])
        return [number for number in found if self._offers_fit(self.graph.keys[number], state)]

    def _as_known(self, state: State) -> Situation:
        """Less the choices that are offered."""
        knowledge, frames = self.model.knowledge, []
        for frame in state.frames:
            steps_ = self.world.scenario.scenes[frame.scene].steps
            rolls = ((at, came, steps_[at]) for at, came in frame.outcomes.items())
            outcomes = frozenset(
                (at, came & roll.written)
                for at, came, roll in rolls
                if isinstance(roll, steps.Check | steps.Battle) and roll.written
            )
            frames.append(KnownFrame(frame.scene, frame.at, outcomes, again=frame.again))
        values = knowledge.forget(
            tuple(self._value(state, fact) for fact in knowledge.tracked), (s.scene for s in frames)
        )
        return Situation(tuple(map(self.model.tidy, frames)), values)

    def _offers_fit(self, situation: object, state: State) -> bool:
        assert isinstance(situation, Situation)
        return all(
            {key for key, at in known.offered if at == OFFERED}
            <= frame.offered
            <= {key for key, _ in known.offered}
            for known, frame in zip(situation.frames, state.frames, strict=True)
        )

    def _value(self, state: State, fact: Fact) -> Known:
        knowledge, (kind, key) = self.model.knowledge, fact
        if kind in GIVEN:
            return True if kind == "mark" and key in state.marks else knowledge.given(fact)[0]
        if kind == "hurt":
            standing = self.world.rules.standing(state.party, HERO)
            return len(standing.pool) if standing.pool_holds else int(standing.injured)
        if kind == "seen":
            return key in state.seen
        if kind == "with":
            if key in state.companions:
                return HERE
            return DEAD if key in state.dead else AWAY
        tables = {
            "var": state.variables,
            "item": state.pack,
            "taken": state.confiscated or {},
            "visits": state.visits,
        }
        return knowledge.merged(fact, tables[kind].get(key, 0))[0]
