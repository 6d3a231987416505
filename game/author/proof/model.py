"""A story played with only some of its facts known.

Whatever is not known may turn out either way, and worst for the player each time. So all that can happen in
play can happen here, and a way out that is sure here is there in play.
"""

from collections.abc import Hashable

from msgspec.structs import replace

from game.author.proof.atlas import facts_deciding
from game.author.proof.effects import Effects
from game.author.proof.facts import BUILD, GIVEN, HURT, Asker, facts_in, holds
from game.author.proof.graph import ENDED, Node, either
from game.author.proof.knowledge import Knowledge, Values
from game.author.proof.rolls import fight, roll
from game.author.proof.situations import OFFERED, KnownFrame, Situation
from game.author.proof.waits import explore, menu, presence
from game.story import steps
from game.story.scenario import DEEPEST

ENTERED = -1  # in `Model.passed`, stands for the scene itself
_PROSE = (steps.Say, steps.Break)
_WAITS = (steps.Menu, steps.Explore)


class Model:
    def __init__(self, knowledge: Knowledge, eager: bool = False) -> None:
        """What a hero brings is settled at a scene that asks about it, or if `eager`, at the start."""
        self.knowledge, self.effects, self.eager = knowledge, Effects(knowledge), eager
        self.scenes, self.atlas = knowledge.scenario.scenes, knowledge.atlas
        # Every scene that is reached, and the first step of every choice and ending.
        self.passed: set[tuple[str, int]] = set()
        self._asked: dict[str, tuple[dict[int, int], list[int]]] = {}

    def start(self) -> object:
        starts = (Situation((), values) for values in self.knowledge.at_the_start())
        return either([self.enter(each, self.knowledge.scenario.start) for each in starts])

    def enter(self, now: Situation, scene: str, callers: tuple[KnownFrame, ...] = ()) -> object:
        frames, knowledge = (*callers, KnownFrame(scene)), self.knowledge
        counted = knowledge.add(now.values, ("visits", scene), 1, 1)
        return either(
            [
                Situation(frames, knowledge.forget(each, (f.scene for f in frames)), "scene")
                for each in counted
            ]
        )

    def tidy(self, frame: KnownFrame) -> KnownFrame:
        """Less what the rest of its scene never asks."""
        if frame.scene not in self._asked:
            steps_ = self.scenes[frame.scene].steps
            last = {step.roll: at for at, step in enumerate(steps_) if isinstance(step, steps.When)}
            self._asked[frame.scene] = last, [step.to for step in steps_ if isinstance(step, steps.Again)]
        last, loops = self._asked[frame.scene]
        again = frame.again if loops else None
        first = min(
            [frame.at, *(self._menu_of(frame.scene, to) for to in (loops if again is None else [again]))]
        )
        outcomes = frozenset(each for each in frame.outcomes if last.get(each[0], -1) >= first)
        return replace(frame, outcomes=outcomes, again=again)

    def _menu_of(self, scene: str, again: int) -> int:
        return again if isinstance(self.scenes[scene].steps[again], steps.Menu) else again - 1

    def expand(self, now: Hashable) -> Node:
        assert isinstance(now, Situation)
        if now.pause == "scene":
            return self._settle_the_hero(now)
        if now.pause == "roll":
            free, points = self.effects.from_the_sheet(now.values)
            others = [[replace(now, values=values) for values in each] for each in (free, points)]
            return Node([replace(now, pause="")], others[0], others[1])
        if now.pause:
            return Node(fault=now.pause)
        steps_, first = self.scenes[now.frame.scene].steps, now.frame.at
        at, risks, doubts = first, list[object](), set[tuple[str, str]]()
        while True:
            step = steps_[at]
            if type(step) in _PROSE and (now.frame.scene, at) not in self.atlas.divisions:
                at += 1
                continue
            if type(step) is steps.Menu:
                # A row that is passed over is not the one that @again goes back to.
                present = {presence(now.frame, choice) for choice in step.choices}
                if present == {False}:
                    return Node([now.to(step.after)], risks, doubts=doubts)
                if True not in present and step.again not in (None, now.frame.again):
                    keys = {choice.key for choice in step.choices}
                    kept = frozenset(each for each in now.frame.offered if each[0] not in keys)
                    risks.append(now.to(step.after, offered=kept))
            if type(step) in _WAITS:
                # The player's choices have keys of their own, so that a real game can be looked up here.
                again = getattr(step, "again", None)
                frame = self.tidy(
                    replace(now.frame, at=at, again=now.frame.again if again is None else again)
                )
                if at != first or frame != now.frame:
                    return Node([replace(now, frames=(*now.frames[:-1], frame))], risks, doubts=doubts)
            for choice, by_zero in self.atlas.divisions.get((now.frame.scene, at), ()):
                shown = choice is None or presence(now.frame, choice)
                if shown is not False and holds(by_zero, self.asker(now)) is not False:
                    risks.append(now.to(at).fault("divide-by-zero"))
                    doubts |= facts_in(by_zero, now.frame.scene)
            if type(step) in _PROSE:
                at += 1
                continue
            onward = self._step(now if now.frame.at == at else now.to(at), step)
            if isinstance(onward, Node):
                if not risks:
                    return onward
                if onward.moves is None:
                    return Node([onward], risks, doubts=doubts)
                return replace(onward, maybe=[*onward.maybe, *risks], doubts={*onward.doubts, *doubts})
            if onward.frame.at <= at:
                return Node([onward], risks, doubts=doubts)
            now, at = onward, onward.frame.at

    def asker(self, now: Situation) -> Asker:
        return self.knowledge.asker(now.values, [each.scene for each in now.frames])

    def _settle_the_hero(self, now: Situation) -> Node:
        knowledge, reads = self.knowledge, self.atlas.reads[now.frame.scene]
        self.passed.add((now.frame.scene, ENTERED))
        for place, fact in enumerate(knowledge.tracked):
            if (
                fact[0] in GIVEN
                and now.values[place] is None
                and (self.eager or fact in reads or (fact == BUILD and HURT in knowledge.places))
            ):
                settled = knowledge.put(now.values, fact, knowledge.given(fact))
                if knowledge.forget(settled[0], (each.scene for each in now.frames))[place] is not None:
                    return Node([replace(now, values=each) for each in settled], fated=True)
        return Node([replace(now, pause="")])

    def _step(self, now: Situation, step: steps.Step) -> Node | Situation:
        if isinstance(step, steps.Effect):
            return self._effect(now, step)
        frame, at, knowledge = now.frame, now.frame.at, self.knowledge
        match step:
            case steps.Menu():
                return menu(self, now, step)
            case steps.Explore():
                return explore(self, now, step)
            case steps.Jump(_, to):
                return now.to(to)
            case steps.Again(_, to):
                return Node([now.to(to if frame.again is None else frame.again)])
            case steps.If(_, condition, otherwise):
                return self._branch(now, step, holds(condition, self.asker(now)), otherwise, now.values)
            case steps.First(_, key, otherwise):
                seen = knowledge.get(now.values, ("seen", key))
                marked = knowledge.put(now.values, ("seen", key), [True])[0]
                return self._branch(now, step, None if seen is None else not seen, otherwise, marked)
            case steps.When(_, asked, outcome, otherwise):
                came_so = any(n == asked and outcome in came for n, came in frame.outcomes)
                return now.to(at + 1 if came_so else otherwise)
            case steps.Offer(_, key):
                return now.to(
                    at + 1,
                    offered=frozenset(each for each in frame.offered if each[0] != key) | {(key, OFFERED)},
                )
            case steps.Lot(_, branches):
                return Node([now.to(each) for each in branches])
            case steps.Goto(_, scene):
                return Node([self.enter(now, scene)])
            case steps.Call(_, scene):
                callers = (*now.frames[:-1], self.tidy(replace(frame, at=at + 1)))
                return Node(
                    [now.fault("limit") if len(now.frames) > DEEPEST else self.enter(now, scene, callers)]
                )
            case steps.Return():
                return Node(
                    [Situation(now.frames[:-1], now.values) if now.frames[1:] else now.fault("stray-return")]
                )
            case steps.End():
                self.passed.add((frame.scene, at))
                return ENDED
            case steps.RunOff():
                return Node([now.fault("dead-end")])
            case steps.Check():
                return roll(self, now, step)
            case steps.Battle():
                return fight(self, now, step)
        raise AssertionError(step)

    def _effect(self, now: Situation, step: steps.Effect) -> Node | Situation:
        frame, at, knowledge = now.frame, now.frame.at, self.knowledge
        found, by_luck = self.effects.after(now.values, step, [each.scene for each in now.frames])
        kills = isinstance(step, steps.Hurt) and not step.companion and knowledge.switches.deadly
        if len(found) == 1 and not kills:
            return now.to(at + 1, found[0])
        doubts = facts_in(step, frame.scene)
        if isinstance(step, steps.Use):
            doubts.add(("item", step.item))
        onward = [now.to(at + 1, each) for each in found]
        return Node(onward, [ENDED] if kills else [], fated=not by_luck, doubts=doubts)

    def _branch(
        self, now: Situation, step: steps.Step, truth: bool | None, otherwise: int, values: Values
    ) -> Node | Situation:
        frame = now.frame
        if truth is not None:
            return now.to(frame.at + 1 if truth else otherwise, values)
        block = self.scenes[frame.scene].steps[frame.at + 1 : otherwise]
        if block and all(isinstance(each, steps.Offer) for each in block):
            # Choices in doubt are carried to their row as they are, or ten would make a thousand rows.
            keys = {each.key for each in block if isinstance(each, steps.Offer)} - {
                key for key, _ in frame.offered
            }
            return now.to(otherwise, values, offered=frame.offered | {(key, frame.at) for key in keys})
        both = [now.to(frame.at + 1, values), now.to(otherwise, values)]
        return Node(both, fated=True, doubts=facts_deciding(step, frame.scene))
