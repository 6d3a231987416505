"""What a board shows besides its fighters: their intents and statuses, things on the ground, and the goal."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from game.engine.combat import intents
from game.engine.combat.board import Board
from game.engine.state import Fight, Fighter, World
from game.grid.grid import Square
from game.rules.fights.entries import BESIDE
from game.rules.fights.wording import describe_status, describe_terrain, state_name
from game.rules.roll_plans import Plan
from game.story.grounds import Thing
from game.views.narration.combat.fighter_names import voice_of
from game.views.narration.combat.goals import word_goal, word_progress
from game.views.narration.combat.intents import word_intent

IntentShape = Literal["move", "blow", "aim", "area", "lane"]


class ThreatView(Struct, frozen=True):
    """Someone on whom an intent will fall."""

    victim: str
    friend: bool
    start: Square  # of the strike, which a foe may order another to make
    square: Square
    chance: Fraction | None


class IntentView(Struct, frozen=True):
    text: str
    squares: tuple[Square, ...]  # those that it threatens
    name: str = ""  # of its ability, unless it is only to move
    icon: str = "footsteps"
    shape: IntentShape = "move"
    threats: tuple[ThreatView, ...] = ()
    helped: Square | None = None  # of the friend on whom it will be used
    brief: str = ""  # its text without the squares or the advice


class StatusView(Struct, frozen=True):
    key: str
    name: str
    icon: str
    meaning: str = ""

    @property
    def state(self) -> str:
        """Its name as it follows "is"."""
        return state_name(self.name)


class ThingView(Struct, frozen=True):
    kind: str
    square: Square
    icon: str
    name: str
    text: str  # what it does, and what can be done with it


class GoalView(Struct, frozen=True):
    text: str
    progress: str
    squares: tuple[Square, ...]
    held: int = 0
    rounds: int = 0


def chance_of(world: World, plan: Plan | None, hide_odds: bool) -> Fraction | None:
    return None if plan is None or hide_odds else world.rules.odds(plan).chance


def intent_view(board: Board, foe: Fighter, hide_odds: bool) -> IntentView:
    assert foe.intent is not None
    text, brief = (word_intent(board, foe, hide_odds, brief) for brief in (False, True))
    ability = intents.intended(board, foe)
    if ability is None:
        return IntentView(text, (), brief=brief)
    helped = [one.square for one in intents.victims(board, foe)] if ability.target != "foe" else []
    threats = tuple(
        ThreatView(
            threat.victim.id,
            threat.victim.friend,
            helped[0] if helped else foe.square,
            threat.victim.square,
            chance_of(board.world, threat.plan, hide_odds),
        )
        for threat in intents.threats_of(board, foe)
    )
    shape: IntentShape = "blow" if ability.reach == BESIDE and ability.target == "foe" else "aim"
    if foe.intent.squares:
        shape = "lane" if ability.area == "lane" else "area"
    squares = intents.threatened_squares(board, foe)
    return IntentView(
        text, squares, ability.name, ability.icon, shape, threats, next(iter(helped), None), brief
    )


def intent_views(board: Board, hide_odds: bool) -> dict[str, IntentView]:
    return {foe.id: intent_view(board, foe, hide_odds) for foe in board.fight.fighters if foe.intent}


def status_views(world: World, fighter: Fighter) -> tuple[StatusView, ...]:
    held = ((key, world.fights.statuses.get(key)) for key, _ in fighter.statuses)
    return tuple(
        StatusView(
            key,
            status.name,
            status.icon or "hazard-sign",
            describe_status(status, world.rules, voice_of(fighter)),
        )
        for key, status in held
        if status
    )


def thing_views(world: World, things: Sequence[Thing], style: str = "") -> tuple[ThingView, ...]:
    known = ((thing, world.fights.terrains.get(thing.kind)) for thing in things)
    return tuple(
        ThingView(
            thing.kind,
            thing.square,
            terrain.icon or "hazard-sign",
            terrain.names.get(style, terrain.name),
            describe_terrain(terrain, world.rules),
        )
        for thing, terrain in known
        if terrain
    )


def goal_view(fight: Fight) -> GoalView | None:
    if (goal := fight.goal) is None:
        return None
    squares = goal.squares if goal.kind in ("hold", "reach") else ()
    return GoalView(word_goal(fight), word_progress(fight), squares, fight.held, goal.rounds)
