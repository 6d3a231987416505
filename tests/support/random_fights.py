"""Random fights, with every kind of hero, foe, thing and goal, and the checks that hold at each step."""

from random import Random

import pytest
from msgspec.structs import replace

from game.content.hero_files import ready_made
from game.content.tables import archetypes, quirks, ruleset
from game.engine import events
from game.engine.combat import intents, turn_loop
from game.engine.combat.board import Board
from game.engine.combat.turn import Turn
from game.engine.commands import (
    ChangeEarlierRoll,
    Dash,
    EndTurn,
    Faces,
    Flee,
    Guard,
    Move,
    PlayOut,
    UseAbility,
)
from game.engine.options import options
from game.engine.step import step
from game.errors import NotAllowed
from game.grid.grid import Grid, distance
from game.rules.gear import Gear
from game.rules.switches import NAMES, values_of
from game.story.foes import FightGoal, foe_from
from game.story.grounds import Ground, Thing

TABLES = ruleset("usr").fights
GEAR = ("light", "medium", "heavy")


def random_hero(luck):
    skills = luck.sample(TABLES.techniques, 4)
    upgrades = [(skill, luck.choice(pair)) for skill in skills[:3] for pair in TABLES.ability(skill).upgrades]
    return replace(
        luck.choice(ready_made()),
        techniques=tuple(skills),
        upgrades=tuple(upgrades),
        spells=tuple(luck.sample(TABLES.spells, 2)),
        weapon=Gear(luck.choice(GEAR), ranged=luck.random() < 0.3),
        armour=luck.choice([None, *map(Gear, GEAR)]),
    )


def random_rules(luck):
    rulings = {name: luck.choice(values_of(name)) for name in NAMES}
    rulings["fights"] = "plain" if luck.random() < 0.1 else "tactical"
    return [f"{name}={value}" for name, value in rulings.items()]


def random_story(luck):
    kinds, lines = list(archetypes()), ["@item Salve: consumable, heals d6"]
    foes, allies = range(luck.randint(1, 5)), range(luck.choice([0, 0, 1, 2]))
    for n in foes:
        lines += [f"@foe Foe{n}: {luck.choice(kinds)}"]
        lines += [f"  quirk: {luck.choice(list(quirks()))}"] * (luck.random() < 0.4)
    lines += [f"@ally Ally{n}: {luck.choice(kinds)}" for n in allies]
    lines += ["# A", "@give Salve", f"@hurt {luck.choice([0, 0, 3, 7])}", *(f"@join Ally{n}" for n in allies)]
    lines += [f"@fight {', '.join(f'Foe{n}' for n in foes)}", "@won", "  @end victory: Won"]
    return "\n".join([*lines, *["@fled"] * (luck.random() < 0.2), "@end other"])


def random_ground(luck):
    width, height = luck.randint(6, 12), luck.randint(5, 8)
    rows = ["".join(luck.choices(".,o~#", [30, 2, 2, 2, 4], k=width)) for _ in range(height)]
    grid = Grid(tuple(rows))
    free = [(x, y) for y in range(height) for x in range(width) if grid.walkable((x, y))]
    start, *rest = luck.sample(free, 14)
    things = tuple(Thing(luck.choice(["door", "brazier", "stack", "drop"]), at) for at in rest[5:11])
    goal = luck.choice(
        [
            None,
            None,
            FightGoal("hold", 4, tuple(rest[11:])),
            FightGoal("reach", 0, tuple(rest[11:])),
            FightGoal("protect", 5, tuple(rest[11:]), foe_from(TABLES.creatures["bystander"])),
            FightGoal("leader"),
        ]
    )
    return Ground("Yard", "field", grid, start, tuple(rest[:5]), things=things), goal


def start_random_fight(seed, play, monkeypatch):
    luck = Random(seed)
    (ground, goal), set_out = random_ground(luck), getattr(turn_loop.set_out, "real", turn_loop.set_out)

    def on_that_ground(draft, foes, _ground, can_flee, _goal):
        return set_out(draft, foes, ground, can_flee, goal)

    on_that_ground.real = set_out
    monkeypatch.setattr(turn_loop, "set_out", on_that_ground)
    how = {"hero": random_hero(luck), "rules": random_rules(luck), "ask": luck.random() < 0.2}
    return play(random_story(luck), seed=seed, **how).game, luck


def check_board(world, state):
    board = Board(world, state)
    standing = [each for each in state.fight.fighters if not each.out]
    assert len({each.square for each in standing}) == len(standing)
    assert all(board.grid.walkable(each.square) for each in standing)
    assert len({thing.square for thing in state.fight.things}) == len(state.fight.things)
    assert all(board.health_of(each).left <= board.health_of(each).full for each in standing)
    if state.mode == "fight":
        assert all(board.health_of(each).left for each in standing)
        assert not state.fight.tasks


def check_reload(game, command):
    """The stored step gives an equal state, which offers and does the same."""
    world = game.world
    restored, notices = game.history.restore(len(game.history.steps) - 1)
    assert (restored, notices) == (game.state, [])
    assert options(world, restored) == game.options
    assert step(world, restored, command) == step(world, game.state, command)


def rolls(happened):
    return [event for event in happened if isinstance(event, events.Struck)]


def check_options(world, state, offered):
    """Each can be taken, and its first roll is the one that it shows."""
    state = replace(state, dice=replace(state.dice, ask=False))
    for option in offered:
        after, happened = step(world, state, option.command)
        if after.fight:
            check_board(world, after)
        first = next(iter(rolls(happened)), None)
        if option.plan and first and not first.free:
            assert option.chance == world.rules.odds(option.plan).chance
            aimed = isinstance(option.command, Flee) or first.target.id == option.command.target
            assert first.roll.plan == option.plan or (
                not aimed and world.fights.ability(option.command.action).area
            )
        assert first or not option.plan or any(isinstance(event, events.Fell) for event in happened)


def check_intents(world, state):
    """If the hero stands still, each foe's roll is the one shown, until some dice have changed the fight."""
    fight = state.fight
    if fight.acted or sum(each.friend for each in fight.fighters) > 1 or world.fights.plain:
        return 0
    shown = [threat.plan for threat in intents.threats(Board(world, state))]
    _, happened = step(world, replace(state, dice=replace(state.dice, ask=False)), Dash(fight.acting.square))
    compared = 0
    for event in happened:
        if isinstance(event, events.Struck) and event.target.id == fight.acting.id:
            assert event.roll.plan in shown
            compared += 1
            if event.roll.success or event.roll.plan.drawn or event.target.statuses or event.fighter.statuses:
                break
        elif isinstance(event, events.Wounded | events.Fell | events.TurnLost):
            break
        elif isinstance(event, events.Moved) and distance(event.path[0], fight.acting.square) == 1:
            break  # One who leaves the hero's side takes its help away from the others.
    return compared


def check_refusals(game, luck):
    """Any command is either refused, changing nothing, or leaves a legal board."""
    world, state = game.world, game.state
    fight, turn = state.fight, Turn(world, state)
    square = luck.randint(-1, 12), luck.randint(-1, 8)
    targets = [each.id for each in fight.fighters] + [
        f"thing {x} {y}" for x, y in (t.square for t in fight.things)
    ]
    key = luck.choice([*turn.me.actions, *TABLES.written, "", "attack+nothing"])
    for command in (
        UseAbility(key, luck.choice([*targets, "nobody", "thing"]), luck.choice([square, turn.me.square])),
        luck.choice([Move, Dash, Guard])(square),
    ):
        try:
            after, _ = step(world, state, command)
        except NotAllowed:
            continue
        assert (
            not isinstance(command, UseAbility)
            or command.target.startswith("thing")
            or key in turn.me.actions
        )
        if after.fight:
            check_board(world, after)
    spent = [UseAbility(Turn(world, state).me.actions[0], turn.nearest.id, turn.me.square), Guard(), Flee()]
    steps = len(game.history.steps)
    for command in (ChangeEarlierRoll(99), Move((-1, -1)), *(spent if fight.acted else [EndTurn()])):
        with pytest.raises(NotAllowed):
            game.take(command)
    assert (game.state, len(game.history.steps)) == (state, steps)


def play_and_check(game, luck, options_tried=3):
    """Play at random to the end. Return the kinds of stop at which the game was reloaded."""
    world, stops = game.world, set()
    for _ in range(3000):
        state = game.state
        if state.ending:
            return stops
        offered = list(game.options)
        if state.fight:
            check_board(world, state)
            stops |= {state.mode} | {f"before {task.kind}" for task in state.fight.tasks}
        if state.mode == "fight":
            offered = [each for each in offered if each.command != PlayOut() or luck.random() < 0.2]
            check_options(world, state, luck.sample(offered, min(options_tried, len(offered))))
            check_refusals(game, luck)
            stops |= {"intent"} if check_intents(world, state) else set()
        command = luck.choice([offered[0], luck.choice(offered), luck.choice(offered)]).command
        command = Faces() if state.mode == "dice" and luck.random() < 0.8 else command
        check_reload(game, command)
        game.take(command)
    raise AssertionError("The fight does not end.")
