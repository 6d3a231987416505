"""Starting a game, and taking one step in it."""

from collections import Counter

from msgspec.structs import replace

from game.engine import asking, checks, chores, fights, flow
from game.engine.commands import Accept, Begin, Choose, Chore, Command, Faces, NotAllowed, Overrule
from game.engine.draft import Draft
from game.engine.events import Event
from game.engine.hero import HERO, Hero
from game.engine.points import FIRST_POINTS
from game.engine.state import DiceCall, PointOffer, State, World
from game.rules.dice import Dice
from game.rules.ruleset import Actor
from game.story.names import key_of


def start(world: World, hero: Hero, dice: Dice, scene: str | None = None) -> tuple[State, tuple[Event, ...]]:
    state = State(
        hero=hero,
        party=world.rules.new_party(Actor(HERO, hero.name, hero.sheet)),
        dice=dice,
        frames=(),
        variables={key: declared.value for key, declared in world.scenario.variables.items()},
        pack=dict(Counter(key_of(keepsake.name) for keepsake in hero.keepsakes)),
        points=FIRST_POINTS * world.rules.switches.narrator_points,
    )
    return step(world, state, Begin(scene or world.scenario.start))


def step(world: World, state: State, command: Command) -> tuple[State, tuple[Event, ...]]:
    """Raises NotAllowed for a command that does not fit, RuleBroken for a face, and Faulty for a story."""
    told = 0
    if isinstance(call := state.request, DiceCall) and isinstance(command, Faces):
        given = call.before.dice.given + asking.faces_for(call, state.dice, command.faces)
        state = replace(call.before, dice=replace(call.before.dice, given=given))
        command, told = call.command, call.told
    draft = Draft(world, state)
    try:
        _carry_out(draft, command)
    except asking.Waiting as waiting:
        draft.change(request=DiceCall(waiting.reason, waiting.dice, state, command, len(draft.events)))
    after, events = draft.finish()
    return after, events[told:]


def _carry_out(draft: Draft, command: Command) -> None:
    state = draft.state
    if isinstance(command, Begin) and not state.frames:
        flow.enter(draft, command.scene)
    elif isinstance(command, Accept | Overrule) and isinstance(state.request, PointOffer):
        if state.fight:
            fights.answer(draft, isinstance(command, Overrule))
        else:
            checks.answer(draft, state.request.roll, isinstance(command, Overrule))
    elif state.mode == "fight":
        fights.play(draft, command)
    elif state.mode == "story" and isinstance(command, Choose):
        flow.choose(draft, command.key)
    elif isinstance(command, Chore):
        chores.do(draft, command)
        return
    else:
        raise NotAllowed("That cannot be done now.")
    flow.leave_fight(draft)
    flow.run(draft)
