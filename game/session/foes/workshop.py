"""The foe workshop: making a foe one dial at a time, and writing it out for a story."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.compiler.foe_text import archetype_of, writable, write_foe
from game.content.tables import archetypes, foe_tables, quirks
from game.rules.fields import MAX_NAME_LENGTH
from game.rules.gear import WEIGHTS, Gear
from game.rules.skills import ATTRIBUTE_OF, ATTRIBUTES
from game.session.foes.matchup import Matchups
from game.session.player import Player
from game.session.setup import Setup
from game.session.value_cycling import cycled
from game.story.foes import DEFAULT_FOE, FOE_DICE, MAX_HITS, MAX_SPECIALISMS, Foe, Quirk
from game.views.bestiary import WorkshopDial

_ARMOURS = (None, *map(Gear, WEIGHTS))
_WEAPONS = (*_ARMOURS, *(Gear(weight, ranged=True) for weight in WEIGHTS))
_UNNAMED = "The stranger"


class Workshop(Matchups):
    """One foe that is being made. A front end sets `name` to what the player has typed."""

    max_name_length = MAX_NAME_LENGTH

    def __init__(
        self, player: Player, setup: Setup, hide_odds: bool = False, base: Foe = DEFAULT_FOE
    ) -> None:
        super().__init__(player, setup, hide_odds)
        self.name = ""
        self._start_from(base)

    @property
    def foe(self) -> Foe:
        name = writable(self.name) or (f"The {self._base.name.lower()}" if self._base.name else _UNNAMED)
        profile = replace(self._made.profile, specialisms=tuple((skill,) for skill in self._skills if skill))
        return replace(self._made, name=name, nameless=False, profile=profile)

    def view(self) -> tuple[WorkshopDial, ...]:
        return tuple(WorkshopDial(label, value) for label, (value, _) in self._dials().items())

    def step(self, label: str, by: int) -> None:
        """Turn the dial with that label up or down."""
        _, turn = self._dials()[label]
        turn(by)

    def story_text(self) -> str:
        """Return the foe as an `@foe` block, to paste into a story."""
        return f"{write_foe(self.foe)}\n"

    def _dials(self) -> dict[str, tuple[str, Callable[[int], None]]]:
        """Return each dial by its label: its value in words, and the function that steps it."""
        foe, step, step_profile = self._made, self._step_field, self._step_profile
        return {
            "Start from": (self._base.name or "scratch", self._step_base),
            "Fights like": (archetype_of(foe), self._step_tactic),
            **{
                name.title(): (f"d{getattr(foe.profile, name)}", partial(step_profile, name, FOE_DICE))
                for name in ATTRIBUTES
            },
            "Hits": (str(foe.profile.hits), partial(step_profile, "hits", range(1, MAX_HITS + 1))),
            "Weapon": (foe.weapon.kind if foe.weapon else "none", partial(step, "weapon", _WEAPONS)),
            "Armour": (foe.armour.kind if foe.armour else "none", partial(step, "armour", _ARMOURS)),
            **{
                f"Specialism {slot + 1}": (skill or "none", partial(self._step_skill, slot))
                for slot, skill in enumerate(self._skills)
            },
            "Quirk": (foe.quirk.name or "none", partial(step, "quirk", (Quirk(), *quirks().values()))),
            "Mindless": ("yes" if foe.mindless else "no", partial(step, "mindless", (False, True))),
            "Icon": (foe.icon.replace("-", " "), self._step_icon),
        }

    def _start_from(self, base: Foe) -> None:
        self._base = self._made = base
        held = [skills[0] for skills in base.profile.specialisms]
        self._skills = held + [""] * (MAX_SPECIALISMS - len(held))

    def _step_base(self, by: int) -> None:
        self._start_from(cycled((DEFAULT_FOE, *archetypes().values()), self._base, by))

    def _step_field(self, field: str, values: Sequence[object], by: int) -> None:
        self._made = replace(self._made, **{field: cycled(values, getattr(self._made, field), by)})

    def _step_profile(self, field: str, values: Sequence[int], by: int) -> None:
        value = cycled(values, getattr(self._made.profile, field), by)
        self._made = replace(self._made, profile=replace(self._made.profile, **{field: value}))

    def _step_skill(self, slot: int, by: int) -> None:
        free = [skill for skill in ATTRIBUTE_OF if skill == self._skills[slot] or skill not in self._skills]
        self._skills[slot] = cycled(["", *free], self._skills[slot], by)

    def _step_tactic(self, by: int) -> None:
        model = archetypes()[cycled(list(archetypes()), archetype_of(self._made), by)]
        self._made = replace(self._made, tactic=model.tactic, manner=model.manner, pace=model.pace)

    def _step_icon(self, by: int) -> None:
        factions = (faction for genre in foe_tables().factions.values() for faction in genre)
        icons = {kind.icon for faction in factions for kind in faction.kinds}
        icons |= {foe.icon for foe in (DEFAULT_FOE, *archetypes().values())}
        self._step_field("icon", sorted(icons), by)
