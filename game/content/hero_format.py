"""Converting a hero to and from plain data. A hero's TOML file and the roster's JSON have the same fields."""

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from game.content.hero_choices import CHOICE_FIELDS, read_choices, write_choices
from game.content.items import read_item
from game.content.stock_art import stock
from game.content.tables import ruleset
from game.engine.party.hero import HERO_ICON, Adventure, Bio, GivenUp, Hero
from game.errors import RuleBroken, did_you_mean
from game.rules import fields
from game.rules.gear import Gear, read_gear
from game.rules.rulesets import DEFAULT_RULESET
from game.rules.switches import Switches
from game.story.items import Item

MAX_BIO_LENGTH = 300
PRONOUNS = {"they": "they/them/their", "she": "she/her/her", "he": "he/him/his"}
_SLOTS = ("weapon", "armour")
_SHARED = (
    "name", "rules", "icon", "face", "bio", "points", "keepsakes", "adventures", "given_up",
    *_SLOTS, "weapon_name", "armour_name", *CHOICE_FIELDS,
)  # fmt: skip


def read_hero(raw: object) -> Hero:
    """Return the hero in the data. Raises RuleBroken. Gear limits are optional, so see `check_gear`."""
    data = fields.table(raw, "A hero", None)
    rules = fields.line_of_text(data.get("rules", DEFAULT_RULESET), "The rules", 20, "rules").casefold()
    own = {key: value for key, value in data.items() if key not in _SHARED}
    for key in own:
        if hint := did_you_mean(key, _SHARED, closeness=0.8):
            raise RuleBroken(f"A hero has no field '{key}'.{hint}", key)
    points = data.get("points", 0)
    if type(points) is not int or points < 0:
        raise RuleBroken("Advancement points are a whole number, 0 or more.", "points")
    hero = Hero(
        name=fields.name(data.get("name"), "A hero", "name"),
        rules=rules,
        sheet=ruleset(rules).read_sheet(own),
        weapon=_read_gear(data, "weapon"),
        armour=_read_gear(data, "armour"),
        bio=_read_bio(data.get("bio", {})),
        icon=fields.line_of_text(data.get("icon", HERO_ICON), "The icon", 60, "icon"),
        face=read_face(data.get("face", "")),
        points=points,
        keepsakes=_read_keepsakes(data.get("keepsakes", [])),
        adventures=_read_adventures(data.get("adventures", [])),
        given_up=_read_given_up(data.get("given_up", [])),
    )
    return read_choices(ruleset(rules), hero, data)


def check_gear(hero: Hero, switches: Switches) -> None:
    rules = ruleset(hero.rules, switches)
    for slot, gear in zip(_SLOTS, (hero.weapon, hero.armour), strict=True):
        if gear and (reason := rules.why_gear_is_barred(hero.sheet, gear)):
            raise RuleBroken(f"{hero.name}'s {slot} is {gear.weight}. {reason}", slot)


def read_face(raw: object) -> str:
    """Return the name of a stock face, or "" for none. Raises RuleBroken."""
    name = fields.line_of_text(raw, "The face", 60, "face").casefold()
    if name and name not in stock("faces"):
        hint = did_you_mean(name, stock("faces")) or " The manual's page on the stock shows them all."
        raise RuleBroken(f"There is no face called '{name}'.{hint}", "face")
    return name


def _read_gear(data: dict[str, object], slot: str) -> Gear | None:
    key = f"{slot}_name"
    name = fields.line_of_text(data.get(key, ""), f"The {slot}'s name", fields.MAX_NAME_LENGTH, key)
    return read_gear(
        fields.line_of_text(data.get(slot, "none"), f"The {slot}", 60, slot) or "none", slot, name
    )


def _read_bio(raw: object) -> Bio:
    data = fields.table(raw, "The bio", Bio.__struct_fields__, "bio")
    lines = {
        key: fields.line_of_text(value, f"The {key}", MAX_BIO_LENGTH, "bio", key)
        for key, value in data.items()
    }
    words = [word.strip() for word in (lines.get("pronouns") or "they").split("/")]
    pronouns = "/".join(words) if len(words) == 3 and all(words) else PRONOUNS.get(words[0].casefold())
    if pronouns is None:
        raise RuleBroken(
            'Pronouns are she, he, they, or three words such as "xe/xem/xyr".', "bio", "pronouns"
        )
    return Bio(**{**lines, "pronouns": pronouns})


class _Keepsake(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    traits: str = "keepsake"
    description: str = ""
    series: str | UnsetType = UNSET
    id: str | UnsetType = UNSET

    @classmethod
    def of(cls, item: Item) -> "_Keepsake":
        return cls(item.name, item.traits(), item.description, item.series or UNSET, item.id or UNSET)

    def item(self) -> Item:
        item = read_item(self.name, self.traits, self.description)
        return replace(item, series=self.series or "", id=self.id or "")


class _GivenUp(msgspec.Struct, forbid_unknown_fields=True):
    playthrough: str
    keepsake: _Keepsake


def _read_keepsakes(raw: object) -> tuple[Item, ...]:
    try:
        return tuple(keepsake.item() for keepsake in msgspec.convert(raw, list[_Keepsake]))
    except (msgspec.ValidationError, RuleBroken) as error:
        raise RuleBroken(f"The keepsakes cannot be read: {error}", "keepsakes") from None


def _read_given_up(raw: object) -> tuple[GivenUp, ...]:
    try:
        entries = msgspec.convert(raw, list[_GivenUp])
        return tuple(GivenUp(entry.playthrough, entry.keepsake.item()) for entry in entries)
    except (msgspec.ValidationError, RuleBroken) as error:
        raise RuleBroken(f"The keepsakes that were given up cannot be read: {error}", "given_up") from None


def _read_adventures(raw: object) -> tuple[Adventure, ...]:
    try:
        return msgspec.convert(raw, tuple[Adventure, ...])
    except msgspec.ValidationError as error:
        raise RuleBroken(f"The list of adventures cannot be read: {error}", "adventures") from None


def write_hero(hero: Hero) -> dict[str, object]:
    data: dict[str, object] = {
        "name": hero.name,
        "rules": hero.rules,
        "icon": hero.icon,
        "points": hero.points,
    }
    if hero.face:
        data["face"] = hero.face
    for slot, gear in zip(_SLOTS, (hero.weapon, hero.armour), strict=True):
        data |= {slot: gear.kind, f"{slot}_name": gear.name} if gear else {slot: "none"}
    keepsakes = [_Keepsake.of(keepsake) for keepsake in hero.keepsakes]
    rest = msgspec.to_builtins({"bio": hero.bio, "keepsakes": keepsakes, "adventures": hero.adventures})
    for adventure in rest["adventures"]:
        if not adventure["words"]:
            del adventure["words"]
    if given_up := [_GivenUp(entry.playthrough, _Keepsake.of(entry.keepsake)) for entry in hero.given_up]:
        rest["given_up"] = msgspec.to_builtins(given_up)
    return {**data, **ruleset(hero.rules).write_sheet(hero.sheet), **write_choices(hero), **rest}
