"""What is on show while a hero is being made."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.content.hero_format import MAX_BIO_LENGTH, PRONOUNS
from game.content.tables import ruleset, starting_gear
from game.engine.party.hero import Hero
from game.engine.party.techniques import SPELLS_KNOWN, spells
from game.rules.fields import MAX_NAME_LENGTH
from game.rules.gear import Gear
from game.rules.ruleset import Rules
from game.rules.rulesets import RULESETS
from game.rules.words import capital
from game.views.character import ChanceTable, CharacterCard, hero_card, unhurt_chance_table
from game.views.faces import FaceChoice, face_choices
from game.views.hero.abilities import AbilityView, ability_view, describe_gear, gear_gist
from game.views.hero.talents import TalentGroup, TalentView, how_to_type_invention, talent_groups

Step = Literal["attributes", "talents", "spells", "bio", "gear"]
_STEPS: tuple[Step, ...] = ("attributes", "talents", "spells", "bio", "gear")
NO_GEAR = {"weapon": "Bare hands", "armour": "No armour"}


class RulesetChoice(Struct, frozen=True):
    name: str
    title: str
    about: str
    chosen: bool


class RatingView(Struct, frozen=True):
    value: int
    label: str
    in_sentence: str


class ShareView(Struct, frozen=True):
    """One attribute, and the rating that it has now."""

    attribute: str
    skills: str
    rating: RatingView


class AttributesView(Struct, frozen=True):
    advice: str
    ratings: tuple[RatingView, ...]
    shares: tuple[ShareView, ...]
    result: str  # what else follows from these shares


class TalentsView(Struct, frozen=True):
    name: str  # "three specialisms"
    effect: str
    wanted: int
    held: tuple[str, ...]
    groups: tuple[TalentGroup, ...]
    listed: tuple[TalentView, ...]  # the same talents in the ruleset's own order, without invented ones
    how_to_invent: str  # empty if these rules do not let a player invent a talent


class SpellChoice(Struct, frozen=True):
    spell: AbilityView
    chosen: bool


class SpellsView(Struct, frozen=True):
    advice: str
    wanted: int  # 0 for a hero who has no magic
    choices: tuple[SpellChoice, ...]


class BioField(Struct, frozen=True):
    """The hero's name, or one line of their bio."""

    key: str
    hint: str  # shown in an empty box
    question: str  # asked where there are no boxes
    max_length: int = MAX_BIO_LENGTH


BIO_FIELDS = (
    BioField("name", "What people call them", "What are they called?", MAX_NAME_LENGTH),
    BioField("look", "What people notice first", "What do people notice first?"),
    BioField("demeanour", "How they carry themselves", "How do they carry themselves?"),
    BioField("background", "Where they come from", "Where do they come from?"),
    BioField("career", "What they did for a living", "What did they do for a living?"),
)


class Choice(Struct, frozen=True):
    name: str
    chosen: bool


class GearChoice(Struct, frozen=True):
    name: str
    detail: str
    chosen: bool
    barred: str = ""  # why this hero may not take it
    catch: str = ""  # what comes with it in a fight, both good and bad
    gist: str = ""  # the same in a word or two


class GearSlot(Struct, frozen=True):
    name: str
    choices: tuple[GearChoice, ...]


class GearView(Struct, frozen=True):
    advice: str
    slots: tuple[GearSlot, ...]


class CreationView(Struct, frozen=True):
    step: Step
    title: str
    step_number: int  # counted from 1
    step_count: int
    rulesets: tuple[RulesetChoice, ...]
    attributes: AttributesView
    talents: TalentsView
    spells: SpellsView
    pronouns: tuple[Choice, ...]
    faces: tuple[FaceChoice, ...]
    gear: GearView
    card: CharacterCard
    chances: ChanceTable


def gear_on_offer(slot: str) -> tuple[Gear | None, ...]:
    """Return what a new hero can choose for a slot. The last choice is to have nothing."""
    return (*starting_gear(slot), None)


def steps_for(rules: Rules, hero: Hero) -> tuple[Step, ...]:
    """Return the steps of making this hero. Only one with magic chooses spells."""
    return tuple(step for step in _STEPS if step != "spells" or spells(rules, hero))


def creation_view(rules: Rules, hero: Hero, step: Step, hide_odds: bool) -> CreationView:
    """Describe a hero who is being made, and every choice that is open for them."""
    talents = _talents(rules, hero)
    titles = "Share the dice", capital(talents.name), "Two spells", "Who are they?", "Take your gear"
    steps, card = steps_for(rules, hero), hero_card(hero, rules.switches)
    return CreationView(
        step=step,
        title=titles[_STEPS.index(step)],
        step_number=steps.index(step) + 1,
        step_count=len(steps),
        rulesets=tuple(
            RulesetChoice(name, entry.title, ruleset(name).creation.guide.about, name == hero.rules)
            for name, entry in RULESETS.items()
        ),
        attributes=_attributes(rules, hero),
        talents=talents,
        spells=_spells(rules, hero),
        pronouns=tuple(Choice(word, words == hero.bio.pronouns) for word, words in PRONOUNS.items()),
        faces=face_choices(hero),
        gear=_gear(rules, hero),
        card=replace(card, abilities=tuple(ability for ability in card.abilities if not ability.stand_in)),
        chances=unhurt_chance_table(rules, hero, hide_odds),
    )


def _attributes(rules: Rules, hero: Hero) -> AttributesView:
    creation, guide = rules.creation, rules.creation.guide
    ratings = {
        rating.value: RatingView(rating.value, rating.label, rating.in_sentence) for rating in guide.ratings
    }
    shares = (
        ShareView(attribute, ", ".join(guide.skills[attribute]), ratings[value])
        for attribute, value in creation.shares(hero.sheet).items()
    )
    result = creation.describe_shares(hero.sheet)
    return AttributesView(guide.sharing, tuple(ratings.values()), tuple(shares), result)


def _talents(rules: Rules, hero: Hero) -> TalentsView:
    creation, guide = rules.creation, rules.creation.guide
    groups = talent_groups(rules, hero.sheet)
    views = {(talent.name, talent.skills): talent for group in groups for talent in group.talents}
    return TalentsView(
        name=guide.talents_in_words,
        effect=guide.talent_effect
        + " Each skill gives a technique for fights." * bool(rules.fights.techniques),
        wanted=guide.talent_count,
        held=tuple(talent.name for talent in creation.held(hero.sheet)),
        groups=groups,
        listed=tuple(views[talent.name, ", ".join(talent.skills)] for talent in guide.listed),
        how_to_invent=f"To invent one, {how_to_type_invention(creation.invention)}"
        if creation.invention
        else "",
    )


def _spells(rules: Rules, hero: Hero) -> SpellsView:
    listed = rules.fights.spells if spells(rules, hero) else ()
    return SpellsView(
        "A hero with magic knows two spells, for fights. Points can buy more.",
        SPELLS_KNOWN if listed else 0,
        tuple(SpellChoice(ability_view(rules, key), key in hero.spells) for key in listed),
    )


def _gear(rules: Rules, hero: Hero) -> GearView:
    def choice(slot: str, gear: Gear | None) -> GearChoice:
        chosen = getattr(hero, slot) == gear
        if gear is None:
            return GearChoice(NO_GEAR[slot], "", chosen)
        barred = rules.why_gear_is_barred(hero.sheet, gear) or ""
        effect = "too heavy for you" if barred else rules.word_gear(gear, slot)
        catch = ("", "") if barred else (describe_gear(rules, gear, slot), gear_gist(rules, gear, slot))
        return GearChoice(gear.name, f"{gear.kind}, {effect}", chosen, barred, *catch)

    limit = rules.why_gear_is_barred(hero.sheet, Gear("heavy")) or ""
    slots = (GearSlot(slot, tuple(choice(slot, gear) for gear in gear_on_offer(slot))) for slot in NO_GEAR)
    return GearView(f"A weapon helps your attacks, and armour your defence. {limit}".strip(), tuple(slots))
