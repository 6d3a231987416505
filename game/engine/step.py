"""Starting a game, and taking one step in it."""

from msgspec.structs import replace

from game.engine import asking, checks, chores, exploring, fights, flow, keepsakes, meddling, points
from game.engine.commands import (
    Accept,
    Begin,
    Choose,
    Chore,
    Command,
    Faces,
    Go,
    JumpTo,
    Meddling,
    Meet,
    NotAllowed,
    Overrule,
    Walk,
)
from game.engine.doing import enter
from game.engine.draft import Draft, Spot
from game.engine.events import Event
from game.engine.hero import HERO, Hero
from game.engine.state import DiceCall, FoeCall, PointOffer, State, World
from game.engine.table import turns, writing
from game.engine.table.notebook import Notebook
from game.rules.dice import Dice
from game.rules.ruleset import Actor


def setting_out(world: World, hero: Hero, dice: Dice) -> State:
    """Before the first scene."""
    return State(
        hero=hero,
        party=world.rules.new_party(Actor(HERO, hero.name, hero.sheet)),
        dice=dice,
        frames=(),
        variables={key: declared.value for key, declared in world.scenario.variables.items()},
        pack=keepsakes.starting_pack(world.scenario, hero),
        keepsake_keys=keepsakes.pack_keys(world.scenario, hero),
        points=points.first(world.rules.switches),
    )


def start(world: World, hero: Hero, dice: Dice) -> tuple[State, tuple[Event, ...]]:
    return step(world, setting_out(world, hero, dice), Begin(world.scenario.start))


def open_table(world: World, hero: Hero, dice: Dice, table: str) -> tuple[State, tuple[Event, ...]]:
    """Starts a game with no story. `table` is an id that no other of the hero's tables has."""
    draft = Draft(world, replace(setting_out(world, hero, dice), notebook=Notebook(table)))
    writing.open_chapter(draft)
    return draft.finish()


def step(
    world: World, state: State, command: Command, trace: list[Spot] | None = None
) -> tuple[State, tuple[Event, ...]]:
    """Raises NotAllowed for a command that does not fit, RuleBroken for a face, and Faulty for a story.

    Each step of the story that it runs is added to `trace`.
    """
    told = 0
    if isinstance(call := state.request, DiceCall) and isinstance(command, Faces):
        given = call.before.dice.given + asking.faces_for(call, state.dice, command.faces)
        state = replace(call.before, dice=replace(call.before.dice, given=given))
        command, told = call.command, call.told
    elif isinstance(call, DiceCall) and isinstance(command, JumpTo):
        state = call.before  # the half-taken step is given up
    draft = Draft(world, state)
    draft.trace = trace
    try:
        (turns.carry_out if state.notebook else _carry_out)(draft, command)
    except asking.Waiting as waiting:
        draft.change(request=DiceCall(waiting.reason, waiting.dice, state, command, len(draft.events)))
    after, events = draft.finish()
    return after, events[told:]


def _carry_out(draft: Draft, command: Command) -> None:
    state = draft.state
    if type(command) is Choose and state.mode == "story":
        flow.choose(draft, command.key)
    elif isinstance(command, Begin) and not state.frames:
        enter(draft, command.scene)
    elif isinstance(command, Accept | Overrule) and isinstance(state.request, PointOffer):
        if state.fight:
            fights.answer(draft, isinstance(command, Overrule))
        else:
            checks.answer(draft, state.request.roll, isinstance(command, Overrule))
    elif isinstance(command, Meet) and isinstance(state.request, FoeCall):
        flow.meet(draft, state.request, command.encounter)
    elif isinstance(command, Meddling):
        if not meddling.do(draft, command):
            return
    elif state.mode == "explore" and isinstance(command, Go | Walk):
        if isinstance(command, Go):
            enter(draft, exploring.go(draft, command.place))
        elif scene := exploring.walk(draft, command.square):
            enter(draft, scene)
    elif state.mode == "fight":
        fights.play(draft, command)
    elif isinstance(command, Chore):
        chores.do(draft, command)
        return
    else:
        raise NotAllowed("That cannot be done now.")
    if draft.state.fight:
        flow.leave_fight(draft)
    flow.run(draft)
