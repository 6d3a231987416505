"""Gives each move in a fight its label, and says what it costs and what it would do."""

import re

from game.engine import commands
from game.engine.combat import intents
from game.engine.combat.effects import CROWD, push_path
from game.engine.combat.turn import Turn
from game.engine.commands import Dash, Flee, Guard, Move, UseAbility
from game.engine.options import Option
from game.engine.party.techniques import lent_name
from game.engine.state import Fighter, State, World
from game.grid.grid import Square, distance
from game.rules.fights.entries import Ability, Effect
from game.rules.fights.tables import GUARD
from game.rules.fights.wording import describe_ability, describe_status, describe_terrain, state_name
from game.rules.health import HERO
from game.rules.roll_plans import Action
from game.views.narration.combat.costs import ability_costs, walk_costs
from game.views.narration.combat.fighter_names import name_of, names_of, voice_of, whose
from game.views.narration.foes import describe_foe
from game.views.narration.ground import word_offset
from game.views.narration.words import capital, count, listing

Words = tuple[str, str, str, str]  # the label, the detail, the icon, and what else there is to know
_MOVES = {"clear": "Step clear", "flank": "Get behind {}", "goal": "Go to the goal"}


def ability_name(world: World, state: State, key: str) -> str:
    """Return what the acting fighter calls an ability. An invented specialism lends it its name."""
    mine = state.fight is None or state.fight.acting.id == HERO
    lender = lent_name(world.rules, state.hero, key) if mine else ""
    name = world.fights.ability(key).name
    return f"{lender}: {name}" if lender else name


def move_caption(turn: Turn, option: Option, roll: str) -> Words:
    """`roll` is the option's roll in words, if it has one."""
    fight, here, rules = turn.fight, turn.me.square, turn.world.rules
    match option.command:
        case UseAbility() as use:
            return _use(turn, use, option, roll)
        case Dash(square, towards):
            other = fight.fighter(towards) if towards else None
            aim = other.name if other else "the goal" if fight.goal and fight.goal.squares else ""
            detail = _joined(
                count(distance(here, square), "square"), *walk_costs(turn, square), "ends your turn"
            )
            about = f"{capital(other.name)}: {describe_foe(other.foe, rules)}" if other and other.foe else ""
            return f"Dash towards {aim}" if aim else "Dash", detail, "sprint", about
        case Move(square, to_cover, purpose, towards):
            label = _MOVES.get(purpose, "Take cover" if to_cover else "Back away")
            then = "ends your turn" if fight.acted else "you can still act"
            detail = _joined(word_offset(here, square), *walk_costs(turn, square), then)
            return label.format(towards and fight.fighter(towards).name), detail, "footsteps", ""
        case Guard(square):
            helps = describe_status(turn.tables.statuses[GUARD], rules, voice_of(turn.me))
            detail = _joined(
                _after_walk(turn, square or here, helps), *walk_costs(turn, square or here), *_counters(turn)
            )
            return "Guard", detail, "round-shield", ""
        case Flee():
            return "Flee", f"{roll}; failing costs the turn", "run", ""
        case commands.PlayOut():
            detail = "The game takes the advised move every turn, to the end of the fight"
            return "Play the fight for me", detail, "rolling-dices", ""
        case commands.ActFirst():
            return (
                "Act first, and move after",
                "Keeps the turn open for the rest of your move",
                "footsteps",
                "",
            )
        case commands.EndTurn():
            return "End the turn", "Stay where you are", "round-shield", ""
    raise AssertionError(option.command)


def _joined(*parts: str) -> str:
    return capital("; ".join(filter(None, parts)))


def _after_walk(turn: Turn, square: Square, then: str) -> str:
    if square == turn.me.square:
        return then
    return f"Move {turn.positioning.walk().costs[square]}{' first' if not then else f', then {then}'}"


def _counters(turn: Turn) -> list[str]:
    return [
        f"counters {whose(threat.foe)} {threat.ability.name}"
        for threat in intents.threats(turn)
        if threat.victim.id == turn.me.id and threat.ability.countered_by == GUARD
    ]


def _use(turn: Turn, use: UseAbility, option: Option, roll: str) -> Words:
    ability, rules = turn.tables.ability(use.action), turn.world.rules
    affected = turn.affected(use)
    detail = _joined(
        _after_walk(turn, use.square, roll),
        *_results(turn, use, ability, affected),
        *walk_costs(turn, use.square),
        *ability_costs(turn, ability, option.plan),
    )
    if ability.target == "thing":
        more = describe_terrain(turn.terrain_at(turn.square_of(use)), rules)
    else:
        more = describe_ability(ability, rules)
    label = ability_name(turn.world, turn.state, use.action) + _aim(turn, use, ability)
    return label, detail, ability.icon, more


def _aim(turn: Turn, use: UseAbility, ability: Ability) -> str:
    """Return the words that follow an ability's name in its label."""
    if ability.target == "thing":
        return _thing(turn, use)
    if ability.target == "self" or (ability.target == "friend" and ability.area == "around"):
        return ""
    target = turn.fight.fighter(use.target)
    if ability.target == "friend":
        return f" on {'yourself' if target.id == turn.me.id == HERO else name_of(target)}"
    if ability.key == ability.roll and ability.roll is not Action.CAST:
        return f" {target.name}"
    from_afar = ability.roll in (Action.CAST, Action.SHOOT) or ability.area == "burst"
    return f" {'over' if ability.does('vault') else 'at' if from_afar else 'against'} {target.name}"


def _thing(turn: Turn, use: UseAbility) -> str:
    """Name a thing, and say enough to tell this use of it from the others that are listed."""
    square = turn.square_of(use)
    name = turn.name_at(square)
    several = sum(turn.name_at(thing.square) == name for thing in turn.fight.things) > 1
    where = f" that is {word_offset(turn.me.square, square)}" if several else ""
    foes = [one for one in turn.affected(use) if not one.friend]
    return f" the {name.removeprefix('shut ')}{where}{f' on to {names_of(foes)}' * bool(foes)}"


def _results(turn: Turn, use: UseAbility, ability: Ability, affected: list[Fighter]) -> list[str]:
    """Say whom an area catches, and what the ability would do beyond harm by its roll."""
    results = []
    if ability.area and ability.target != "self" and affected != [turn.me]:
        verb = "helps" if ability.target == "friend" else "catches"
        ours = [one for one in affected if one.friend == turn.me.friend and ability.target != "friend"]
        theirs = [one for one in affected if one not in ours]
        own_side = f"{', and ' * bool(theirs)}{names_of(ours)} on your own side" if ours else ""
        results.append(f"{verb} {names_of(theirs)}{own_side}" if affected else "catches nobody")
    if ability.key not in turn.tables.book_actions:
        only = affected[0] if len(affected) == 1 else None
        results += [_effect(turn, use, effect, only) for effect in ability.effects if affected]
    said = "; ".join(filter(None, results))
    merged = re.sub(r"(leaves (you|them) [^;]*); leaves \2 ", r"\1 and ", said)
    return [merged, *_spoiled(turn, ability, use.square, affected)]


def _effect(turn: Turn, use: UseAbility, effect: Effect, only: Fighter | None) -> str:
    rules, tables = turn.world.rules, turn.tables
    match effect.do:
        case "push" if only:
            return _push(turn, use.square, only, effect.amount)
        case "push":
            return f"{'pushes' if effect.amount > 0 else 'pulls'} each {count(abs(effect.amount), 'square')}"
        case "harm":
            return f"deals {rules.word_hits(effect.amount, 'harm')}"
        case "heal":
            return f"restores {rules.word_hits(effect.amount, 'heal')}"
        case "status":
            mine = turn.me.id == HERO and (effect.on == "self" or (only is not None and only.id == HERO))
            return f"leaves {'you' if mine else 'them'} {state_name(tables.statuses[effect.what].name)}"
        case "place":
            terrain = tables.terrains[effect.what]
            return f"sets {terrain.name}s" if terrain.trap else f"leaves {terrain.name}"
        case "summon":
            return "brings help"
    return {
        "swap": "changes places",
        "vault": "lands behind them",
        "order": "makes them strike",
        "lose track": "spoils strikes aimed at you",
    }.get(effect.do, "")


def _push(turn: Turn, start: Square, target: Fighter, squares: int) -> str:
    path, stop = push_path(turn, target, start, squares)
    verb = "pushes" if squares > 0 else "pulls"
    if stop is None and len(path) == 1:
        return "cannot move them"
    if stop is None:
        terrain = turn.terrain_at(path[-1])
        where = f"into the {turn.name_at(path[-1])}" if terrain.standing else word_offset(path[0], path[-1])
        return f"{verb} them {where}"
    other = turn.fighter_at(stop)
    effects = (turn.tables.terrains[CROWD] if other else turn.terrain_at(stop)).collision
    results = [
        turn.world.rules.word_hits(one.amount, "harm") + " each" * bool(other)
        if one.do == "harm"
        else state_name(turn.tables.statuses[one.what].name)
        for one in effects
        if one.do in ("harm", "status")
    ]
    into = name_of(other) if other else f"the {turn.name_at(stop)}"
    return f"{verb} them into {into}{f' ({listing(results)})' * bool(results)}"


def _spoiled(turn: Turn, ability: Ability, start: Square, affected: list[Fighter]) -> list[str]:
    """Name the intents that a success would take away."""
    statuses = turn.tables.statuses
    stops = ability.does("interrupt") or any(
        one.do == "status" and "helpless" in statuses[one.what].flags for one in ability.on_target
    )
    harms = ability.deals_harm or ability.does("harm")
    spoiled = []
    for foe in affected:
        if (intended := intents.intended(turn, foe)) is None:
            continue
        path, bump = push_path(turn, foe, start, ability.amount_of("push"))
        swapped = ability.does("swap") and "steady" not in turn.kit(foe).flags
        moved = swapped or len(path) > 1 or bump is not None
        if stops or moved or ability.roll in intended.broken_by or (harms and "harm" in intended.broken_by):
            spoiled.append(f"{'their' if len(affected) == 1 else whose(foe)} {intended.name}")
    return [f"stops {listing(spoiled)}"] if spoiled else []
