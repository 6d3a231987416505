"""A fight: who stands where, and what a square offers the fighter whose turn it is."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.engine.combat.board import Board
from game.engine.combat.intents import threatened_squares
from game.engine.combat.kits import has_status
from game.engine.combat.turn import Turn
from game.engine.party.hero import HERO
from game.engine.state import Fight, State, World
from game.grid.grid import Square
from game.rules.fights.tables import GUARD
from game.rules.health import Health
from game.story.grounds import Ground
from game.story.maps import Picture
from game.views.health import HealthView, health_view
from game.views.narration.foes import describe_foe
from game.views.narration.ground import TERRAINS, word_ground, word_outlook, word_terrain
from game.views.narration.intents import word_intent
from game.views.narration.words import capital


class IntentView(Struct, frozen=True):
    text: str
    squares: tuple[Square, ...]  # those that it threatens


class FighterView(Struct, frozen=True):
    id: str
    name: str
    icon: str
    friend: bool
    is_hero: bool
    square: Square
    out: bool
    guarding: bool
    health: HealthView
    description: str  # how a foe or a companion fights
    intent: IntentView | None = None


class FightView(Struct, frozen=True):
    ground: Ground
    picture: Picture | None  # None for ground that was not drawn in Tiled
    round: int
    fighters: tuple[FighterView, ...]  # in turn order
    acting: FighterView
    over: bool = False
    acted: bool = False  # the turn's action has been taken
    acting_first: bool = False  # the player has asked to move after acting

    @property
    def hero(self) -> FighterView:
        return next(fighter for fighter in self.fighters if fighter.is_hero)

    @property
    def enemies(self) -> list[FighterView]:
        return [fighter for fighter in self.fighters if not (fighter.friend or fighter.out)]


class SquareView(Struct, frozen=True):
    """What it would mean for the acting fighter to go to a square."""

    title: str
    sentences: tuple[str, ...]
    reached_by: Literal["move", "dash", ""] = ""


def fight_view(world: World, hero_icon: str, fight: Fight, healths: Sequence[Health]) -> FightView:
    """Describe a fight. `healths` are in turn order."""
    fighters = tuple(
        FighterView(
            fighter.id,
            fighter.name,
            fighter.foe.icon if fighter.foe else hero_icon,
            fighter.friend,
            fighter.id == HERO,
            fighter.square,
            fighter.out,
            has_status(fighter, GUARD),
            health_view(world.rules, health, fighting=True),
            describe_foe(fighter.foe, world.rules) if fighter.foe else "",
        )
        for fighter, health in zip(fight.fighters, healths, strict=True)
    )
    ground, over = fight.ground, fight.outcome is not None
    picture = world.scenario.maps[ground.file].picture if ground.file else None
    return FightView(
        ground, picture, fight.round, fighters, fighters[fight.turn], over, fight.acted, fight.lingering
    )


def current_fight(world: World, state: State, hide_odds: bool) -> FightView | None:
    if (fight := state.fight) is None:
        return None
    healths = [world.rules.health_of(state.party, fighter.id) for fighter in fight.fighters]
    view, board = fight_view(world, state.hero.icon, fight, healths), Board(world, state)
    fighters = tuple(
        replace(shown, intent=IntentView(word_intent(board, one, hide_odds), threatened_squares(board, one)))
        if one.intent
        else shown
        for shown, one in zip(view.fighters, fight.fighters, strict=True)
    )
    return replace(view, fighters=fighters)


class TurnView:
    """Where the acting fighter can go. It answers on request, since a large ground has many squares."""

    def __init__(self, world: World, state: State, hide_odds: bool = False) -> None:
        self._turn, self._hide_odds = Turn(world, state), hide_odds
        self.square: Square = self._turn.me.square

    @property
    def moves(self) -> Sequence[Square]:
        """The squares that can be reached without a dash."""
        return self._turn.positioning.moves if self._turn.move_left else ()

    def path_to(self, square: Square) -> Sequence[Square]:
        """Return the way to a square, or nothing if not even a dash reaches it."""
        footing = self._turn.positioning
        return footing.walk(dashing=True).path(square) if square in footing.dashes else ()

    def describe(self, square: Square) -> SquareView:
        turn = self._turn
        terrain, outlook = turn.grid.terrain(square), word_outlook(turn, square)
        name, effect = capital(TERRAINS[terrain]), word_terrain(terrain, turn.world.rules)
        if not turn.grid.walkable(square):
            return SquareView(name, (f"It {effect}.",))
        if square == self.square:
            left = f"{turn.move_left} of {turn.pace} squares are left to move."
            return SquareView("Stay here", _said(left, outlook))
        ground = f"{name} {effect}." if effect else ""
        if square in turn.positioning.moves:
            cost = f"It takes {turn.positioning.walk().costs[square]} of your {turn.move_left}"
            then = "and ends the turn" if turn.fight.acted else "and you can still act"
            return SquareView("Move here", _said(f"{cost}, {then}.", ground, outlook), "move")
        if square in turn.positioning.dashes and not turn.fight.acted:
            cost = "It takes a second move, and so ends your turn."
            return SquareView("Dash here", _said(cost, ground, outlook), "dash")
        return SquareView("Out of reach", _said("You cannot get there this turn.", ground))


def _said(*sentences: str) -> tuple[str, ...]:
    return tuple(filter(None, sentences))


def describe_ground(world: World, fight: Fight) -> str:
    return word_ground(fight.ground.grid, world.rules)
