"""What a hero's techniques, spells, upgrades and gear do in a fight. Plain fights have none of these."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.engine.party.hero import Hero
from game.engine.party.techniques import lent_name, spells, talent_techniques, techniques
from game.rules.creation import TalentChoice
from game.rules.fights import wording
from game.rules.fights.entries import Effect, Grant
from game.rules.fights.tables import UPGRADED
from game.rules.gear import Gear
from game.rules.roll_plans import Action
from game.rules.ruleset import Rules
from game.views.narration.items import gear_name
from game.views.narration.words import capital, listing

HEADING = "In a fight"
_GISTS = {
    "harm": "harms", "heal": "heals", "swap": "swaps places", "interrupt": "interrupts", "summon": "summons",
    "lose track": "spoils aim", "leap": "leaps", "vault": "leaps a foe", "order": "turns a foe",
}  # fmt: skip


class AbilityView(Struct, frozen=True):
    """A technique, a spell, or what comes with a piece of gear."""

    key: str
    name: str  # with its lent name and its upgrades
    does: str  # in whole sentences, which end with how often it can be used
    icon: str
    short_name: str  # without its upgrades
    gist: str  # what it does in a word or two, with its upgrades
    stand_in: bool = False  # a spell that the hero has only until they choose


def abilities_of(
    rules: Rules, hero: Hero, weapons: Sequence[Gear | None], armour: Gear | None
) -> tuple[AbilityView, ...]:
    """Describe all that a hero brings to a fight with this gear."""
    build = hero.fighting_part()
    return _abilities_of(rules, build, (*((weapon, "weapon") for weapon in weapons), (armour, "armour")))


@lru_cache(maxsize=64)
def _abilities_of(
    rules: Rules, hero: Hero, gear: tuple[tuple[Gear | None, str], ...]
) -> tuple[AbilityView, ...]:
    views = [ability_view(rules, key, lent_name(rules, hero, key)) for key in techniques(rules, hero)]
    for key in spells(rules, hero):
        view = ability_view(rules, key, tag="spell" if key in hero.spells else "spell, until you choose")
        views.append(view if key in hero.spells else replace(view, gist="until you choose", stand_in=True))
    for held, slot in gear:
        if held and (does := describe_gear(rules, held, slot)):
            icon, name = "leather-vest" if slot == "armour" else "broadsword", gear_name(held, slot)
            key = f"{held.kind} {slot}"
            views.append(AbilityView(key, name, does, icon, name, gear_gist(rules, held, slot)))
    return tuple(views)


@lru_cache(maxsize=256)
def ability_view(rules: Rules, key: str, lent: str = "", tag: str = "") -> AbilityView:
    ability = rules.fights.ability(key)
    tags = [rules.fights.upgrades[upgrade].name for upgrade in key.split(UPGRADED)[1:]]
    name = f"{lent}: {ability.name}" if lent else ability.name
    gists = list(dict.fromkeys(filter(None, (_gist(rules, effect) for effect in ability.effects))))
    if ability.area and ability.deals_harm and not gists:
        gists = ["harms a crowd"]
    return AbilityView(
        key,
        f"{name} ({', '.join(tags) or tag})" if tags or tag else name,
        describe(rules, key),
        ability.icon,
        name,
        ", ".join([*gists[:1], *tags]),
    )


def describe(rules: Rules, key: str) -> str:
    """Say what an ability does, how often, and at what cost."""
    ability = rules.fights.ability(key)
    sentences = [wording.describe_ability(ability, rules), _limits(rules, key)]
    if ability.roll is Action.SHOOT and key.partition(UPGRADED)[0] in rules.fights.techniques:
        sentences.append("It needs a ranged weapon.")
    if ability.roll in (Action.OUTWIT, Action.DAUNT) and not rules.switches.tricks:
        sentences.append("It cannot be used while tricks are switched off.")
    return " ".join(filter(None, sentences))


def _limits(rules: Rules, key: str) -> str:
    ability = rules.fights.ability(key)
    limits = wording.describe_limits(ability)
    if ability.cost and rules.creation.guide.pays_in_hits:
        limits.append(f"costs {rules.word_hits(ability.cost, 'harm')}")
    return f"{capital('; '.join(limits))}." if limits else ""


def describe_upgrade(rules: Rules, key: str) -> str:
    """Say what the last upgrade in an ability's key adds to it."""
    tables, (before, _, name) = rules.fights, key.rpartition(UPGRADED)
    return wording.describe_upgrade(tables.upgrades[name], tables.ability(before), rules)


def describe_gear(rules: Rules, gear: Gear, slot: str) -> str:
    """Say what comes with a piece of gear besides its bonus, both good and bad."""
    tables, grant = rules.fights, _grant(rules, gear, slot)
    traits = (f"{capital(does)}." for does in wording.describe_grant(Grant(traits=grant.traits), rules))
    given = (f"Gives {tables.ability(key).name}. {describe(rules, key)}" for key in grant.abilities)
    return " ".join((*traits, *given))


def name_techniques(rules: Rules, talent: TalentChoice) -> str:
    """Say in one sentence which techniques a talent gives."""
    keys = talent_techniques(rules, talent)
    names = [rules.fights.ability(key).name for key in keys]
    if len(talent.skills) == 1 and keys:
        often = wording.describe_limits(rules.fights.ability(keys[0]))[0]
        return f"Gives {names[0]} {often}, since it covers only one skill."
    names += ["two spells"] * ("magic" in talent.skills and bool(rules.fights.spells))
    return f"Gives {listing(names)}." if names else ""


def describe_techniques(rules: Rules, talent: TalentChoice) -> tuple[str, ...]:
    """Say what each of a talent's techniques does."""
    views = (ability_view(rules, key) for key in talent_techniques(rules, talent))
    return tuple(f"{view.short_name}: {view.does}" for view in views)


def _gist(rules: Rules, effect: Effect) -> str:
    match effect.do:
        case "status":
            return rules.fights.statuses[effect.what].name
        case "place":
            return f"lays {effect.what}"
        case "push":
            return f"{'pushes' if effect.amount > 0 else 'pulls'} {abs(effect.amount)}"
    return _GISTS.get(effect.do, "")


def gear_gist(rules: Rules, gear: Gear, slot: str) -> str:
    """Name what comes with a piece of gear, in a word or two."""
    grant = _grant(rules, gear, slot)
    traits = [rules.fights.statuses[key] for key in grant.traits]
    words = [rules.fights.ability(key).name for key in grant.abilities]
    words += [f"move {trait.pace:+}".replace("-", "−") if trait.pace else trait.name for trait in traits]
    return ", ".join(words)


def _grant(rules: Rules, gear: Gear, slot: str) -> Grant:
    return rules.fights.gear.get(f"{gear.kind} {slot}", Grant())
