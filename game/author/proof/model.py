"""A story played with only some of its facts known.

Whatever is not known may turn out either way, and worst for the player each time. So all that can happen in
play can happen here, and a way out that is sure here is there in play.
"""

from collections.abc import Hashable, Iterable, Sequence

from msgspec.structs import replace

from game.author.proof import luck
from game.author.proof.atlas import facts_deciding, skills_of
from game.author.proof.facts import BUILD, GIVEN, HURT, Asker, facts_in, holds
from game.author.proof.graph import Node
from game.author.proof.knowledge import HERE, Knowledge, Values
from game.author.proof.situations import Situation, Spot
from game.author.proof.waits import explore, menu, presence
from game.rules.simu.party import MOST_DRAWN
from game.story import steps
from game.story.scenario import DEEPEST

_PROSE, _WAITS = (steps.Say, steps.Break), (steps.Menu, steps.Explore)
ENDED = Node(ends=True)


def either(situations: Sequence[object]) -> object:
    """One of them, and the player cannot pick which."""
    return situations[0] if len(situations) == 1 else Node(situations, fated=True)


class Model:
    def __init__(self, knowledge: Knowledge, eager: bool = False) -> None:
        """What a hero brings is settled at a scene that asks about it, or if `eager`, at the start."""
        self.knowledge, self.eager = knowledge, eager
        self.scenes, self.atlas = knowledge.scenario.scenes, knowledge.atlas
        # The first step of every scene, choice and ending that is reached.
        self.passed: set[tuple[str, int]] = set()
        self._asked: dict[str, tuple[dict[int, int], list[int]]] = {}

    def start(self) -> object:
        starts = (Situation((), values) for values in self.knowledge.at_the_start())
        return either([self.enter(each, self.knowledge.scenario.start) for each in starts])

    def enter(self, now: Situation, scene: str, callers: tuple[Spot, ...] = ()) -> object:
        frames, knowledge = (*callers, Spot(scene)), self.knowledge
        counted = knowledge.add(now.values, ("visits", scene), 1, 1)
        return either(
            [
                Situation(frames, knowledge.forget(each, (f.scene for f in frames)), "scene")
                for each in counted
            ]
        )

    def tidy(self, spot: Spot) -> Spot:
        """Less what the rest of its scene never asks."""
        if spot.scene not in self._asked:
            steps_ = self.scenes[spot.scene].steps
            last = {step.roll: at for at, step in enumerate(steps_) if isinstance(step, steps.When)}
            self._asked[spot.scene] = last, [step.to for step in steps_ if isinstance(step, steps.Again)]
        last, loops = self._asked[spot.scene]
        again = spot.again if loops else None
        first = min(
            [spot.at, *(self._menu_of(spot.scene, to) for to in (loops if again is None else [again]))]
        )
        outcomes = frozenset(each for each in spot.outcomes if last.get(each[0], -1) >= first)
        return replace(spot, outcomes=outcomes, again=again)

    def _menu_of(self, scene: str, again: int) -> int:
        return again if isinstance(self.scenes[scene].steps[again], steps.Menu) else again - 1

    def expand(self, now: Hashable) -> Node:
        assert isinstance(now, Situation)
        if now.pause == "scene":
            return self._settle_the_hero(now)
        if now.pause == "roll":
            free, points = self.knowledge.from_the_sheet(now.values)
            others = [[replace(now, values=values) for values in each] for each in (free, points)]
            return Node([replace(now, pause="")], others[0], others[1])
        if now.pause:
            return Node(fault=now.pause)
        steps_, first = self.scenes[now.spot.scene].steps, now.spot.at
        at, risks, doubts = first, list[object](), set[tuple[str, str]]()
        while True:
            step = steps_[at]
            if type(step) in _PROSE and (now.spot.scene, at) not in self.atlas.divisions:
                at += 1
                continue
            if type(step) is steps.Menu:
                # A row that is passed over is not the one that @again goes back to.
                present = {presence(now.spot, choice) for choice in step.choices}
                if present == {False}:
                    return Node([now.to(step.after)], risks, doubts=doubts)
                if True not in present and step.again not in (None, now.spot.again):
                    keys = {choice.key for choice in step.choices}
                    kept = frozenset(each for each in now.spot.offered if each[0] not in keys)
                    risks.append(now.to(step.after, offered=kept))
            if type(step) in _WAITS:
                # The player's choices have keys of their own, so that a real game can be looked up here.
                again = getattr(step, "again", None)
                spot = self.tidy(replace(now.spot, at=at, again=now.spot.again if again is None else again))
                if at != first or spot != now.spot:
                    return Node([replace(now, frames=(*now.frames[:-1], spot))], risks, doubts=doubts)
            for choice, by_zero in self.atlas.divisions.get((now.spot.scene, at), ()):
                shown = choice is None or presence(now.spot, choice)
                if shown is not False and holds(by_zero, self.asker(now)) is not False:
                    risks.append(now.to(at).fault("divide-by-zero"))
                    doubts |= facts_in(by_zero, now.spot.scene)
            if type(step) in _PROSE:
                at += 1
                continue
            onward = self._step(now if now.spot.at == at else now.to(at), step)
            if isinstance(onward, Node):
                if risks:
                    return (
                        Node([onward], risks, doubts=doubts)
                        if onward.moves is None
                        else Node(
                            onward.sure,
                            [*onward.maybe, *risks],
                            onward.points,
                            doubts={*onward.doubts, *doubts},
                            gates=onward.gates,
                            moves=onward.moves,
                        )
                    )
                return onward
            if onward.spot.at <= at:
                return Node([onward], risks, doubts=doubts)
            now, at = onward, onward.spot.at

    def asker(self, now: Situation) -> Asker:
        return self.knowledge.asker(now.values, [each.scene for each in now.frames])

    def _settle_the_hero(self, now: Situation) -> Node:
        knowledge, reads = self.knowledge, self.atlas.reads[now.spot.scene]
        self.passed.add((now.spot.scene, -1))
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
        spot, at, knowledge = now.spot, now.spot.at, self.knowledge
        match step:
            case steps.Menu():
                return menu(self, now, step)
            case steps.Explore():
                return explore(self, now, step)
            case steps.Jump(_, to):
                return now.to(to)
            case steps.Again(_, to):
                return Node([now.to(to if spot.again is None else spot.again)])
            case steps.If(_, condition, otherwise):
                return self._branch(now, step, holds(condition, self.asker(now)), otherwise, now.values)
            case steps.First(_, key, otherwise):
                seen = knowledge.get(now.values, ("seen", key))
                marked = knowledge.put(now.values, ("seen", key), [True])[0]
                return self._branch(now, step, None if seen is None else not seen, otherwise, marked)
            case steps.When(_, roll, outcome, otherwise):
                return now.to(
                    at + 1 if any(n == roll and outcome in came for n, came in spot.outcomes) else otherwise
                )
            case steps.Offer(_, key):
                return now.to(
                    at + 1, offered=frozenset(each for each in spot.offered if each[0] != key) | {(key, -1)}
                )
            case steps.Lot(_, branches):
                return Node([now.to(each) for each in branches])
            case steps.Goto(_, scene):
                return Node([self.enter(now, scene)])
            case steps.Call(_, scene):
                callers = (*now.frames[:-1], self.tidy(replace(spot, at=at + 1)))
                return Node(
                    [now.fault("limit") if len(now.frames) > DEEPEST else self.enter(now, scene, callers)]
                )
            case steps.Return():
                return Node(
                    [Situation(now.frames[:-1], now.values) if now.frames[1:] else now.fault("stray-return")]
                )
            case steps.End():
                self.passed.add((spot.scene, at))
                return ENDED
            case steps.RunOff():
                return Node([now.fault("dead-end")])
            case steps.Check():
                return self._check(now, step)
            case steps.Battle():
                return self._fight(now, step)
        raise AssertionError(step)

    def _effect(self, now: Situation, step: steps.Effect) -> Node | Situation:
        spot, at, knowledge = now.spot, now.spot.at, self.knowledge
        found, by_luck = knowledge.after(now.values, step, [each.scene for each in now.frames])
        kills = isinstance(step, steps.Hurt) and not step.companion and knowledge.switches.deadly
        if len(found) == 1 and not kills:
            return now.to(at + 1, found[0])
        doubts = facts_in(step, spot.scene) | (
            {("item", step.item)} if isinstance(step, steps.Use) else set()
        )
        return Node(
            [now.to(at + 1, each) for each in found], [ENDED] * kills, fated=not by_luck, doubts=doubts
        )

    def _branch(
        self, now: Situation, step: steps.Step, truth: bool | None, otherwise: int, values: Values
    ) -> Node | Situation:
        spot = now.spot
        if truth is not None:
            return now.to(spot.at + 1 if truth else otherwise, values)
        block = self.scenes[spot.scene].steps[spot.at + 1 : otherwise]
        if block and all(isinstance(each, steps.Offer) for each in block):
            # Choices in doubt are carried to their row as they are, or ten would make a thousand rows.
            keys = {each.key for each in block if isinstance(each, steps.Offer)} - {
                key for key, _ in spot.offered
            }
            return now.to(otherwise, values, offered=spot.offered | {(key, spot.at) for key in keys})
        both = [now.to(spot.at + 1, values), now.to(otherwise, values)]
        return Node(both, fated=True, doubts=facts_deciding(step, spot.scene))

    def after(
        self, now: Situation, came: Iterable[str], written: frozenset[str], values: Values
    ) -> Situation:
        spot = now.spot
        others = frozenset(each for each in spot.outcomes if each[0] != spot.at)
        return now.to(
            spot.at + 1,
            values,
            outcomes=others | {(spot.at, written.intersection(came))} if written else others,
        )

    def _check(self, now: Situation, check: steps.Check) -> Node:
        knowledge, values = self.knowledge, self.knowledge.after_a_roll(now.values)
        pause = "roll" if knowledge.switches.narrator_points and any(knowledge.from_the_sheet(values)) else ""

        def after(came: Iterable[str]) -> Situation:
            return replace(self.after(now, came, check.written, values), pause=pause)

        if not check.written:
            return Node([after(())])
        heroes = self._chances(now, check)
        every = {outcome for each in heroes for outcome in each}
        turned = {frozenset(["success"]) if "failure" in each else each | {"benefit"} for each in every}
        points = [after(each) for each in sorted(turned, key=sorted)] * knowledge.switches.narrator_points
        kinds = sorted({tuple(sorted({tuple(sorted(check.written & o)) for o in each})) for each in heroes})
        ways = [Node([after(each) for each in kind]) for kind in kinds]
        # Each outcome is a way on of the roll's own too, so that one good outcome shows what is in doubt.
        maybe = (
            [after(each) for each in sorted({each for kind in kinds for each in kind})]
            if len(kinds) > 1
            else []
        )
        return Node(
            ways, maybe, points, fated=True, doubts=facts_deciding(check, now.spot.scene) if maybe else ()
        )

    def _chances(self, now: Situation, check: steps.Check) -> frozenset[luck.Chances]:
        knowledge, ask, hero = self.knowledge, self.asker(now), self.knowledge.hero
        build, hurt = (knowledge.get(now.values, fact) for fact in (BUILD, HURT))
        levels = [knowledge.get(now.values, ("skill", skill)) for skill in skills_of(check)]
        here = knowledge.get(now.values, ("with", check.by)) if check.by else False
        rollers: list[object] = [hero.sheet if hero else None] * (here != HERE)
        rollers += [knowledge.scenario.allies[check.by]] if here in (None, HERE) else []
        return luck.chances(
            knowledge.switches,
            check,
            knowledge.given(BUILD) if build is None else [build],
            [luck.LEVELS if level is None else (level,) for level in levels],
            range(MOST_DRAWN + 1) if hurt is None else [hurt],
            [(each.value, each.condition is None or holds(each.condition, ask)) for each in check.modifiers],
            rollers,
        )

    def _fight(self, now: Situation, battle: steps.Battle) -> Node:
        knowledge = self.knowledge

        def after(outcome: str) -> object:
            if outcome == "lost" and (knowledge.switches.deadly or outcome not in battle.written):
                return ENDED
            return either(
                [
                    self.after(now, [outcome], battle.written, each)
                    for each in knowledge.after_a_fight(now.values)
                ]
            )

        fled = ["fled"] * ("fled" in battle.written)
        # Some foes cannot hurt some heroes, so losing is a way out only for one who may be unable to win.
        if (not battle.wanted and luck.sure_to_be_winnable(battle.foes)) or knowledge.get(
            now.values, HURT
        ) == 0:
            return Node([after(each) for each in ("won", *fled)], [after("lost")])
        ways = [Node([after(each) for each in (outcome, *fled)]) for outcome in ("won", "lost")]
        return Node(ways, [after("won")], fated=True, doubts=(HURT,))
