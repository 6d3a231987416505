"""A hero who is being made: the choices so far, and the ways to change them."""

import secrets
from collections.abc import Sequence

from game.content.hero_format import PRONOUNS, read_face
from game.content.tables import ruleset, starting_gear, suggestions
from game.engine.party.hero import Bio, Hero
from game.engine.party.techniques import SPELLS_KNOWN, spells
from game.errors import RuleBroken, did_you_mean
from game.rules import fields
from game.rules.creation import TalentChoice
from game.rules.gear import Gear
from game.rules.ruleset import Rules
from game.rules.rulesets import DEFAULT_RULESET, RULESETS
from game.session.hero.invention import InventionForm, read_invention
from game.session.player import Player
from game.session.setup import Setup
from game.story.names import key_of
from game.views.hero.creation import (
    BIO_FIELDS,
    NO_GEAR,
    CreationView,
    Step,
    creation_view,
    gear_on_offer,
    steps_for,
)
from game.views.hero.talents import how_to_type_invention

_MAX_LENGTHS = {field.key: field.max_length for field in BIO_FIELDS}


class _Build:
    """The choices that belong to one ruleset. They are kept while the player looks at another ruleset."""

    def __init__(self, name: str, rules: Rules) -> None:
        self.name = name
        self.rules = rules
        self.creation = rules.creation
        self.guide = self.creation.guide
        self.shares = dict(zip(self.guide.skills, self.guide.first_shares, strict=True))
        self.talents: list[TalentChoice] = []
        self.spells: list[str] = []

    @property
    def sheet(self) -> object:
        return self.creation.new_sheet(self.shares, self.talents)


class HeroCreation:
    """The player's choices for one new hero.

    A method that is refused raises RuleBroken, with a sentence for the player, and changes nothing.
    """

    def __init__(self, setup: Setup) -> None:
        self._builds = {name: _Build(name, ruleset(name, setup.switches)) for name in RULESETS}
        self._build = self._builds[DEFAULT_RULESET]
        self._step: Step = "attributes"
        self._lines = dict.fromkeys(_MAX_LENGTHS, "")
        self._suggested: dict[str, str] = {}
        self._pronouns = PRONOUNS["they"]
        self._face = ""
        self._gear = {slot: gear_on_offer(slot)[0] for slot in NO_GEAR}

    def view(self, hide_odds: bool = False) -> CreationView:
        return creation_view(self._build.rules, self._hero(), self._step, hide_odds)

    # Steps

    def next_step(self) -> bool:
        """Go on to the next step if this one is complete. Return False if this is the last step."""
        if self._step == "talents":
            self._require_talents()
        if self._step == "spells":
            self._require_spells()
        if self._step == "bio":
            self._require_name()
        return self._move(1)

    def previous_step(self) -> bool:
        """Go back one step. Return False if this is the first step."""
        return self._move(-1)

    def _move(self, by: int) -> bool:
        steps = steps_for(self._build.rules, self._hero())
        if not 0 <= (index := steps.index(self._step) + by) < len(steps):
            return False
        self._step = steps[index]
        return True

    def finish(self) -> Player:
        """Return the finished hero, who is not in the roster yet."""
        self._require_talents()
        self._require_spells()
        self._require_name()
        return Player(self._hero())

    def add_to_roster(self) -> tuple[Player, str]:
        """Store the finished hero. Return them, and a sentence that says whether they could be stored."""
        player = self.finish()
        player.enrol()
        return player, player.warning or f"{player.hero.name} is in the roster."

    # Rules and attributes

    def choose_rules(self, name: str) -> None:
        self._build = self._builds[name]

    def give_rating(self, attribute: str, value: int) -> None:
        """Give an attribute a rating, by swapping with the attribute that has it."""
        shares = self._build.shares
        if shares[attribute] != value:
            holder = next(name for name in shares if shares[name] == value)
            shares[holder], shares[attribute] = shares[attribute], value

    def rank_attributes(self, best_first: Sequence[str]) -> None:
        """Share all the ratings at once, from the highest to the lowest."""
        shares = self._build.shares
        shares.update(zip(best_first, sorted(shares.values(), reverse=True), strict=True))

    # Talents

    def take_talent(self, typed: str) -> str:
        """Take a listed talent by its name, or invent one from "Name: skill, skill". Return its name."""
        talent = read_invention(self._build.creation.invention, typed) or self._listed_talent(typed)
        self._add_talent(talent)
        return talent.name

    def put_back_talent(self, name: str) -> None:
        self._build.talents = [talent for talent in self._build.talents if talent.name != name]

    def start_invention(self) -> InventionForm:
        self._require_room()
        return InventionForm(self._build.rules, self._build.sheet, self._add_talent)

    def _listed_talent(self, typed: str) -> TalentChoice:
        listed, invention = self._build.guide.listed, self._build.creation.invention
        for talent in listed:
            if key_of(talent.name) == key_of(typed):
                return talent
        hint = did_you_mean(typed, (talent.name for talent in listed))
        if invention and not hint:
            hint = f" To invent one: {how_to_type_invention(invention)}"
        raise RuleBroken(f"'{typed}' is not on the list.{hint}")

    def _add_talent(self, talent: TalentChoice) -> None:
        if reason := self._build.creation.conflict(self._build.sheet, talent):
            raise RuleBroken(reason)
        self._require_room()
        self._build.talents.append(talent)

    def _require_room(self) -> None:
        guide = self._build.guide
        if len(self._build.talents) == guide.talent_count:
            raise RuleBroken(f"That is {guide.talents_in_words} already. Put one back first.")

    def _require_talents(self) -> None:
        guide = self._build.guide
        if missing := guide.talent_count - len(self._build.talents):
            raise RuleBroken(f"A hero has {guide.talents_in_words}. Choose {missing} more.")

    # Spells

    def toggle_spell(self, key: str) -> None:
        """Take a spell by its key, or put it back. The earliest makes way if the hero has enough."""
        known = self._build.spells
        known[:] = [old for old in known if old != key] if key in known else [*known, key][-SPELLS_KNOWN:]

    def _require_spells(self) -> None:
        hero = self._hero()
        if missing := len(spells(self._build.rules, hero)) - len(hero.spells):
            raise RuleBroken(f"A hero with magic knows two spells. Choose {missing} more.")

    # Name and bio

    def line(self, key: str) -> str:
        """Return the name, or a line of the bio. The keys are those of `BIO_FIELDS`."""
        return self._lines[key]

    def write_line(self, key: str, text: str) -> None:
        what = "A hero's name" if key == "name" else f"The {key}"
        self._lines[key] = fields.line_of_text(text, what, _MAX_LENGTHS[key])

    def suggestion(self, key: str) -> str:
        """Return a random suggestion for a line. It is never what the line holds now."""
        return secrets.choice([text for text in suggestions(key) if text != self._lines[key]])

    def suggest_lines(self) -> dict[str, str]:
        """Fill each line that the player has not written themselves. Return the lines that changed."""
        changed = {
            key: self.suggestion(key)
            for key, text in self._lines.items()
            if text in ("", self._suggested.get(key))
        }
        self._lines.update(changed)
        self._suggested.update(changed)
        return changed

    def choose_pronouns(self, word: str) -> None:
        self._pronouns = PRONOUNS[word]

    def choose_face(self, name: str) -> None:
        self._face = read_face(name)

    def _require_name(self) -> None:
        if not self._lines["name"]:
            raise RuleBroken("A hero needs a name. Type one, or press Suggest.")

    # Gear

    def take_gear(self, slot: str, index: int) -> None:
        """Take the choice at this index in the view of the slot."""
        gear = gear_on_offer(slot)[index]
        if reason := self._why_barred(gear):
            raise RuleBroken(reason)
        self._gear[slot] = gear

    def _why_barred(self, gear: Gear | None) -> str | None:
        return self._build.rules.why_gear_is_barred(self._build.sheet, gear) if gear else None

    def _allowed_gear(self, slot: str) -> Gear | None:
        """Return the gear that was taken, or the lightest if a later change of attributes has barred it."""
        return starting_gear(slot)[0] if self._why_barred(self._gear[slot]) else self._gear[slot]

    def _hero(self) -> Hero:
        lines = dict(self._lines)
        name = lines.pop("name")
        weapon, armour = map(self._allowed_gear, NO_GEAR)
        bio = Bio(**lines, pronouns=self._pronouns)
        build, sheet = self._build, self._build.sheet
        known = tuple(build.spells) if build.rules.has_skill(sheet, "magic") else ()
        return Hero(name, build.name, sheet, weapon, armour, bio, spells=known, face=self._face)
