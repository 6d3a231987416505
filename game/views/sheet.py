"""The hero's sheet in the middle of a game: their condition, pack, companions and notes."""

from collections.abc import Mapping

from msgspec import Struct

from game.engine.party import inventory, members
from game.engine.state import State, World
from game.rules.fights.wording import describe_grants
from game.rules.health import HERO
from game.views.character import CharacterCard, foe_card, hero_card
from game.views.health import HealthView, health_view
from game.views.hero.abilities import describe_gear
from game.views.narration.foes import describe_foe
from game.views.narration.items import gear_name, icon_of, traits
from game.views.narration.words import capital, count


class Condition(Struct, frozen=True):
    """Something that is so of the hero just now, besides their health."""

    name: str
    detail: str
    icon: str
    bad: bool = False


class ItemView(Struct, frozen=True):
    key: str
    name: str
    count: int
    traits: str
    description: str  # with what comes with it as gear, or the reason why the hero cannot use it
    icon: str


class MemberView(Struct, frozen=True):
    """The hero, or a companion."""

    id: str
    short_name: str
    card: CharacterCard
    health: HealthView
    description: str = ""  # how a companion fights


class SheetView(Struct, frozen=True):
    hero: MemberView
    companions: tuple[MemberView, ...]
    conditions: tuple[Condition, ...]
    items: tuple[ItemView, ...]
    gear: Mapping[str, str | None]  # the name of what is in use, by slot
    narrator_points: int
    notes: tuple[str, ...]


def sheet_view(world: World, state: State) -> SheetView:
    rules, fighting = world.rules, state.fight is not None

    def health(who: str) -> HealthView:
        return health_view(rules, rules.health_of(state.party, who), fighting)

    companions = []
    for key in state.companions:
        ally, who = world.scenario.allies[key], members.id_of(key)
        name = capital(ally.called.removeprefix("the "))
        companions.append(
            MemberView(
                who, name, foe_card(rules, ally, world.scenario), health(who), describe_foe(ally, rules)
            )
        )
    items = []
    for key, number in state.pack.items():
        item = inventory.item(world, state, key)
        arm = item.weapon or item.armour
        catch = describe_gear(rules, arm, "weapon" if item.weapon else "armour") if arm else ""
        grants = describe_grants(rules, item.abilities, item.statuses)
        description = " ".join(
            filter(None, (item.description, inventory.barred(world, state, item) or catch, grants))
        )
        items.append(ItemView(key, item.name, number, traits(world.rules, item), description, icon_of(item)))
    gear = {slot: inventory.gear(world, state, slot) for slot in inventory.SLOTS}
    return SheetView(
        MemberView(
            HERO, state.hero.name, hero_card(state.hero, rules.switches, list(gear.values())), health(HERO)
        ),
        tuple(companions),
        tuple(_conditions(world, state)),
        tuple(items),
        {slot: gear_name(held, slot) if held else None for slot, held in gear.items()},
        state.points,
        state.notes,
    )


def _conditions(world: World, state: State) -> list[Condition]:
    found = []
    if state.confiscated is not None:
        found.append(Condition("Disarmed", "Your own weapons and armour have been taken", "padlock", True))
    if inventory.out_of_ammunition(world, state):
        found.append(Condition("Out of ammunition", "You cannot shoot", "quiver", True))
    rules, tables = world.rules, world.fights
    for key in filter(tables.statuses.__contains__, state.traits):
        status = tables.statuses[key]
        found.append(
            Condition(
                capital(status.name),
                describe_grants(rules, statuses=[key]).rstrip("."),
                status.icon or "upgrade",
            )
        )
    for ability in filter(None, map(tables.find, state.learned)):
        found.append(Condition(ability.name, describe_grants(rules, [ability.key]).rstrip("."), ability.icon))
    if state.hero.points:
        points = count(state.hero.points, "advancement point")
        found.append(Condition(points, "To spend between adventures", "upgrade"))
    return found
