"""Gives each option its label, detail and icon."""

from msgspec import Struct

from game.engine import commands
from game.engine.combat.damage import point_use
from game.engine.combat.turn import Turn
from game.engine.open_table.moves import TickClock
from game.engine.options import Option
from game.engine.party import inventory, members
from game.engine.simulation.simulated_fights import FightsAhead
from game.engine.state import Fight, PointOffer, State, World
from game.engine.story import exploring
from game.rules.dice import Amount
from game.rules.health import HERO
from game.story.text import Span, Spans
from game.views.hero.abilities import describe_gear
from game.views.narration import requests
from game.views.narration.combat.fighter_names import name_of, whose
from game.views.narration.combat.move_captions import move_caption
from game.views.narration.foes import word_band
from game.views.narration.ground import word_offset
from game.views.narration.items import gear_name, icon_of, what_it_does, with_traits
from game.views.narration.words import capital, count

ATTRIBUTE_ICONS = {
    "action": "biceps", "wits": "brain", "ego": "conversation",
    "body": "biceps", "mind": "brain", "soul": "conversation",
}  # fmt: skip
_MAX_BANDS = 3  # that a choice names, of those that luck may bring

_Words = tuple[str, str, str, str]  # a Caption's fields, with a plain label


class Caption(Struct, frozen=True):
    label: Spans
    detail: str = ""  # one line, under the label
    icon: str = ""
    more: str = ""  # what else the player should know before choosing


def caption(world: World, state: State, option: Option) -> Caption:
    found = _caption(world, state, option)
    if option.about and (does := what_it_does(world.rules, option.about)):
        detail = " ".join(filter(None, (found.detail and f"{found.detail.rstrip('.')}.", does)))
        return Caption(found.label, detail, found.icon or icon_of(option.about))
    return found


def _caption(world: World, state: State, option: Option) -> Caption:
    roll = world.rules.word_plan(option.plan, itemised=False) if option.plan else ""
    if isinstance(option.command, commands.Go) and not (option.barred or option.plan or option.prospect):
        return Caption(option.label, _whereabouts(world, state, option.command), "footsteps")
    if not isinstance(option.command, commands.Choose | commands.Go):
        label, detail, icon, more = _anywhere(world, state, option) or _in_fight(world, state, option, roll)
        return Caption((Span(label),), option.barred or detail, icon, more)
    if option.barred:
        return Caption(option.label, option.barred, "padlock")
    if option.plan:
        if option.plan.actor.name != state.hero.name:
            roll = f"{capital(option.plan.actor.name)}'s {roll}"
        if option.bars_points:
            roll += "; no narrator points"
        return Caption(option.label, roll, ATTRIBUTE_ICONS.get(option.plan.actor.attribute, "rolling-dices"))
    if option.chance is not None:
        return Caption(option.label, "The roll depends on what luck brings first", "rolling-dices")
    if option.prospect:
        return Caption(option.label, _word_fights(option.prospect), "crossed-swords")
    return Caption(option.label)


def _word_fights(ahead: FightsAhead) -> str:
    bands = dict.fromkeys(word_band(fight.foes) for _, fight in ahead.branches)
    between = ", or " if any(" and " in band for band in bands) else " or "
    foes = between.join(bands) if all(bands) and len(bands) <= _MAX_BANDS else "whoever comes"
    fight = f"{'A' if ahead.chance == 1 else 'Perhaps a'} fight with {foes}"
    return f"{fight}, unless you fall first" if ahead.defeat else fight


def _whereabouts(world: World, state: State, go: commands.Go) -> str:
    trail = state.trails[state.exploring]
    squares = exploring.step_of(world, state).places[go.place].squares
    where = "Here" if trail.square in squares else capital(word_offset(trail.square, squares[0]))
    return where if trail.has_seen(squares[0]) else f"{where}, not yet seen"


def _spend(state: State, to: str, detail: str = "") -> _Words:
    held = f"You have {count(state.points, 'narrator point')}"
    return f"Spend a point: {to}", f"{detail}. {held}" if detail else held, "quill-ink", ""


def _anywhere(world: World, state: State, option: Option) -> _Words | None:
    def name(who: str) -> str:
        return "yourself" if who == HERO else members.actor(world, state, who).name

    match option.command, state.request:
        case commands.Accept(), PointOffer() as offer:
            return *requests.word_acceptance(world, state, offer), "rolling-dices", ""
        case commands.Accept(), None:
            return "Leave the clocks as they are", "", "quill-ink", ""
        case TickClock(clock), _:
            card = state.notebook and state.notebook.card(clock)
            if not card:
                return f"Start a clock: {clock}", "A twist comes when it is full", "ringing-bell", ""
            twist = ", which brings a twist" * (card.filled + 1 == card.segments)
            return f"Tick {clock}", f"To {card.filled + 1} of {card.segments}{twist}", "ringing-bell", ""
        case commands.ChangeRoll(), PointOffer() as offer:
            return _spend(state, requests.word_point_effect(state, offer))
        case commands.Faces(faces), _:
            return str(faces[0]), "", "rolling-dices", ""
        case commands.UseItem(key, who), _:
            thing = inventory.item(world, state, key)
            detail = capital(world.rules.word_healing(thing.heals or Amount()))
            if world.rules.switches.resources and (thing.consumable or thing.ammunition):
                detail += "; a 1 on its usage die empties it"
            elif thing.consumable:
                detail += "; one use"
            if state.fight:
                detail += "; takes your action"
            label = f"Use {thing.name}" if who == HERO else f"Use {thing.name} on {name(who)}"
            return label, detail, "health-potion", thing.description
        case commands.HealWithPoint(who), _:
            return _spend(
                state, f"heal {name(who)}", capital(world.rules.word_healing(world.rules.point_heals))
            )
        case commands.FindItem(key), _:
            thing = inventory.item(world, state, key)
            return (
                *_spend(state, f"find {with_traits(world.rules, thing)}")[:2],
                icon_of(thing),
                thing.description,
            )
        case commands.Equip(slot, key), _:
            gear = (
                inventory.gear(world, state, slot)
                if key is None
                else inventory.gear_for_slot(world, state, slot)[key]
            )
            assert gear is not None
            kind = inventory.kind_in(slot)
            about = f"{capital(gear.kind)} {kind}, {world.rules.word_gear(gear, kind)}"
            about = ". ".join(filter(None, (about, describe_gear(world.rules, gear, kind))))
            label = f"{'Put away' if key is None else 'Equip'} {gear_name(gear, slot)}"
            return label, about, "leather-vest" if slot == "armour" else "broadsword", ""
        case commands.SetOrders(True), _:
            return "Give your companions orders", "You choose their moves in fights", "three-friends", ""
        case commands.SetOrders(False), _:
            return "Leave your companions to it", "They choose their own moves in fights", "three-friends", ""
    return None


def _retelling(state: State, fight: Fight, place: int) -> _Words:
    blow = fight.setbacks[place]
    actor, target = fight.fighter(blow.actor), fight.fighter(blow.target)
    match point_use(fight, blow):
        case "escape":
            return _spend(state, "get away after all")
        case "hit":
            return _spend(state, f"make {whose(actor)} miss a hit", f"On {target.name}, and the turn goes on")
    undoes = f"Takes back the {blow.wound.amount if blow.wound else 0} dealt to {name_of(target)}"
    return _spend(state, f"make {actor.name}'s hit a miss", undoes)


def _in_fight(world: World, state: State, option: Option, roll: str) -> _Words:
    assert state.fight is not None
    if isinstance(option.command, commands.ChangeEarlierRoll):
        return _retelling(state, state.fight, option.command.setback)
    return move_caption(Turn(world, state), option, roll)
