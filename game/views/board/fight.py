"""A fight: who stands where, and what the fighter whose turn it is can do."""

from collections.abc import Sequence
from functools import cache, cached_property, partial

from msgspec import Struct
from msgspec.structs import replace

from game.engine.combat import tactics
from game.engine.combat.board import Board, grid_with
from game.engine.combat.kits import kit_of
from game.engine.combat.turn import Turn
from game.engine.commands import CombatAction
from game.engine.party.hero import Hero
from game.engine.state import Fight, Fighter, State, World
from game.grid.grid import Grid, Square
from game.rules.health import HERO, Health
from game.story.grounds import Ground
from game.story.maps import Picture
from game.views.board import pieces
from game.views.board.actions import ActionView, ability_view, action_views
from game.views.board.pieces import GoalView, IntentView, StatusView, ThingView
from game.views.board.previews import Preview, preview_move, preview_square
from game.views.faces import foe_face, hero_face
from game.views.health import HealthView, health_view
from game.views.narration.foes import describe_foe, foe_answer, foe_rule
from game.views.narration.ground import word_ground


class FighterView(Struct, frozen=True):
    id: str
    name: str
    icon: str
    friend: bool
    is_hero: bool
    square: Square
    out: bool
    health: HealthView
    description: str  # how a foe or a companion fights
    intent: IntentView | None = None
    statuses: tuple[StatusView, ...] = ()
    facing: Square | None = None  # a step in the direction that its shield faces
    role: str = ""  # leader, keeper, protected or summoned
    rule: str = ""  # of its archetype
    answer: str = ""  # how to beat that rule
    face: str = ""  # a file, as `PageView.picture` is


class FightView(Struct, frozen=True):
    ground: Ground
    picture: Picture | None  # None for ground that was not drawn in Tiled
    round: int
    fighters: tuple[FighterView, ...]  # in turn order
    acting: FighterView
    grid: Grid  # the ground's, with the footing of the things on it
    over: bool = False
    acted: bool = False  # the turn's action has been taken
    things: tuple[ThingView, ...] = ()
    goal: GoalView | None = None

    @property
    def hero(self) -> FighterView:
        return next(fighter for fighter in self.fighters if fighter.is_hero)

    @property
    def enemies(self) -> list[FighterView]:
        return [fighter for fighter in self.fighters if not (fighter.friend or fighter.out)]


def fighter_view(world: World, hero: Hero, fighter: Fighter, health: Health) -> FighterView:
    foe = fighter.foe
    faces = fighter.facing != (0, 0) and "faces" in kit_of(world.fights, fighter).flags
    return FighterView(
        fighter.id,
        fighter.name,
        foe.icon if foe else hero.icon,
        fighter.friend,
        fighter.id == HERO,
        fighter.square,
        fighter.out,
        health_view(world.rules, health, fighting=True),
        describe_foe(fighter.foe, world.rules) if fighter.foe else "",
        statuses=pieces.status_views(world, fighter),
        facing=fighter.facing if faces else None,
        role=fighter.role,
        rule=foe_rule(foe, world.rules) if foe else "",
        answer=foe_answer(foe, world.rules) if foe and not fighter.friend else "",
        face=foe_face(foe, world.scenario) if foe else hero_face(hero).file,
    )


def fight_view(world: World, hero: Hero, fight: Fight, healths: Sequence[Health]) -> FightView:
    """Describe a fight. `healths` are in turn order."""
    fighters = tuple(map(partial(fighter_view, world, hero), fight.fighters, healths))
    ground = fight.ground
    return FightView(
        ground,
        world.scenario.maps[ground.file].picture if ground.file else None,
        fight.round,
        fighters,
        fighters[fight.turn],
        grid_with(world.fights, ground.grid, fight.things) if fight.things else ground.grid,
        fight.outcome is not None,
        fight.acted,
        pieces.thing_views(world, fight.things, ground.style),
        pieces.goal_view(fight),
    )


def current_fight(world: World, state: State, hide_odds: bool) -> FightView | None:
    if (fight := state.fight) is None:
        return None
    healths = [world.rules.health_of(state.party, fighter.id) for fighter in fight.fighters]
    view = fight_view(world, state.hero, fight, healths)
    intents = pieces.intent_views(Board(world, state), hide_odds)
    return replace(view, fighters=tuple(replace(one, intent=intents.get(one.id)) for one in view.fighters))


class TurnView:
    """What the acting fighter can do. It answers on request, since a large ground has many squares.

    Where a method takes `stand`, that is the square to act from, or None for the nearest that serves.
    """

    def __init__(self, world: World, state: State, hide_odds: bool = False) -> None:
        self._turn = turn = Turn(world, state)
        self._hide_odds = hide_odds
        self.square: Square = turn.me.square
        self.move_left: int = turn.move_left
        self.acted: bool = turn.fight.acted
        self._actions = cache(lambda stand: tuple(action_views(turn, stand, hide_odds)))
        self._squares = cache(partial(preview_square, turn, hide_odds=hide_odds))
        self._moves = cache(partial(preview_move, turn, hide_odds=hide_odds))

    @cached_property
    def moves(self) -> frozenset[Square]:
        """The squares that can be reached without a dash, with the fighter's own."""
        return frozenset(self._turn.positioning.moves if self.move_left else ())

    @cached_property
    def dashes(self) -> frozenset[Square]:
        """The squares that can be reached if the turn's action is spent on moving too."""
        turn = self._turn
        return frozenset(turn.positioning.dashes if turn.pace and not turn.fight.acted else ())

    @cached_property
    def advice(self) -> CombatAction:
        return tactics.advise(self._turn)

    def actions(self, stand: Square | None = None) -> tuple[ActionView, ...]:
        return self._actions(stand)

    def from_square(self, action: ActionView, stand: Square) -> ActionView:
        """Return one action as it would be from another square, which is quicker than asking for all."""
        if action.kind not in ("ability", "thing"):
            return action
        return ability_view(self._turn, self._turn.tables.ability(action.key), stand, self._hide_odds)

    def describe(self, square: Square) -> Preview:
        return self._squares(square)

    def preview(self, move: CombatAction) -> Preview:
        return self._moves(move)


def describe_ground(world: World, fight: Fight) -> str:
    return word_ground(fight.ground.grid, world.rules)
