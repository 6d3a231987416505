"""The options that the player has now, each with its exact odds."""

from fractions import Fraction
from functools import partial
from typing import Any

from msgspec import Struct

from game.engine.combat import turn_loop
from game.engine.combat.tactics.listed_moves import listed_moves
from game.engine.combat.turn import Turn
from game.engine.commands import (
    Accept,
    ChangeRoll,
    Choose,
    CombatAction,
    Command,
    Faces,
    Flee,
    Go,
    UseAbility,
)
from game.engine.open_table.bookkeeping import clocks_to_tick
from game.engine.open_table.moves import TickClock
from game.engine.party import sheet_actions
from game.engine.simulation.simulated_fights import FightsAhead
from game.engine.state import DiceCall, State, World
from game.engine.step_draft import Draft
from game.engine.story import choices, exploring
from game.engine.story.choice_odds import Outlook, outlook, outlook_of_choice
from game.engine.story.greyed_choice_reasons import why_greyed, word_price
from game.engine.story.instructions import enter
from game.engine.story.prose import label
from game.rules.roll_plans import Plan
from game.story.items import Item
from game.story.problems import UnplacedError
from game.story.text import Span, Spans


class Option(Struct, frozen=True):
    command: Command
    label: Spans = ()  # the story's words for it; a fight's options get theirs from the narration
    barred: str | None = None  # why it cannot be taken
    chance: Fraction | None = None
    plan: Plan | None = None
    prospect: FightsAhead | None = None  # the fights that may come before the next choice
    price: str = ""  # what a choice costs, as in "5 coins"
    about: Item | None = None  # what a choice's `@about` describes
    bars_points: bool = False  # the player has a narrator point, and it could not change the roll

    @property
    def enabled(self) -> bool:
        return self.barred is None


def options(world: World, state: State) -> tuple[Option, ...]:
    """Return the player's options.

    In a fight, the advised move comes first. When a die is asked for, option number N is the face N.
    """
    mode = state.mode
    if mode == "story":
        return _in_story(world, state)
    if isinstance(state.request, DiceCall):
        return tuple(Option(Faces((face + 1,))) for face in range(state.request.dice[0].sides))
    if mode == "table" and state.notebook and state.notebook.offers_tick:
        return *(Option(TickClock(name)) for name in clocks_to_tick(state.notebook)), Option(Accept())
    if state.ending or mode in ("foes", "table", "ask"):
        return ()
    if state.request:
        return Option(Accept()), Option(ChangeRoll())
    return _on_map(world, state) if state.exploring else _in_fight(Turn(world, state))


def sheet_options(world: World, state: State) -> tuple[Option, ...]:
    """Return what the player may do from the sheet, with items, narrator points and companions."""
    return tuple(
        Option(action, barred=barred) for action, barred in sheet_actions.available(world, state).items()
    )


def _with_outlook(
    command: Command,
    words: Spans,
    ahead: Outlook,
    price: str = "",
    about: Item | None = None,
) -> Option:
    return Option(
        command, words, None, ahead.chance, ahead.plan, ahead.prospect, price, about, ahead.bars_points
    )


def _in_story(world: World, state: State) -> tuple[Option, ...]:
    menu = choices.current(world, state)
    found = []
    for choice, unmet in choices.shown(world, state, menu.choices):
        try:
            text: Any = choice.label
            words = (Span(text[0]),) if choice.is_plain else label(world, state, text) or (Span("…"),)
            barred = None if unmet is None else why_greyed(world, state, unmet)
            price = word_price(world, state, choice) if choice.prices and unmet is None else ""
        except UnplacedError as mistake:
            raise choices.fault(world, state, choice.line, mistake) from None
        if choice.may_roll and unmet is None:
            ahead = outlook_of_choice(world, state, menu, choice)
            found.append(_with_outlook(Choose(choice.key), words, ahead, price, choice.about))
        else:
            found.append(Option(Choose(choice.key), words, barred, None, None, None, price, choice.about))
    return tuple(found)


def _on_map(world: World, state: State) -> tuple[Option, ...]:
    def arrive(draft: Draft, number: int) -> None:
        enter(draft, exploring.go(draft, number, walk=False))

    found = []
    for number, (place, way) in exploring.places(world, state).items():
        if way:
            ahead = outlook(world, state, partial(arrive, number=number))
            found.append(_with_outlook(Go(number), (Span(place.name),), ahead))
        else:
            found.append(Option(Go(number), (Span(place.name),), "There is no way there from here"))
    return tuple(found)


def _in_fight(turn: Turn) -> tuple[Option, ...]:
    moves = (with_odds(turn, move) for move in listed_moves(turn))
    return (*moves, *map(Option, turn_loop.free_actions(turn)))


def with_odds(turn: Turn, move: CombatAction) -> Option:
    plan = (
        turn.plan_of(move)
        if isinstance(move, UseAbility)
        else turn.plan_flight()
        if isinstance(move, Flee)
        else None
    )
    return Option(move, chance=turn.world.rules.odds(plan).chance, plan=plan) if plan else Option(move)
