"""What would come of a walk or an action. The engine carries it out on a copy, as if every roll succeeded."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.engine import events
from game.engine.combat import actions, changes, effects
from game.engine.combat.board import Board
from game.engine.combat.turn import Turn
from game.engine.commands import CombatAction, Dash, Guard, Move, UseAbility
from game.engine.options import Option, with_odds
from game.engine.state import Fighter, Task
from game.engine.step_draft import Draft
from game.grid.grid import Square
from game.rules.dice import Dice, DiceRoller
from game.rules.fights.entries import Ability, Terrain
from game.rules.fights.tables import GUARD
from game.rules.fights.wording import describe_ability, describe_terrain
from game.rules.roll_plans import Action, Plan
from game.story.text import plain
from game.views.board.pieces import IntentView, chance_of, intent_views
from game.views.narration.combat.costs import ability_costs
from game.views.narration.combat.fighter_names import name_of
from game.views.narration.ground import word_outlook, word_terrain
from game.views.narration.narrator import narrate_step
from game.views.narration.option_captions import caption
from game.views.narration.passages import as_text
from game.views.narration.roll_explanations import Explanation, explain_plan
from game.views.narration.words import capital, count, listing, percent

_TOLD = (
    events.Moved, events.Harmed, events.Mended, events.StatusGained, events.IntentFoiled, events.Fell,
    events.FighterJoined,
)  # fmt: skip
_MAX_NAMED = 4


class Line(Struct, frozen=True):
    text: str
    icon: str = ""
    tone: str = "plain"


class Mark(Struct, frozen=True):
    square: Square
    chance: Fraction | None = None


class Preview(Struct, frozen=True):
    title: str
    lines: tuple[Line, ...]
    intents: Mapping[str, IntentView] | None = None  # as they would be after the move or the action
    path: Sequence[Square] = ()
    free_strikes: tuple[Mark, ...] = ()  # where the strikers stand
    area: tuple[Square, ...] = ()
    caught: tuple[Mark, ...] = ()
    shifts: tuple[tuple[str, tuple[Square, ...]], ...] = ()  # who is pushed, leaps or swaps, and their path
    bumps: tuple[Square, ...] = ()  # what stops each push
    roll: Explanation | None = None
    reached_by: Literal["move", "dash", ""] = ""


def preview_square(turn: Turn, square: Square, hide_odds: bool) -> Preview:
    """Describe a square, and what it would mean to end the turn's walk on it."""
    positioning, terrain, name = turn.positioning, turn.terrain_at(square), capital(turn.name_at(square))
    ground = _ground_lines(turn, square, terrain)
    if not turn.grid.walkable(square):
        return Preview(name, ground)
    if square not in positioning.dashes and square != turn.me.square:
        return Preview(f"{name}, out of reach", (Line("You cannot get there this turn."), *ground))
    dashed = square not in positioning.moves and square != turn.me.square
    draft, path, strikes, walk_lines = _walk(turn, square, dashed, hide_odds)
    if square == turn.me.square:
        title, cost = "Stay here", f"{turn.move_left} of {turn.pace} squares are left to move."
    elif dashed:
        title, cost = "Dash here", "It takes your action, and so ends your turn."
    else:
        then = "and ends the turn" if turn.fight.acted else "and you can still act"
        title, cost = (
            "Move here",
            f"It takes {positioning.walk().costs[square]} of your {turn.move_left}, {then}.",
        )
    intents = intent_views(Board(turn.world, draft.state), hide_odds)
    outlook = (Line(text, "eye-shield") for text in (word_outlook(turn, square),) if text)
    lines = (Line(cost, "footsteps"), *walk_lines, *_threat_lines(turn, intents), *ground, *outlook)
    reached_by: Literal["move", "dash", ""] = "dash" if dashed else "move" if len(path) > 1 else ""
    return Preview(title, lines, intents, path, strikes, reached_by=reached_by)


def preview_move(turn: Turn, move: CombatAction, hide_odds: bool) -> Preview:
    world, me, option = turn.world, turn.me, with_odds(turn, move)
    words = caption(world, turn.state, option)
    title = plain(words.label)
    if isinstance(move, Move | Dash):
        walk = preview_square(turn, move.square, hide_odds)
        return Preview(title, walk.lines, walk.intents, walk.path, walk.free_strikes)
    square = getattr(move, "square", None) or me.square
    draft, path, strikes, walk_lines = _walk(turn, square, False, hide_odds)
    roll = explain_plan(world.rules, option.plan, title, None, hide_odds) if option.plan else None
    if isinstance(move, UseAbility):
        lines = [*_roll_lines(turn, move, option.plan), *walk_lines]
    else:
        # The caption from where the fighter stands leaves out the walk, which has its own line.
        detail = (
            caption(world, turn.state, Option(Guard())).detail if isinstance(move, Guard) else words.detail
        )
        lines = [Line(f"{capital(detail)}.", words.icon), *walk_lines]
    if option.chance is not None and not hide_odds:
        title = f"{title}: {percent(option.chance)}"
    use = UseAbility(GUARD, me.id, square) if isinstance(move, Guard) else move
    if not isinstance(use, UseAbility):
        intents = intent_views(turn, hide_odds)
        return Preview(title, (*lines, *_threat_lines(turn, intents)), intents, roll=roll)
    ability, affected = turn.tables.ability(use.action), turn.affected(use)
    rolled = ability.roll is not None and ability.target == "foe"
    caught = tuple(
        Mark(square if one is me else one.square, _chance(turn, ability, square, one, hide_odds))
        for one in affected
    )
    if ability.area and ability.target != "self":
        lines.append(_catch_line(affected, caught, ability))
    before, told = draft.state, len(draft.events)
    bumps = _carry_out(draft, turn, use, ability, affected)
    happened = [event for event in draft.events[told:] if isinstance(event, _TOLD)]
    if outcome := " ".join(map(as_text, narrate_step(world.rules, happened))):
        lines.append(Line(f"If it works: {outcome}" if rolled else outcome, ability.icon, "strong"))
    elif ability.key != GUARD and ability.effects and (affected or not ability.area):
        lines.append(Line(describe_ability(ability, world.rules), ability.icon))
    # A roll may fail, so the danger shown is that which is left if it does.
    intents = intent_views(Board(world, before if rolled else draft.state), hide_odds)
    lines += _threat_lines(turn, intents)
    shifts = tuple((event.fighter.id, event.path) for event in happened if isinstance(event, events.Moved))
    area = turn.area(use) if ability.area else ()
    return Preview(title, tuple(lines), intents, path, strikes, area, caught, shifts, bumps, roll)


def _roll_lines(turn: Turn, use: UseAbility, plan: Plan | None) -> list[Line]:
    """Return the roll with each bonus named, since position is where they come from, and then the costs."""
    roll = turn.world.rules.word_plan(plan, itemised=True) if plan else "use it, with no roll"
    if use.square != turn.me.square:
        roll = f"move {turn.positioning.walk().costs[use.square]}, then {roll}"
    costs = "; ".join(ability_costs(turn, turn.tables.ability(use.action), plan))
    lines = [Line(f"{capital(roll)}.", "rolling-dices")]
    return [*lines, Line(f"{capital(costs)}.", "two-coins", "strong")] if costs else lines


def _chance(
    turn: Turn, ability: Ability, square: Square, target: Fighter, hide_odds: bool
) -> Fraction | None:
    rolled = ability.roll and target is not turn.me
    return chance_of(turn.world, turn.plan(ability, turn.me, square, target) if rolled else None, hide_odds)


def _walk(
    turn: Turn, square: Square, dashed: bool, hide_odds: bool
) -> tuple[Draft, Sequence[Square], tuple[Mark, ...], list[Line]]:
    """Return a draft with the fighter on the square, the way there, and the free strikes that it gives."""
    me, draft = turn.me, Draft(turn.world, turn.state, DiceRoller(Dice(0)))
    if square == me.square:
        return draft, (), (), []
    changes.change_fighter(draft, me.id, square=square)
    attack, strikers = turn.tables.ability(Action.ATTACK), turn.free_strikers(me, square)
    marks = tuple(
        Mark(foe.square, chance_of(turn.world, turn.plan(attack, foe, foe.square, me, free=True), hide_odds))
        for foe in strikers
    )
    named = _few([_with_chance(foe.name, mark.chance) for foe, mark in zip(strikers, marks, strict=True)])
    lines = [Line(f"The walk gives a free strike to {named}.", "crossed-swords", "bad")] if marks else []
    return draft, turn.positioning.walk(dashed).path(square), marks, lines


def _carry_out(
    draft: Draft, turn: Turn, use: UseAbility, ability: Ability, affected: list[Fighter]
) -> tuple[Square, ...]:
    """Do all that an ability does but for the harm of its rolls. Return the squares that stop its pushes."""
    me, bumps = turn.me, []
    if ability.roll is None and not ability.does("order"):
        actions.run(
            draft, [Task("use", me.id, ability.key, use.target, turn.area(use) if ability.area else ())]
        )
        return ()
    source = effects.Source(ability.name, me.id, use.square)
    for one in affected:
        board = Board(turn.world, draft.state)
        target = board.fight.fighter(one.id)
        if ability.does("push") and not target.out:
            bumps.append(effects.push_path(board, target, use.square, ability.amount_of("push"))[1])
        if target.intent and (intended := turn.tables.find(target.intent.ability)):
            harmed = ability.deals_harm and "harm" in intended.broken_by
            if harmed or ability.roll in intended.broken_by:
                changes.interrupt(draft, target)
        effects.apply(draft, ability.on_target, source, one.id)
    return tuple(filter(None, bumps))


def _catch_line(affected: list[Fighter], caught: tuple[Mark, ...], ability: Ability) -> Line:
    names = [_with_chance(name_of(one), mark.chance) for one, mark in zip(affected, caught, strict=True)]
    hurts_friend = ability.target != "friend" and any(one.friend for one in affected)
    own_side = " That includes your own side." if hurts_friend else ""
    return Line(
        f"It catches {_few(names) or 'nobody'}.{own_side}", "targeting", "bad" if own_side else "plain"
    )


def _threat_lines(turn: Turn, intents: Mapping[str, IntentView]) -> list[Line]:
    if not turn.tables.intents:
        return []
    me = turn.me
    strikes = [
        _with_chance(f"{turn.fight.fighter(foe).name}'s {intent.name}", threat.chance)
        for foe, intent in intents.items()
        for threat in intent.threats
        if threat.victim == me.id
    ]
    if not strikes:
        return [Line(f"No intent will strike {name_of(me)}.", "round-shield", "good")]
    return [Line(f"Coming at {name_of(me)}: {_few(strikes)}.", "hazard-sign", "bad")]


def _ground_lines(turn: Turn, square: Square, terrain: Terrain) -> tuple[Line, ...]:
    rules, name, thing = turn.world.rules, capital(turn.name_at(square)), turn.thing_at(square)
    footing, goal = word_terrain(turn.grid.terrain(square), rules), turn.fight.goal
    lines = [Line(f"{name} {footing}.", terrain.icon or "stone-path")] if footing else []
    if turn.tables.free_strikes and (does := describe_terrain(replace(terrain, lasts=0), rules)):
        harmful = terrain.standing and not (terrain.trap and thing and thing.friend)
        lines.append(Line(does, terrain.icon or "push", "bad" if harmful else "plain"))
    if thing and thing.rounds:
        lines.append(Line(f"The {name.lower()} lasts {count(thing.rounds, 'more round')}.", "hourglass"))
    if goal and goal.kind in ("hold", "reach") and square in goal.squares:
        lines.append(Line("It is one of the goal's squares.", "flying-flag", "good"))
    return tuple(lines)


def _with_chance(name: str, chance: Fraction | None) -> str:
    return name if chance is None else f"{name} ({percent(chance)})"


def _few(names: list[str]) -> str:
    if len(names) > _MAX_NAMED + 1:
        names = [*names[:_MAX_NAMED], f"{len(names) - _MAX_NAMED} more"]
    return listing(names)
