"""What the player may do now, each with its exact odds."""

from fractions import Fraction

from msgspec import Struct

from game.engine import chores, fights, menus, tactics
from game.engine.commands import (
    Accept,
    Choose,
    Command,
    Dash,
    Faces,
    Flee,
    Guard,
    Manoeuvre,
    Move,
    Overrule,
    Strike,
)
from game.engine.foresight import Prospect, outlook
from game.engine.hero import HERO
from game.engine.manoeuvres import Turn
from game.engine.prose import label
from game.engine.state import DiceCall, State, World
from game.rules.plans import Action, Plan
from game.story.text import Span, Spans


class Option(Struct, frozen=True):
    command: Command
    label: Spans = ()  # a story's own words; narration words a fight's
    barred: str | None = None  # why it cannot be taken
    chance: Fraction | None = None
    plan: Plan | None = None
    prospect: Prospect | None = None  # the fight that it leads straight to

    @property
    def enabled(self) -> bool:
        return self.barred is None


def options(world: World, state: State) -> tuple[Option, ...]:
    """In a fight, the advised move comes first. When a die is asked for, each face has its own number."""
    if isinstance(state.request, DiceCall):
        return tuple(Option(Faces((face + 1,))) for face in range(state.request.dice[0].sides))
    if state.request:
        return Option(Accept()), Option(Overrule())
    if state.ending:
        return ()
    return _in_fight(Turn(world, state)) if state.fight else _in_story(world, state)


def sheet_options(world: World, state: State) -> tuple[Option, ...]:
    """What may be done besides, with the pack, narrator points and companions."""
    return tuple(Option(chore, barred=barred) for chore, barred in chores.chores(world, state).items())


def _in_story(world: World, state: State) -> tuple[Option, ...]:
    menu = menus.current(world, state)
    found = []
    for choice, unmet in menus.shown(world, state, menu):
        with menus.at_line(world, state, choice.line):
            words = label(world, state, choice.label) or (Span("…"),)
            barred = menus.reason(world, state, unmet) if unmet else None
        if unmet:
            found.append(Option(Choose(choice.key), words, barred))
        else:
            ahead = outlook(world, state, menu, choice)
            found.append(Option(Choose(choice.key), words, None, ahead.chance, ahead.plan, ahead.prospect))
    return tuple(found)


def _in_fight(turn: Turn) -> tuple[Option, ...]:
    manoeuvres: list[Manoeuvre] = [tactics.advise(turn)]
    manoeuvres += sorted(turn.strikes(), key=lambda strike: -tactics.worth(turn, strike))
    manoeuvres += turn.remedies()
    for enemy in turn.enemies:
        square = turn.me.square if turn.approach(Action.ATTACK, enemy) else turn.towards(enemy, turn.dashes)
        if square != turn.me.square:
            manoeuvres.append(Dash(square, enemy.id))
    manoeuvres.append(Guard())
    if (square := turn.farthest(turn.moves)) != turn.me.square:
        manoeuvres.append(Move(square))
    if turn.fight.can_flee and turn.me.id == HERO:
        manoeuvres.append(Flee())
    moves = (_with_odds(turn, manoeuvre) for manoeuvre in dict.fromkeys(manoeuvres))
    return (*moves, *map(Option, fights.asides(turn)))


def _with_odds(turn: Turn, manoeuvre: Manoeuvre) -> Option:
    if not isinstance(manoeuvre, Strike | Flee):
        return Option(manoeuvre)
    plan = turn.plan(manoeuvre) if isinstance(manoeuvre, Strike) else turn.plan_flight()
    return Option(manoeuvre, chance=turn.world.rules.odds(plan).chance, plan=plan)
