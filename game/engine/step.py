"""Starting a game, and taking one step in it."""

from collections import Counter

from game.engine import fights, flow
from game.engine.commands import Choose, Command, NotAllowed
from game.engine.draft import Draft
from game.engine.events import Event
from game.engine.hero import HERO, Hero
from game.engine.state import State, World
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
    )
    draft = Draft(world, state)
    flow.enter(draft, scene or world.scenario.start)
    flow.run(draft)
    return draft.finish()


def step(world: World, state: State, command: Command) -> tuple[State, tuple[Event, ...]]:
    """Raises NotAllowed for a command that does not fit, and Faulty if the story goes wrong."""
    draft = Draft(world, state)
    if state.mode == "story" and isinstance(command, Choose):
        flow.choose(draft, command.key)
    elif state.mode == "fight" and not isinstance(command, Choose):
        fights.play(draft, command)
        flow.leave_fight(draft)
    else:
        raise NotAllowed("That cannot be done now.")
    flow.run(draft)
    return draft.finish()
