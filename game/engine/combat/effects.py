"""Carrying out the effects that abilities, statuses and terrain are built from."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from game.engine import events
from game.engine.combat import areas, changes, deployment
from game.engine.combat.board import Board
from game.engine.combat.changes import change_fight, change_fighter, fight_of, who
from game.engine.combat.intents import ordered_strike
from game.engine.combat.kits import kit_of
from game.engine.party import members
from game.engine.state import Fighter, Task
from game.engine.step_draft import Draft
from game.grid.grid import WALL, Square
from game.rules.fights.entries import Effect
from game.rules.health import Wound
from game.story.foes import Foe, foe_from
from game.story.grounds import Thing

CROWD = "crowd"  # the terrain of a square that somebody is on


class Source(Struct):
    """Where some effects come from."""

    name: str
    user: str  # a fighter's id
    square: Square  # pushes lead away from here
    tasks: list[Task] = []  # the strikes that these effects have ordered


def apply(draft: Draft, effects: Sequence[Effect], source: Source, fighter_id: str) -> None:
    """Carry out the effects on a fighter, for as long as that fighter is in the fight."""
    for effect in effects:
        if not (fighter := fight_of(draft).fighter(fighter_id)).out:
            _EFFECTS[effect.do](draft, effect, source, fighter)


def wound(draft: Draft, party: object, taken: Wound | None, yields: bool = False) -> None:
    """Store the party as a wound has left it, and do what follows from that wound."""
    if taken is None:
        return
    rules, tables = draft.rules, draft.world.fights
    fighter, health = fight_of(draft).fighter(taken.who), rules.health_of(party, taken.who)
    draft.report(events.Wounded(fighter.name, taken, health, fighter.friend, in_fight=True))
    if fighter.in_party and not draft.mute:
        members.set_health(draft, party)
    else:
        draft.change(party=party)
    if not health.left:
        dies = fighter.friend and rules.switches.deadly
        stubborn = fighter.foe and fighter.foe.never_yields
        changes.fall(draft, fighter, "yields" if yields and not (dies or stubborn) else "down")
        return
    if fighter.intent and not taken.cost:
        ability = tables.find(fighter.intent.ability)
        if ability and "harm" in ability.broken_by:
            changes.interrupt(draft, fighter)
    if fighter.foe and not fighter.halved and rules.health.is_down_to(health, fighter.id, 2):
        change_fighter(draft, fighter.id, halved=True)
        changes.speak(draft, fighter, "half")
        for name, effects in kit_of(tables, fighter).at_half:
            apply(draft, effects, Source(name, fighter.id, fighter.square), fighter.id)


def stand_on(draft: Draft, fighter: Fighter) -> None:
    """Do what the thing under a fighter does to them, if there is one."""
    board = Board(draft.world, draft.state)
    thing, terrain = board.thing_at(fighter.square), board.terrain_at(fighter.square)
    if thing and terrain.standing and not (terrain.trap and thing.friend == fighter.friend):
        if terrain.trap:
            changes.use_up_thing(draft, thing)
        source = Source(f"the {board.name_at(fighter.square)}", fighter.id, fighter.square)
        apply(draft, terrain.standing, source, fighter.id)


def move(draft: Draft, fighter: Fighter, path: tuple[Square, ...], how: str, into: str = "") -> None:
    """Move a fighter by other means than walking, which gives nobody a free strike."""
    if len(path) > 1:
        change_fighter(draft, fighter.id, square=path[-1])
        if not (fighter.friend or (fight := fight_of(draft)).acting.friend):
            change_fight(draft, newcomers=fight.newcomers | {fighter.id})
        draft.report(events.Moved(fighter, path, how=how, into=into))


def place(draft: Draft, kind: str, squares: Sequence[Square], friend: bool) -> None:
    """Put a thing on each of the squares that has room for one."""
    board = Board(draft.world, draft.state)
    terrain = board.tables.terrains[kind]
    needs_room = terrain.trap or terrain.footing not in ("floor", "rough")
    free = [
        at
        for at in squares
        if board.grid.walkable(at)
        and not board.terrain_at(at).use
        and not (needs_room and board.fighter_at(at))
    ]
    kept = (thing for thing in board.fight.things if thing.square not in free)
    changes.set_things(draft, (*kept, *(Thing(kind, at, terrain.lasts, friend) for at in free)))


def _harm(draft: Draft, effect: Effect, source: Source, fighter: Fighter) -> None:
    draft.report(events.Harmed(who(fighter), effect.amount, source.name))
    wound(draft, *draft.rules.harm_in_fight(draft.state.party, fighter.actor, effect.amount))


def _heal(draft: Draft, effect: Effect, source: Source, fighter: Fighter) -> None:
    rules, before = draft.rules, draft.rules.health_of(draft.state.party, fighter.id)
    party = rules.heal_in_fight(draft.state.party, fighter.id, effect.amount)
    if (after := rules.health_of(party, fighter.id)) != before:
        draft.report(events.Mended(who(fighter), before, after))
        members.set_health(draft, party)


def push_path(
    board: Board, fighter: Fighter, away_from: Square, squares: int
) -> tuple[tuple[Square, ...], Square | None]:
    """Return the path of a push, or of a pull if `squares` is negative, and any square that stops it."""
    path, (dx, dy) = [fighter.square], areas.direction(away_from, fighter.square)
    if "steady" in board.kit(fighter).flags or (dx, dy) == (0, 0):
        return tuple(path), None
    for _ in range(abs(squares)):
        x, y = path[-1]
        step = (x + dx, y + dy) if squares > 0 else areas.ray((x, y), away_from, 1)[0]
        if step == away_from:
            break
        if not (board.grid.walkable(step) and board.grid.touches((x, y), step)) or board.fighter_at(step):
            return tuple(path), _obstacle(board, (x, y), step)
        path.append(step)
    return tuple(path), None


def _obstacle(board: Board, start: Square, step: Square) -> Square:
    """Return the square that stops a step: the step's own, or the corner of wall that it would cut."""
    corners = (start[0], step[1]), (step[0], start[1])
    return (
        step
        if board.grid.touches(start, step)
        else next(at for at in corners if board.grid.terrain(at) == WALL)
    )


def _push(draft: Draft, effect: Effect, source: Source, fighter: Fighter) -> None:
    board = Board(draft.world, draft.state)
    path, stop = push_path(board, fighter, source.square, effect.amount)
    if len(path) == 1 and stop is None:
        return
    move(draft, fighter, path, "pushed")
    changes.interrupt(draft, fighter)
    if stop:
        other = board.fighter_at(stop)
        terrain = board.tables.terrains[CROWD] if other else board.terrain_at(stop)
        cause = Source(terrain.name if other else f"the {board.name_at(stop)}", fighter.id, stop)
        for hit in filter(None, (fighter, other)):
            apply(draft, terrain.collision, cause, hit.id)
    if len(path) > 1 and not (moved := fight_of(draft).fighter(fighter.id)).out:
        stand_on(draft, moved)


def charge_into(draft: Draft, fighter: Fighter, path: tuple[Square, ...], step: Square) -> None:
    """Move a fighter who charges along the path and is stopped at `step`, and do what that terrain does."""
    board = Board(draft.world, draft.state)
    stop = _obstacle(board, path[-1], step)
    move(draft, fighter, path, "charged", name := board.name_at(stop))
    apply(draft, board.terrain_at(stop).crash, Source(f"the {name}", fighter.id, stop), fighter.id)


def _swap(draft: Draft, effect: Effect, source: Source, fighter: Fighter) -> None:
    user = fight_of(draft).fighter(source.user)
    if user.out or user.id == fighter.id or "steady" in kit_of(draft.world.fights, fighter).flags:
        return
    move(draft, user, (user.square, fighter.square), "swapped")
    move(draft, fighter, (fighter.square, user.square), "swapped")
    changes.interrupt(draft, fighter)


def _status(draft: Draft, effect: Effect, source: Source, fighter: Fighter) -> None:
    changes.give_status(draft, fighter, effect.what)


def _clear(draft: Draft, effect: Effect, source: Source, fighter: Fighter) -> None:
    statuses = draft.world.fights.statuses
    changes.end_statuses(
        draft, fighter, {key for key, _ in fighter.statuses if key in statuses and statuses[key].bad}
    )


def _interrupt(draft: Draft, effect: Effect, source: Source, fighter: Fighter) -> None:
    changes.interrupt(draft, fighter)


def _lose_track(draft: Draft, effect: Effect, source: Source, fighter: Fighter) -> None:
    for enemy in fight_of(draft).enemies(fighter):
        if enemy.intent and enemy.intent.target == fighter.id and not enemy.intent.squares:
            changes.interrupt(draft, enemy, "missed")


def _summon(draft: Draft, effect: Effect, source: Source, fighter: Fighter) -> None:
    side = fight_of(draft).fighter(source.user).friend
    foe = draft.world.scenario.summoned.get(effect.what) or foe_from(
        draft.world.fights.creatures[effect.what]
    )
    bring_in(draft, foe, side, fighter.square)


def bring_in(draft: Draft, foe: Foe, friend: bool, near: Square) -> None:
    """Add a fighter on the free square nearest to `near`, if there is room for one."""
    if joined := deployment.newcomer(Board(draft.world, draft.state), foe, friend, near):
        party = draft.rules.add_fighter(draft.state.party, joined.actor)
        draft.change(party=party)
        change_fight(draft, fighters=(*fight_of(draft).fighters, joined))
        draft.report(events.FighterJoined(joined, draft.rules.health_of(party, joined.id)))
        changes.speak(draft, joined, "start")


def _order(draft: Draft, effect: Effect, source: Source, fighter: Fighter) -> None:
    board = Board(draft.world, draft.state)
    # One who has moved since the player's turn would make a strike that no intent showed.
    if fighter.id in board.fight.newcomers:
        return
    if strike := ordered_strike(board, fighter, board.fight.fighter(source.user)):
        ability, target = strike
        source.tasks.append(
            Task("affect", fighter.id, ability.key, target.id, (fighter.square,), effect.amount)
        )


def _done_elsewhere(draft: Draft, effect: Effect, source: Source, fighter: Fighter) -> None:
    """These concern the ability's squares and not one fighter, so `actions.py` carries them out."""


_EFFECTS: dict[str, Callable[[Draft, Effect, Source, Fighter], None]] = {
    "harm": _harm, "heal": _heal, "push": _push, "swap": _swap, "status": _status, "clear": _clear,
    "interrupt": _interrupt, "lose track": _lose_track, "summon": _summon, "order": _order,
    "place": _done_elsewhere, "leap": _done_elsewhere, "vault": _done_elsewhere,
}  # fmt: skip
