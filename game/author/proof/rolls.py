"""Where the dice decide, when only some facts are known: a check, or a fight."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.author.proof import luck
from game.author.proof.atlas import facts_deciding, skills_of
from game.author.proof.facts import BUILD, HURT, holds
from game.author.proof.graph import ENDED, Node, either
from game.author.proof.knowledge import HERE
from game.author.proof.situations import Situation
from game.rules.simu.party import MOST_DRAWN
from game.story import steps

if TYPE_CHECKING:
    from game.author.proof.model import Model


def roll(model: "Model", now: Situation, check: steps.Check) -> Node:
    has_points, values = model.knowledge.switches.narrator_points, model.effects.after_a_roll(now.values)
    pause = "roll" if has_points and any(model.effects.from_the_sheet(values)) else ""

    def after(came: Iterable[str]) -> Situation:
        return replace(now.after_roll(came, check.written, values), pause=pause)

    if not check.written:
        return Node([after(())])
    heroes = _chances(model, now, check)
    every = {outcome for each in heroes for outcome in each}
    turned = {frozenset(["success"]) if "failure" in each else each | {"benefit"} for each in every}
    points = [after(each) for each in sorted(turned, key=sorted)] if has_points else []
    kinds = sorted({tuple(sorted({tuple(sorted(check.written & o)) for o in each})) for each in heroes})
    ways = [Node([after(each) for each in kind]) for kind in kinds]
    if len(kinds) <= 1:
        return Node(ways, [], points, fated=True)
    # Each outcome is a way on of the roll's own too, so that one good outcome shows what is in doubt.
    maybe = [after(each) for each in sorted({each for kind in kinds for each in kind})]
    return Node(ways, maybe, points, fated=True, doubts=facts_deciding(check, now.frame.scene))


def _chances(model: "Model", now: Situation, check: steps.Check) -> frozenset[luck.Chances]:
    knowledge, ask, hero = model.knowledge, model.asker(now), model.knowledge.hero
    build, hurt = (knowledge.get(now.values, fact) for fact in (BUILD, HURT))
    levels = [knowledge.get(now.values, ("skill", skill)) for skill in skills_of(check)]
    here = knowledge.get(now.values, ("with", check.by)) if check.by else False
    rollers: list[object] = []
    if here != HERE:
        rollers.append(hero.sheet if hero else None)
    if here in (None, HERE):
        rollers.append(knowledge.scenario.allies[check.by])
    return luck.chances(
        knowledge.switches,
        check,
        knowledge.given(BUILD) if build is None else [build],
        [luck.LEVELS if level is None else (level,) for level in levels],
        range(MOST_DRAWN + 1) if hurt is None else [hurt],
        [(each.value, each.condition is None or holds(each.condition, ask)) for each in check.modifiers],
        rollers,
    )


def fight(model: "Model", now: Situation, battle: steps.Battle) -> Node:
    knowledge = model.knowledge

    def after(outcome: str) -> object:
        if outcome == "lost" and (knowledge.switches.deadly or outcome not in battle.written):
            return ENDED
        left = model.effects.after_a_fight(now.values)
        return either([now.after_roll([outcome], battle.written, each) for each in left])

    fled = ["fled"] if "fled" in battle.written else []
    # Some foes cannot hurt some heroes, so losing is a way out only for one who may be unable to win.
    winnable = not battle.wanted and luck.sure_to_be_winnable(battle.foes)
    if winnable or knowledge.get(now.values, HURT) == 0:
        return Node([after(each) for each in ("won", *fled)], [after("lost")])
    ways = [Node([after(each) for each in (outcome, *fled)]) for outcome in ("won", "lost")]
    return Node(ways, [after("won")], fated=True, doubts=(HURT,))
