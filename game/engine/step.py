"""Starting a game, and taking one step in it."""

from msgspec.structs import replace

from game.engine import debug_commands, dice_requests
from game.engine.combat import turn_loop
from game.engine.commands import (
    Accept,
    Answer,
    Begin,
    ChangeRoll,
    Choose,
    Command,
    DebugCommand,
    Faces,
    Go,
    JumpTo,
    MeetEncounter,
    SheetAction,
    Walk,
)
from game.engine.events import Event
from game.engine.open_table import dispatch, writing
from game.engine.open_table.notebook import Notebook
from game.engine.party import keepsakes, narrator_points, sheet_actions
from game.engine.party.hero import Hero
from game.engine.state import DiceCall, FoeRequest, PointOffer, Question, State, World
from game.engine.step_draft import Draft, EventStates, StepPosition
from game.engine.story import answers, checks, exploring, interpreter
from game.engine.story.instructions import enter
from game.errors import NotAllowed
from game.rules.dice import Dice
from game.rules.health import HERO
from game.rules.ruleset import Actor


def initial_state(world: World, hero: Hero, dice: Dice) -> State:
    """Return the state of a new game, before its first scene."""
    return State(
        hero=hero,
        party=world.rules.new_party(Actor(HERO, hero.name, hero.sheet)),
        dice=dice,
        frames=(),
        variables={key: declared.value for key, declared in world.scenario.variables.items()},
        pack=keepsakes.starting_pack(world.scenario, hero),
        keepsake_keys=keepsakes.pack_keys(world.scenario, hero),
        points=narrator_points.starting_points(world.rules.switches, world.scenario.points),
    )


def start(world: World, hero: Hero, dice: Dice) -> tuple[State, tuple[Event, ...]]:
    return step(world, initial_state(world, hero, dice), Begin(world.scenario.start))


def open_table(world: World, hero: Hero, dice: Dice, table: str) -> tuple[State, tuple[Event, ...]]:
    """Start a game that has no story. `table` is an id that none of the hero's other tables has."""
    draft = Draft(world, replace(initial_state(world, hero, dice), notebook=Notebook(table)))
    writing.open_chapter(draft)
    return draft.finish()


def step(
    world: World,
    state: State,
    command: Command,
    trace: list[StepPosition] | None = None,
    event_states: EventStates | None = None,
) -> tuple[State, tuple[Event, ...]]:
    """Carry out one command. Return the next state, and the events that happened.

    Raise NotAllowed if the command does not fit the state, RuleBroken for a face that a die does not have,
    and ContentError for a fault in the story. Each step of the story that runs is added to `trace`, and
    each event other than prose to `event_states`.
    """
    told = 0
    if isinstance(call := state.request, DiceCall) and isinstance(command, Faces):
        given = call.before.dice.given + dice_requests.faces_for(call, state.dice, command.faces)
        state = replace(call.before, dice=replace(call.before.dice, given=given))
        command, told = call.command, call.told
    elif isinstance(call, DiceCall) and isinstance(command, JumpTo):
        state = call.before  # the paused step is abandoned
    draft = Draft(world, state)
    draft.trace, draft.event_states = trace, event_states
    try:
        (dispatch.carry_out if state.notebook else _carry_out)(draft, command)
    except dice_requests.DiceNeeded as needed:
        draft.change(request=DiceCall(needed.reason, needed.dice, state, command, len(draft.events)))
    after, events = draft.finish()
    return after, events[told:]


def _carry_out(draft: Draft, command: Command) -> None:
    state = draft.state
    if type(command) is Choose and state.mode == "story":
        interpreter.choose(draft, command.key)
    elif isinstance(command, Begin) and not state.frames:
        enter(draft, command.scene)
    elif isinstance(command, (Accept, ChangeRoll)) and isinstance(state.request, PointOffer):
        if state.fight:
            turn_loop.answer(draft, isinstance(command, ChangeRoll))
        else:
            checks.answer(draft, state.request.roll, isinstance(command, ChangeRoll))
    elif isinstance(command, Answer) and isinstance(state.request, Question):
        answers.take(draft, command.text)
    elif isinstance(command, MeetEncounter) and isinstance(state.request, FoeRequest):
        interpreter.meet_foes(draft, state.request, command.encounter)
    elif isinstance(command, DebugCommand):
        if not debug_commands.do(draft, command):
            return
    elif state.mode == "explore" and isinstance(command, Go | Walk):
        if isinstance(command, Go):
            enter(draft, exploring.go(draft, command.place))
        elif scene := exploring.walk(draft, command.square):
            enter(draft, scene)
    elif state.mode == "fight":
        turn_loop.play(draft, command)
    elif isinstance(command, SheetAction):
        sheet_actions.do(draft, command)
        return
    else:
        raise NotAllowed("That cannot be done now.")
    if draft.state.fight:
        interpreter.leave_fight(draft)
    interpreter.run(draft)
