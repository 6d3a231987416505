"""Says what a foe has committed to do: to whom, on which squares, with what chance, and how to spoil it."""

from game.engine.combat import areas, intents
from game.engine.combat.board import Board
from game.engine.state import Fighter
from game.grid.grid import distance
from game.rules.fights.entries import BESIDE, IN_SIGHT, Ability
from game.rules.fights.wording import state_name
from game.rules.roll_plans import TRICKS, Plan
from game.views.narration.combat.fighter_names import name_of
from game.views.narration.ground import word_bearing, word_offset
from game.views.narration.words import capital, count, listing, percent

_SPOILERS = {
    "harm": "hurt them",
    "crowding": "get beside them",
    "outwit": "Outwit them",
    "daunt": "Daunt them",
}


def word_intent(board: Board, foe: Fighter, hide_odds: bool, brief: bool = False) -> str:
    """Return sentences with no subject, such as "Will attack you (58%, for about 3).".

    `brief` leaves out the squares and the advice, for where they are drawn.
    """
    assert foe.intent is not None
    ability = intents.intended(board, foe)
    target = intents.target_of(board, foe, ability)
    if ability is None:
        return "Will stay put." if foe.role == "keeper" else "Will move, with no strike ready."
    deed = f"use {ability.name}" if brief and ability.area else _deed(board, foe, ability, target)
    if not intents.can_carry_out(board, foe, ability):
        return f"Means to {deed}, but {_hindrance(board, foe, ability, target)}."
    if ability.target == "foe" and not ability.area and intents.is_countered(ability, target):
        return f"Will {deed}, and be countered."
    threats = intents.threats_of(board, foe)
    odds = [_stakes(board, one.plan) if one.plan and not hide_odds else "" for one in threats]
    caught = listing([name_of(one.victim) + chance for one, chance in zip(threats, odds, strict=True)])
    if ability.target != "foe":
        said = f"{deed}, who will strike {caught}" if caught else deed
    elif ability.area:
        said = f"{deed}, catching {caught or 'nobody as things stand'}"
    else:
        said = deed + "".join(odds)
    if brief or not any(one.victim.friend for one in threats):
        return f"Will {said}."
    if ability.key == ability.roll:
        return f"Will {said}, if still {_in_reach(ability)}."
    return f"Will {said}. {capital(listing(_answers(board, ability), 'or'))}."


def _deed(board: Board, foe: Fighter, ability: Ability, target: Fighter) -> str:
    assert foe.intent is not None
    if ability.key == ability.roll:
        verb = "try to " * (ability.roll in TRICKS) + ability.name.lower()
        return f"{verb}{' at' * (ability.key == 'cast')} {name_of(target)}"
    squares = foe.intent.squares
    if ability.area == "lane" and squares:
        length = count(len(intents.threatened_squares(board, foe)), "square")
        return f"use {ability.name} down a lane of {length} to the {word_bearing(foe.square, squares[-1])}"
    if ability.area == "around":
        near = "beside them" if ability.size == 1 else f"within {ability.size} squares"
        return f"use {ability.name} on {'everyone' if ability.hits_friends else 'those'} {near}"
    if squares:
        hero = board.fight.hero.square
        nearest = min(squares, key=lambda square: distance(hero, square))
        where = "round you" if nearest == hero else f"that start {word_offset(hero, nearest)} of you"
        return f"use {ability.name} on the {len(squares)} marked squares {where}"
    return f"use {ability.name}" if target.id == foe.id else f"use {ability.name} on {name_of(target)}"


def _hindrance(board: Board, foe: Fighter, ability: Ability, target: Fighter) -> str:
    if "crowding" in ability.broken_by and board.enemies_beside(foe, foe.square):
        return "cannot with an enemy beside them"
    if ability.moves_user and not board.kit(foe).pace:
        return "cannot move"
    if target.out:
        return "is too late"
    if ability.does("order") and areas.reaches(board.grid, ability.reach, foe.square, target.square):
        return "there is nobody for that friend to strike"
    return "has no line of sight" if ability.reach == IN_SIGHT else "cannot reach"


def _in_reach(ability: Ability) -> str:
    return {BESIDE: "beside them", IN_SIGHT: "in sight"}.get(
        ability.reach, f"in sight within {ability.reach}"
    )


def _answers(board: Board, ability: Ability) -> list[str]:
    answers = [_SPOILERS[cause] for cause in ability.broken_by]
    if status := board.tables.statuses.get(ability.countered_by):
        answers.insert(0, "Guard" if status.name == "guard" else f"be {state_name(status.name)}")
    if ability.area:
        answers.insert(0, "step out of the lane" if ability.area == "lane" else "leave those squares")
    elif ability.target == "foe":
        answers.append("get out of sight" if ability.reach == IN_SIGHT else "get out of reach")
    return [*answers, "push them"] if len(answers) < 2 else answers


def _stakes(board: Board, plan: Plan) -> str:
    """Give the chance of a strike and its usual harm, since a graze and a ruin can be equally likely."""
    odds = board.world.rules.odds(plan)
    if not (odds.wounds and odds.successes):
        return f" ({percent(odds.chance)})"
    usual = round(sum(bar.value * bar.count for bar in odds.spread if bar.good) / odds.successes)
    return f" ({percent(odds.chance)}, for about {usual})"
