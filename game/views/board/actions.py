"""The actions on a fighter's bar, and the targets of each."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from game.engine.combat.areas import thing_id
from game.engine.combat.kits import turns_to_recharge, uses_left
from game.engine.combat.turn import Turn
from game.engine.commands import CombatAction, EndTurn, Flee, Guard, UseAbility, UseItem
from game.engine.options import with_odds
from game.engine.party import inventory
from game.grid.grid import Square, distance
from game.rules.fights.entries import Ability
from game.rules.fights.tables import FLEE, GUARD
from game.rules.fights.wording import describe_ability, describe_limits, describe_terrain
from game.rules.health import HERO
from game.views.board.pieces import chance_of
from game.views.narration.combat.move_captions import ability_name
from game.views.narration.words import capital, count, so_many

ActionKind = Literal["ability", "thing", "item", "guard", "flee", "end"]
_ACTED = "This turn's action has been taken"
_WALK_FIRST = "Finish your walk first"


class Aim(Struct, frozen=True):
    """One use of an action."""

    move: CombatAction
    square: Square  # of its target
    chance: Fraction | None = None


class ActionView(Struct, frozen=True):
    key: str
    kind: ActionKind
    name: str
    icon: str
    aims: tuple[Aim, ...]  # with the nearest first
    barred: str = ""  # why it has no aims
    note: str = ""  # its limit or its cost, in a word or two
    about: str = ""


def action_views(turn: Turn, stand: Square | None, hide_odds: bool) -> Iterator[ActionView]:
    """Yield every action. Each is made from `stand` or, without that, from the nearest square that serves."""
    for ability in turn.my_kit.abilities:
        if ability.key not in (GUARD, FLEE):
            yield ability_view(turn, ability, stand, hide_odds)
    here, acted = turn.me.square, turn.fight.acted
    barred = _ACTED if acted else ""
    guard = turn.tables.ability(GUARD)
    aim = Aim(Guard(stand), stand or here)
    yield ActionView(GUARD, "guard", guard.name, guard.icon, () if barred else (aim,), barred)
    terrains = (turn.tables.terrains.get(thing.kind) for thing in turn.fight.things)
    for key in dict.fromkeys(terrain.use for terrain in terrains if terrain and terrain.use):
        if use := turn.tables.find(key):
            yield ability_view(turn, use, stand, hide_odds)
    barred = barred or (_WALK_FIRST if stand not in (None, here) else "")
    yield from _items(turn, barred)
    if turn.fight.can_flee and turn.me.id == HERO:
        flee = turn.tables.ability(FLEE)
        aims = () if barred else (_aim(turn, Flee(), here, hide_odds),)
        yield ActionView(FLEE, "flee", flee.name, flee.icon, aims, barred)
    if acted:
        yield ActionView("end", "end", "End turn", "hourglass", (Aim(EndTurn(), here),))


def ability_view(turn: Turn, ability: Ability, stand: Square | None, hide_odds: bool) -> ActionView:
    rules, name, barred = turn.world.rules, ability.name, _why_not_ready(turn, ability)
    kind: ActionKind = "thing" if ability.target == "thing" else "ability"
    if kind == "thing":
        name = f"{name} {turn.name_at(_things_for(turn, ability)[0]).removeprefix('shut ')}"
    elif ability.key not in turn.tables.book_actions:
        name = ability_name(turn.world, turn.state, ability.key)
    uses = [] if barred else (_thing_uses if kind == "thing" else _uses)(turn, ability, stand)
    aims = [_aim(turn, use, turn.square_of(use), hide_odds) for use in uses]
    aims.sort(key=lambda aim: distance(aim.square, stand or turn.me.square))
    limits = ", ".join([*describe_limits(ability), *(f"costs {cost}" for cost in _toll(turn, ability))])
    does = describe_ability(ability, rules)
    if kind == "thing":
        does = describe_terrain(turn.terrain_at(_things_for(turn, ability)[0]), rules)
    about = " ".join(filter(None, (does, limits and f"{capital(limits)}.")))
    barred = "" if aims else barred or _why_no_target(turn, ability, stand)
    return ActionView(ability.key, kind, name, ability.icon, tuple(aims), barred, _note(turn, ability), about)


def _aim(turn: Turn, move: CombatAction, square: Square, hide_odds: bool) -> Aim:
    return Aim(move, square, chance_of(turn.world, with_odds(turn, move).plan, hide_odds))


def _uses(turn: Turn, ability: Ability, stand: Square | None) -> list[UseAbility]:
    found = []
    for target in turn.targets(ability):
        square = stand or turn.me.square
        if target is turn.me or turn.positioning.works_from(ability, square, target.square):
            found.append(UseAbility(ability.key, target.id, square))
        elif stand is None and (use := turn.approach(ability, target)):
            found.append(use)
    return found


def _things_for(turn: Turn, ability: Ability) -> list[Square]:
    kinds = {key for key, terrain in turn.tables.terrains.items() if terrain.use == ability.key}
    return [thing.square for thing in turn.fight.things if thing.kind in kinds]


def _thing_uses(turn: Turn, ability: Ability, stand: Square | None) -> list[UseAbility]:
    """Return a use of each thing. Left to choose the square, it takes the one that catches the most foes."""

    def worth(use: UseAbility) -> int:
        return sum(-1 if one.friend else 1 for one in turn.affected(use))

    uses = [use for use in turn.thing_uses() if use.action == ability.key and stand in (None, use.square)]
    groups = ([use for use in uses if use.target == thing_id(at)] for at in _things_for(turn, ability))
    return [max(group, key=worth) for group in groups if group]


def _items(turn: Turn, barred: str) -> Iterator[ActionView]:
    uses = [] if barred else turn.healing_options()
    for key, held in turn.state.pack.items():
        if (item := inventory.item(turn.world, turn.state, key)).heals:
            aims = tuple(_item_aim(turn, use) for use in uses if use.item == key)
            why = "" if aims else barred or "Nobody within reach needs it"
            about = f"{capital(turn.world.rules.word_healing(item.heals))}. {item.description}".strip()
            note = f"{held} left" if item.consumable else ""
            yield ActionView(f"item {key}", "item", item.name, "health-potion", aims, why, note, about)


def _item_aim(turn: Turn, use: UseItem) -> Aim:
    return Aim(use, turn.fight.fighter(use.who).square)


def _toll(turn: Turn, ability: Ability) -> list[str]:
    toll = (
        turn.world.rules.pay_cost(turn.state.party, ability.cost, turn.me.actor)[1] if ability.cost else None
    )
    return [so_many(toll.amount, turn.health_of(turn.me).unit)] if toll else []


def _note(turn: Turn, ability: Ability) -> str:
    if turns := turns_to_recharge(turn.me, ability):
        return f"in {count(turns, 'turn')}"
    if ability.key in turn.me.from_pack and uses_left(turn.me, ability) != 0:
        return "uses an item"
    if (left := uses_left(turn.me, ability)) is not None:
        return f"{left} left" if left else "used"
    return next((f"−{cost}" for cost in _toll(turn, ability)), "quick" if ability.quick else "")


def _why_not_ready(turn: Turn, ability: Ability) -> str:
    if turn.is_ready(ability):
        return ""
    if uses_left(turn.me, ability) == 0:
        return "It is used up for this fight"
    if turns := turns_to_recharge(turn.me, ability):
        return f"It is ready again in {count(turns, 'turn')}"
    if ability.quick and turn.fight.quick_used:
        return "This turn has had its quick action"
    return _ACTED if turn.fight.acted and not ability.quick else "It needs you to be able to move"


def _why_no_target(turn: Turn, ability: Ability, stand: Square | None) -> str:
    where = "from there" if stand else "this turn"
    if ability.target == "thing":
        return f"None is within reach {where}"
    if not turn.targets(ability):
        return "It has no effect on these foes" if ability.target == "foe" else "Nobody needs it"
    room = ", with room to land behind it" if ability.does("vault") else ""
    return f"No {ability.target} is within reach {where}{room}"
