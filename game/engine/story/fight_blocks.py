"""Running a story's `@when` blocks in the middle of a fight."""

from typing import Any

from game.engine import events
from game.engine.combat import changes, deployment, effects
from game.engine.combat.board import Board
from game.engine.combat.changes import change_fight, fight_of
from game.engine.state import Fighter
from game.engine.step_draft import Draft
from game.engine.story import effects as story_effects
from game.engine.story.instructions import HANDLERS
from game.grid.pathfinding import region_of, squares_by_nearness
from game.rules.fights.entries import Effect
from game.rules.health import HERO
from game.story import steps
from game.story.foes import MAX_HITS, Foe
from game.story.names import key_of
from game.story.problems import ContentError, UnplacedError

_CAUSE = "The story"  # A cause with a capital is taken to have been told already, so it is not named.


def run_due_blocks(draft: Draft) -> None:
    """Run each block whose moment has come, in the order written. One may bring on another's moment.

    This ends, since a block runs at most once in a round and has no way to jump back.
    """
    battle, run = draft.step, draft.world.scenario.scenes[draft.frame.scene].steps
    assert isinstance(battle, steps.StartFight)
    while not _is_cut_short(draft):
        if (at := next((at for at in battle.blocks if _is_due(draft, run[at])), None)) is None:
            return
        _run_block(draft, at)


def _is_cut_short(draft: Draft) -> bool:
    return bool(fight_of(draft).outcome) or not draft.rules.health_of(draft.state.party, HERO).left


def _is_due(draft: Draft, when: Any) -> bool:
    fight = fight_of(draft)
    last = next((number for key, number in fight.ran if key == when.key), 0)
    if when.moment == "each round":
        return bool(last < fight.round >= when.round)
    if last:
        return False
    if when.moment == "round":
        return bool(fight.round == when.round)
    named = _named(draft, when.who)
    if when.moment == "out":
        return bool(named) and all(one.out for one in named)
    if when.moment == "runs":
        return any(one.ran_away for one in named)
    rules, party = draft.rules, draft.state.party
    return any(rules.health.is_down_to(rules.health_of(party, one.id), one.id, 2) for one in named)


def _named(draft: Draft, who: str) -> list[Fighter]:
    fighters = fight_of(draft).fighters
    if who == steps.HERO:
        return [one for one in fighters if one.id == HERO]
    if who in (steps.FOES, steps.FRIENDS, steps.EVERYONE):
        return [one for one in fighters if who == steps.EVERYONE or one.friend == (who == steps.FRIENDS)]
    return [one for one in fighters if one.foe and key_of(one.foe.name) == who]


def _run_block(draft: Draft, at: int) -> None:
    key, fight = draft.frame.scene, fight_of(draft)
    scene = draft.world.scenario.scenes[key]
    when = scene.steps[at]
    assert isinstance(when, steps.When)
    change_fight(draft, ran=(*(one for one in fight.ran if one[0] != when.key), (when.key, fight.round)))
    at += 1
    while at < when.otherwise and not fight_of(draft).outcome:
        step = scene.steps[at]
        if draft.trace is not None:
            draft.trace.append((key, at))
        try:
            at = _take(draft, step, at)
        except UnplacedError as mistake:
            if draft.mute:
                break  # A forecast goes on. The fault is reported if real play comes to it.
            raise ContentError(mistake.at(scene.file, step.line)) from None
    draft.end_paragraph()


def _take(draft: Draft, step: steps.Step, at: int) -> int:
    match step:
        case steps.Affect():
            _affect(draft, step)
        case steps.Enter():
            _enter(draft, step)
        case steps.Transform():
            _transform(draft, step)
        case steps.StopFight():
            if not _is_cut_short(draft):
                change_fight(draft, outcome=step.outcome)
        case steps.Effect():
            story_effects.apply(draft, step)
        case _:
            following = HANDLERS[type(step)](draft, step, at)
            assert following is not None
            return following
    return at + 1


def _affect(draft: Draft, step: steps.Affect) -> None:
    amount, named = 0, [one for one in _named(draft, step.who) if not one.out]
    if named and step.amount is not None:
        reason = "the harm" if step.do == "harm" else "the healing"
        amount = min(MAX_HITS, story_effects.amount_of(draft, step.amount, reason))
    draft.end_paragraph()
    for one in named if amount > 0 or step.status else ():
        effects.apply(
            draft, [Effect(step.do, amount, step.status)], effects.Source(_CAUSE, one.id, one.square), one.id
        )


def _enter(draft: Draft, step: steps.Enter) -> None:
    for foe, friend in step.fighters:
        fight = fight_of(draft)
        if friend and any(one.in_party and one.foe == foe for one in fight.fighters):
            continue  # They are here already, as a companion.
        if friend and key_of(foe.name) in draft.state.dead:
            continue
        _introduce(draft, foe)
        posts = (at for at in fight.ground.posts if fight.ground.grid.walkable(at))
        theirs = next(posts, next(one.square for one in fight.fighters if not one.friend))
        effects.bring_in(draft, foe, friend, step.near or (fight.hero.square if friend else theirs))


def _introduce(draft: Draft, foe: Foe) -> None:
    """Tell the foe's look and quirk, unless one like it is in the fight already."""
    if (foe.look or foe.quirk.name) and all(one.foe != foe for one in fight_of(draft).fighters):
        draft.report(events.FoeIntroduced(foe, 1))


def _transform(draft: Draft, step: steps.Transform) -> None:
    """Change each foe of that name who is standing, or if none is, raise the first as the new foe."""
    named = [one for one in _named(draft, step.who) if not one.friend]
    for old in [one for one in named if not one.out] or named[:1]:
        board = Board(draft.world, draft.state)
        fight, grid, square = board.fight, board.grid, old.square
        if old.out and (board.fighter_at(square) or not grid.walkable(square)):
            near = squares_by_nearness(grid, square, region_of(grid, fight.hero.square))
            if (free := next((at for at in near if not board.fighter_at(at)), None)) is None:
                continue
            square = free
        new = deployment.transformed(board, old, step.into, square)
        _introduce(draft, step.into)
        draft.change(party=draft.rules.add_fighter(draft.state.party, new.actor))
        change_fight(
            draft,
            fighters=tuple(new if one.id == old.id else one for one in fight.fighters),
            setbacks=tuple(blow for blow in fight.setbacks if old.id not in (blow.actor, blow.target)),
        )
        draft.report(events.FighterJoined(new, draft.rules.health_of(draft.state.party, new.id), old.name))
        changes.speak(draft, new, "start")
