"""A SIMU hero's sheet, how it is read and written, and what advancement points buy."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.errors import RuleBroken, did_you_mean
from game.rules import fields, skills
from game.rules.creation import Advance
from game.rules.skills import Way

TRAITS_BY_ATTRIBUTE: dict[str, dict[str, Way]] = {
    "body": {
        "Heave": ("melee", "strength"),
        "Lift": ("athletics", "endurance"),
        "Slip": ("dodging", "stealth"),
        "Aim": ("shooting", "sleight", "piloting"),
    },
    "mind": {
        "Recall": ("lore", "magic"),
        "Reason": ("investigation", "commerce", "tactics"),
        "Mend": ("medicine", "craft"),
        "Roam": ("survival", "streetwise"),
    },
    "soul": {
        "Sense": ("perception", "empathy"),
        "Sway": ("persuasion", "charm", "deception"),
        "Command": ("leadership", "intimidation"),
        "Bond": ("animals", "will"),
    },
}
ATTRIBUTES = tuple(TRAITS_BY_ATTRIBUTE)
TRAITS = {trait: covered for column in TRAITS_BY_ATTRIBUTE.values() for trait, covered in column.items()}
# Stories ask for Action, Wits and Ego by name, whichever rules play them.
STORY_ATTRIBUTES = dict(zip(ATTRIBUTES, skills.ATTRIBUTES, strict=True))
HERO_DICE = (1, 2, 3)
FIRST_TRAITS = 4
TRAIT_COST = 3

_ATTRIBUTE_OF = {
    **{
        skill: name
        for name, column in TRAITS_BY_ATTRIBUTE.items()
        for covered in column.values()
        for skill in covered
    },
    **{bare: name for name, bare in STORY_ATTRIBUTES.items()},
}


def attribute_of(way: Way) -> str:
    return _ATTRIBUTE_OF[way[0]]


class Sheet(Struct, frozen=True, cache_hash=True):
    body: int
    mind: int
    soul: int
    traits: tuple[str, ...]
    learned: tuple[str, ...] = ()  # the traits that advancement has bought

    def dice(self, attribute: str) -> int:
        return self.body if attribute == "body" else self.mind if attribute == "mind" else self.soul

    @property
    def held(self) -> tuple[str, ...]:
        return self.traits + self.learned

    def talents_for(self, way: Way) -> list[str]:
        """Return the traits that add to a roll of these skills."""
        wanted = set(way)
        return [trait for trait in self.held if not wanted.isdisjoint(TRAITS[trait])]


def advances(sheet: Sheet) -> tuple[Advance, ...]:
    return tuple(
        Advance(
            f"Learn {trait}",
            f"{attribute_of(covered).title()}: {', '.join(covered)}",
            TRAIT_COST,
            replace(sheet, learned=(*sheet.learned, trait)),
            new=True,
        )
        for trait, covered in TRAITS.items()
        if trait not in sheet.held
    )


def read_sheet(data: Mapping[str, object]) -> Sheet:
    data = fields.table(data, "A SIMU hero", (*ATTRIBUTES, "traits", "learned"))
    rule = "A hero shares 3, 2 and 1 between Body, Mind and Soul, one each"
    dice: list[int] = []
    for attribute in ATTRIBUTES:
        written = str(data.get(attribute, "missing")).strip()
        if written not in map(str, HERO_DICE):
            raise RuleBroken(f"{rule}, but {attribute.title()} is {written[:20] or 'empty'}.", attribute)
        if int(written) in dice:
            raise RuleBroken(f"{rule}, but this one has two {written}s.", attribute)
        dice.append(int(written))
    traits = _read_traits(data, "traits", ())
    if len(traits) != FIRST_TRAITS:
        more = " More come only by advancement, and go under 'learned'." if len(traits) > FIRST_TRAITS else ""
        raise RuleBroken(f"A hero starts with four traits, but this one has {len(traits)}.{more}", "traits")
    return Sheet(dice[0], dice[1], dice[2], traits, _read_traits(data, "learned", traits))


def _read_traits(data: Mapping[str, object], field: str, held: tuple[str, ...]) -> tuple[str, ...]:
    written = data.get(field, [])
    if isinstance(written, str):
        written = [word for word in written.split(",") if word.strip()]
    if not isinstance(written, list) or not all(isinstance(word, str) for word in written):
        raise RuleBroken('Traits are a list, such as ["Heave", "Lift", "Sense", "Recall"].', field)
    traits: list[str] = []
    for word in written:
        trait = word.strip().title()
        if trait not in TRAITS:
            hint = did_you_mean(trait, TRAITS) or f" The traits are {', '.join(TRAITS)}."
            raise RuleBroken(f"There is no trait called '{word.strip()[:60]}'.{hint}", field)
        if trait in (*held, *traits):
            raise RuleBroken(f"A hero has each trait only once, but this one has {trait} twice.", field)
        traits.append(trait)
    return tuple(traits)


def write_sheet(sheet: Sheet) -> dict[str, object]:
    figures = {attribute: sheet.dice(attribute) for attribute in ATTRIBUTES}
    return {**figures, "traits": list(sheet.traits), "learned": list(sheet.learned)}
