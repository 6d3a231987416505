"""Carrying out a move or an ability, as a list of tasks that can stop for a narrator point and go on."""

from collections.abc import Callable, Iterable

from game.engine import events
from game.engine.combat import areas, changes, damage, effects
from game.engine.combat.board import Board
from game.engine.combat.changes import change_fight, change_fighter, fight_of, who
from game.engine.combat.intents import is_countered, landing
from game.engine.combat.turn import Turn
from game.engine.party import inventory
from game.engine.state import Fighter, Task
from game.engine.step_draft import Draft
from game.errors import NotAllowed
from game.grid.grid import Square
from game.rules.fights.entries import Ability
from game.rules.fights.tables import GUARD
from game.rules.health import HERO
from game.rules.roll_plans import Action

WEAPON_SLOTS = {Action.ATTACK: "melee", Action.SHOOT: "ranged"}


def run(draft: Draft, first: Iterable[Task]) -> None:
    """Do the tasks in order. If the player must answer first, those that are left wait in the fight."""
    tasks = list(first)
    while tasks and not draft.state.request:
        task = tasks.pop(0)
        actor = fight_of(draft).fighter(task.actor)
        if not actor.out:
            tasks[:0] = _TASKS[task.kind](draft, task, actor)
    if tasks or fight_of(draft).tasks:
        change_fight(draft, tasks=tuple(tasks))


def walking(draft: Draft, turn: Turn, square: Square, dashed: bool = False) -> list[Task]:
    """Spend the movement for a walk, and return its tasks: any free strikes, and then the walk itself."""
    me, positioning = turn.me, turn.positioning
    if square == me.square:
        return []
    walk = positioning.walk(dashed)
    if square not in walk.costs or square in positioning.friends:
        raise NotAllowed("That square is out of reach.")
    change_fight(draft, moved=min(turn.pace, turn.fight.moved + walk.costs[square]))
    strikes = [
        Task("free strike", enemy.id, Action.ATTACK.value, me.id) for enemy in turn.free_strikers(me, square)
    ]
    return [*strikes, Task("dash" if dashed else "walk", me.id, squares=walk.path(square))]


def spend(draft: Draft, user: Fighter, ability: Ability) -> None:
    """Count one use of an ability that has only so many, or that must recharge."""
    if ability.uses:
        change_fighter(draft, user.id, used=(*user.used, ability.key))
    if ability.recharge:
        change_fighter(draft, user.id, recharging=(*user.recharging, (ability.key, ability.recharge)))
    if ability.key in user.from_pack:
        inventory.use_for(draft, ability.key)
        drop_spent_abilities(draft)


def drop_spent_abilities(draft: Draft) -> None:
    """Take from the hero the abilities of the items that they have used up."""
    hero = fight_of(draft).hero
    left = {key for item, _ in inventory.carried(draft.world, draft.state) for key in item.abilities}
    kept = tuple(key for key in hero.actions if key in left or key not in hero.from_pack)
    change_fighter(draft, HERO, actions=kept)


def _walk(draft: Draft, task: Task, actor: Fighter) -> list[Task]:
    change_fighter(draft, actor.id, square=task.squares[-1])
    draft.report(events.Moved(actor, task.squares, task.kind == "dash"))
    return []


def _use(draft: Draft, task: Task, user: Fighter) -> list[Task]:
    """Begin an ability. The task's squares are its area."""
    if (ability := draft.world.fights.find(task.ability)) is None:
        return []
    if ability.is_one_roll:
        return _affect(draft, Task("affect", user.id, ability.key, task.target, (user.square,)), user)
    board = Board(draft.world, draft.state)
    thing = next((one for one in board.fight.things if task.target == areas.thing_id(one.square)), None)
    target = None if ability.target == "thing" else board.fight.fighter(task.target)
    caught = (
        board.caught(ability, user, user.square, task.squares) if ability.area else [target] if target else []
    )
    if ability.key == GUARD:
        draft.report(events.Guarded(user))
    elif ability.area or not ability.roll:
        aimed = board.name_at(thing.square) if thing else ""
        if target and target is not user and not ability.area:
            aimed = "you" if target.id == HERO else target.name
        shown = (
            areas.open_part(board.grid, user.square, task.squares) if ability.area == "lane" else task.squares
        )
        draft.report(
            events.AbilityUsed(who(user), ability.name, ability.icon, aimed, shown, thing is not None)
        )
    if thing:
        changes.use_up_thing(draft, thing)
    if ability.moves_user:
        _move_user(draft, board, ability, user, task.squares, target)
    affects = [Task("affect", user.id, ability.key, one.id, (user.square,)) for one in caught]
    return [
        *affects,
        Task("finish", user.id, ability.key, squares=task.squares or ((target or user).square,)),
    ]


def _move_user(
    draft: Draft,
    board: Board,
    ability: Ability,
    user: Fighter,
    area: tuple[Square, ...],
    target: Fighter | None,
) -> None:
    if ability.area == "lane":
        lane = areas.open_part(board.grid, user.square, area)
        stop = next((number for number, at in enumerate(lane) if board.fighter_at(at)), None)
        path = (user.square, *lane[:stop])
        if stop is None and len(lane) < len(area):
            effects.charge_into(draft, user, path, area[len(lane)])
        else:
            effects.move(draft, user, path, "charged")
    elif target and target is not user:
        far_side = areas.beyond(user.square, target.square)
        square = far_side if ability.does("vault") else landing(board, user, target.square)
        if square and square != user.square and board.grid.walkable(square) and not board.fighter_at(square):
            effects.move(draft, user, (user.square, square), "leapt")


def _affect(draft: Draft, task: Task, user: Fighter) -> list[Task]:
    """Use an ability on one fighter. The task's square, if it has one, is where the user began."""
    board = Board(draft.world, draft.state)
    ability, target = board.tables.find(task.ability), board.fight.fighter(task.target)
    if ability is None or target.out or board.fight.outcome:
        return []
    square, free = task.squares[0] if task.squares else user.square, task.kind == "free strike"
    if is_countered(ability, target):
        draft.report(events.IntentFoiled(who(user), ability.name, "countered"))
        effects.apply(draft, ability.counter, effects.Source(ability.name, target.id, target.square), user.id)
        return []
    if ability.roll is None:
        source = effects.Source(ability.name, user.id, square)
        effects.apply(draft, ability.on_target, source, target.id)
        return source.tasks
    slot = WEAPON_SLOTS.get(ability.roll) if user.id == HERO else None
    if slot and slot not in board.fight.wielded and (slot == "melee" or user.shooter):
        change_fight(draft, wielded=board.fight.wielded | {slot})
    plan = board.plan(ability, user, square, target, free, task.bonus)
    return damage.deal(draft, plan, ability, user, target, square, free)


def _finish(draft: Draft, task: Task, user: Fighter) -> list[Task]:
    """Do what an ability does to the ground and to its user, once it has been used on everyone else."""
    if (ability := draft.world.fights.find(task.ability)) is None:
        return []
    source = effects.Source(ability.name, user.id, user.square)
    for effect in ability.effects:
        if effect.do == "place":
            effects.place(draft, effect.what, task.squares, user.friend)
        elif effect.on == "self":
            effects.apply(draft, [effect], source, user.id)
    if ability.cost:
        effects.wound(draft, *draft.rules.pay_cost(draft.state.party, ability.cost, user.actor))
    return source.tasks


_TASKS: dict[str, Callable[[Draft, Task, Fighter], list[Task]]] = {
    "walk": _walk, "dash": _walk, "use": _use, "affect": _affect, "free strike": _affect, "finish": _finish,
}  # fmt: skip
