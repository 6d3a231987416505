"""Each option as something to read."""

from msgspec import Struct

from game.engine import pack
from game.engine.commands import Dash, Flee, Guard, Move, Strike, UseItem
from game.engine.fights import name_of
from game.engine.options import Option
from game.engine.state import State, World
from game.narration.passages import traits
from game.narration.words import capital, count, listing
from game.rules.plans import Action
from game.story.grid import distance
from game.story.text import Span, Spans
from game.story.things import Foe

ATTRIBUTE_ICONS = {"action": "biceps", "wits": "brain", "ego": "conversation"}
_STRIKES = {
    Action.ATTACK: ("Attack", "crossed-swords", ""),
    Action.SHOOT: ("Shoot", "high-shot", ""),
    Action.OUTWIT: ("Outwit", "brain", "Ignores armour, and helps the next attack on them."),
    Action.DAUNT: ("Daunt", "screaming", "Ignores armour, and hinders their next attack."),
    Action.CAST: ("Cast at", "magic-swirl", "Ignores armour, and tires you a little."),
}


class Caption(Struct, frozen=True):
    label: Spans
    detail: str = ""  # one line, under the label
    icon: str = ""
    more: str = ""  # what else the player should know before choosing


def describe_foe(foe: Foe) -> str:
    return " ".join(
        f"{capital(line.rstrip('.'))}." for line in (foe.manner, "mindless" * foe.mindless, foe.quirk) if line
    )


def caption(world: World, state: State, option: Option) -> Caption:
    roll = world.rules.word_plan(option.plan, itemised=False) if option.plan else ""
    if state.fight:
        label, detail, icon, more = _in_fight(world, state, option, roll)
        return Caption((Span(label),), detail, icon, more)
    if option.barred:
        return Caption(option.label, option.barred, "padlock")
    if option.plan:
        return Caption(option.label, roll, ATTRIBUTE_ICONS.get(option.plan.actor.attribute, "rolling-dices"))
    if option.chance is not None:
        return Caption(option.label, "The roll depends on what luck brings first", "rolling-dices")
    if option.prospect:
        names = [name_of(foe) for foe in option.prospect.foes]
        foes = [
            name if names.count(name) == 1 else f"{names.count(name)} × {name.removeprefix('the ')}"
            for name in dict.fromkeys(names)
        ]
        return Caption(option.label, f"A fight with {listing(foes)}", "crossed-swords")
    return Caption(option.label)


def _in_fight(world: World, state: State, option: Option, roll: str) -> tuple[str, str, str, str]:
    fight = state.fight
    assert fight is not None
    here = fight.acting.square
    match option.command:
        case Strike(action, target, square):
            verb, icon, more = _STRIKES[action]
            walk = f"Move {distance(here, square)}, then {roll}" if square != here else roll
            return f"{verb} {fight.fighter(target).name}", walk, icon, more
        case Dash(square, towards):
            label = f"Dash towards {fight.fighter(towards).name}" if towards else "Dash"
            return label, f"{count(distance(here, square), 'square')}; ends your turn", "sprint", ""
        case Move(square):
            return (
                "Back away",
                f"{count(distance(here, square), 'square')}; you can still act",
                "footsteps",
                "",
            )
        case Guard():
            return "Guard", "Helps every defence until your next turn", "round-shield", ""
        case UseItem(key):
            thing = pack.item(world, state, key)
            return f"Use {thing.name}", capital(traits(thing)), "health-potion", thing.description
        case Flee():
            return "Flee", roll, "run", "If you fail, the turn is lost."
    raise AssertionError(option.command)
